"""Build the desktop bundle for this system, in dist/.

    uv run python packaging/build.py

It works in an environment of its own under build/, with the locked versions and no development tools.
"""

import os
import platform
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from ownvoice.translation import LANGUAGES
from ownvoice_app.widgets.theme import ICONS

HERE = Path(__file__).resolve().parent
WORK, DIST = HERE.parent / "build" / "bundle", HERE.parent / "dist"
ENVIRONMENT = WORK / "environment"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
FOLDER = DIST / "Ownvoice"

# Deleted before PyInstaller looks, so that the libraries which only they need are left out too.
UNUSED = (
    "pocketsphinx/model/en-us/en-us-phone.lm.bin",  # The model of words stays: listening tests draw on it.
    "onnxruntime/capi/libonnxruntime.*",  # The C library. The Python module has its own copy.
    "matplotlib/mpl-data/sample_data/*",
    "PySide6/opengl32sw.dll",
    *(f"PySide6/**/plugins/{kind}/*" for kind in ("egldeviceintegrations", "generic", "tls", "networkinformation")),
    *(f"PySide6/**/plugins/{kind}/*" for kind in ("wayland-graphics-integration-client", "xcbglintegrations")),
    *(
        f"PySide6/**/plugins/*/*q{name}*"
        for name in ("eglfs", "gtk3", "linuxfb", "minimal", "pdf", "tvirtualkeyboard", "vkkhrdisplay", "vnc")
    ),
)
_ICON_PIXELS = 512


def make_environment() -> None:
    shutil.rmtree(WORK, ignore_errors=True)
    only = ("--no-default-groups", "--group", "bundle", "--no-editable", "--reinstall-package", "ownvoice")
    subprocess.run(
        [os.environ.get("UV", "uv"), "sync", "--locked", "--quiet", "--project", HERE.parent, *only],
        env=os.environ | {"UV_PROJECT_ENVIRONMENT": str(ENVIRONMENT), "VIRTUAL_ENV": str(ENVIRONMENT)},
        check=True,
    )
    packages = next(ENVIRONMENT.glob("**/site-packages"))
    spoken = {f"qtbase_{code}.qm" for code in LANGUAGES}
    unused = [path for path in packages.glob("PySide6/**/translations/*.qm") if path.name not in spoken]
    for path in {*unused, *(path for pattern in UNUSED for path in packages.glob(pattern))}:
        if path.is_file():
            path.unlink()


def draw_icon() -> None:
    """PyInstaller turns it into Windows's and macOS's own formats."""
    image = QImage(_ICON_PIXELS, _ICON_PIXELS, QImage.Format.Format_ARGB32)
    image.fill(QColor(0, 0, 0, 0))
    with QPainter(image) as painter:
        QSvgRenderer(str(ICONS / "ownvoice.svg")).render(painter)
    image.save(str(WORK / "ownvoice.png"))


def freeze() -> None:
    places = ("--workpath", WORK, "--distpath", DIST)
    subprocess.run([PYTHON, "-m", "PyInstaller", "--noconfirm", *places, HERE / "ownvoice.spec"], check=True)


def finish() -> None:
    if sys.platform == "darwin":  # The app holds all that the folder does.
        shutil.rmtree(FOLDER)
        FOLDER.mkdir()
        shutil.move(DIST / "Ownvoice.app", FOLDER)
    elif sys.platform == "linux":
        # Only Python and its modules: `strip` can damage some of the libraries that wheels have patched.
        modules = [*FOLDER.rglob("*.so"), *FOLDER.rglob("libpython*")]
        plain = [path for path in modules if not path.is_symlink() and path.parent.suffix != ".libs"]
        subprocess.run(["strip", "--strip-debug", *plain], check=True)
        shutil.copy(WORK / "ownvoice.png", FOLDER)
        shutil.copy(HERE / "linux" / "add-to-menu", FOLDER)
    subprocess.run([PYTHON, HERE / "gather_licences.py", WORK / "sources.json", FOLDER / "licences"], check=True)


def pack() -> Path:
    name = f"Ownvoice-{version('ownvoice')}-{platform.system()}-{platform.machine()}".lower()
    return Path(shutil.make_archive(str(DIST / name), "zip" if sys.platform == "win32" else "gztar", DIST, FOLDER.name))


def main() -> None:
    make_environment()
    draw_icon()
    freeze()
    finish()
    archive = pack()
    unpacked = sum(path.lstat().st_size for path in FOLDER.rglob("*"))
    print(f"{archive}: {archive.stat().st_size / 1e6:.0f} MB, and {unpacked / 1e6:.0f} MB unpacked")


if __name__ == "__main__":
    main()
