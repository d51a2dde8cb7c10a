"""The row of pages at the top of the window."""

from functools import partial

from PySide6.QtWidgets import QFrame

from ownvoice.translation import tr
from ownvoice_app.shell.page import PAGES
from ownvoice_app.shell.session import Session
from ownvoice_app.widgets import Button, flow


class NavigationBar(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setAccessibleName(tr("Pages"))
        self.buttons = {
            name: Button(tr(title), partial(session.go, name), kind="quiet") for name, title in PAGES.items()
        }
        for number, button in enumerate(self.buttons.values(), 1):
            button.setCheckable(True)
            button.setShortcut(f"Ctrl+{number}")
        layout = flow(*self.buttons.values(), gap=6)
        layout.setContentsMargins(16, 8, 16, 8)
        self.setLayout(layout)

    def mark(self, current: str) -> None:
        for name, button in self.buttons.items():
            button.setChecked(name == current)
