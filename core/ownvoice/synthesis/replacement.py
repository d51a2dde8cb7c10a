"""Which of the speaker's consonants give way to the helper's. Each goes whole: half of an "s" sounds like a "t"."""

import numpy as np

from ownvoice.arrays import Complex, Floats, Mask, decibels, runs, smooth
from ownvoice.dsp.spectra import BAND_FREQUENCIES, band_power, mel_bands
from ownvoice.nmf.method import Estimate
from ownvoice.speaker.dictionary import Dictionary

_SHORTEST_PHONEME_FRAMES = 3  # Shorter runs are flickers of the selection.
_STRENGTHS = (0, 0.5, 1)  # At which the next two are given.
_MERIT_NEEDED = (1.2, 0.48, 0)  # None can reach the first, and the second is about an even chance.
_CLARITY_ALLOWANCE = (0, 0, 0.6)  # Only above the default are clear consonants replaced too.
# Even a rightly replaced consonant costs something. So a clear one stays, unless its category is far from the helper's.
_GAPS_DB, _CLEAR_ENOUGH = (3, 5.5), (0.6, 1.1)
_FADE = 0.2  # Of merit or clarity, between a kept consonant and a replaced one.
# Confidence was calibrated on quiet takes, and in loud noise a replacement is more often wrong than helpful.
_NOISE_LEVELS, _TRUST_IN_NOISE = (0.08, 0.25), (1.0, 0.35)
_LEAST_BURST_DB = 4.3  # In 20 ms. Lower finds weaker bursts, and puts more into closures.
_LONGEST_BURST_FRAMES = 10  # With its aspiration.
_BURST_BANDS = BAND_FREQUENCIES > 1000


def replaced_share(
    kept: Complex, estimate: Estimate, speech: Mask, dictionary: Dictionary, strength: float, noise: float
) -> Floats:
    """How far each frame moves to the helper's.

    First come those that are surely recognised but unclear, in categories that this speaker makes unlike the helper.
    """
    language, gaps = dictionary.language, dictionary.people.gaps
    need = np.clip(0.4 + (gaps - 1) / 4, 0.4, 1) * np.interp(noise, _NOISE_LEVELS, _TRUST_IN_NOISE)
    clear_enough = np.interp(gaps, _GAPS_DB, _CLEAR_ENOUGH) + np.interp(strength, _STRENGTHS, _CLARITY_ALLOWANCE)
    needed = np.interp(strength, _STRENGTHS, _MERIT_NEEDED)
    level = np.pad(decibels(band_power(mel_bands(kept) * _BURST_BANDS)), 1, mode="edge")
    rise, replaceable = level[2:] - level[:-2], speech & (estimate.target.helper_share > 0.5)
    replaced = np.zeros(len(speech), dtype=np.float32)
    for category in np.flatnonzero(language.is_consonant):
        for start, stop in runs(replaceable & (estimate.category == category)):
            if stop - start < _SHORTEST_PHONEME_FRAMES:
                continue
            run = slice(start, stop)
            sure = (need[category] * _at_its_best(estimate.confidence[run]) - needed) / _FADE + 1
            unclear = (clear_enough[category] - _at_its_best(estimate.clarity[run])) / _FADE + 0.5
            frames = _release(rise[run]) if language.categories[category] == "plosives" else slice(None)
            replaced[run][frames] = min(max(sure, 0), 1) * min(max(unclear, 0), 1)
    return smooth(replaced, 1)


def _at_its_best(values: Floats) -> float:
    """The upper quartile, since the ends of a phoneme are partly its neighbours."""
    return float(np.sort(values)[round(0.75 * (len(values) - 1))])


def _release(rise: Floats) -> slice:
    """The frames of a plosive's burst, if it has one. Noise in the closure would make it a fricative."""
    if rise.max() < _LEAST_BURST_DB:
        return slice(0)
    start = int(np.argmax(rise > 0.6 * rise.max()))
    return slice(start, start + _LONGEST_BURST_FRAMES)
