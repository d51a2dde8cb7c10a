"""`ownvoice phrases`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ownvoice import Voice
from ownvoice.clinic.recording.importing import import_list
from ownvoice.errors import ListError
from ownvoice.voice import board_export, open_board
from ownvoice_app.cli.outputs import add_overwrite_option, check_outside, check_replaceable
from ownvoice_app.cli.terminal import complain


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("voice", metavar="VOICE", type=Path, help="the voice's folder")
    parser.add_argument("--add", metavar="FILE", type=Path, help="add the phrases of a .csv, .txt, .obf or .obz file")
    parser.add_argument("--out", metavar="FILE", type=Path, help="save the phrases as such a file")
    add_overwrite_option(parser)


def run(arguments: Namespace) -> int:
    voice, source, target = Voice.open(arguments.voice), arguments.add, arguments.out
    if target:  # Before anything is added, so that a refusal changes nothing.
        check_outside(target, voice.path)
        check_replaceable(target, arguments.overwrite)
        if target.suffix.casefold() not in board_export.SUFFIXES:
            raise ListError(f"cannot write {target}: expected a name that ends in {', '.join(board_export.SUFFIXES)}")
    before = len(_phrases(voice))
    if source:
        is_board = source.suffix.casefold() in open_board.SUFFIXES
        for note in open_board.import_board(voice, source) if is_board else import_list(voice, source).problems:
            complain(note)
        print(
            f"Added {len(_phrases(voice)) - before} of the phrases in {source}: the voice has {len(_phrases(voice))}."
        )
    if target:
        board_export.export_phrases(voice, target)
        print(f"Saved {len(_phrases(voice))} phrases in {target}.")
    if not source and not target:
        print(*_phrases(voice), sep="\n")
    return 0


def _phrases(voice: Voice) -> list[str]:
    return [entry.text for entry in voice.manifest.entries if entry.phrase]
