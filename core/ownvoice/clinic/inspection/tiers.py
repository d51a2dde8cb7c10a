"""Tiers of labels, and the edits that a clinician makes to them.

As in Praat, a tier's intervals follow one another with no gap. Their boundaries lie on frames.
"""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np

from ownvoice.arrays import Ints
from ownvoice.dsp.samples import FRAMES_PER_SECOND
from ownvoice.text.language import Language
from ownvoice.voice.manifest import Label

Tier = tuple[Label, ...]
PAUSE = "sil"  # The silent phoneme of every language.


def frame_at(time: float) -> int:
    return round(time * FRAMES_PER_SECOND)


def tier_from_frames(numbers: Ints, names: Sequence[str], first_frame: int = 0) -> Tier:
    """One interval for each run of a number. Number 0 is a pause, among phonemes and among categories."""
    starts = np.flatnonzero(np.diff(numbers, prepend=-1)).tolist()
    return tuple(
        _interval(first_frame + start, first_frame + stop, names[numbers[start]] if numbers[start] else PAUSE)
        for start, stop in zip(starts, [*starts[1:], len(numbers)], strict=False)
    )


def fitted(labels: Sequence[Label], frames: range) -> Tier:
    """Any labels as a tier over exactly `frames`, with pauses in the gaps. Those outside are cut off."""
    tier, reached = [], frames.start
    for label in sorted(labels, key=lambda label: label.start):
        start, stop = max(frame_at(label.start), reached), min(frame_at(label.end), frames.stop)
        if start < stop:
            tier += [_interval(reached, start, PAUSE)] * (reached < start) + [_interval(start, stop, label.phoneme)]
            reached = stop
    return (*tier, *[_interval(reached, frames.stop, PAUSE)] * (reached < frames.stop))


def frames_of(tier: Tier) -> range:
    return range(frame_at(tier[0].start), frame_at(tier[-1].end))


def spoken_labels(tier: Tier) -> list[Label]:
    return [label for label in tier if label.phoneme != PAUSE]


def categories_of(phonemes: Tier, language: Language) -> Tier:
    def category(label: Label) -> str:
        number = language.category_of[language.phonemes.index(label.phoneme)]
        return str(language.categories[number]) if number else PAUSE

    runs = [(name, list(labels)) for name, labels in groupby(phonemes, category)]
    return tuple(Label(labels[0].start, labels[-1].end, name) for name, labels in runs)


def interval_at(tier: Tier, time: float) -> int | None:
    """The index of the interval that holds `time`. A boundary belongs to the interval that it starts."""
    index = bisect_right(tier, time + 1e-6, key=lambda label: label.start) - 1
    return index if index >= 0 and time < tier[-1].end else None


def label_at(tier: Tier, time: float) -> str:
    """Nothing in a pause."""
    index = interval_at(tier, time)
    return "" if index is None or tier[index].phoneme == PAUSE else tier[index].phoneme


def move_boundary(tier: Tier, index: int, time: float) -> Tier:
    """Move the start of interval `index` as near to `time` as leaves both its neighbours a frame. The ends stay."""
    if not 0 < index < len(tier):
        return tier
    before, after = tier[index - 1 : index + 1]
    time = min(max(frame_at(time), frame_at(before.start) + 1), frame_at(after.end) - 1) / FRAMES_PER_SECOND
    return (*tier[: index - 1], replace(before, end=time), replace(after, start=time), *tier[index + 1 :])


def relabel(tier: Tier, index: int, phoneme: str) -> Tier:
    return (*tier[:index], replace(tier[index], phoneme=phoneme), *tier[index + 1 :])


def add_boundary(tier: Tier, time: float) -> Tier:
    """Split the interval at `time`; both halves keep its label."""
    time = frame_at(time) / FRAMES_PER_SECOND
    index = interval_at(tier, time)
    if index is None or tier[index].start == time:
        return tier
    return (*tier[:index], replace(tier[index], end=time), replace(tier[index], start=time), *tier[index + 1 :])


def remove_boundary(tier: Tier, index: int) -> Tier:
    """The interval before interval `index` takes it over."""
    if not 0 < index < len(tier):
        return tier
    return (*tier[: index - 1], replace(tier[index - 1], end=tier[index].end), *tier[index + 1 :])


def _interval(start: int, stop: int, name: str) -> Label:
    return Label(start / FRAMES_PER_SECOND, stop / FRAMES_PER_SECOND, name)
