"""The takes that an utterance is compared with, and the comparison."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ownvoice.arrays import Floats, Ints, Mask, take_rows
from ownvoice.dsp.dtw import accumulate
from ownvoice.frontend.utterance import Encoding
from ownvoice.speaker.dictionary import Strings
from ownvoice.text.language import SILENCE

# Makes every step that is not diagonal pay less than a diagonal one could, so that all paths have one length.
_STAIRCASE = -1.0


@dataclass(frozen=True)
class Takes:
    id: Strings
    text: Ints  # Into the phrasebook.
    own: Mask  # True for the speaker's.
    length: Ints


@dataclass(frozen=True)
class Templates:
    takes: Takes
    steps: Encoding  # Of all the takes, end to end.
    phonemes: Ints  # Of each step of the helper's takes.

    @classmethod
    def of(cls, take_id: str, text: int, steps: Encoding, phonemes: Ints | None = None) -> "Templates":
        """A take with no `phonemes` is the speaker's."""
        takes = Takes(*(np.array([value]) for value in (take_id, text, phonemes is None, len(steps.frame))))
        return cls(takes, steps, np.full(len(steps.frame), SILENCE, np.int16) if phonemes is None else phonemes)

    @cached_property
    def starts(self) -> Ints:
        return np.asarray(np.cumsum(self.takes.length) - self.takes.length)

    def only(self, wanted: Mask) -> "Templates":
        steps = np.repeat(wanted, self.takes.length)
        return Templates(take_rows(self.takes, wanted), take_rows(self.steps, steps), self.phonemes[steps])

    def steps_of(self, row: int) -> slice:
        return slice(self.starts[row], self.starts[row] + self.takes.length[row])

    def encoding(self, row: int) -> Encoding:
        return take_rows(self.steps, self.steps_of(row))

    def helper_row(self, text: int) -> int:
        return int(np.flatnonzero((self.takes.text == text) & ~self.takes.own)[0])

    def costs(self, query: Floats) -> Floats:
        """The cosine distance from each of the query's steps to each of the templates'."""
        costs = query @ self.steps.features.T
        return np.asarray(np.subtract(1, costs, out=costs))

    def rough_distances(self, costs: Floats) -> Floats:
        """For every take, the distance if each step could meet its nearest, in any order: a cheap lower bound."""
        starts = self.starts
        total = np.minimum.reduceat(costs, starts, axis=1).sum(axis=0) + np.add.reduceat(costs.min(axis=0), starts)
        return np.asarray(total / (len(costs) + self.takes.length))

    def distances(self, costs: Floats, rows: Ints) -> Floats:
        """For the takes in `rows`, the mean cost along the best path, with both sides counting alike."""
        lengths = self.takes.length[rows]
        columns = self.starts[rows, None] + np.minimum(np.arange(lengths.max()), lengths[:, None] - 1)
        totals = accumulate(costs[:, columns], stall=_STAIRCASE)[-1, np.arange(len(rows)), lengths - 1]
        cells = len(costs) + lengths - 1
        return np.asarray((totals - _STAIRCASE * (cells - 1)) / cells)
