"""Array types and helpers. Two-dimensional arrays are frames by features everywhere."""

import dataclasses
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Record = TypeVar("Record", bound="DataclassInstance")

# Precision is chosen where an array is made: float32 on the fast path, float64 for WORLD.
Floats = NDArray[Any]
Complex = NDArray[np.complex64]
Ints = NDArray[Any]
Mask = NDArray[np.bool_]

TINY = 1e-20


def take_rows(table: Record, rows: slice | Ints | Mask) -> Record:
    """The same rows of every array in a dataclass of arrays."""
    return _combine([table], lambda arrays: arrays[0][rows])


def join_rows(tables: Sequence[Record]) -> Record:
    """Dataclasses of arrays, end to end."""
    return _combine(tables, np.concatenate)


def _combine(tables: Sequence[Record], combine: Callable[[list[Any]], Any]) -> Record:
    columns = {field.name: [getattr(table, field.name) for table in tables] for field in dataclasses.fields(tables[0])}
    return type(tables[0])(
        **{
            name: _combine(parts, combine) if dataclasses.is_dataclass(parts[0]) else combine(parts)
            for name, parts in columns.items()
        }
    )


def evenly(count: int, most: int) -> Ints:
    """At most `most` indices below `count`, evenly spread."""
    return np.linspace(0, count - 1, min(count, most)).round().astype(np.intp)


def every_frame(even_frames: Floats, count: int) -> Floats:
    """`count` frames from every other one: an odd frame lies between two."""
    frames = np.arange(count)
    return np.asarray((even_frames[frames // 2] + even_frames[np.minimum((frames + 1) // 2, len(even_frames) - 1)]) / 2)


def weighted_rows(table: Floats, rows: Ints, weights: Floats) -> Floats:
    """For each frame, the sum of its `rows` of `table` times its `weights`; both are (frames, picks)."""
    return np.asarray((weights[:, None] @ table[rows].astype(np.float32, copy=False))[:, 0])


def decibels(power: Floats) -> Floats:
    return np.asarray(10 * np.log10(power + TINY))


def unit_sum(rows: Floats) -> Floats:
    """Scale each row to sum to one; a row of zeros stays zero."""
    return np.asarray(rows / (rows.sum(axis=-1, keepdims=True) + TINY))


def unit_length(rows: Floats) -> Floats:
    return np.asarray(rows / (np.linalg.norm(rows, axis=-1, keepdims=True) + TINY))


def runs(mask: Mask) -> list[tuple[int, int]]:
    """The (start, stop) of each stretch of true values."""
    edges = np.flatnonzero(np.diff(mask, prepend=False, append=False)).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))


def neighbourhoods(frames: Floats, reach: int) -> Floats:
    """Each frame with `reach` frames on either side, on a new last axis. The ends repeat."""
    padded = frames[np.clip(np.arange(-reach, len(frames) + reach), 0, len(frames) - 1)]
    return sliding_window_view(padded, 2 * reach + 1, axis=0)


def smooth(frames: Floats, reach: int) -> Floats:
    """A Hann-weighted moving average over time."""
    window = unit_sum(np.hanning(2 * reach + 3)[1:-1]).astype(np.float32)
    return np.asarray(neighbourhoods(frames, reach) @ window)


def widen(mask: Mask, reach: int) -> Mask:
    return np.asarray(neighbourhoods(mask, reach).any(axis=-1))
