"""How well and how fast voices recognise recordings that they have not met.

    python -m tests.benchmarks.recognition VOICE TEST.csv [VOICE TEST.csv ...] [--stock]

TEST.csv has the columns path and text. `--stock` leaves the adapters out.
"""

import argparse
import resource
import time
from collections import defaultdict
from itertools import takewhile
from pathlib import Path

import numpy as np

from ownvoice import Voice, read_audio
from ownvoice.frontend.stream import analyse_recording
from ownvoice.recognition import adapters, interpretation
from ownvoice.recognition.errors import is_sentence, word_error_rate
from ownvoice.recognition.recogniser import Recogniser
from ownvoice.text.identity import spelling_key
from ownvoice.voice.lists import read_list


def repair(recogniser, recognition, meant, figures):
    """A user who never slips picks a right choice, keeps the right first words of one, or types a character."""
    start, choices, presses = "", recognition.hypotheses, 1
    while meant not in (texts := [spelling_key(choice.text) for choice in choices]) and start.strip() != meant:
        pairs = (zip(text.split(), meant.split(), strict=False) for text in texts)
        kept = ("".join(f"{word} " for word, _ in takewhile(lambda two: two[0] == two[1], each)) for each in pairs)
        start, began = max([meant[: len(start) + 1], *kept], key=len), time.perf_counter()
        choices, presses = recogniser.complete(start, recognition), presses + 1
        figures["completing, ms"].append(1000 * (time.perf_counter() - began))
    figures["presses"].append(presses)
    figures["presses to type it"].append(len(meant) + 1)


def measure(voice, rows, figures):
    recogniser, language = Recogniser(voice), voice.manifest.language
    for row in rows:
        text = row.cells["text"]
        utterance = analyse_recording(read_audio(row.path("path")), encoders=recogniser.encoders)
        began = time.perf_counter()
        found = recogniser.recognise(utterance)
        kind = "sentences" if is_sentence(text, language) else "words"
        figures[f"recognising {kind}, ms"].append(1000 * (time.perf_counter() - began))
        errors = [word_error_rate(text, choice.text, language) for choice in found.hypotheses] or [1]
        if voice.manifest.entry(text):
            figures["listed: first, among three, said, %"].append(
                100 * np.array([not errors[0], not min(errors), found.certain and not errors[0]])
            )
        else:
            figures[f"unlisted {kind}: WER first, best, %"].append([100 * errors[0], 100 * min(errors)])
            if kind == "sentences":
                repair(recogniser, found, spelling_key(text), figures)
        for name in ("sure", "certain"):
            figures[f"wrong when {name}, %"] += [100 * bool(errors[0])] * getattr(found, name)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="+", type=Path)
    parser.add_argument("--stock", action="store_true")
    arguments, figures = parser.parse_args(), defaultdict(list)
    if arguments.stock:
        interpretation.read_adapted = lambda *_: adapters.STOCK
    for voice, tests in zip(arguments.paths[::2], arguments.paths[1::2], strict=True):
        measure(Voice.open(voice), read_list(tests, ("path", "text")), figures)
    for name, values in sorted(figures.items()):
        print(f"{name:42}{len(values):5}  {np.mean(values, axis=0).round(1) if values else ''}")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1000} MB")


if __name__ == "__main__":
    main()
