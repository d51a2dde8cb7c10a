"""The one NMF solver: multiplicative updates for KL divergence with an L1 penalty.

Equation numbers are those of Takashima, Aihara, Takiguchi and Ariki (2013). Our arrays are their
transposes: X is (frames, features), the dictionary A is (atoms, features), H is (frames, atoms).
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Floats

# Large enough that activities and their products never turn denormal, which slows a CPU a hundredfold.
_LEAST = np.float32(1e-12)


@dataclass(frozen=True)
class Atoms:
    """Part of a dictionary: (atoms, features) for all frames, or (frames, atoms, features) for a shortlist."""

    values: Floats
    penalty: float = 0.0

    def mix(self, activity: Floats) -> Floats:
        """HA."""
        return np.asarray(activity @ self.values if self.values.ndim == 2 else (activity[:, None] @ self.values)[:, 0])

    def match(self, ratio: Floats) -> Floats:
        """RAᵀ."""
        return np.asarray(ratio @ self.values.T if self.values.ndim == 2 else (self.values @ ratio[..., None])[..., 0])


def solve(
    frames: Floats, parts: Sequence[Atoms], *, iterations: int, start: Sequence[Floats] | None = None
) -> list[Floats]:
    """The activity of each part that together minimise eq. 12, by the update of eq. 13."""
    if start is None:
        share = frames.sum(axis=1, keepdims=True) / len(parts)
        start = [np.repeat(share / part.values.shape[-2], part.values.shape[-2], axis=1) for part in parts]
    activities = [activity.astype(frames.dtype) for activity in start]
    scales = [1 / (part.values.sum(axis=-1) + part.penalty + _LEAST) for part in parts]
    for _ in range(iterations):
        ratio = frames / sum((part.mix(activity) for part, activity in zip(parts, activities, strict=True)), _LEAST)
        for part, activity, scale in zip(parts, activities, scales, strict=True):
            activity *= part.match(ratio)
            activity *= scale
            np.maximum(activity, _LEAST, out=activity)
    return activities


def update_atoms(frames: Floats, atoms: Floats, activity: Floats) -> Floats:
    """Eqs. 5 and 8: one update of the dictionary. It is eq. 13 for the transposed problem."""
    return solve(frames.T, [Atoms(activity.T)], iterations=1, start=[atoms.T])[0].T
