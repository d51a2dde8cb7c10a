"""How the speaker said a text this time, carried over to the frames of its clear reading."""

from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Floats, smooth
from ownvoice.dsp.vocoder import envelope_level
from ownvoice.frontend.utterance import Utterance
from ownvoice.speaker.alignment import Spoken, align_pairs
from ownvoice.speaker.analysis import Analysis, analyse_excerpt, excerpt_of
from ownvoice.speaker.people import Pitch
from ownvoice.synthesis.plans import continuous_pitch
from ownvoice.synthesis.timbre import shape

_QUIETEST = -2.0  # A log level. Pitch found below it is hum or an echo.
_LEAST_VOICED_FRAMES = 5  # Fewer are a slip of the pitch tracker.


@dataclass(frozen=True)
class Prosody:
    """One row for each frame of the reading: what the speaker did at that point of the text."""

    pitch: Floats  # Logs, like the level.
    level: Floats
    shape: Floats  # Of the envelope.
    trust: Floats  # From 0 to 1: how strongly they were voicing.
    slowness: float  # The length of their speech over the reading's.


def measure_prosody(utterance: Utterance, reading: Analysis, usual: Pitch) -> Prosody | None:
    """None if there was too little voice to measure."""
    said = analyse_excerpt(excerpt_of(utterance), usual.range)
    level = envelope_level(said.vocoder.envelope)
    voiced = (said.vocoder.f0 > 0) & (level > _QUIETEST)
    if voiced.sum() < _LEAST_VOICED_FRAMES:
        return None
    [alignment] = align_pairs([(Spoken(reading.bands, reading.speech), Spoken(said.bands, said.speech))])
    ours = alignment.helper_frames(len(reading.speech))
    at = np.interp(np.arange(len(ours)), np.flatnonzero(ours >= 0), ours[ours >= 0]).round().astype(int)
    trust = voiced * np.exp(np.minimum(level, 0))
    return Prosody(
        pitch=smooth(np.log(continuous_pitch(said.vocoder.f0, voiced, usual.mean))[at], 3),
        level=level[at],
        shape=local_mean(shape(said.vocoder.envelope), trust, 2, doubt=1e-6)[at],
        trust=smooth(trust, 2)[at],
        slowness=said.speech.sum() / reading.speech.sum(),
    )


def local_mean(frames: Floats, weights: Floats, reach: int, *, doubt: float = 0.02) -> Floats:
    """A weighted moving average that fades to zero where the weights are below `doubt`."""
    return np.asarray(smooth(frames * weights[:, None], reach) / (smooth(weights, reach) + doubt)[:, None])
