"""The `ownvoice` command. Each subcommand is a module with `configure` and `run`."""

import argparse
import importlib
import io
import sys
from collections.abc import Sequence
from importlib.metadata import version
from typing import NoReturn

from ownvoice.errors import OwnvoiceError
from ownvoice_app.cli.terminal import complain

COMMANDS = {
    "open": "open the window (the default: `ownvoice VOICE` does the same)",
    "demo": "try the synthetic demo voice",
    "enroll": "create or extend a voice from recordings, then build it",
    "build": "build a voice from its takes",
    "convert": "convert recordings",
    "say": "say any text in the speaker's voice",
    "phrases": "list a voice's phrases, add some, or save them as a board",
    "delete": "delete a voice and all that was computed from it",
    "models": "install the speech models",
    "evaluate": "compare the methods on held-out takes",
    "report": "write a PDF of the evidence for a voice",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        complain(f"{message} (see `{self.prog} --help`)")
        raise SystemExit(2)


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # On Windows a pipe's encoding may have no Japanese.
        sys.stdout.reconfigure(errors="backslashreplace")
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (len(words) == 1 and words[0] not in COMMANDS and not words[0].startswith("-")):
        words.insert(0, "open")
    parser = _Parser(prog="ownvoice", description="Be understood in your own voice.")
    parser.add_argument("--version", action="version", version=f"ownvoice {version('ownvoice')}")
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary[0].upper() + summary[1:] + ".")
        if name == words[0]:  # Import only the command that runs.
            command = importlib.import_module(f"ownvoice_app.cli.{name}")
            command.configure(subparser)
            subparser.set_defaults(run=command.run)
    arguments = parser.parse_args(words)
    try:
        return int(arguments.run(arguments))
    except OwnvoiceError as error:
        complain(error)
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}" if error.filename else error)
    except MemoryError:
        complain("there is not enough memory")
    except KeyboardInterrupt:
        complain("stopped")
        return 130
    return 1
