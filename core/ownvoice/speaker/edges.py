"""Giving a word back the edges that the aligner took for silence.

Its model of silence also fits a long "s", a late burst, and vowels unlike those it was trained on.
"""

import numpy as np

from ownvoice.arrays import Floats, Ints, runs, smooth
from ownvoice.text.language import SILENCE, Language

_AUDIBLE = 10**-4.0  # In power, where loud speech has 1.
_AUDIBLE_SONORANT = 10**-2.0  # Weaker sound beside a vowel is an echo or a breath.
_LONGEST_EDGE = 20  # Frames: a long "s". More would let a phoneme swallow a word that is not in the text.
_LONGEST_CLOSURE = 14  # Frames of silence before a burst. More would take a breath or a click for one.
_NEW_SYLLABLE = 4  # A rise in power, 6 dB, that a fading sound does not make.
# Speech with no phoneme, as (power, frames): a brief loud syllable, or a longer quiet word.
# Of 230 right takes by five helpers, 1 had either.
_STRAY_SPEECH = ((_AUDIBLE_SONORANT, 5), (1e-3, 12))


def with_edges(labels: Ints, power: Floats, language: Language) -> Ints:
    """Each phoneme beside a silence also takes the sound that runs on from it."""
    labels = labels.copy()
    for way in (slice(None, None, -1), slice(None)):
        phonemes, loudness = labels[way], power[way]
        for start, stop in runs(phonemes == SILENCE):
            if start:
                beyond = loudness[start:stop][: max(_LONGEST_EDGE, _fading(loudness[start:stop]) * (way.step is None))]
                phonemes[start:][: _reach(phonemes[start - 1], beyond, language)] = phonemes[start - 1]
    return labels


def has_stray_speech(labels: Ints, power: Floats) -> bool:
    """Whether there is sound with no phoneme that is neither a click nor the echo of a word."""
    for start, stop in runs(labels == SILENCE):
        stray = power[start:stop][_fading(power[start:stop]) if start else 0 :]
        if any(end - begin >= frames for least, frames in _STRAY_SPEECH for begin, end in runs(stray > least)):
            return True
    return False


def _fading(power: Floats) -> int:
    """For how many frames the sound only dies away."""
    level = smooth(power, 1)
    rises = np.flatnonzero(level > _NEW_SYLLABLE * np.minimum.accumulate(level))
    return int(rises[0]) if len(rises) else len(power)


def _reach(phoneme: int, beyond: Floats, language: Language) -> int:
    category = language.category_of[phoneme]
    sounds = runs(beyond > (_AUDIBLE if language.is_obstruent[category] else _AUDIBLE_SONORANT))
    closure = _LONGEST_CLOSURE if language.categories[category] == "plosives" else 1
    return max((stop for start, stop in sounds if start <= closure), default=0)
