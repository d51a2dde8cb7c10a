"""`ownvoice evaluate`."""

import dataclasses
import json
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from ownvoice import Voice, read_audio
from ownvoice.evaluation.comparison import Comparison, Trial, compare_methods, named_methods
from ownvoice.evaluation.recognition import Case, RecognitionAccuracy, recognition_accuracy
from ownvoice.nmf.registry import ANY_SPEECH_METHODS
from ownvoice.recognition.errors import is_sentence, word_error_rate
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
        accuracy = recognition_accuracy(voice, progress)
    if arguments.json:
        recognition = accuracy and dataclasses.asdict(accuracy)
        phrases = accuracy and phrase_counts(accuracy, voice)
        print(json.dumps(dataclasses.asdict(comparison) | {"recognition": recognition, "phrases": phrases}))
    else:
        print(method_table(comparison), *recognition_tables(accuracy, voice), sep="\n\n")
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


def recognition_tables(accuracy: RecognitionAccuracy | None, voice: Voice) -> list[str]:
    if accuracy is None:
        return ["No recognition accuracy: it needs the speaker's takes, and the speech models (`ownvoice models`)."]
    return [word_table(accuracy, voice.manifest.language), phrase_table(accuracy, voice), advice(accuracy)]


def word_table(accuracy: RecognitionAccuracy, language: str) -> str:
    lines = [
        f"Word errors in %, on takes that whisper-{accuracy.model} has not learnt from, as if they were on no list.",
        f"{'takes':<15}{'count':>7}{'stock model':>15}{'first choice':>15}{'best of three':>15}",
    ]
    for name, long in (("sentences", True), ("one or two words", False)):
        rows = []
        for case in (case for case in accuracy.cases if is_sentence(case.text, language) == long):
            texts = (case.stock, *(case.unlisted.candidates or [""]))
            stock, *choices = (100 * word_error_rate(case.text, text, language) for text in texts)
            rows.append((stock, choices[0], min(choices)))
        if rows:
            lines.append(
                f"{name:<17}{len(rows):>5}" + "".join(f"{fmean(each):15.0f}" for each in zip(*rows, strict=True))
            )
    return "\n".join(lines)


def phrase_table(accuracy: RecognitionAccuracy, voice: Voice) -> str:
    lines = [
        f"Finding one of {accuracy.phrases} phrases, in % of the speaker's takes."
        + " Hands-free has too little evidence to speak." * (not accuracy.hands_free_ready),
        f"{'takes':<15}{'count':>7}" + "".join(f"{heading:>15}" for heading in _PHRASE_COLUMNS),
    ]
    for name, check in (("held out", False), ("check set", True)):
        if tally := _tally(accuracy.cases, voice, check=check):
            shares = (100 * tally[field] / tally["takes"] for field in _PHRASE_COLUMNS.values())
            lines.append(f"{name:<15}{tally['takes']:>7}" + "".join(f"{share:15.1f}" for share in shares))
    return "\n".join(lines)


def advice(accuracy: RecognitionAccuracy) -> str:
    amount = f"{accuracy.speech_seconds / 60:.1f} minutes of the speaker's speech"
    if not accuracy.adapted:
        return f"There are {amount}, and no adapter is in use. `ownvoice build` tries one whenever there are new takes."
    if accuracy.error_with_double is None:
        return f"The recogniser is adapted to {amount}. These takes cannot tell what more would bring."
    return (
        f"The recogniser is adapted to {amount}. Recording as much again, best as sentences, might bring word errors "
        f"from {accuracy.error:.0%} to roughly {accuracy.error_with_double:.0%}."
    )


def phrase_counts(accuracy: RecognitionAccuracy, voice: Voice) -> dict[str, object]:
    held_out, checks = (_tally(accuracy.cases, voice, check=check) for check in (False, True))
    ready = accuracy.hands_free_ready
    return {"phrases": accuracy.phrases, "hands_free_ready": ready, "held_out": held_out, "checks": checks}


def _tally(cases: Sequence[Case], voice: Voice, *, check: bool) -> dict[str, int] | None:
    """Counts of the takes of listed phrases."""
    rows = []
    for case in cases:
        if case.check == check and (entry := voice.manifest.entry(case.text)) and entry.phrase:
            right = [not word_error_rate(case.text, text, voice.manifest.language) for text in case.candidates]
            first = any(right[:1])
            rows.append(
                (1, first, any(right), case.certain and first, case.certain and not first, case.unlisted.certain)
            )
    fields = ("takes", *_PHRASE_COLUMNS.values())
    return dict(zip(fields, map(sum, zip(*rows, strict=True)), strict=True)) if rows else None
