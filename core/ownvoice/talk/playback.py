"""Something to be said, rendered a sentence at a time so that the first can sound while the rest is made."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

import numpy as np

from ownvoice.arrays import Floats
from ownvoice.dsp.loudness import fade_ends
from ownvoice.dsp.samples import HOP, RATE
from ownvoice.errors import OwnvoiceError
from ownvoice.talk.result import Result

_INAUDIBLE = 1e-3  # Whatever comes before the first louder sample is only delay.
_MARGIN_FRAMES = 15  # Keeps a weak first or last consonant that the endpoints missed.
_ORIGINAL_PEAK = 0.6  # About as high as the peaks of converted speech.


@dataclass(frozen=True)
class Clip:
    samples: Floats
    rate: int = RATE

    @classmethod
    def of(cls, result: Result) -> "Clip":
        samples = result.samples[result.spoken]
        return cls(samples[np.argmax(np.abs(samples) > _INAUDIBLE) :] if len(samples) else samples, result.rate)


class Playback:
    """It keeps what has been rendered, so saying it again costs nothing. Render it on one thread only."""

    def __init__(self, text: str, render: Callable[[], Iterable[Result | Clip]]) -> None:
        self.text = text  # Empty for an utterance that is passed on as it was spoken.
        self.result: Result | None = None  # The first part, once it is rendered.
        self._render = render
        self._parts: Iterator[Result | Clip] | None = None
        self._clips: list[Clip | None] = []  # None follows the last.

    @classmethod
    def rendered(cls, text: str, part: Result | Clip) -> "Playback":
        playback = cls(text, lambda: [part])
        playback.clip(1)
        return playback

    def is_ready(self, number: int) -> bool:
        return number < len(self._clips)

    def clip(self, number: int) -> Clip | None:
        """None past the end."""
        while not self.is_ready(number):
            # Put back only on success: an iterator that has raised would pass for one that has ended.
            parts, self._parts = self._parts or islice(self._render(), len(self._clips), None), None
            part, self._parts = next(parts, None), parts
            if isinstance(part, Result):
                self.result, part = self.result or part, Clip.of(part)
            self._clips.append(part)
        return self._clips[number]

    def prepare(self, number: int = 0) -> None:
        """Render ahead. What cannot be said is reported only if it is then asked for."""
        with suppress(OwnvoiceError):
            self.clip(number)


def original_speech(result: Result) -> Clip:
    """Unconverted, from just before the speech to just after, and loud enough however quiet the microphone is."""
    frames = np.flatnonzero(result.utterance.audible)
    samples = result.original[max(0, frames[0] - _MARGIN_FRAMES) * HOP : (frames[-1] + _MARGIN_FRAMES) * HOP]
    return Clip(fade_ends(samples * (_ORIGINAL_PEAK / np.abs(samples).max())))
