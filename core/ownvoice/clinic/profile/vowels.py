"""The vowel space: each vowel's first two formants."""

from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Floats, evenly
from ownvoice.clinic.profile.tokens import Tokens
from ownvoice.dsp.spectra import interpolation
from ownvoice.dsp.vocoder import ENVELOPE_FREQUENCIES
from ownvoice.text.language import Language

_CEILING_HZ = 5250.0  # Five formants lie below this in an adult's voice, give or take the length of the tract.
_POLES = 10
_EMPHASIS_FROM_HZ = 50
_LOWEST_HZ, _WIDEST_HZ = 200, 700
_FEWEST_EXAMPLES, _MOST_EXAMPLES = 3, 60


@dataclass(frozen=True)
class Vowel:
    name: str
    speaker: tuple[float, float]  # The median F1 and F2, in Hz.
    helper: tuple[float, float]


@dataclass(frozen=True)
class VowelSpace:
    vowels: tuple[Vowel, ...]
    # The area that the speaker's vowels span over the helper's. It is taken on log axes, where the length of the
    # vocal tract only shifts it.
    area: float | None


def vowel_space(tokens: Tokens, language: Language, stretch: float) -> VowelSpace:
    """`stretch` is the speaker's formant frequencies over the helper's."""
    vowels = []
    for phoneme in np.flatnonzero(language.is_vowel[language.category_of]):
        rows = np.flatnonzero(tokens.phoneme == phoneme)
        rows = rows[evenly(len(rows), _MOST_EXAMPLES)]
        speaker = formants(tokens.speaker_middle[rows], _CEILING_HZ * stretch**0.5)
        helper = formants(tokens.helper_middle[rows], _CEILING_HZ / stretch**0.5)
        if min(len(speaker), len(helper)) >= _FEWEST_EXAMPLES:
            medians = (tuple(np.median(side, axis=0).tolist()) for side in (speaker, helper))
            vowels.append(Vowel(language.phonemes[phoneme], *medians))
    ours, theirs = (_area(np.log([getattr(vowel, role) for vowel in vowels])) for role in ("speaker", "helper"))
    return VowelSpace(tuple(vowels), ours / theirs if ours and theirs else None)


def formants(envelopes: Floats, ceiling: float) -> Floats:
    """(F1, F2) by linear prediction below `ceiling`, for those envelopes that have them."""
    from scipy.linalg import solve_toeplitz

    frequencies = np.linspace(0, ceiling, 257)
    power = np.exp(2 * envelopes.astype(np.float64) @ interpolation(ENVELOPE_FREQUENCIES, frequencies))
    found = []
    for lags in np.fft.irfft(power * (frequencies**2 + _EMPHASIS_FROM_HZ**2)):
        poles = np.roots([1, *-solve_toeplitz(lags[:_POLES], lags[1 : _POLES + 1])])
        centres, widths = np.angle(poles) / np.pi * ceiling, -2 * np.log(np.abs(poles) + 1e-9) / np.pi * ceiling
        peaks = np.sort(centres[(centres > _LOWEST_HZ) & (widths < _WIDEST_HZ)])
        if len(peaks) >= 2:
            found.append(peaks[:2])
    return np.reshape(found, (-1, 2))


def outline(points: Floats) -> Floats:
    """The corners of the points' convex hull, in order; none if they span no area."""
    from scipy.spatial import ConvexHull, QhullError

    try:
        return np.asarray(points[ConvexHull(points).vertices] if len(points) > 2 else points[:0])
    except QhullError:
        return points[:0]


def _area(points: Floats) -> float:
    across, up = outline(points.reshape(-1, 2)).T
    return float(abs(across @ np.roll(up, 1) - up @ np.roll(across, 1)) / 2)
