"""What the bundle's executable runs: the `ownvoice` command, or one of its child processes."""

import ctypes.util
import os
import runpy
import sys
from pathlib import Path

# Ownvoice starts these as it would start Python, with `-m`, and in the bundle `sys.executable` is this program.
CHILDREN = ("ownvoice_app.audio.device_process", "ownvoice.recognition.lora")


def spare_other_programs() -> None:
    """`pactl` and the browser must not load the bundle's libraries. This process has read the search path already."""
    if own := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = own
    else:
        os.environ.pop("LD_LIBRARY_PATH", None)
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # So a device process sets the path again for itself.


def main() -> int:
    if sys.platform == "linux":
        spare_other_programs()
    words = [word for word in sys.argv[1:] if word != "-P"]
    if words[:1] == ["-m"] and words[1] in CHILDREN:
        if sys.platform == "linux":  # sounddevice asks for PortAudio this way, which searches only the system.
            ctypes.util.find_library = lambda name: f"lib{name}.so.2"
        sys.argv = words[1:]
        runpy.run_module(words[1], run_name="__main__")
        return 0

    from ownvoice_app import cli

    if sys.stderr is None:  # A windowed program on Windows has no console.
        sys.stdout = sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    return cli.main()


if __name__ == "__main__":
    sys.exit(main())
