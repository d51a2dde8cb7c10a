"""A second opinion on any text: how well the speech fits its phonemes, as this speaker makes them.

It is linear, so a few minutes of takes train it in a second, and it knows no words that could sway it.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Floats, Ints, Mask, evenly, unit_length, widen
from ownvoice.dsp.dtw import accumulate, warp
from ownvoice.dsp.projection import Projection, discriminant, principal_axes
from ownvoice.frontend.encoder import STRIDE
from ownvoice.frontend.utterance import Encoding
from ownvoice.text.language import SILENCE


@dataclass(frozen=True)
class PhonemeOptions:
    """Chosen for finding listed phrases with four TORGO speakers."""

    pooled_frames: int = 4  # Of 10 ms in one vector. Finer ones do no better.
    principal: int = 384  # Directions kept before pairing the two people's vectors,
    paired: int = 128  # and after.
    pair_shrinkage: float = 0.2
    prior_vectors: int = 150  # With few pairs, every direction is taken to be about as reliable as any other.
    class_shrinkage: float = 0.1
    sharpness: float = 0.3  # The vectors are far from Gaussian, so the plain posteriors would be much too sure.
    pause_cost: float = 1.5  # Nats for a vector of silence inside a phoneme.
    change_cost: float = 5.0  # Nats for each new phoneme when any may follow any.
    most_vectors: int = 6000  # Of each person, for the principal directions.
    exemplars: int = 2000  # Of the speaker's vectors, kept to tell their speech from other sounds.
    rarest_percent: float = 3.0  # Of the speaker's own takes are as unlike their others as a noise is.
    most_silence: float = 0.33  # Of what passed for speech. Real words had up to 0.28.


_OPTIONS = PhonemeOptions()


@dataclass(frozen=True)
class Labelled:
    """A take of the helper's, and the speaker's takes of the same text."""

    helper: Floats
    phonemes: Ints
    speaker: Sequence[Floats]


@dataclass(frozen=True)
class PhonemeModel:
    space: Projection  # From the speaker's vectors to where both people's lie close together for the same phoneme.
    classes: Projection  # From there to a score for each phoneme.
    moments: Floats  # The mean and the deviation of the speaker's vectors.
    exemplars: Floats
    least_likeness: float

    def is_speech(self, vectors: Floats) -> bool:
        """Whether the vectors are like this speaker's, and like phonemes."""
        likeness = (_standardised(vectors, self.moments) @ self.exemplars.T.astype(np.float32)).max(axis=1).mean()
        silence = np.exp(-self.costs(vectors)[:, SILENCE]).mean()
        return bool(likeness >= self.least_likeness and silence <= _OPTIONS.most_silence)

    def costs(self, vectors: Floats) -> Floats:
        """Minus the log posterior of each phoneme for each vector. One that is in no take gets an even chance."""
        scores = self.classes(unit_length(self.space(vectors)))
        costs = np.logaddexp.reduce(scores, axis=1, keepdims=True) - scores
        return np.where(np.isfinite(costs), costs, np.log(scores.shape[1], dtype=np.float32))


def speech_frames(speech: Mask) -> Ints:
    """Where the vectors of a recording start. Pauses have none."""
    return np.flatnonzero(widen(speech, _OPTIONS.pooled_frames))[:: _OPTIONS.pooled_frames]


def speech_vectors(encodings: Sequence[Encoding], frames: Ints) -> Floats:
    return np.hstack([(encoding.at(frames) + encoding.at(frames + STRIDE)) / 2 for encoding in encodings])


def string_costs(costs: Floats, strings: Sequence[Sequence[int]]) -> Floats:
    """The least total cost if the vectors are each string's phonemes, in order and of any length."""
    lengths = np.array([max(len(string), 1) for string in strings])
    padded = np.array([(*string, *[SILENCE] * (lengths.max() - len(string))) for string in strings])
    costs = np.minimum(costs, costs[:, [SILENCE]] + _OPTIONS.pause_cost)
    return np.asarray(accumulate(costs[:, padded])[-1, np.arange(len(strings)), lengths - 1])


def free_cost(costs: Floats) -> float:
    """The same for the best of all strings."""
    totals = costs[0]
    for row in costs[1:]:
        totals = np.minimum(totals, totals.min() + _OPTIONS.change_cost) + row
    return float(totals.min())


