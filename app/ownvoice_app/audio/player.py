"""One output device, playing one sound at a time."""

from collections.abc import Iterator

import numpy as np
import soxr
from PySide6.QtCore import QObject, Signal

from ownvoice.arrays import Floats
from ownvoice.dsp.samples import RATE
from ownvoice_app.audio.protocol import PLACE, SOUND, Fault, Kind
from ownvoice_app.audio.stream import Stream

_FIRST_PIECE_SECONDS, _PIECE_SECONDS = 0.3, 2.0  # A short first piece sounds sooner, and long ones cost less.


class Player(Stream):
    playing_changed = Signal()
    moved = Signal(float)  # `position`, about 50 times a second.
    finished = Signal(bool)  # Once for each `play`: true if it was heard to its end.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, "output")
        self.position = 0.0  # Seconds into the sound.
        self._sound: tuple[Floats, int] | None = None
        self._number = 0
        self._pieces: Iterator[tuple[Kind, bytes]] = iter(())
        self.opened.connect(self._begin)

    @property
    def playing(self) -> bool:
        return self._sound is not None

    def play(self, samples: Floats, rate: int = RATE) -> None:
        """Play mono samples in place of whatever is playing. Opens the device if need be."""
        self.stop()
        self._sound, self.position = (samples, rate), 0.0
        self._number += 1
        if self.is_open:
            self._begin()
        else:
            self.open()
        self.playing_changed.emit()

    def stop(self) -> None:
        if self._link and self.playing:
            self._link.send(Kind.BEGIN, SOUND.pack(0))
        self._end(whole=False)

    def close(self) -> None:
        super().close()
        self._end(whole=False)

    def _begin(self) -> None:
        if self._link and self._sound:
            self._link.send(Kind.BEGIN, SOUND.pack(self._number))
            self._pieces = _pieces(*self._sound, self.rate, self._channels)
            self._drained()

    def _drained(self) -> None:
        if self._link and (piece := next(self._pieces, None)):
            self._link.send(*piece)

    def _receive(self, kind: Kind, payload: bytes) -> None:
        super()._receive(kind, payload)
        if kind == Kind.PLAYED and SOUND.unpack(payload) == (self._number,):
            self._end(whole=True)
        elif kind == Kind.POSITION and self._sound:
            number, seconds = PLACE.unpack(payload)
            if number == self._number:
                self.position = min(seconds, len(self._sound[0]) / self._sound[1])
                self.moved.emit(self.position)

    def _fail(self, fault: Fault) -> None:
        super()._fail(fault)
        self._end(whole=False)

    def _end(self, *, whole: bool) -> None:
        if self.playing:
            self._sound, self._pieces = None, iter(())
            self.playing_changed.emit()
            self.finished.emit(whole)


def _pieces(samples: Floats, rate: int, device_rate: int, channels: int) -> Iterator[tuple[Kind, bytes]]:
    """The sound in the device's format, a little at a time: a long one neither waits nor stalls the window."""
    resampler = soxr.ResampleStream(rate, device_rate, 1)
    cuts = range(round(_FIRST_PIECE_SECONDS * rate), len(samples), round(_PIECE_SECONDS * rate))
    for index, piece in enumerate(np.split(samples, cuts)):
        ready = resampler.resample_chunk(np.ascontiguousarray(piece, np.float32), last=index == len(cuts))
        yield Kind.SAMPLES, np.repeat(np.clip(np.nan_to_num(ready), -1, 1), channels).tobytes()
    yield Kind.END, b""
