"""The picture in the window. The cursors are painted over it, so moving them does not draw it again."""

from dataclasses import dataclass, replace

import numpy as np
from matplotlib.backends.backend_qtagg import FigureCanvasQTAgg
from matplotlib.figure import Figure
from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent, QWheelEvent

from ownvoice.clinic.inspection.timeline import Span
from ownvoice.translation import tr
from ownvoice_app.pages.inspect import describe
from ownvoice_app.pages.inspect.commands import Commands
from ownvoice_app.plots import Picture, Style
from ownvoice_app.plots.picture import Row, stock_axes
from ownvoice_app.widgets import announce

_DOTS_PER_INCH = 100
_GRIP = 7  # Pixels either side of a boundary that take hold of it.
_LEAST_DRAG = 6  # Less than this is an unsteady click.
_CURSOR, _PLAYING, _HALO = "#ffffff", "#3dff9e", "#b0000000"


@dataclass
class Drag:
    origin: QPointF
    time: float  # Where it began, and then where a boundary is being held.
    boundary: int | None
    begun: bool = False


class Canvas(FigureCanvasQTAgg):
    def __init__(self, commands: Commands) -> None:
        super().__init__(Figure(dpi=_DOTS_PER_INCH))  # type: ignore[no-untyped-call]
        self.picture: Picture | None = None
        self._commands, self._model = commands, commands.model
        self._view: Span | None = None
        self._drag: Drag | None = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Spectrograms"))
        self._model.changed.connect(self._present)
        self._model.session.theme.changed.connect(self._present)
        self._model.moved.connect(self._sync)
        commands.playback.moved.connect(self._repaint)
        self._stock = stock_axes(self.figure)
        self._stocking = QTimer(self, interval=0)
        self._stocking.timeout.connect(self._stock_one)
        self._stocking.start()

    def box(self, row: Row) -> QRectF:
        place, width, height = row.axes.get_position(), self.width(), self.height()
        return QRectF(place.x0 * width, (1 - place.y1) * height, place.width * width, place.height * height)

    def x_of(self, time: float) -> float:
        box, place = self.box(self._rows[0]), self._model.place
        return box.left() + (time - place.view[0]) / place.width * box.width()

    def active_box(self) -> QRectF:
        """The active track's own rows."""
        box, track = QRectF(), self._model.track
        for row in self._rows:
            if track and row.track.key == track.key and row.kind not in ("activity", "path", "noise"):
                box |= self.box(row)
        return box

    def sizeHint(self) -> QSize:
        return QSize(self.minimumSize())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)  # type: ignore[no-untyped-call]
        if self.picture:
            self.picture.arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if command := self._commands.for_key(event):
            before = self._model.place, self._model.track
            command()
            if before != (self._model.place, self._model.track):
                announce(
                    self,
                    " ".join(
                        [describe.read_out(self._model), describe.measures(self._model), *describe.frame(self._model)]
                    ),
                )
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        model, position, row = self._model, event.position(), self._row_at(event.position())
        if not row or event.button() != Qt.MouseButton.LeftButton:
            return
        extend, time = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier), self._time_at(position)
        model.activate(row.track.key)
        place = model.place.at(time, extend=extend)
        if row.kind in ("spectrogram", "noise"):
            box = self.box(row)
            share = min((box.bottom() - position.y()) / box.height(), 1)
            place = replace(place, frequency=share * row.axes.get_ylim()[1] * 1000)
        model.go(place)
        self._drag = Drag(position, time if place.anchor is None else place.anchor, self._boundary_at(row, position))
        if row.kind == "phonemes" and not extend and (index := self._commands.editor.index) is not None:
            self._commands.editor.select(index)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        position, drag = event.position(), self._drag
        if not drag:
            on_boundary = (row := self._row_at(position)) and self._boundary_at(row, position) is not None
            self.setCursor(Qt.CursorShape.SplitHCursor if on_boundary else Qt.CursorShape.CrossCursor)
        elif drag.begun or abs(position.x() - drag.origin.x()) >= _LEAST_DRAG:
            drag.begun = True
            if drag.boundary is None:
                self._model.go(replace(self._model.place, anchor=drag.time, cursor=self._time_at(position)))
            else:
                drag.time = self._time_at(position)
                self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, self._drag, shown, track = self._drag, None, self._model.shown, self._model.track
        if drag and drag.begun and drag.boundary is not None and shown and track:
            self._commands.editor.move_boundary(drag.boundary, float(shown.timeline.to_own(track, drag.time)))
            self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        across, up, place = event.angleDelta().x() / 120, event.angleDelta().y() / 120, self._model.place
        if not self.picture:
            event.ignore()
        elif event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._model.go(place.zoomed(1.3**up, self._time_at(event.position())))
        elif abs(across) > abs(up) or event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._model.go(place.panned(-(across or up) / 10))
        else:
            event.ignore()  # It scrolls the page.

    def leaveEvent(self, event: QEvent) -> None:
        """matplotlib's own would drop the application's override cursor."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)  # type: ignore[no-untyped-call]
        if not self.picture or not (track := self._model.track):
            return
        place, accent, active = self._model.place, QColor(self.picture.style.accent), self.active_box()
        with QPainter(self) as painter:
            painter.setPen(QPen(accent, 3))
            painter.drawRect(active.adjusted(-1, -1, 1, 1))
            for row in self._rows:
                box = self.box(row)
                painter.setClipRect(box)
                if place.selection:
                    left, right = (min(max(self.x_of(time), 0), self.width()) for time in place.selection)
                    painter.fillRect(QRectF(left, box.top(), right - left, box.height()), QColor(90, 170, 255, 70))
                for time in place.selection or (place.cursor,):
                    self._rule(painter, box, time, _CURSOR)
                if row.kind == "spectrogram" and row.track.key == track.key and not place.selection:
                    y = box.bottom() - place.frequency / self.picture.look.top_hz * box.height()
                    x = self.x_of(place.cursor)
                    _outlined(painter, QLineF(x - 9, y, x + 9, y), _CURSOR)
                if self._drag and self._drag.begun and self._drag.boundary is not None:
                    self._rule(painter, box, self._drag.time, _PLAYING)
                if (playing := self._commands.playback.position) is not None:
                    self._rule(painter, box, playing, _PLAYING)

    @property
    def _rows(self) -> list[Row]:
        return self.picture.rows if self.picture else []

    def _stock_one(self) -> None:
        if self.picture or next(self._stock, "done"):
            self._stocking.stop()

    def _present(self) -> None:
        shown, theme = self._model.shown, self._model.session.theme
        self.picture = self._view = None
        if not shown:
            self.figure.clear()
            self.setAccessibleDescription("")
            return
        colours = theme.colours
        style = Style(colours.surface, colours.text, colours.muted, colours.border, colours.accent)
        self.picture = Picture(
            self.figure, shown.inspection, shown.look, replace(style, points=style.points * theme.scale)
        )
        self.setMinimumHeight(int(np.ceil(self.picture.least_inches * _DOTS_PER_INCH)))
        self.setAccessibleDescription(" ".join([*describe.picture(shown), describe.key_help()]))
        self._sync()

    def _sync(self) -> None:
        if self.picture and self._view != self._model.place.view:
            self._view = self._model.place.view
            self.picture.show(self._view)
            self.draw_idle()  # type: ignore[no-untyped-call]
        self.update()

    def _repaint(self) -> None:
        self.update()

    def _rule(self, painter: QPainter, box: QRectF, time: float, colour: str) -> None:
        if box.left() - 1 <= (x := round(self.x_of(time))) <= box.right() + 1:
            _outlined(painter, QLineF(x, box.top(), x, box.bottom()), colour)

    def _time_at(self, position: QPointF) -> float:
        box = self.box(self._rows[0])
        return float(np.interp(position.x(), (box.left(), box.right()), self._model.place.view))

    def _row_at(self, position: QPointF) -> Row | None:
        """A title counts as part of the row below it."""
        return next((row for row in self._rows if position.y() < self.box(row).bottom()), None)

    def _boundary_at(self, row: Row, position: QPointF) -> int | None:
        if not self.picture or row.kind != "phonemes" or not row.track.editable or len(row.track.phonemes) < 2:
            return None
        times = self.picture.timeline.from_own(row.track, np.array([label.start for label in row.track.phonemes[1:]]))
        nearest = int(np.abs(times - self._time_at(position)).argmin())
        return nearest + 1 if abs(self.x_of(times[nearest]) - position.x()) <= _GRIP else None


def _outlined(painter: QPainter, line: QLineF, colour: str) -> None:
    """Light on dark, so that it shows on any colour map."""
    for ink, width in ((_HALO, 3), (colour, 1)):
        painter.setPen(QPen(QColor(ink), width))
        painter.drawLine(line)
