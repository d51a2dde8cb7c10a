"""Choosing, for each frame, the few exemplars worth giving to the solver."""

import numpy as np

from ownvoice.arrays import Floats, Ints, Mask

_GROUP = 16  # Scores to a maximum. Larger groups make the first pass quicker and the second slower.
_LEAST_ANCHORS = 9_000  # Below twice this, every key is scored. Fewer are quicker and miss more.


class Search:
    """The keys nearest to each query, each with a bonus for its label: `bonus` is (queries, labels).

    Neighbouring keys come from neighbouring frames. So among many, only evenly spaced anchors are scored at first,
    and then the keys around the best of them. The time hardly grows with the dictionary.
    """

    def __init__(self, queries: Floats, bonus: Floats, keys: Floats, labels: Ints) -> None:
        self._queries, self._bonus, self._keys, self._labels = queries, bonus, keys, labels
        self._stride = stride = max(1, len(keys) // _LEAST_ANCHORS)
        self._scores = nearness(queries, np.ascontiguousarray(keys[::stride]))
        self._scores += bonus.take(labels[::stride], axis=1)

    def best(self, count: int, start: int, stop: int, rows: Mask | slice = slice(None)) -> Ints:
        """For the queries in `rows`, the `count` best keys from `start` to `stop`."""
        stride = self._stride
        scores = self._scores[rows, start // stride : -(-stop // stride)]
        if stride == 1:
            return start + best_columns(scores, count)
        anchors = stride * (start // stride + best_columns(scores, min(count, scores.shape[1])))
        around = np.arange(stride) - stride // 2
        near = (anchors[..., None] + around).reshape(len(anchors), -1).clip(start, stop - 1)
        offsets = self._keys[near] - self._queries[rows, None]
        scores = np.take_along_axis(self._bonus[rows], self._labels[near], axis=1)
        scores -= np.einsum("ijk,ijk->ij", offsets, offsets)
        return np.take_along_axis(near, best_columns(scores, count), axis=1)


def nearness(queries: Floats, keys: Floats) -> Floats:
    """Minus the squared distance from each query to each key, but for a constant per query."""
    scores = (2 * queries) @ keys.T
    scores -= np.einsum("ij,ij->i", keys, keys)
    return np.asarray(scores)


def best_columns(scores: Floats, count: int) -> Ints:
    """The columns of each row's `count` highest scores, in no order. They repeat if there are too few."""
    rows, columns = scores.shape
    if columns <= count:
        return np.tile(np.arange(count) % columns, (rows, 1))
    groups = columns // _GROUP
    if groups <= 2 * count:
        return np.argpartition(scores, -count, axis=1)[:, -count:]
    # The best scores lie in the groups with the best maxima, and maxima are far cheaper than a partition.
    best_groups = best_columns(scores[:, : groups * _GROUP].reshape(rows, _GROUP, groups).max(axis=1), count)
    members = (best_groups[:, :, None] + groups * np.arange(_GROUP)).reshape(rows, -1)
    candidates = np.hstack([members, np.tile(np.arange(groups * _GROUP, columns), (rows, 1))])
    winners = np.argpartition(np.take_along_axis(scores, candidates, axis=1), -count, axis=1)[:, -count:]
    return np.take_along_axis(candidates, winners, axis=1)
