"""Naming output files so that none replaces an input, another output or a file that Ownvoice did not write."""

import unicodedata
from argparse import ArgumentParser
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from ownvoice import OwnvoiceError
from ownvoice.files import is_replaceable


def output_paths(inputs: Sequence[Path], folder: Path, voice: Path, *, overwrite: bool = False) -> dict[Path, Path]:
    """`folder/<stem>.wav` for each input; where that is taken, `<stem>-2.wav` and so on."""
    check_outside(folder, voice)
    taken = {_identity(path) for path in inputs}
    plain = {_identity(folder / f"{path.stem}.wav") for path in inputs}
    outputs = {}

    def is_free(path: Path) -> bool:
        return (overwrite or is_replaceable(path)) and _identity(path) not in taken

    for source in dict.fromkeys(inputs):
        output = folder / f"{source.stem}.wav"
        if not is_free(output):
            numbered = (folder / f"{source.stem}-{number}.wav" for number in count(2))
            output = next(path for path in numbered if is_free(path) and _identity(path) not in plain)
        taken.add(_identity(output))
        outputs[source] = output
    return outputs


def add_overwrite_option(parser: ArgumentParser) -> None:
    parser.add_argument("--overwrite", action="store_true", help="also replace a file that Ownvoice did not write")


def check_replaceable(output: Path, overwrite: bool) -> None:
    if not overwrite and not is_replaceable(output):
        raise OwnvoiceError(
            f"{output} is there already and Ownvoice did not write it: choose another name, or --overwrite"
        )


def check_outside(output: Path, voice: Path) -> None:
    """Whatever is in a voice's folder is deleted with the voice."""
    if output.resolve().is_relative_to(voice.resolve()):
        raise OwnvoiceError(f"cannot write to {output}: it is inside the voice")


def _identity(path: Path) -> str:
    """Windows and macOS ignore case, and macOS also how an accent is encoded."""
    return unicodedata.normalize("NFC", str(path.resolve())).casefold()
