"""The presses that prediction saves on sentences that it has not seen.

    python -m tests.benchmarks.prediction [--words 5] [--sentences 3]

A simulated typist never slips and reads for free. Each press types a character, or picks the offer that gets furthest.
Japanese is typed in kana, where a voiced or small one takes a second press, and an offer is right if its kana are.
"""

import argparse
import time
import unicodedata
from pathlib import Path

import numpy as np

from ownvoice.text.prediction import Predictor

SMALL = {small: f"{large}*" for small, large in zip("ぁぃぅぇぉゃゅょっ", "あいうえおやゆよつ", strict=True)}


def unseen_sentences(code):
    return (Path(__file__).parent / "sentences" / f"{code}.txt").read_text(encoding="utf-8").splitlines()[1:]


def keys(text):
    """As on the kana keyboard: が is か and then a mark, and ゃ is や and then a mark."""
    return "".join(SMALL.get(key, key) for key in unicodedata.normalize("NFD", text))


def typed(presses):
    for small, both in SMALL.items():
        presses = presses.replace(both, small)
    return unicodedata.normalize("NFC", presses)


def count_presses(predictor, code, sentence, words=5, sentences=3, waits=None):
    """(with prediction, without)."""
    typed_as = lambda text: keys(predictor._model.forms(text)[-1]) if code == "ja" else text.lower()  # noqa: E731
    wanted, message, done, presses = typed_as(sentence), "", 0, 0
    while done < len(wanted):
        started = time.process_time()
        offers = predictor.words(message, words)
        whole = predictor.sentences(message, sentences) if sentences else []
        if waits is not None:
            waits.append(time.process_time() - started)
        presses += 1
        if wanted in [typed_as(text).rstrip("?") for text in whole]:
            break
        options = [(done + 1, typed(message + wanted[done]))]
        options += [(len(kana), o.text) for o in offers if f"{wanted} ".startswith(kana := typed_as(o.text))]
        done, message = max(options)
    return presses, len(wanted)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words", type=int, default=5)
    parser.add_argument("--sentences", type=int, default=3)
    parser.add_argument("--languages", nargs="+", default=["en", "ja"])
    arguments = parser.parse_args()
    for code in arguments.languages:
        started, waits = time.process_time(), []
        predictor = Predictor(code)
        loading = time.process_time() - started
        counts = [
            count_presses(predictor, code, sentence, arguments.words, arguments.sentences, waits)
            for sentence in unseen_sentences(code)
        ]
        used, unaided = np.sum(counts, axis=0)
        print(
            f"{code}: {len(counts)} sentences, {1 - used / unaided:.1%} of presses saved;"
            f" CPU seconds: {loading:.2f} to load, {np.median(waits):.3f} a key (median), {max(waits):.3f} at worst"
        )


if __name__ == "__main__":
    main()
