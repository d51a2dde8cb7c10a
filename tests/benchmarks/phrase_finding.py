"""How often a voice's phrases are found in recordings that it has not met, and what a learnt take adds.

    python -m tests.benchmarks.phrase_finding VOICE TEST.csv [VOICE TEST.csv ...] [--references] [--learning]

TEST.csv has the columns path and text. The voice is copied, never changed.
"""

import argparse
import shutil
import tempfile
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from ownvoice import Voice, read_audio
from ownvoice.arrays import join_rows
from ownvoice.dsp.samples import FRAMES_PER_SECOND
from ownvoice.frontend.encoder import Encoder
from ownvoice.frontend.encoding import encode_samples
from ownvoice.progress import ignore_progress
from ownvoice.recognition.phrasebook import open_phrasebook
from ownvoice.recognition.recogniser import Recogniser
from ownvoice.voice.folder import NewTake
from ownvoice.voice.lists import read_list
from ownvoice.voice.manifest import text_key

_FOLDS = 2


def open_recogniser(voice):
    return Recogniser(voice, open_phrasebook(voice, ignore_progress), ignore_progress)


def sounds_of(book):
    return {text_key(text): sound for text, sound in zip(book.text, book.sound, strict=True)}


def count(recogniser, tests):
    """`tests` are (text, encoding)."""
    book, tally = recogniser.finder.book, Counter()
    sounds = sounds_of(book)
    for text, encoding in tests:
        choices = recogniser.choose(recogniser.placed(encoding))
        right = [book.sound[list(choice.texts)].tolist() == [sounds.get(text)] for choice in choices.best_first]
        first = any(right[:1])
        if text in sounds:
            tally.update(listed=1, first=first, among_three=any(right), said_right=choices.sure and first)
            tally.update(said_wrong=choices.sure and not first)
        else:
            tally.update(unlisted=1, said_unlisted=choices.sure)
    return tally


def count_rows(recogniser, tests):
    """Each listed recording is followed, after a second's pause, by the next."""
    book, tally = recogniser.finder.book, Counter()
    sounds = sounds_of(book)
    for (first, opening), (second, closing) in pairwise(test for test in tests if test[0] in sounds):
        if len(opening.frame) and len(closing.frame):
            closing = replace(closing, frame=closing.frame - closing.frame[0] + opening.frame[-1] + FRAMES_PER_SECOND)
            choices = recogniser.choose(recogniser.placed(join_rows([opening, closing])))
            right = [
                book.sound[list(row.texts)].tolist() == [sounds[first], sounds[second]] for row in choices.best_first
            ]
            tally.update(rows=1, first=right[0], among_three=any(right), said_wrong=choices.sure and not right[0])
    return tally


def learning(voice, tests):
    """The tested texts' own takes are left out of the build, and then one of each arrives as a learnt take."""
    takes = voice.manifest.takes
    newest = {text_key(take.text): take for take in voice.manifest.usable_takes("speaker")}
    texts = sorted(newest.keys() & {text for text, _ in tests})
    tallies = {"before": Counter(), "after": Counter(), "others before": Counter(), "others after": Counter()}
    for fold in range(_FOLDS):
        held = texts[fold::_FOLDS]
        kept = tuple(take for take in takes if take.role == "helper" or text_key(take.text) not in held)
        voice.change(lambda manifest, kept=kept: replace(manifest, takes=kept))
        recogniser = open_recogniser(voice)
        for moment in ("before", "after"):
            tallies[moment].update(count(recogniser, [test for test in tests if test[0] in held]))
            tallies[f"others {moment}"].update(count(recogniser, [test for test in tests if test[0] not in newest]))
            learnt = tuple(replace(newest[text], purpose="learnt") for text in held)
            voice.change(lambda manifest, takes=kept + learnt: replace(manifest, takes=takes))
            recogniser.follow(voice)
    return tallies


def measure(voice, rows, arguments):
    if arguments.references:
        references = [(row.cells["text"], row.path("reference")) for row in rows]
        voice.add(NewTake(text, "helper", path.read_bytes(), path.suffix) for text, path in references)
    encoder = Encoder()
    tests = [(text_key(row.cells["text"]), encode_samples(encoder, read_audio(row.path("path")))) for row in rows]
    recogniser = open_recogniser(voice)
    tallies = {"alone": count(recogniser, tests), "two in a row": count_rows(recogniser, tests)}
    return tallies | (learning(voice, tests) if arguments.learning else {})


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("paths", type=Path, nargs="+", metavar="VOICE TEST.csv")
    parser.add_argument("--references", action="store_true", help="add the column reference as helper-only phrases")
    parser.add_argument("--learning", action="store_true", help="also compare before and after one learnt take")
    arguments = parser.parse_args()
    totals = {}
    for source, listed in zip(arguments.paths[::2], arguments.paths[1::2], strict=True):
        with tempfile.TemporaryDirectory() as folder:
            voice = Voice.open(shutil.copytree(source, Path(folder) / "voice"))
            for name, tally in measure(voice, read_list(listed, ("path", "text")), arguments).items():
                totals.setdefault(name, Counter()).update(tally)
            voice.delete()
    for name, tally in totals.items():
        print(f"{name}: " + ", ".join(f"{figure} {int(value)}" for figure, value in sorted(tally.items())))


if __name__ == "__main__":
    main()
