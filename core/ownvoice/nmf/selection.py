"""Dictionary selection: one phoneme category for each frame."""

import numpy as np

from ownvoice.arrays import Floats, Ints, unit_sum


def category_shares(activity: Floats, categories: Ints, count: int) -> Floats:
    """Eq. 13 of 2014 before its arg max: each frame's activity summed by category, as shares of one."""
    if categories.ndim == 1:
        return unit_sum(activity @ np.eye(count, dtype=np.float32)[categories])
    cells = categories + count * np.arange(len(activity))[:, None]
    return unit_sum(
        np.bincount(cells.ravel(), activity.ravel(), count * len(activity)).reshape(-1, count).astype(np.float32)
    )


def steadiest_path(scores: Floats, *, change_cost: float) -> Ints:
    """Viterbi: the sequence of columns with the highest total score, when each change costs `change_cost`."""
    totals = scores.copy()
    for frame in range(1, len(scores)):
        totals[frame] += np.maximum(totals[frame - 1], totals[frame - 1].max() - change_cost)
    path = totals.argmax(axis=1)
    for frame in range(len(scores) - 2, -1, -1):
        if totals[frame, path[frame + 1]] >= totals[frame, path[frame]] - change_cost:
            path[frame] = path[frame + 1]
    return np.asarray(path)
