"""How the speaker said a phrase this time, carried over to the frames of the helper's take."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Floats, Ints, join_rows, smooth, take_rows
from ownvoice.dsp.dtw import partners, warp
from ownvoice.dsp.vocoder import envelope_level
from ownvoice.frontend.encoding import Encoding
from ownvoice.speaker.alignment import Spoken, align_pairs
from ownvoice.speaker.analysis import Analysis, analyse_excerpt, excerpt
from ownvoice.speaker.people import Pitch
from ownvoice.synthesis.plans import continuous_pitch
from ownvoice.synthesis.timbre import shape

_QUIETEST = -2.0  # A log level. Pitch found below it is hum or an echo.
_LEAST_VOICED_FRAMES = 5
_STALL = 0.05


@dataclass(frozen=True)
class Delivery:
    samples: Floats
    steps: Encoding | None  # In the principal space, if the models heard it.


@dataclass(frozen=True)
class Manner:
    """One row for each frame of the helper's take: what the speaker did at that point of the phrase."""

    pitch: Floats  # Logs, like the level.
    level: Floats
    shape: Floats  # Of the envelope.
    trust: Floats  # From 0 to 1: how strongly they were voicing.
    slowness: Floats  # The length of their speech over the helper's.


def follow(
    samples: Floats, helpers: Sequence[Analysis], steps: tuple[Encoding, list[Encoding]] | None, usual: Pitch
) -> Sequence[Manner | None]:
    """A manner for each of the phrases said in a row, or none if there was too little voice to follow.

    `steps` are what the models heard in the samples and in each of the helper's takes.
    """
    said = analyse_excerpt(excerpt(samples), usual.range)
    level = envelope_level(said.vocoder.envelope)
    voiced = (said.vocoder.f0 > 0) & (level > _QUIETEST)
    if voiced.sum() < _LEAST_VOICED_FRAMES:
        return [None] * len(helpers)
    edges = np.cumsum([0, *(len(helper.speech) for helper in helpers)])
    if steps:
        moved = [
            Encoding(template.frame - helper.first_frame + edge, template.features)
            for template, helper, edge in zip(steps[1], helpers, edges, strict=False)
        ]
        theirs, ours = _meeting_steps(join_rows(moved), steps[0])
        ours = ours - said.first_frame
    else:
        theirs, ours = _meeting_frames(helpers, said)
    at = np.interp(np.arange(edges[-1]), theirs, ours).round().astype(int).clip(0, len(level) - 1)
    trust = voiced * np.exp(np.minimum(level, 0))
    manner = Manner(
        pitch=smooth(np.log(continuous_pitch(said.vocoder.f0, voiced, usual.mean))[at], 3),
        level=level[at],
        shape=local_mean(shape(said.vocoder.envelope), trust, 2, doubt=1e-6)[at],
        trust=smooth(trust, 2)[at],
        slowness=np.full(len(at), said.speech.sum() / sum(helper.speech.sum() for helper in helpers)),
    )
    return [take_rows(manner, slice(*edges[part : part + 2])) for part in range(len(helpers))]


def local_mean(frames: Floats, weights: Floats, reach: int, *, doubt: float = 0.02) -> Floats:
    """A weighted moving average that fades to zero where the weights are below `doubt`."""
    return np.asarray(smooth(frames * weights[:, None], reach) / (smooth(weights, reach) + doubt)[:, None])


def _meeting_steps(helper: Encoding, speaker: Encoding) -> tuple[Ints, Ints]:
    path = warp(1 - helper.features @ speaker.features.T, stall=_STALL)
    return helper.frame, partners(np.stack([path[:, 0], speaker.frame[path[:, 1]]], axis=1))


def _meeting_frames(helpers: Sequence[Analysis], said: Analysis) -> tuple[Ints, Ints]:
    """Without the models, by the spectra alone."""
    joined = Spoken(*(np.concatenate([getattr(helper, name) for helper in helpers]) for name in ("bands", "speech")))
    ours = align_pairs([(joined, Spoken(said.bands, said.speech))])[0].helper_frames(len(joined.speech))
    return np.flatnonzero(ours >= 0), ours[ours >= 0]
