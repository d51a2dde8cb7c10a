"""The ring that marks the keyboard's focus, the scan's place or a pointer's dwell, around any widgets."""

from collections.abc import Callable, Sequence

import shiboken6
from PySide6.QtCore import QEvent, QObject, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QRegion
from PySide6.QtWidgets import QWidget

from ownvoice_app.shell.scanning import place_of

_WATCHED = (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.Show, QEvent.Type.Hide)
_CLEARANCE, _RADIUS = 1, 12


class Ring(QWidget):
    def __init__(self, window: QWidget, width: int, colour: Callable[[], str]) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        self._width, self._colour, self._share = width, colour, 1.0
        self._targets: Sequence[QWidget] = ()
        self._watched: set[QWidget] = set()  # The targets and their ancestors.
        self._settled = QTimer(self, singleShot=True, interval=0)
        self._settled.timeout.connect(self._place)

    def surround(self, *targets: QWidget) -> None:
        for widget in filter(shiboken6.isValid, self._watched):
            widget.removeEventFilter(self)
        self._targets, self._watched = targets, {widget for target in targets for widget in _lineage(target)}
        for widget in self._watched:
            widget.installEventFilter(self)
        self._place()

    def draw_share(self, share: float) -> None:
        """Only this much of the way round."""
        self._share = share
        self.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _WATCHED and shiboken6.isValid(self._settled):
            self._settled.start()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        pen, half = QPen(QColor(self._colour()), self._width), self._width / 2
        if self._share < 1:
            around = 2 * (self.width() + self.height()) / self._width
            pen.setDashPattern([max(0.1, around * self._share), around])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(half, half, -half, -half), _RADIUS, _RADIUS)

    def _place(self) -> None:
        shown = QRect()
        for target in filter(shiboken6.isValid, self._targets):
            if target.window() is self.window() and target.isVisible():
                part = place_of(target)
                for ancestor in _lineage(target):
                    part &= place_of(ancestor)
                shown |= part
        reach = self._width + _CLEARANCE
        self.setGeometry(shown.adjusted(-reach, -reach, reach, reach))
        inset = reach + _RADIUS // 2  # Masked, so that what is inside can repaint without this widget.
        self.setMask(QRegion(self.rect()) - QRegion(self.rect().adjusted(inset, inset, -inset, -inset)))
        self.setVisible(not shown.isEmpty())
        self.raise_()


def _lineage(widget: QWidget) -> list[QWidget]:
    return [widget, *(_lineage(parent) if (parent := widget.parentWidget()) else ())]
