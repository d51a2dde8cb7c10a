"""What synthesis gives."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from ownvoice.arrays import Floats, Ints, Mask
from ownvoice.dsp.samples import FRAMES_PER_SECOND, RATE
from ownvoice.frontend.utterance import Utterance
from ownvoice.nmf.matcher import Activity


class Origin(IntEnum):
    SILENCE = 0
    UTTERANCE = 1  # What the speaker has just said.
    TAKES = 2  # The speaker's earlier recordings.
    HELPER = 3
    REFERENCE = 4


@dataclass(frozen=True)
class Provenance:
    """One row for each 10 ms of a text as it was said."""

    origin: Ints  # Of `Origin`.
    phoneme: Ints
    utterance_frame: Ints  # The same point of the text in the utterance; -1 if there is none.


@dataclass(frozen=True)
class Speech:
    samples: Floats  # Ready to play.
    spoken: slice  # The part of them from the first speech to the last.
    rate: int = RATE
    provenance: Provenance | None = None  # Of a text. The any-speech conversion has `Frames`.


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

    @classmethod
    def unconverted(cls, utterance: Utterance) -> "Frames":
        count = len(utterance.speech)
        zeros, times = np.zeros(count, dtype=np.float32), np.arange(count) / FRAMES_PER_SECOND
        activity = Activity(np.zeros((count, 0), dtype=np.intp), np.zeros((count, 0), dtype=np.float32))
        return cls(utterance.speech, zeros.astype(np.intp), zeros, zeros, activity, utterance.bands, times)
