"""`bases`: a few parallel bases with a common activity stand in for the exemplars (2013, section 3.1)."""

from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import TINY, Floats, evenly, unit_sum
from ownvoice.nmf.cleaning import speech_share
from ownvoice.nmf.matcher import strongest
from ownvoice.nmf.method import Estimate, Materials, Observation
from ownvoice.nmf.noise import SPEECH_PENALTY
from ownvoice.nmf.solver import Atoms, solve, update_atoms
from ownvoice.nmf.targets import description_table, read_description
from ownvoice.progress import Progress, tracked
from ownvoice.speaker.features import segment_features

_BASES = 400  # The time of converting grows with it. The paper has 1,000.
_TRAINING_FRAMES = 12_000  # Bounds the time of training.
_TRAINING_ITERATIONS = 30  # Likewise.
_ITERATIONS = 60  # They start even, so they need more than a shortlist does.


@dataclass(frozen=True)
class ParallelBases:
    source: Floats
    target: Floats


def train_bases(source: Floats, target: Floats, *, count: int, iterations: int, progress: Progress) -> ParallelBases:
    """Table 1 of 2013, on unit-sum source frames. The bases start as exemplars, so they stay like speech."""
    seeds = evenly(len(source), count)
    source_bases, target_bases = source[seeds].copy(), target[seeds] + np.float32(1e-3) * target.mean(axis=0)
    activity = np.full((len(source), len(seeds)), 1 / len(seeds), dtype=np.float32)
    for iteration in tracked(range(iterations), "Learning source bases", progress):
        [activity] = solve(source, [Atoms(source_bases, SPEECH_PENALTY)], iterations=2, start=[activity])  # Eq. 6.
        if iteration >= iterations // 2:  # Until the activity is sparse, eq. 5 would only blur the bases together.
            source_bases = unit_sum(update_atoms(source, source_bases, activity))
    activity = unit_sum(activity)
    for _ in tracked(range(iterations), "Learning target bases", progress):
        target_bases = update_atoms(target, target_bases, activity)  # Eq. 8.
    return ParallelBases(source_bases, target_bases)


class BasesMethod:
    reads_phonetic = False

    def __init__(self, materials: Materials) -> None:
        self._dictionary = materials.dictionary
        self._bases = materials.trained("bases", ParallelBases, lambda: _train(materials))

    def estimate(self, observation: Observation) -> Estimate:
        matcher = self._dictionary.matcher
        share = speech_share(observation, matcher)
        frames = matcher.normalise(segment_features(observation.bands * share))
        activity = unit_sum(solve(frames, [Atoms(self._bases.source, SPEECH_PENALTY)], iterations=_ITERATIONS)[0])
        return read_description(activity @ self._bases.target, strongest(activity), share, self._dictionary)


def _train(materials: Materials) -> ParallelBases:
    exemplars = materials.dictionary.exemplars
    rows = evenly(len(exemplars.pair), _TRAINING_FRAMES)
    source, target = (
        materials.dictionary.matcher.atoms[rows],
        description_table(materials)[rows],
    )
    # Log envelopes are lifted above zero for NMF. Activities sum to one, so the lift comes off again exactly.
    lift = target.min(axis=0) - TINY
    count = min(_BASES, 1 + len(rows) // 10)
    bases = train_bases(
        source, target - lift, count=count, iterations=_TRAINING_ITERATIONS, progress=materials.progress
    )
    return ParallelBases(bases.source, bases.target + lift)
