"""The microphone, as mono blocks at its own rate."""

from collections import deque

import numpy as np
from PySide6.QtCore import QObject, Signal

from ownvoice.arrays import Floats, decibels
from ownvoice_app.audio.protocol import Kind
from ownvoice_app.audio.stream import Stream

QUIETEST_DB = -60.0  # The meter's floor: a quiet room.
_RECENT_SECONDS = 4.0  # Enough for the lead before a long press, and for the sound check to play back.
_ECHO_SECONDS = 0.3  # The way out through the loudspeaker, round the room and back in.
_SILENT_SECONDS = 2.0  # Noise gates give zeros between words, so a shorter run proves nothing.


class Microphone(Stream):
    block = Signal(object)  # 20 ms of float32 at `rate`. None come while Ownvoice itself is sounding.
    level = Signal(float)  # Each block's RMS in dB of full scale, QUIETEST_DB at the least.
    silent_changed = Signal()
    overflowed = Signal()  # The computer was too busy, and some sound was lost.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, "input")
        self.silent = False  # Nothing but zeros is arriving: it is muted, or permission was refused.
        self._recent: deque[Floats] = deque()
        self._deaf = False
        self._echo_left = self._zero_seconds = 0.0

    def recent(self, seconds: float) -> Floats:
        """Up to `seconds` of what came just before now."""
        heard = np.concatenate([np.zeros(0, np.float32), *self._recent])
        return heard[max(0, len(heard) - round(seconds * self.rate)) :]

    def set_deaf(self, deaf: bool) -> None:
        if deaf or self._deaf:
            self._recent.clear()
            self._echo_left = _ECHO_SECONDS
        self._deaf = deaf

    def _drop(self) -> None:
        super()._drop()
        self._recent.clear()
        self._zero_seconds = self._echo_left = 0.0
        self.silent = False

    def _receive(self, kind: Kind, payload: bytes) -> None:
        if kind == Kind.OVERFLOW:
            self.overflowed.emit()
        if kind != Kind.SAMPLES:
            super()._receive(kind, payload)
            return
        block = np.nan_to_num(np.frombuffer(payload, np.float32).reshape(-1, self._channels).mean(axis=1))
        seconds = len(block) / self.rate
        self._zero_seconds = 0.0 if block.any() else self._zero_seconds + seconds
        if self.silent != (self._zero_seconds >= _SILENT_SECONDS):
            self.silent = not self.silent
            self.silent_changed.emit()
        if self._deaf or self._echo_left > 0:
            self._echo_left -= 0 if self._deaf else seconds
            self.level.emit(QUIETEST_DB)
            return
        self._recent.append(block)
        if len(self._recent) * seconds > _RECENT_SECONDS:
            self._recent.popleft()
        self.level.emit(max(QUIETEST_DB, float(decibels(np.mean(block**2)))))
        self.block.emit(block)
