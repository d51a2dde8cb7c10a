"""A label and a button whose place is given, and whose words are as large as that place allows.

Their size does not depend on their words, so nothing moves under the hand when the words change.
"""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from ownvoice_app.widgets.buttons import Button
from ownvoice_app.widgets.icons import icon_pixmap
from ownvoice_app.widgets.text import Label
from ownvoice_app.widgets.theme import TARGET

LEAST_PIXELS = 14  # Smaller text is not worth showing.
_PADDING = 6
_WRAPPED = Qt.TextFlag.TextWordWrap.value


def sized(font: QFont, pixels: int) -> QFont:
    font = QFont(font)
    font.setPixelSize(pixels)
    return font


@lru_cache(maxsize=1024)
def _fitting_pixels(font: QFont, text: str, largest: int, width: int, height: int) -> int | None:
    for pixels in range(largest, LEAST_PIXELS - 1, -2):
        needed = QFontMetrics(sized(font, pixels)).boundingRect(0, 0, width, height, _WRAPPED, text)
        if needed.width() <= width and needed.height() <= height:
            return pixels
    return None


def _fit(widget: QWidget, text: str, largest: int, room: QRect) -> int | None:
    return _fitting_pixels(widget.font(), text, largest + largest % 2, room.width(), room.height())


def _draw(painter: QPainter, widget: QWidget, text: str, largest: int, room: QRect, align: Qt.AlignmentFlag) -> None:
    pixels = _fit(widget, text, largest, room)
    painter.setFont(sized(widget.font(), pixels or LEAST_PIXELS))
    if not pixels:
        lines = max(1, room.height() // painter.fontMetrics().lineSpacing())
        text = painter.fontMetrics().elidedText(
            text, Qt.TextElideMode.ElideRight, (room.width() - LEAST_PIXELS) * lines
        )
    painter.drawText(room, align.value | (_WRAPPED if pixels else Qt.TextFlag.TextWrapAnywhere.value), text)


class FittedLabel(Label):
    def __init__(self, text: str = "", kind: str = "", *, centred: bool = False) -> None:
        super().__init__(text, kind, wrap=False, centred=centred)
        self.setMinimumHeight(QFontMetrics(sized(self.font(), LEAST_PIXELS)).height() + 2)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    @property
    def overflows(self) -> bool:
        return not _fit(self, self.text(), self.fontInfo().pixelSize(), self.rect())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            _draw(painter, self, self.text(), self.fontInfo().pixelSize(), self.rect(), self.alignment())


class Tile(Button):
    """Kinds: primary, danger, quiet. `larger` is how many pixels its words may be larger than other text."""

    def __init__(
        self,
        text: str = "",
        pressed: Callable[[], object] | None = None,
        *,
        kind: str = "",
        icon: str = "",
        name: str = "",
        larger: int = 0,
    ) -> None:
        self._words, self._symbol, self._picture, self.larger = "", icon, QPixmap(), larger
        super().__init__(text, pressed, kind=kind, name=name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def text(self) -> str:
        return self._words

    def setText(self, text: str) -> None:
        self._words = text
        self.setAccessibleName(self._name or text)
        self.update()

    def set_icon(self, icon: str) -> None:
        self._symbol = icon
        self.update()

    def set_picture(self, picture: QPixmap) -> None:
        self._picture = picture
        self.update()

    @property
    def has_picture(self) -> bool:
        return not self._picture.isNull()

    @property
    def overflows(self) -> bool:
        return bool(self._words) and not _fit(self, self._words, self._pixels, self._rooms()[1])

    def minimumSizeHint(self) -> QSize:
        return QSize(TARGET, TARGET)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        beside, room = self._rooms()
        with QPainter(self) as painter:
            colour = self.palette().buttonText().color()
            painter.setPen(colour)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            if not beside.isEmpty():
                picture = (
                    self._picture if self.has_picture else icon_pixmap(self._symbol, colour.name(), beside.width())
                )
                place = QRect(
                    beside.topLeft(), picture.size().scaled(beside.size(), Qt.AspectRatioMode.KeepAspectRatio)
                )
                place.moveCenter(beside.center())
                painter.drawPixmap(place, picture)
            _draw(painter, self, self._words, self._pixels, room, Qt.AlignmentFlag.AlignCenter)

    @property
    def _pixels(self) -> int:
        return self.fontInfo().pixelSize() + self.larger

    def _rooms(self) -> tuple[QRect, QRect]:
        """For the picture or the icon, and for the words. An icon gives way before the words would shrink."""
        room = self.rect().adjusted(_PADDING, 0, -_PADDING, 0)
        if self.has_picture:
            side = min(room.height() - 2 * _PADDING, room.width() // 3)
            beside = QRect(room.left(), room.center().y() - side // 2, side, side)
            return beside, room.adjusted(side + _PADDING, 0, 0, 0)
        side = min(round(self._pixels * 0.75) + 10, room.height() - _PADDING)
        words = QFontMetrics(sized(self.font(), self._pixels)).horizontalAdvance(self._words)
        spare = room.width() - side - (words + 2 * _PADDING if words else 0)
        if not self._symbol or (words and spare < 0):
            return QRect(), room
        beside = QRect(room.left() + spare // 2, room.center().y() - side // 2 + 1, side, side)
        return beside, room.adjusted(spare // 2 + side, 0, -(spare // 2), 0)
