"""Install the wheel, and then the last commit by its git URL, outside the checkout, and run the demo with each.

python -m tests.installed.package

Dependencies are resolved afresh, as a user's are.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.installed.home import CHECKOUT, new_home


def check(name, requirement):
    with new_home() as home:
        environment = home.folder / "environment"
        uv("venv", "--python", sys.executable, environment, folder=home.folder)
        uv("pip", "install", "--python", environment, requirement, folder=home.folder)
        home.check_demo(environment / "bin" / "ownvoice")
        size = sum(path.lstat().st_size for path in environment.rglob("*"))
        print(f"The {name} installs ({size / 1e6:.0f} MB with its dependencies) and runs the demo.")


def uv(*words, folder):
    subprocess.run([os.environ.get("UV", "uv"), "--quiet", *words], cwd=folder, check=True)


def main():
    with tempfile.TemporaryDirectory() as folder:
        uv("build", "--out-dir", folder, folder=CHECKOUT)
        [wheel] = Path(folder).glob("*.whl")
        print(f"{wheel.name}: {wheel.stat().st_size / 1e6:.1f} MB")
        check("wheel", wheel)
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=CHECKOUT, text=True).strip()
    check("git URL", f"git+{CHECKOUT.as_uri()}@{commit}")


if __name__ == "__main__":
    main()
