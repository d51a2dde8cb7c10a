"""Rows, columns, and rows that wrap when the text is large."""

from typing import TypeVar

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QLayoutItem, QScrollArea, QVBoxLayout, QWidget

from ownvoice_app.widgets.theme import GAP

# A widget or a layout, either of them with its stretch, or a stretch of empty space.
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | int
Box = TypeVar("Box", bound=QBoxLayout)
_UNLIMITED = 1 << 20


def row(*parts: Part, gap: int = GAP) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, gap)


def column(*parts: Part, gap: int = GAP) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, gap)


def flow(*widgets: QWidget, gap: int = GAP, fill: bool = False) -> "FlowLayout":
    """With `fill`, each line's widgets share its spare width."""
    layout = FlowLayout(fill)
    layout.setSpacing(gap)
    layout.setContentsMargins(0, 0, 0, 0)
    for widget in widgets:
        layout.addWidget(widget)
    return layout


def clear(layout: QLayout) -> None:
    """Remove and delete all that a layout holds."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)


def reveal(widget: QWidget) -> None:
    """Scroll it into view."""
    ancestor = widget.parentWidget()
    while ancestor:
        if isinstance(ancestor, QScrollArea):
            ancestor.ensureWidgetVisible(widget, 12, 12)
        ancestor = ancestor.parentWidget()


def _filled(box: Box, parts: tuple[Part, ...], gap: int) -> Box:
    box.setContentsMargins(0, 0, 0, 0)
    box.setSpacing(gap)
    for part in parts:
        item, stretch = part if isinstance(part, tuple) else (part, 0)
        if isinstance(item, int):
            box.addStretch(item)
        elif isinstance(item, QLayout):
            box.addLayout(item, stretch)
        else:
            box.addWidget(item, stretch)
    return box


def _height(item: QLayoutItem, width: int) -> int:
    wanted = item.heightForWidth(width) if item.hasHeightForWidth() else item.sizeHint().height()
    return max(wanted, item.minimumSize().height())


class FlowLayout(QLayout):
    def __init__(self, fill: bool) -> None:
        super().__init__()
        self._fill = fill
        self._items: list[QLayoutItem] = []

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return self._extent(self._places(width)).height()

    def sizeHint(self) -> QSize:
        return self._extent(self._places(_UNLIMITED))

    def minimumSize(self) -> QSize:
        size = QSize(0, 0)
        for item in self._items:
            size = size.expandedTo(item.minimumSize())
        return size.grownBy(self.contentsMargins())

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        margins = self.contentsMargins()
        for item, place in self._places(rect.width()):
            item.setGeometry(place.translated(rect.x() + margins.left(), rect.y() + margins.top()))

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        width -= self.contentsMargins().left() + self.contentsMargins().right()
        lines: list[list[tuple[QLayoutItem, int, int]]] = []
        x = width + 1
        for item in (item for item in self._items if not item.isEmpty()):
            wide = min(item.sizeHint().width(), width)
            if x + wide > width:
                lines.append([])
                x = 0
            lines[-1].append((item, x, wide))
            x += wide + self.spacing()
        places, y = [], 0
        for line in lines:
            if self._fill and width < _UNLIMITED // 2:
                extra = (width - sum(line[-1][1:])) // len(line)
                line[:] = [(item, x + place * extra, wide + extra) for place, (item, x, wide) in enumerate(line)]
            high = max(_height(item, wide) for item, _, wide in line)
            places += [(item, QRect(x, y, wide, high)) for item, x, wide in line]
            y += high + self.spacing()
        return places

    def _extent(self, places: list[tuple[QLayoutItem, QRect]]) -> QSize:
        whole = QRect(0, 0, 0, 0)
        for _, place in places:
            whole |= place
        return whole.size().grownBy(self.contentsMargins())
