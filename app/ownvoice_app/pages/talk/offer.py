"""An utterance's choices, rendered while the speaker reads them so that the picked one sounds at once."""

from collections.abc import Callable
from functools import partial

import numpy as np

from ownvoice import Converter, Result
from ownvoice.arrays import Floats
from ownvoice.dsp.loudness import fade_ends
from ownvoice.dsp.samples import HOP
from ownvoice_app.pages.talk.worker import Worker

_MARGIN_FRAMES = 15
_ORIGINAL_PEAK = 0.6


class Offer:
    def __init__(self, worker: Worker, converter: Converter, result: Result) -> None:
        self.converter = converter
        self.heard = result.any_speech or result
        self.choices = result.candidates
        self._worker = worker
        self._ready: dict[str | None, Result] = {None: self.heard}
        self._wanted: tuple[str | None, Callable[[Result], object]] | None = None

    def prepare(self) -> None:
        self._wanted = None
        for text in self.choices:
            if text not in self._ready:
                self._worker.do(partial(self.converter.say, text, self.heard), partial(self._rendered, text))

    def when_ready(self, text: str | None, use: Callable[[Result], object]) -> bool:
        """Hand a choice to `use`, in place of any that was asked for before. Returns whether it was ready now."""
        self._wanted = None if text in self._ready else (text, use)
        if text in self._ready:
            use(self._ready[text])
        return text in self._ready

    def strike(self, text: str) -> bool:
        """Take a wrong choice away. Returns whether it was one."""
        before, self.choices = self.choices, tuple(choice for choice in self.choices if choice != text)
        return self.choices != before

    def _rendered(self, text: str, result: Result) -> None:
        self._ready[text] = result
        if self._wanted:
            self.when_ready(*self._wanted)


def speech_span(result: Result) -> slice:
    """The samples of `result.original` from just before the speech to just after."""
    frames = np.flatnonzero(result.frames.speech)
    return slice(max(0, frames[0] - _MARGIN_FRAMES) * HOP, (frames[-1] + _MARGIN_FRAMES) * HOP)


def original_speech(result: Result) -> Floats:
    """Unconverted, but loud enough to hear however quiet the microphone is."""
    samples = result.original[speech_span(result)]
    return fade_ends(samples * (_ORIGINAL_PEAK / np.abs(samples).max()))
