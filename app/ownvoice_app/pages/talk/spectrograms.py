"""The last utterance before and after, at a glance. Qt draws it, since importing matplotlib would stall the page."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ownvoice import Result
from ownvoice.arrays import Floats
from ownvoice.clinic.inspection.spectrogram import make_spectrogram
from ownvoice.dsp.samples import RATE
from ownvoice.translation import tr
from ownvoice_app.pages.talk.offer import speech_span
from ownvoice_app.pages.talk.worker import Worker
from ownvoice_app.widgets import Label, column, row
from ownvoice_app.widgets.theme import Theme

_COLUMNS, _ROWS = 600, 128
_RANGE_DB = 50


class Spectrogram(QWidget):
    def __init__(self, theme: Theme, name: str) -> None:
        super().__init__()
        self.image = QImage()
        self._theme = theme
        self.setAccessibleName(name)
        self.setMinimumHeight(64)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.image.isNull():
            return
        ink = QColor(self._theme.colours.accent).rgb() & 0xFFFFFF
        self.image.setColorTable([ink | opacity << 24 for opacity in range(256)])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.fillRect(self.rect(), QColor(self._theme.colours.window))
            painter.drawImage(QRectF(self.rect()), self.image)


class BeforeAndAfter(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._result: Result | None = None
        self._worker = Worker(self)
        self.before = Spectrogram(theme, tr("Spectrogram of what was heard"))
        self.after = Spectrogram(theme, tr("Spectrogram of what was said"))
        halves = ((tr("Before"), self.before), (tr("After"), self.after))
        self.setLayout(row(*((column(Label(title, "muted"), (view, 1), gap=4), 1) for title, view in halves), gap=18))

    def present(self, result: Result) -> None:
        if result is not self._result:
            self._result = result
            sounds = result.original[speech_span(result)], result.samples[result.spoken]
            self._draw([QImage(), QImage()])
            self._worker.drop()
            self._worker.do(lambda: [_picture(sound) for sound in sounds], self._draw)

    def _draw(self, images: list[QImage]) -> None:
        self.before.image, self.after.image = images
        self.update()


def _picture(samples: Floats) -> QImage:
    spectrogram = make_spectrogram(samples, "broad")
    levels = spectrogram.levels(np.linspace(0, len(samples) / RATE, _COLUMNS + 1), np.linspace(RATE / 2, 0, _ROWS))
    shades = np.clip(1 + np.nan_to_num(levels.T - spectrogram.peak, nan=-_RANGE_DB) / _RANGE_DB, 0, 1)
    return QImage((255 * shades).astype(np.uint8).tobytes(), _COLUMNS, _ROWS, QImage.Format.Format_Indexed8).copy()
