"""Which moment of another sound corresponds to which moment of the speaker's."""

from dataclasses import dataclass, field
from difflib import SequenceMatcher

import numpy as np

from ownvoice.arrays import Floats, Ints, smooth
from ownvoice.clinic.inspection.tiers import Tier, spoken_labels
from ownvoice.dsp.samples import FRAMES_PER_SECOND

_LEAST_RISE = 1e-5  # Seconds. Both sides always rise, so the map can be inverted.
_EASING_FRAMES = 3  # Either side. More would move a boundary visibly.


@dataclass(frozen=True)
class Clock:
    """Matching moments, in seconds. Before the first and after the last, the two sounds run at the same pace."""

    speaker: Floats = field(default_factory=lambda: np.zeros(1))
    own: Floats = field(default_factory=lambda: np.zeros(1))

    @classmethod
    def from_path(cls, path: Ints) -> "Clock":
        """From a DTW path of (speaker's frame, own frame), eased so that a stall does not draw as a stripe."""
        times = path / FRAMES_PER_SECOND
        pauses = np.flatnonzero((np.diff(path, axis=0) > 1).any(axis=1)) + 1
        eased = np.concatenate([smooth(stretch, _EASING_FRAMES) for stretch in np.split(times, pauses)])
        return cls(_rising(eased[:, 0]), _rising(eased[:, 1]))

    @classmethod
    def from_frames(cls, own_times: Floats) -> "Clock":
        """From the moment at which each of the speaker's frames is heard."""
        return cls(np.arange(len(own_times)) / FRAMES_PER_SECOND, _rising(own_times))

    @classmethod
    def from_tiers(cls, speaker: Tier, own: Tier) -> "Clock | None":
        """Each phoneme that two tiers share starts and ends together. None if they share none."""
        sides = spoken_labels(speaker), spoken_labels(own)
        first, second = ([label.phoneme for label in side] for side in sides)
        blocks = SequenceMatcher(None, first, second, autojunk=False).get_matching_blocks()
        shared = [
            (sides[0][ours + place], sides[1][theirs + place]) for ours, theirs, size in blocks for place in range(size)
        ]
        times = np.array([ends for one, other in shared for ends in ((one.start, other.start), (one.end, other.end))])
        return cls(_rising(times[:, 0]), _rising(times[:, 1])) if shared else None

    @property
    def stretches(self) -> bool:
        return bool(np.abs(self.speaker - self.own).max() > 0.5 / FRAMES_PER_SECOND)

    def to_own(self, speaker_times: Floats | float) -> Floats:
        return _interpolate(speaker_times, self.speaker, self.own)

    def to_speaker(self, own_times: Floats | float) -> Floats:
        return _interpolate(own_times, self.own, self.speaker)


def _rising(times: Floats) -> Floats:
    ramp = np.arange(len(times)) * _LEAST_RISE
    return np.asarray(np.maximum.accumulate(times - ramp) + ramp)


def _interpolate(times: Floats | float, known: Floats, wanted: Floats) -> Floats:
    return np.asarray(np.interp(times, known, wanted) + times - np.clip(times, known[0], known[-1]))
