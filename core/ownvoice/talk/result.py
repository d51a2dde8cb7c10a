"""What converting one utterance gives."""

from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Floats, Ints, Mask
from ownvoice.dsp.samples import HOP, RATE
from ownvoice.dsp.spectra import BANDS
from ownvoice.frontend.encoding import Encoding
from ownvoice.nmf.matcher import Activity

_LEAD_SAMPLES = 3 * HOP
_TAIL_SAMPLES = 10 * HOP


@dataclass(frozen=True)
class Frames:
    """What the any-speech conversion did with each 10 ms of the input."""

    speech: Mask
    category: Ints  # Into the language's categories.
    replaced: Floats  # 0 is the speaker's own sound, 1 wholly the helper's.
    confidence: Floats  # The chance that the phoneme was recognised rightly.
    activity: Activity  # Atoms are rows of the dictionary's exemplars, or bases, or mixtures.
    noise: Floats  # (frames, BANDS): the magnitude that was taken for noise.
    output_time: Floats  # Where the frame is in the any-speech output, in seconds.

    @property
    def from_helper(self) -> Mask:
        """Each frame's origin: true for the helper, false for the speaker."""
        return self.replaced > 0.5


@dataclass(frozen=True)
class Result:
    samples: Floats  # What to play.
    original: Floats  # The input, as mono at the same rate.
    frames: Frames
    spoken: slice  # The part of `samples` from the first speech to the last.
    said: str | None = None  # The phrase in `samples`; None if they are the any-speech conversion.
    candidates: tuple[str, ...] = ()  # Up to three phrases, likeliest first.
    rate: int = RATE
    any_speech: "Result | None" = None  # If a phrase was said for an utterance: that utterance's own conversion.
    steps: Encoding | None = None  # What the speech models heard, kept for saying a picked choice.

    @property
    def has_speech(self) -> bool:
        return bool(self.frames.speech.any())


def spoken_part(frames: Frames) -> slice:
    times = frames.output_time[frames.speech]
    if not len(times):
        return slice(0, 0)
    return slice(max(0, int(times[0] * RATE) - _LEAD_SAMPLES), int(times[-1] * RATE) + _TAIL_SAMPLES)


def _nothing_heard() -> Result:
    none, whole = np.zeros(0, dtype=np.float32), np.zeros(0, dtype=np.intp)
    activity = Activity(whole.reshape(0, 0), none.reshape(0, 0))
    return Result(none, none, Frames(none > 0, whole, none, none, activity, none.reshape(0, BANDS), none), slice(0, 0))


NOTHING_HEARD = _nothing_heard()
