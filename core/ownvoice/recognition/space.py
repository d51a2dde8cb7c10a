"""A space in which the speaker's and the helper's frames of the same sound lie close together.

It is linear discriminant analysis with each aligned pair of frames as a class: directions in which the two
people differ when saying the same thing count for little, and those that tell sounds apart count for much.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Floats, evenly, unit_length
from ownvoice.dsp.projection import Projection, principal_axes
from ownvoice.frontend.utterance import Encoding

_PRINCIPAL, _SIZE = 384, 128
_SHRINKAGE = 0.2
_PRIOR_FRAMES = 150  # With few pairs, every direction is taken to be about as reliable as any other.
_MOST_FRAMES = 6000


@dataclass(frozen=True)
class Space:
    speaker: Projection
    helper: Projection


def place(encoding: Encoding, side: Projection) -> Encoding:
    """In the principal space, as unit vectors, so that a product of two is their cosine."""
    return Encoding(encoding.frame, unit_length(side(encoding.features.astype(np.float32))).astype(np.float16))


def principal_space(speaker: Sequence[Floats], helper: Sequence[Floats]) -> Space:
    """Standardise each person, then keep the main directions. The first of `helper` are the partners of `speaker`."""
    sides = []
    for takes in (speaker, helper[: len(speaker)]):  # The same words on both sides, so the means differ by voice alone.
        frames = _sample(takes)
        scale = 1 / (frames.std(axis=0) + 1e-3)
        sides.append((frames.mean(axis=0), scale))
    standard = [(_sample(takes) - mean) * scale for takes, (mean, scale) in zip((speaker, helper), sides, strict=True)]
    axes = principal_axes(unit_length(np.concatenate(standard)), _PRINCIPAL).matrix
    return Space(*(Projection(scale[:, None] * axes, -(mean * scale) @ axes) for mean, scale in sides))


def pair_space(speaker: Floats, helper: Floats) -> Floats:
    """The matrix from the principal space to the final one, given the steps that alignment has paired."""
    if len(speaker) < 2 * _SIZE:  # Too few to span the space: keep its main directions.
        return np.eye(_PRINCIPAL, dtype=np.float32)[:, -_SIZE:]
    differences, middles = speaker - helper, speaker + helper
    variances, axes = np.linalg.eigh(differences.T @ differences)
    floor = (_SHRINKAGE + _PRIOR_FRAMES / len(speaker)) * variances.mean() + 1e-6
    whiten = axes / np.sqrt(np.maximum(variances, 0) + floor)
    spread = whiten.T @ (middles.T @ middles) @ whiten
    return np.asarray(whiten @ np.linalg.eigh(spread)[1][:, -_SIZE:], dtype=np.float32)


def _sample(takes: Sequence[Floats]) -> Floats:
    frames = np.concatenate(takes)
    return np.asarray(frames[evenly(len(frames), _MOST_FRAMES)], dtype=np.float32)
