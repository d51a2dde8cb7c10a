"""The ring that marks keyboard focus or the scanning highlight, on any kind of widget."""

from collections.abc import Callable

import shiboken6
from PySide6.QtCore import QEvent, QObject, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QRegion
from PySide6.QtWidgets import QWidget

_WATCHED = (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.Show, QEvent.Type.Hide)
_CLEARANCE, _RADIUS = 2, 13


class Ring(QWidget):
    def __init__(self, window: QWidget, width: int, colour: Callable[[], str]) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        self._width, self._colour = width, colour
        self._watched: list[QWidget] = []  # The target, then its ancestors.
        self._settled = QTimer(self, singleShot=True, interval=0)
        self._settled.timeout.connect(self._place)

    def surround(self, target: QWidget | None) -> None:
        for widget in filter(shiboken6.isValid, self._watched):
            widget.removeEventFilter(self)
        self._watched = []
        while target:
            self._watched.append(target)
            target.installEventFilter(self)
            target = target.parentWidget()
        self._place()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _WATCHED and shiboken6.isValid(self._settled):
            self._settled.start()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(self._colour()), self._width))
            half = self._width / 2
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(half, half, -half, -half), _RADIUS, _RADIUS)

    def _place(self) -> None:
        target = self._watched[0] if self._watched else None
        if (
            not target
            or not shiboken6.isValid(target)
            or target.window() is not self.window()
            or not target.isVisible()
        ):
            self.hide()
            return
        shown = target.rect().translated(target.mapTo(self.window(), target.rect().topLeft()))
        for ancestor in filter(shiboken6.isValid, self._watched[1:]):
            shown &= ancestor.rect().translated(ancestor.mapTo(self.window(), ancestor.rect().topLeft()))
        reach = self._width + _CLEARANCE
        self.setGeometry(shown.adjusted(-reach, -reach, reach, reach))
        inset = reach + _RADIUS // 2  # Masked, so that what is inside can repaint without this widget.
        self.setMask(QRegion(self.rect()) - QRegion(self.rect().adjusted(inset, inset, -inset, -inset)))
        self.setVisible(not shown.isEmpty())
        self.raise_()
