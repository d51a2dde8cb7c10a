"""Which phoneme a frame is, by linear discriminant analysis of its phonetic features.

These features differ little between people, so the helper's frames teach it too. That matters most when the
speaker has recorded few words.
"""

from collections.abc import Sequence

import numpy as np

from ownvoice.arrays import Floats, Ints, unit_sum
from ownvoice.dsp.projection import Projection

_HELPER_WEIGHT = 0.4
_SHRINKAGE = 0.1
_TEMPER = 0.5  # Neighbouring frames are alike, so the plain model is far too sure.


def fit_discriminant(people: Sequence[Floats], phonemes: Ints, count: int) -> Projection:
    """From the speaker's features to each of `count` phonemes' log odds. `people` are aligned, the speaker first."""
    means = [side.mean(axis=0, dtype=np.float32) for side in people]
    deviation = people[0].astype(np.float32).std(axis=0) + 1e-6
    sides = [(side - mean) / deviation for side, mean in zip(people, means, strict=True)]
    labels = np.eye(count, dtype=np.float32)[phonemes]
    frames = labels.sum(axis=0)
    shares = unit_sum(np.array([1, _HELPER_WEIGHT], dtype=np.float32)[: len(people)])
    centres = sum(share * (labels.T @ side) for share, side in zip(shares, sides, strict=True)) / (frames[:, None] + 1)
    offsets = (side - centres[phonemes] for side in sides)
    scatter = sum(share * (side.T @ side) for share, side in zip(shares, offsets, strict=True)) / len(phonemes)
    weights = _TEMPER * np.linalg.solve(scatter + _SHRINKAGE * np.eye(len(deviation), dtype=np.float32), centres.T)
    matrix = weights / deviation[:, None]
    return Projection(matrix, np.log(frames + 1) - (centres * weights.T).sum(axis=1) / 2 - means[0] @ matrix)


def fit_stranger(speaker: Floats, helper: Floats, phonemes: Ints, count: int) -> Projection:
    """The same as a listener would judge who knows the speaker's voice, but only the helper's articulation."""
    shift = speaker.mean(axis=0, dtype=np.float32) - helper.mean(axis=0, dtype=np.float32)
    return fit_discriminant([helper + shift], phonemes, count)
