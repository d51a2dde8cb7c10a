"""The three NMF systems at the papers' settings."""

from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Floats, join_rows, take_rows, unit_sum
from ownvoice.dsp.vocoder import WORLD_FFT_SIZE
from ownvoice.nmf.bases import ParallelBases, train_bases
from ownvoice.nmf.categorizing import Categorizing, fit_categorizing
from ownvoice.nmf.literal.frames import (
    Feature,
    envelope_segments,
    exemplar_features,
    literal_estimate,
    magnitudes,
    target_envelopes,
)
from ownvoice.nmf.matcher import SHORTLIST, Activity, strongest
from ownvoice.nmf.method import Estimate, Materials, Observation
from ownvoice.nmf.noise import SPEECH_PENALTY
from ownvoice.nmf.selection import category_shares
from ownvoice.nmf.solver import Atoms, solve
from ownvoice.nmf.targets import origins_and_categories
from ownvoice.speaker.exemplars import category_bounds

_BASES = 1000  # As published in 2013.
_TRAINING_ITERATIONS = 60  # The paper does not say.


@dataclass(frozen=True)
class Paper:
    feature: Feature
    iterations: int
    has_noise_dictionary: bool


PAPER_2013 = Paper(magnitudes, 500, has_noise_dictionary=True)
PAPER_2014 = Paper(envelope_segments, 300, has_noise_dictionary=False)


@dataclass(frozen=True)
class _Mixed:
    rows: Floats
    activity: Activity


class LiteralNmf:
    """`exemplar` and `bases` explain each frame with every atom; `selective` with one category's."""

    reads_phonetic = False

    def __init__(self, materials: Materials, name: str, paper: Paper) -> None:
        self._dictionary, self._paper = materials.dictionary, paper
        self._bounds = category_bounds(self._dictionary.exemplars.phoneme, self._dictionary.language)
        self._categorizing = None
        if name == "bases":
            self._atoms = materials.trained("literal-bases", ParallelBases, lambda: _bases(materials, paper))
        else:
            self._atoms = _exemplars(materials, paper)
        if name == "selective":
            self._categorizing = materials.trained(
                "literal-categorizing", Categorizing, lambda: fit_categorizing(self._atoms.source, self._bounds)
            )

    def estimate(self, observation: Observation) -> Estimate:
        pitch = self._dictionary.people.speaker_pitch
        frames = unit_sum(self._paper.feature(observation.samples, pitch))
        mixed = (
            self._select(frames, observation, self._categorizing)
            if self._categorizing
            else self._mix(frames, observation, slice(0, None))
        )
        shapes, helper_share, categories = np.split(
            mixed.rows, [WORLD_FFT_SIZE // 2 + 1, WORLD_FFT_SIZE // 2 + 2], axis=1
        )
        helper_share = helper_share[:, 0] / categories.sum(axis=1)
        return literal_estimate(observation, pitch, shapes, categories.argmax(axis=1), helper_share, mixed.activity)

    def _select(self, frames: Floats, observation: Observation, categorizing: Categorizing) -> _Mixed:
        """Eqs. 8 to 16 of 2014."""
        [activity] = solve(frames, [Atoms(categorizing.atoms, SPEECH_PENALTY)], iterations=self._paper.iterations)
        chosen = category_shares(activity, categorizing.category, len(self._bounds) - 1).argmax(axis=1)
        parts = [
            self._mix(frames[chosen == k], observation, slice(*self._bounds[k : k + 2])) for k in np.unique(chosen)
        ]
        return take_rows(join_rows(parts), np.argsort(np.argsort(chosen, kind="stable")))

    def _mix(self, frames: Floats, observation: Observation, atoms: slice) -> _Mixed:
        parts = [Atoms(self._atoms.source[atoms], SPEECH_PENALTY)]
        if self._paper.has_noise_dictionary and len(observation.noise_spectra):
            parts.append(Atoms(unit_sum(observation.noise_spectra)))
        activity = solve(frames, parts, iterations=self._paper.iterations)[0]
        # A sub-dictionary may have fewer atoms than the views' picks.
        shown = strongest(np.pad(activity, ((0, 0), (0, max(0, SHORTLIST - activity.shape[1])))))
        picks = np.minimum(shown.atoms, activity.shape[1] - 1) + atoms.start
        return _Mixed(activity @ self._atoms.target[atoms], Activity(picks, shown.weights))


def _exemplars(materials: Materials, paper: Paper) -> ParallelBases:
    """After each target envelope come its origin and category, which are mixed along with it."""
    target = np.hstack([target_envelopes(materials), origins_and_categories(materials)])
    return ParallelBases(unit_sum(exemplar_features(materials, "speaker", paper.feature)), target)


def _bases(materials: Materials, paper: Paper) -> ParallelBases:
    all_frames = _exemplars(materials, paper)
    return train_bases(
        all_frames.source, all_frames.target, count=_BASES, iterations=_TRAINING_ITERATIONS, progress=materials.progress
    )
