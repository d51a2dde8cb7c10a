"""Hearing when speech starts and ends, as it arrives."""

import numpy as np

from ownvoice.arrays import Floats, Mask, decibels, neighbourhoods
from ownvoice.dsp.samples import MAX_TAKE_SECONDS

_FRAME_SECONDS = 0.02
_LEAD_FRAMES = 75  # Kept before the first loud sound: a weak consonant may come well ahead of its vowel.
_WAITING_FRAMES = 250  # All that is remembered until then.
_BAND_HZ = (150, 4000)  # Above hum and rumble, and below most hiss.
_LASTING_REACH = 3  # A median over 140 ms forgets clicks and knocks.
_START_DB, _GO_ON_DB = 12, 6  # Above the room.
_WEAKEST_DB = 35  # Below the loudest speech.
_LEAST_LEVEL_DB = -70
_QUIET_SHARE = 0.1
_PATIENCE = 2  # How much longer a pause may be while too little has been said.


class SpeechDetector:
    """Feed it blocks of any size. It waits for speech as long as it takes, in bounded memory.

    The speech has `ended` after `pause` seconds of quiet, or twice that if it is still shorter than `expected`
    seconds. With `keep_all`, as when a person starts and stops the take, nothing before the speech is dropped.
    """

    def __init__(self, rate: int, *, pause: float = 1.5, expected: float = 0.0, keep_all: bool = False) -> None:
        self.rate = rate
        self.started = self.ended = False
        self._pause, self._expected, self._keep_all = pause, expected, keep_all
        self._size = round(rate * _FRAME_SECONDS)
        frequencies = np.fft.rfftfreq(self._size, 1 / rate)
        self._band = (frequencies >= _BAND_HZ[0]) & (frequencies <= _BAND_HZ[1])
        self._window = np.hanning(self._size) * (2.3 / self._size)  # A steady sound's power comes out unchanged.
        self._frames: list[Floats] = []
        self._levels: list[float] = []
        self._rest = np.zeros(0, np.float32)
        self._first = 0

    @property
    def full(self) -> bool:
        return (len(self._frames) - self._first) * _FRAME_SECONDS >= MAX_TAKE_SECONDS

    @property
    def samples(self) -> Floats:
        """The take so far."""
        return np.concatenate([*self._frames[self._first :], self._rest])

    def feed(self, block: Floats) -> None:
        waiting = np.concatenate([self._rest, block], dtype=np.float32)
        whole = len(waiting) // self._size * self._size
        frames, self._rest = waiting[:whole].reshape(-1, self._size), waiting[whole:]
        if self.full or not whole:
            return
        self._frames += list(frames)
        self._levels += decibels((np.abs(np.fft.rfft(frames * self._window)[:, self._band]) ** 2).sum(axis=1)).tolist()
        loud, audible = self._classify()
        if loud.any() and not self.started:
            self.started = True
            self._first = 0 if self._keep_all else max(0, int(loud.argmax()) - _LEAD_FRAMES)
        if self.started:
            quiet = int(audible[::-1].argmax()) if audible.any() else len(audible)
            patience = _PATIENCE if audible.sum() * _FRAME_SECONDS < self._expected else 1
            self.ended = self.full or quiet * _FRAME_SECONDS >= self._pause * patience
        else:
            kept = round(MAX_TAKE_SECONDS / _FRAME_SECONDS / 2) if self._keep_all else _WAITING_FRAMES
            del self._frames[:-kept], self._levels[:-kept]

    def _classify(self) -> tuple[Mask, Mask]:
        """Which frames could start a take, and which keep one going. The room is judged afresh each time."""
        levels = np.array(self._levels)
        live = levels[levels > 2 * _LEAST_LEVEL_DB]  # Digital silence says nothing about the room.
        room = np.quantile(live, _QUIET_SHARE) if len(live) else 0
        lasting = np.median(neighbourhoods(levels, _LASTING_REACH), axis=-1)
        lasting[-_LASTING_REACH:] = lasting[:_LASTING_REACH] = -np.inf  # Too near an end to tell from a click.
        loud = lasting > max(room + _START_DB, _LEAST_LEVEL_DB)
        return loud, lasting > max(room + _GO_ON_DB, lasting.max() - _WEAKEST_DB)
