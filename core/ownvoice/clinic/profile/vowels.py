"""The vowel space: each vowel's first two formants."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Floats, evenly
from ownvoice.clinic.acoustics import formant_ceiling, track_formants
from ownvoice.clinic.profile.tokens import Tokens
from ownvoice.speaker.dictionary import AnalysedPair
from ownvoice.text.language import Language
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import ROLES

_FEWEST_EXAMPLES = 3  # The least of which a median forgets one slip of the tracker.
_MOST_PAIRS = 100  # Each costs the reading of two files, and more hardly move a median.


@dataclass(frozen=True)
class Vowel:
    name: str  # In IPA.
    speaker: tuple[float, float]  # The median F1 and F2, in Hz.
    helper: tuple[float, float]


@dataclass(frozen=True)
class VowelSpace:
    vowels: tuple[Vowel, ...]
    # The area that the speaker's vowels span over the helper's. It is taken on log axes, where the length of the
    # vocal tract only shifts it.
    area: float | None


def vowel_space(voice: Voice, pairs: Sequence[AnalysedPair], tokens: Tokens, language: Language) -> VowelSpace:
    is_vowel = language.is_vowel[language.category_of]
    found: dict[tuple[int, str], list[Floats]] = defaultdict(list)
    for side, role in enumerate(ROLES):
        ceiling = formant_ceiling(np.concatenate([getattr(pair, role).vocoder.f0 for pair in pairs]))
        for number in np.arange(len(pairs))[evenly(len(pairs), _MOST_PAIRS)]:
            rows, pair = (tokens.pair == number) & is_vowel[tokens.phoneme], pairs[number]
            frames = tokens.middles[rows, side] + getattr(pair, role).first_frame
            formants = track_formants(voice.read_take(getattr(pair.takes, role)), frames, ceiling)[:, :2]
            for phoneme, both in zip(tokens.phoneme[rows], formants, strict=True):
                found[phoneme, role] += [both] * bool(np.isfinite(both).all())
    vowels = tuple(
        Vowel(language.ipa[name], *(tuple(np.median(found[phoneme, role], axis=0).tolist()) for role in ROLES))
        for phoneme, name in enumerate(language.phonemes)
        if min(len(found[phoneme, role]) for role in ROLES) >= _FEWEST_EXAMPLES
    )
    ours, theirs = (_area(np.log([getattr(vowel, role) for vowel in vowels])) for role in ROLES)
    return VowelSpace(vowels, ours / theirs if ours and theirs else None)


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