def fit_phoneme_model(texts: Sequence[Labelled], phoneme_count: int) -> PhonemeModel:
    """The speaker's vectors get their phonemes from the helper's that they are aligned with."""
    pairs = [(take, text) for text in texts for take in text.speaker]
    speaker, helper = _principal_spaces([take for take, _ in pairs], [text.helper for _, text in pairs])
    aligned = []
    for take, text in pairs:
        ours, theirs = unit_length(speaker(take)), unit_length(helper(text.helper))
        path = warp(1 - ours @ theirs.T)
        aligned.append((ours[path[:, 0]], theirs[path[:, 1]], text.phonemes[path[:, 1]]))
    ours, theirs, labels = map(np.concatenate, zip(*aligned, strict=True))
    matrix = _pair_space(ours, theirs)
    vectors = unit_length(np.concatenate([ours, *(helper(text.helper) for text in texts)]) @ matrix)
    labels = np.concatenate([labels, *(text.phonemes for text in texts)])
    fitted = discriminant(vectors, labels, phoneme_count, shrinkage=_OPTIONS.class_shrinkage)
    met = np.bincount(labels, minlength=phoneme_count) > 0
    offset = np.where(met, _OPTIONS.sharpness * fitted.offset, -np.inf)
    return PhonemeModel(
        Projection(speaker.matrix @ matrix, speaker.offset @ matrix),
        Projection(_OPTIONS.sharpness * fitted.matrix, offset),
        *_exemplars([take for take, _ in pairs]),
    )


def _exemplars(takes: Sequence[Floats]) -> tuple[Floats, Floats, float]:
    """With how near to those of other takes the vectors of a take come, at worst."""
    vectors, owners = np.concatenate(takes), np.repeat(np.arange(len(takes)), [len(take) for take in takes])
    moments, rows = (
        np.stack([vectors.mean(axis=0), vectors.std(axis=0) + 1e-3]),
        evenly(len(owners), _OPTIONS.exemplars),
    )
    exemplars, owners = _standardised(vectors[rows], moments), owners[rows]
    nearest = np.where(owners[:, None] == owners, 0, exemplars @ exemplars.T).max(axis=1)
    likeness = [nearest[owners == owner].mean() for owner in np.unique(owners)]
    return moments, exemplars.astype(np.float16), float(np.percentile(likeness, _OPTIONS.rarest_percent))


def _standardised(vectors: Floats, moments: Floats) -> Floats:
    return unit_length((vectors - moments[0]) / moments[1])


def _principal_spaces(*people: Sequence[Floats]) -> list[Projection]:
    """Standardise each person, then keep the main directions. They said the same words, so means differ by voice."""
    sides = [(vectors := np.concatenate(takes))[evenly(len(vectors), _OPTIONS.most_vectors)] for takes in people]
    moments = [(side.mean(axis=0), 1 / (side.std(axis=0) + 1e-3)) for side in sides]
    standard = [(side - mean) * scale for side, (mean, scale) in zip(sides, moments, strict=True)]
    axes = principal_axes(unit_length(np.concatenate(standard)), _OPTIONS.principal).matrix
    return [Projection(scale[:, None] * axes, -(mean * scale) @ axes) for mean, scale in moments]


def _pair_space(speaker: Floats, helper: Floats) -> Floats:
    """Discriminant analysis with each aligned pair as a class: where the two people differ counts for little."""
    if len(speaker) < 2 * _OPTIONS.paired:  # Too few to span the space: keep its main directions.
        return np.eye(speaker.shape[1], dtype=np.float32)[:, -_OPTIONS.paired :]
    differences, middles = speaker - helper, speaker + helper
    variances, axes = np.linalg.eigh(differences.T @ differences)
    floor = (_OPTIONS.pair_shrinkage + _OPTIONS.prior_vectors / len(speaker)) * variances.mean() + 1e-6
    whiten = axes / np.sqrt(np.maximum(variances, 0) + floor)
    spread = whiten.T @ (middles.T @ middles) @ whiten
    return np.asarray(whiten @ np.linalg.eigh(spread)[1][:, -_OPTIONS.paired :], dtype=np.float32)
