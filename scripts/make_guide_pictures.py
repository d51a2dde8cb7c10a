"""Make the guides' pictures again, from the tests that enrol the synthetic speaker in the real window."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).parent.parent
TESTS = "tests/app/enrol/test_journey.py", "tests/app/test_phrase_editor.py"
SIZE, COLOURS = (800, 450), 64


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "pytest", "-q", *TESTS]
        subprocess.run(command, cwd=ROOT, env=os.environ | {"OWNVOICE_SCREENSHOTS": folder}, check=True)
        for path in Path(folder).glob("guide-*.png"):
            small = Image.open(path).convert("RGB").resize(SIZE, Image.Resampling.LANCZOS)
            small.quantize(COLOURS, Image.Quantize.FASTOCTREE).save(ROOT / "docs" / "images" / path.name, optimize=True)


if __name__ == "__main__":
    main()
