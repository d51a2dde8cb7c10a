"""The call for help. It needs no microphone, no model and no voice, and goes on until it is stopped."""

import numpy as np
from PySide6.QtCore import QObject, QTimer, Signal

from ownvoice.arrays import Floats
from ownvoice.dsp.samples import RATE, resample
from ownvoice_app.audio.player import Player
from ownvoice_app.audio.tones import alarm

_REST_MS = 1500  # Long enough to hear someone answer.


class Alarm(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, output: Player) -> None:
        super().__init__(parent)
        self.ringing = False
        self._output = output
        self._room = Player(self)  # The default device: the chosen one may be unplugged, or a cable into a call.
        self._samples = alarm()
        self._again = QTimer(self, singleShot=True)
        self._again.timeout.connect(self._ring)

    def start(self) -> None:
        self._samples, self.ringing = alarm(), True
        self.changed.emit()
        self._ring()

    def add_words(self, samples: Floats, rate: int) -> None:
        """They follow the tones from the next round on."""
        self._samples = np.concatenate([alarm(), resample(samples, rate)])

    def stop(self) -> None:
        if self.ringing:
            self.ringing = False
            self._again.stop()
            self._output.stop()
            self._room.close()
            self.changed.emit()

    def _ring(self) -> None:
        self._output.play(self._samples)
        if not self._output.is_default:
            self._room.play(self._samples)
        self._again.start(_REST_MS + 1000 * len(self._samples) // RATE)
