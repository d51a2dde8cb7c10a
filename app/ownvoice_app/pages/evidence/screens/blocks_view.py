"""Blocks of evidence, laid out in the window."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QSizePolicy, QWidget

from ownvoice.clinic.report.blocks import Block, Table, Text, listed
from ownvoice.translation import tr
from ownvoice.voice.manifest import Take
from ownvoice_app.plots.look import Style
from ownvoice_app.report.charts import Drawing, draw_chart
from ownvoice_app.shell.jobs import Job
from ownvoice_app.shell.screens import order_tabs
from ownvoice_app.shell.session import Session
from ownvoice_app.widgets import Dropdown, Label, clear, column

_PIXELS_PER_INCH = 118  # At which a chart's letters are as large as the window's.


class BlocksView(QWidget):
    """`make` runs on a thread, where the charts are drawn too. Both happen again when the theme changes."""

    def __init__(self, session: Session, make: Callable[[], list[Block]]) -> None:
        super().__init__()
        self._session, self._make = session, make
        self.job: Job | None = None
        self._body = column(Label(tr("Working it out…"), "muted"))
        self.setLayout(self._body)
        session.theme.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        if self.job:
            self.job.cancel()
        colours, make = self._session.theme.colours, self._make
        style = Style(colours.surface, colours.text, colours.muted, colours.border, colours.accent)

        def work(_: object) -> list[Text | Table | Drawing]:
            return [block if isinstance(block, Text | Table) else draw_chart(block, style) for block in make()]

        self.job = self._session.run(work, self._show, owner=self)

    def _show(self, blocks: list[Text | Table | Drawing]) -> None:
        clear(self._body)
        for block in blocks:
            match block:
                case Text():
                    if block.kind == "heading" and self._body.count():
                        self._body.addSpacing(16)
                    self._body.addWidget(_text(block))
                case Table():
                    self._body.addWidget(_table(block, self._session.theme.colours.line, self._open))
                case Drawing():
                    self._body.addWidget(ChartView(block, self._session.theme.scale))
        order_tabs(self)

    def _open(self, take: Take | None) -> None:
        if take:
            self._session.go("inspect")
            self._session.take_wanted.emit(take)


class ChartView(QWidget):
    def __init__(self, chart: Drawing, scale: float) -> None:
        super().__init__()
        self.setAccessibleName(tr("Chart: {name}").format(name=chart.name))
        self._image = QImage.fromData(chart.png)
        self._size = QSize(*(round(side * _PIXELS_PER_INCH * scale) for side in chart.inches))
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def heightForWidth(self, width: int) -> int:
        return self._size.height() * min(width, self._size.width()) // self._size.width()

    def paintEvent(self, event: QPaintEvent) -> None:
        place = QRect(0, 0, min(self.width(), self._size.width()), self.heightForWidth(self.width()))
        pixels = place.size() * self.devicePixelRatioF()
        with QPainter(self) as painter:
            painter.drawImage(place, self._image.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation))


def _text(text: Text) -> Label:
    label = Label(text.text, "" if text.kind == "finding" else text.kind)
    if text.kind == "finding":
        label.setStyleSheet("font-weight: 600")
    return label


def _table(table: Table, line_colour: str, open_take: Callable[[Take | None], object]) -> QWidget:
    """Of labels, which wrap at any text size. A screen reader hears each cell with its row and column."""
    view = QWidget()
    view.setAccessibleName(table.name)
    grid = QGridLayout(view)
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(20)
    for number, cells in enumerate((table.header, *table.rows)):
        for place, cell in enumerate(cells):
            label = Label(cell, "" if number else "muted")
            if number and place:
                label.setAccessibleName(f"{cells[0]}, {table.header[place]}: {cell}")
            grid.addWidget(label, 2 * number, place)
        if number and table.takes:
            takes = {None: tr("Inspect a take…")} | {take: take.text for take in table.takes[number - 1]}
            grid.addWidget(
                Dropdown(tr("Takes: {row}").format(row=listed(cells[:2])), takes, None, open_take),
                2 * number,
                len(cells),
            )
        rule = QFrame()
        rule.setFixedHeight(1)
        rule.setStyleSheet(f"background: {line_colour}")
        grid.addWidget(rule, 2 * number + 1, 0, 1, len(cells) + bool(table.takes))
    return view
