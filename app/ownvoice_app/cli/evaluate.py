"""`ownvoice evaluate`."""

import dataclasses
import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ownvoice import Voice, read_audio
from ownvoice.evaluation.comparison import Comparison, Trial, compare_methods, named_methods
from ownvoice.evaluation.recognition import PhraseAccuracy, phrase_accuracy
from ownvoice.nmf.registry import ANY_SPEECH_METHODS
from ownvoice.settings import TIMBRES
from ownvoice_app.cli.terminal import progress_bar

_LITERAL_TAKES = 3
_PHRASE_COLUMNS = {
    "first choice": "first",
    "among three": "among_three",
    "said right": "said_right",
    "said wrong": "said_wrong",
    "said unlisted": "said_unlisted",
}


def configure(parser: ArgumentParser) -> None:
    default, add = Trial(), parser.add_argument
    add("voice", metavar="VOICE", type=Path, help="the voice's folder, which is never changed")
    add("--method", choices=ANY_SPEECH_METHODS, action="append", help="test only this method (may be repeated)")
    add(
        "--timbre",
        choices=TIMBRES,
        default=default.timbre,
        help="default: %(default)s, since distances are to the helper",
    )
    add("--literal", action="store_true", help="run the methods as published (slow)")
    add("--folds", type=int, default=default.folds, help="default: %(default)s")
    add(
        "--takes",
        type=int,
        help=f"test at most this many (default: {default.most_takes}; {_LITERAL_TAKES} with --literal)",
    )
    add("--noise", metavar="AUDIO", type=Path, help="a recording of noise to mix into the tested takes")
    add("--snr", metavar="DB", type=float, default=default.snr, help="speech over that noise (default: %(default)s)")
    add("--json", action="store_true", help="print JSON in place of the table")


def run(arguments: Namespace) -> int:
    voice = Voice.open(arguments.voice)
    takes = _LITERAL_TAKES if arguments.literal else Trial().most_takes
    noise = read_audio(arguments.noise) if arguments.noise else None
    trial = Trial(
        arguments.timbre,
        arguments.literal,
        arguments.folds,
        takes if arguments.takes is None else arguments.takes,
        noise,
        arguments.snr,
    )
    with progress_bar() as progress:
        comparison = compare_methods(
            voice, trial, named_methods(arguments.method or ANY_SPEECH_METHODS), progress=progress
        )
        phrases = phrase_accuracy(voice.for_converting(), progress)
    if arguments.json:
        print(json.dumps(dataclasses.asdict(comparison) | {"phrases": phrases and dataclasses.asdict(phrases)}))
    else:
        print(method_table(comparison), phrase_table(phrases), sep="\n\n")
    return 0


def method_table(comparison: Comparison) -> str:
    lines = [
        f"{comparison.takes} held-out takes against the helper's, with the {comparison.timbre} timbre.",
        f"{'method':<15}{'SDIR dB':>9}{'MCD dB':>9}{'category %':>12}{'time / speech':>15}",
    ]
    for score in comparison.scores:
        converted = (
            "" if score.category_accuracy is None else f"{100 * score.category_accuracy:12.1f}{score.time:15.3f}"
        )
        lines.append(f"{score.method:<15}{score.sdir:9.2f}{score.mcd:9.2f}{converted}")
    return "\n".join(lines)


def phrase_table(accuracy: PhraseAccuracy | None) -> str:
    if accuracy is None:
        return "No phrase accuracy: it needs phrases, and the speech models (`ownvoice models`)."
    lines = [
        f"Finding one of {accuracy.phrases} phrases, in % of the speaker's takes."
        + " Hands-free has too little evidence to speak." * (not accuracy.hands_free_ready),
        f"{'takes':<15}{'count':>7}" + "".join(f"{heading:>15}" for heading in _PHRASE_COLUMNS),
    ]
    for name, tally in (("held out", accuracy.held_out), ("check set", accuracy.checks)):
        if tally and tally.takes:
            shares = (100 * getattr(tally, field) / tally.takes for field in _PHRASE_COLUMNS.values())
            lines.append(f"{name:<15}{tally.takes:>7}" + "".join(f"{share:15.1f}" for share in shares))
    return "\n".join(lines)
