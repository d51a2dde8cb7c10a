"""The last utterance before and after, at a glance. Qt draws it, since importing matplotlib would stall the page."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent

from ownvoice import Result
from ownvoice.clinic.inspection.spectrogram import make_spectrogram
from ownvoice.dsp.samples import RATE, resample
from ownvoice.talk.playback import Clip, original_speech
from ownvoice.translation import tr
from ownvoice_app.shell.worker import Worker
from ownvoice_app.widgets.fitted import Tile, sized
from ownvoice_app.widgets.theme import Theme

_COLUMNS, _ROWS = 900, 160  # About the pixels that each has at full size.
_RANGE_DB = 50  # Shows a weak consonant, and not the room.
_MARGIN = 6


class BeforeAndAfter(Tile):
    def __init__(self, theme: Theme, name: str, pressed: Callable[[], object]) -> None:
        super().__init__("", pressed, name=name)
        self.images: list[QImage] = []
        self._theme = theme
        self._result: Result | None = None
        self._worker = Worker(self)

    def present(self, result: Result) -> None:
        if result is not self._result:
            self._result = result
            self._show([])
            self._worker.drop()
            self._worker.do(lambda: [_picture(original_speech(result)), _picture(Clip.of(result))], self._show)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        ink = QColor(self._theme.colours.accent).rgb() & 0xFFFFFF
        height = (self.height() - 3 * _MARGIN) // 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setFont(sized(self.font(), min(self.fontInfo().pixelSize(), max(12, height // 4))))
            titles = tr("Before"), tr("After")
            left = max(map(painter.fontMetrics().horizontalAdvance, titles)) + 2 * _MARGIN
            for number, (title, image) in enumerate(zip(titles, self.images, strict=False)):
                place = QRect(_MARGIN, _MARGIN + number * (height + _MARGIN), self.width() - 2 * _MARGIN, height)
                image.setColorTable([ink | opacity << 24 for opacity in range(256)])
                painter.drawText(place, Qt.AlignmentFlag.AlignVCenter, title)
                painter.drawImage(place.adjusted(left, 0, 0, 0), image)

    def _show(self, images: list[QImage]) -> None:
        self.images = images
        self.update()


def _picture(clip: Clip) -> QImage:
    samples = resample(clip.samples, clip.rate)
    spectrogram = make_spectrogram(samples, "broad")
    levels = spectrogram.levels(np.linspace(0, len(samples) / RATE, _COLUMNS + 1), np.linspace(RATE / 2, 0, _ROWS))
    shades = np.clip(1 + np.nan_to_num(levels.T - spectrogram.peak, nan=-_RANGE_DB) / _RANGE_DB, 0, 1)
    return QImage((255 * shades).astype(np.uint8).tobytes(), _COLUMNS, _ROWS, QImage.Format.Format_Indexed8).copy()
