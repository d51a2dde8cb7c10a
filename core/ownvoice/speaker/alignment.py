"""Aligning the speaker's takes with the helper's, all pairs together."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Floats, Ints, Mask, unit_length, widen
from ownvoice.dsp.dtw import distances, partners, warp
from ownvoice.dsp.projection import Projection, principal_axes, shared_space
from ownvoice.dsp.spectra import cepstra, segments
from ownvoice.frontend.encoder import STRIDE
from ownvoice.frontend.utterance import NO_ENCODING, Encoding
from ownvoice.progress import Progress, ignore_progress, tracked
from ownvoice.speaker.features import FLOOR

_ROUNDS = 2  # Of aligning and learning. Each costs a DTW of every pair.
_CEPSTRA = 16  # Enough for formants, and too few for harmonics.
_CONTEXT = (-3, 0, 3)  # Shows which way the formants move.
_EDGE_FRAMES = 3  # Silence at each end, for a breath or a dropped phoneme to meet.
_STALL = 0.25  # Of the mean distance between frames. Less lets one frame swallow a syllable.
_LEARNING_PAIRS = 250  # Bounds the time of building.
_AXES = 64  # Of the phonetic features: about as many as there are cepstra.
_PHONETIC_WEIGHT = 4.0  # Lets them lead the first round, before anything has been learnt.
# Few, and drawn in by 3 s of speech, or a few pairs would be learnt by heart.
_SHARED_AXES, _SHRINKAGE = 20, 300
UNJUDGED = 0.5  # The match of every frame without the speech models: fit to use, and not shown to be well said.


@dataclass(frozen=True)
class Spoken:
    bands: Floats
    speech: Mask
    encoding: Encoding = NO_ENCODING


@dataclass(frozen=True)
class Alignment:
    path: Ints  # (points, 2): the speaker's frame and the helper's. Pauses are left out.
    cost: float  # Distance along the path over that between any two frames: 0 is perfect, 1 is chance.

    def helper_frames(self, speaker_frames: int) -> Ints:
        """The helper's frame for each of the speaker's; -1 in pauses."""
        rows, dense = np.unique(self.path[:, 0], return_inverse=True)
        frames = np.full(speaker_frames, -1, dtype=np.int32)
        frames[rows] = partners(np.stack([dense, self.path[:, 1]], axis=1))
        return frames


@dataclass(frozen=True)
class Side:
    """How one person's frames are brought into the space that two people share."""

    reduction: Projection  # Of the phonetic features.
    shared: Projection


@dataclass(frozen=True)
class Aligner:
    speaker: Side
    helper: Side

    @property
    def is_phonetic(self) -> bool:
        return bool(self.speaker.reduction.matrix.size)

    def align(self, speaker: Spoken, helper: Spoken) -> Alignment:
        ours, theirs = _rows(speaker), _rows(helper)
        features = _features(speaker, ours, self.speaker.reduction), _features(helper, theirs, self.helper.reduction)
        found = _align(features, (self.speaker.shared, self.helper.shared))
        return Alignment(np.stack([ours[found.path[:, 0]], theirs[found.path[:, 1]]], axis=1), found.cost)

    def match(self, speaker: Floats, helper: Floats) -> Floats:
        """How well each of the speaker's frames was said: the cosine of its phonetic features with the helper's.

        The shared space would not do, since it has learnt to overlook the disorder.
        """
        if not self.is_phonetic:
            return np.full(len(speaker), UNJUDGED, dtype=np.float32)
        ours, theirs = unit_length(self.speaker.reduction(speaker)), unit_length(self.helper.reduction(helper))
        return np.asarray((ours * theirs).sum(axis=1), dtype=np.float32)


def fit_aligner(pairs: Sequence[tuple[Spoken, Spoken]], progress: Progress = ignore_progress) -> Aligner:
    """DTW on cepstra and any phonetic features, then again in the space that the aligned frames proved to share."""
    pairs = pairs[:: -(-len(pairs) // _LEARNING_PAIRS)]
    reductions = _phonetic_reductions(pairs)
    sample = [list(map(_features, pair, map(_rows, pair), reductions)) for pair in pairs]
    maps = tuple(_standardiser(np.concatenate([pair[side] for pair in sample])) for side in (0, 1))
    for _ in tracked(range(_ROUNDS), "Comparing the two voices", progress):
        paths = [_align(pair, maps).path for pair in sample]
        matched = [
            np.concatenate([pair[side][path[:, side]] for pair, path in zip(sample, paths, strict=True)])
            for side in (0, 1)
        ]
        maps = shared_space(*matched, size=_SHARED_AXES, shrinkage=_SHRINKAGE)
    return Aligner(*map(Side, reductions, maps))


def align_pairs(pairs: Sequence[tuple[Spoken, Spoken]], progress: Progress = ignore_progress) -> list[Alignment]:
    aligner = fit_aligner(pairs, progress)
    return [aligner.align(*pair) for pair in tracked(pairs, "Aligning pairs", progress)]


def _rows(spoken: Spoken) -> Ints:
    return np.flatnonzero(widen(spoken.speech, _EDGE_FRAMES))


def _phonetic_reductions(pairs: Sequence[tuple[Spoken, Spoken]]) -> list[Projection]:
    """The same axes for both people, each about their own mean, so that their frames can be compared at once."""
    sides = [np.concatenate([_phonetic(pair[side]) for pair in pairs], dtype=np.float32) for side in (0, 1)]
    means = [side.mean(axis=0) for side in sides]
    axes = principal_axes(np.concatenate([side - mean for side, mean in zip(sides, means, strict=True)]), _AXES).matrix
    return [Projection(axes * _PHONETIC_WEIGHT, -mean @ axes * _PHONETIC_WEIGHT) for mean in means]


def _phonetic(spoken: Spoken) -> Floats:
    return spoken.encoding.at(np.arange(0, len(spoken.speech), STRIDE))


def _features(spoken: Spoken, rows: Ints, reduction: Projection) -> Floats:
    spectral = segments(cepstra(np.log(spoken.bands + FLOOR), _CEPSTRA), _CONTEXT, rows)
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
