"""A page that shows one screen at a time, each of which is a page in its own right."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from ownvoice_app.shell.page import Page
from ownvoice_app.shell.scanning import Target, buttons_in
from ownvoice_app.shell.session import Session
from ownvoice_app.widgets import column


class MultiScreenPage(Page):
    """A screen lives only while it is in view, so it never shows what was true before."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.shown: Page | None = None
        self._body = column()
        self.setLayout(self._body)

    def show_screen(self, screen: Page) -> None:
        self.leave()
        self.session.audio.stop()
        self.session.audio.microphone.close()
        self.session.tell("")
        self.shown, self.uses_switch = screen, screen.uses_switch
        self.fills_window = screen.fills_window
        self.look_changed.emit()
        self._body.addWidget(screen)
        screen.show()
        self._body.activate()
        order_tabs(screen)
        if first := next(iter(buttons_in(screen)), None):
            first.setFocus()
        self.session.scanner.restart()
        screen.enter()
        for view in self.window().findChildren(QScrollArea):
            if view.widget() is self:
                view.verticalScrollBar().setValue(0)

    def leave(self) -> None:
        if screen := self.shown:
            self.shown = None
            screen.leave()
            self._body.removeWidget(screen)
            screen.hide()
            screen.deleteLater()

    def switch_pressed(self) -> None:
        if self.shown:
            self.shown.switch_pressed()

    def scan_targets(self) -> Sequence[Target]:
        return self.shown.scan_targets() if self.shown else ()

    def holds_scan(self) -> bool:
        return bool(self.shown and self.shown.holds_scan())


def order_tabs(container: QWidget) -> None:
    """Make Tab follow the layout. Qt's own order is that of creation, so call it after adding controls."""
    for first, second in pairwise(_controls(container.layout())):
        QWidget.setTabOrder(first, second)


def _controls(layout: QLayout | None) -> Iterator[QWidget]:
    for item in filter(None, map(layout.itemAt, range(layout.count())) if layout else ()):
        widget = item.widget()
        if widget and widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield widget
        else:
            yield from _controls(widget.layout() if widget else item.layout())
