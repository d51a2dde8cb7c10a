"""`ownvoice delete`."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ownvoice import OwnvoiceError, Voice


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("voice", metavar="VOICE", type=Path, help="the voice's folder")
    parser.add_argument("--yes", action="store_true", help="do not ask first in a terminal")


def run(arguments: Namespace) -> int:
    voice = Voice.open(arguments.voice)
    what = f"{arguments.voice} with its {len(voice.manifest.takes)} takes"
    if sys.stdin.isatty() and not arguments.yes and input(f"Delete {what} for good? Type yes: ").strip() != "yes":
        raise OwnvoiceError("nothing was deleted")
    voice.delete()
    print(f"Deleted {what}, and all that was computed from them.")
    return 0
