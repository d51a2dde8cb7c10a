"""Dynamic time warping: the one implementation that pairs, phrases and evaluation share."""

import numpy as np

from ownvoice.arrays import Floats, Ints


def accumulate(cost: Floats, *, stall: float = 0.0) -> Floats:
    """The least total cost of a path from (0, 0) to every cell of `cost`, (rows, ..., columns).

    A step goes down, right or both, and pays the cell it enters; a step that is not diagonal also pays
    `stall`. Axes between the first and last hold independent problems, which may be padded on the right.
    """
    total = np.empty_like(cost)
    # With prefix sums, a row's chain of steps to the right is one running minimum, not a Python loop.
    along = np.cumsum(cost + stall, axis=-1)
    total[0] = along[0] - stall
    for row in range(1, len(cost)):
        entry = total[row - 1] + stall
        np.minimum(entry[..., 1:], total[row - 1][..., :-1], out=entry[..., 1:])
        entry += cost[row] - along[row]
        np.add(np.minimum.accumulate(entry, axis=-1), along[row], out=total[row])
    return total


def warp(cost: Floats, *, stall: float = 0.0) -> Ints:
    """The cheapest path through `cost`, (rows, columns), as (steps, 2) indices from corner to corner."""
    total = accumulate(cost, stall=stall).item
    row, column = cost.shape[0] - 1, cost.shape[1] - 1
    path = [(row, column)]
    while row or column:
        if row and column:
            diagonal = total(row - 1, column - 1) - stall
            up, left = total(row - 1, column), total(row, column - 1)
            if diagonal <= up and diagonal <= left:
                row, column = row - 1, column - 1
            elif up <= left:
                row -= 1
            else:
                column -= 1
        else:
            row, column = max(row - 1, 0), max(column - 1, 0)
        path.append((row, column))
    return np.array(path[::-1])


def partners(path: Ints) -> Ints:
    """For each row of a path, the middle one of the columns that it meets."""
    return np.asarray(np.bincount(path[:, 0], path[:, 1]) / np.bincount(path[:, 0])).round().astype(np.int32)


def distances(rows: Floats, columns: Floats) -> Floats:
    """The Euclidean distance from each of `rows` to each of `columns`."""
    squared = (rows**2).sum(axis=1)[:, None] + (columns**2).sum(axis=1) - 2 * rows @ columns.T
    return np.asarray(np.sqrt(np.maximum(squared, 0)))
