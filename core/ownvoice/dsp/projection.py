"""Linear maps learnt from paired frames."""

from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Floats, Ints


@dataclass(frozen=True)
class Projection:
    matrix: Floats
    offset: Floats

    def __call__(self, frames: Floats) -> Floats:
        return np.asarray(frames @ self.matrix + self.offset)


def shared_space(first: Floats, second: Floats, *, size: int, shrinkage: float) -> tuple[Projection, Projection]:
    """Canonical correlation analysis: a map for each side into the directions that the two have in common.

    Each direction is scaled by its correlation, so those that the sides agree on count most.
    """
    means = first.mean(axis=0), second.mean(axis=0)
    first, second = first - means[0], second - means[1]
    whiten = [_whitening(side, shrinkage) for side in (first, second)]
    left, correlations, right = np.linalg.svd(whiten[0].T @ (first.T @ second / len(first)) @ whiten[1], False)
    matrices = [
        (white @ turn * correlations)[:, :size].astype(np.float32)
        for white, turn in zip(whiten, (left, right.T), strict=True)
    ]
    return Projection(matrices[0], -means[0] @ matrices[0]), Projection(matrices[1], -means[1] @ matrices[1])


def principal_axes(frames: Floats, size: int) -> Projection:
    """The `size` directions in which the standardised frames vary most, scaled to a mean variance of 1."""
    if not frames.size:
        return Projection(np.zeros((0, 0), dtype=np.float32), np.zeros(0, dtype=np.float32))
    mean, deviation = frames.mean(axis=0), frames.std(axis=0) + 1e-6
    standard = (frames - mean) / deviation
    variances, axes = np.linalg.eigh(standard.T @ standard / len(frames))
    kept = variances[-size:]
    matrix = axes[:, -size:] / deviation[:, None] / np.sqrt(kept.sum() / max(len(kept), 1) + 1e-6)
    return Projection(matrix, -mean @ matrix)


def discriminant(
    frames: Floats, labels: Ints, count: int, *, shrinkage: float, weights: Floats | None = None
) -> Projection:
    """Linear discriminant analysis: from a frame to the log likelihood of each of `count` classes, but for a constant.

    scikit-learn's takes no weights and leaves out a class with no frame, and importing it would delay talking.
    """
    weights = np.ones(len(frames), dtype=np.float32) if weights is None else weights
    members = np.eye(count, dtype=np.float32)[labels] * weights[:, None]
    centres = members.T @ frames / (members.sum(axis=0)[:, None] + 1)
    within = frames - centres[labels]
    scatter = (within.T * weights) @ within / weights.sum()
    scatter += np.eye(len(scatter), dtype=np.float32) * (shrinkage * scatter.trace() / max(len(scatter), 1) + 1e-6)
    matrix = np.linalg.solve(scatter, centres.T)
    return Projection(matrix, -0.5 * (centres.T * matrix).sum(axis=0))


def regression(inputs: Floats, outputs: Floats, *, shrinkage: float) -> Projection:
    """Ridge regression. `shrinkage` counts in frames, so it matters less as the data grow."""
    input_mean, output_mean = inputs.mean(axis=0), outputs.mean(axis=0)
    centred = inputs - input_mean
    whiten = _whitening(centred, shrinkage)
    matrix = (whiten @ whiten.T @ (centred.T @ (outputs - output_mean) / len(inputs))).astype(np.float32)
    return Projection(matrix, output_mean - input_mean @ matrix)


def _whitening(centred: Floats, shrinkage: float) -> Floats:
    variances, axes = np.linalg.eigh((centred.T @ centred).astype(np.float64) / len(centred))
    return np.asarray(axes / np.sqrt(np.maximum(variances, 0) + variances.mean() * shrinkage / len(centred) + 1e-9))
