"""Giving a word back the edges that the aligner took for silence.

Its model of silence also fits a long "s", a late burst, and vowels unlike those it was trained on.
"""

from ownvoice.arrays import Floats, Ints, runs
from ownvoice.text.language import SILENCE, Language

_AUDIBLE = 10**-4.0  # In power, where loud speech has 1.
_AUDIBLE_SONORANT = 10**-2.0  # Weaker sound beside a vowel is an echo or a breath.
_LONGEST_EDGE = 20
_LONGEST_CLOSURE = 14


def with_edges(labels: Ints, power: Floats, language: Language) -> Ints:
    """Each phoneme beside a silence also takes the sound that runs on from it."""
    labels = labels.copy()
    for way in (slice(None, None, -1), slice(None)):
        phonemes, loudness = labels[way], power[way]
        for start, stop in runs(phonemes == SILENCE):
            if start:
                beyond = loudness[start : min(stop, start + _LONGEST_EDGE)]
                phonemes[start:][: _reach(phonemes[start - 1], beyond, language)] = phonemes[start - 1]
    return labels


def _reach(phoneme: int, beyond: Floats, language: Language) -> int:
    category = language.category_of[phoneme]
    sounds = runs(beyond > (_AUDIBLE if language.is_obstruent[category] else _AUDIBLE_SONORANT))
    closure = _LONGEST_CLOSURE if language.categories[category] == "plosives" else 1
    return max((stop for start, stop in sounds if start <= closure), default=0)
