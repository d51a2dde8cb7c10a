"""Aligning the speaker's takes with the helper's, all pairs together."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Floats, Ints, Mask, widen
from ownvoice.dsp.dtw import distances, partners, warp
from ownvoice.dsp.projection import Projection, principal_axes, shared_space
from ownvoice.dsp.spectra import cepstra, segments
from ownvoice.frontend.encoder import STRIDE
from ownvoice.frontend.utterance import NO_ENCODING, Encoding
from ownvoice.progress import Progress, ignore_progress, tracked

_ROUNDS = 2
_CEPSTRA = 16
_CONTEXT = (-3, 0, 3)
_FLOOR = 0.03  # Of a band at level 1; the two rooms differ below it.
_EDGE_FRAMES = 3  # Silence at each end, for a breath or a dropped sound to meet.
_STALL = 0.25  # Of the mean distance between frames.
_LEARNING_PAIRS = 250
_AXES = 64
_PHONETIC_WEIGHT = 4.0


@dataclass(frozen=True)
class Spoken:
    bands: Floats
    speech: Mask
    encoding: Encoding = NO_ENCODING


@dataclass(frozen=True)
class Alignment:
    path: Ints  # (steps, 2): the speaker's frame and the helper's. Pauses are left out.
    cost: float  # Distance along the path over that between any two frames: 0 is perfect, 1 is chance.

    def helper_frames(self, speaker_frames: int) -> Ints:
        """The helper's frame for each of the speaker's; -1 in pauses."""
        rows, dense = np.unique(self.path[:, 0], return_inverse=True)
        frames = np.full(speaker_frames, -1, dtype=np.int32)
        frames[rows] = partners(np.stack([dense, self.path[:, 1]], axis=1))
        return frames


def align_pairs(pairs: Sequence[tuple[Spoken, Spoken]], progress: Progress = ignore_progress) -> list[Alignment]:
    """DTW on cepstra and any phonetic features, then again in the space that the aligned frames proved to share."""
    kept = [[np.flatnonzero(widen(side.speech, _EDGE_FRAMES)) for side in pair] for pair in pairs]
    stride = -(-len(pairs) // _LEARNING_PAIRS)
    reductions = _phonetic_reductions(pairs[::stride])

    def features(number: int) -> list[Floats]:
        return list(map(_features, pairs[number], kept[number], reductions))

    sample = [features(number) for number in range(0, len(pairs), stride)]
    maps = tuple(_standardiser(np.concatenate([pair[side] for pair in sample])) for side in (0, 1))
    for _ in tracked(range(_ROUNDS), "Comparing the two voices", progress):
        paths = [_align(pair, maps).path for pair in sample]
        matched = [
            np.concatenate([pair[side][path[:, side]] for pair, path in zip(sample, paths, strict=True)])
            for side in (0, 1)
        ]
        maps = shared_space(*matched, size=20, shrinkage=300)
    aligned = []
    for number, rows in enumerate(tracked(kept, "Aligning pairs", progress)):
        found = _align(features(number), maps)
        aligned.append(Alignment(np.stack([rows[side][found.path[:, side]] for side in (0, 1)], axis=1), found.cost))
    return aligned


def _phonetic_reductions(pairs: Sequence[tuple[Spoken, Spoken]]) -> list[Projection]:
    """The same axes for both people, each about their own mean, so that their frames can be compared at once."""
    sides = [np.concatenate([_phonetic(pair[side]) for pair in pairs], dtype=np.float32) for side in (0, 1)]
    means = [side.mean(axis=0) for side in sides]
    axes = principal_axes(np.concatenate([side - mean for side, mean in zip(sides, means, strict=True)]), _AXES).matrix
    return [Projection(axes * _PHONETIC_WEIGHT, -mean @ axes * _PHONETIC_WEIGHT) for mean in means]


def _phonetic(spoken: Spoken) -> Floats:
    return spoken.encoding.at(np.arange(0, len(spoken.speech), STRIDE))


def _features(spoken: Spoken, rows: Ints, reduction: Projection) -> Floats:
    spectral = segments(cepstra(np.log(spoken.bands + _FLOOR), _CEPSTRA), _CONTEXT, rows)
    return np.hstack([spectral, reduction(spoken.encoding.at(rows))])


def _standardiser(frames: Floats) -> Projection:
    """Remove the person's mean, and give the finer cepstra a fairer share without making them equal."""
    spread = frames.std(axis=0) + 1e-6
    scale = 1 / np.sqrt(spread * spread.mean())
    return Projection(np.diag(scale), -frames.mean(axis=0) * scale)


def _align(pair: Sequence[Floats], maps: Sequence[Projection]) -> Alignment:
    cost = distances(maps[0](pair[0]), maps[1](pair[1]))
    cost /= cost.mean() + 1e-9
    path = warp(cost, stall=_STALL)
    return Alignment(path, float(cost[path[:, 0], path[:, 1]].mean()))
