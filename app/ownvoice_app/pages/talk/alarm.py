"""The call for help. It needs no microphone, no model and no voice, and goes on until it is stopped."""

import numpy as np
from PySide6.QtCore import QObject, QTimer

from ownvoice.arrays import Floats
from ownvoice.dsp.samples import RATE
from ownvoice_app.audio.player import Player
from ownvoice_app.audio.tones import alarm

_REST_MS = 1500


class Alarm(QObject):
    def __init__(self, parent: QObject, output: Player) -> None:
        super().__init__(parent)
        self._output = output
        self._room = Player(self)  # The default device: the chosen one may be unplugged, or a cable into a call.
        self._sound = alarm()
        self._again = QTimer(self, singleShot=True)
        self._again.timeout.connect(self._ring)

    def start(self) -> None:
        self._sound = alarm()
        self._ring()

    def add_words(self, samples: Floats) -> None:
        """They follow the tones from the next round on."""
        self._sound = np.concatenate([alarm(), samples])

    def stop(self) -> None:
        if self._again.isActive():
            self._again.stop()
            self._output.stop()
            self._room.close()

    def _ring(self) -> None:
        self._output.play(self._sound)
        if not self._output.is_default:
            self._room.play(self._sound)
        self._again.start(_REST_MS + 1000 * len(self._sound) // RATE)
