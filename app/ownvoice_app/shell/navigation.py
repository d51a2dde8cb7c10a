"""The row at the top of the window: the pages, and the call for help."""

from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from ownvoice.translation import tr
from ownvoice_app.shell.page import PAGES, SPEAKERS_PAGES
from ownvoice_app.shell.pointer import Pointer
from ownvoice_app.shell.session import Session
from ownvoice_app.widgets import Button, flow, row

_LARGEST_SCALE_WITH_WORDS = 1.5  # Above it, all the pages leave room for icons only.


class NavigationBar(QFrame):
    def __init__(self, session: Session, pointer: Pointer) -> None:
        super().__init__()
        self._session, self._pointer = session, pointer
        self.buttons = {
            name: Button(tr(title), partial(session.go, name), kind="quiet") for name, title in PAGES.items()
        }
        for number, button in enumerate(self.buttons.values(), 1):
            button.setCheckable(True)
            button.setShortcut(f"Ctrl+{number}")
        self._full_size = Button(tr("Full size"), partial(session.make_small, False), icon="window")
        self.pages = QWidget()
        self.pages.setAccessibleName(tr("Pages"))
        self.pages.setLayout(flow(*self.buttons.values(), self._full_size, gap=2))
        self.help = Button("", session.call_for_help, icon="bell", kind="danger", name=tr("Call for help"))
        self._pause = pointer.pause_button = Button("", self._pause_dwell, icon="pause", name=tr("Pause dwell"))
        self._pause.setCheckable(True)
        self._pause.setChecked(pointer.dwell_paused)
        layout = row((self.pages, 1), self._pause, self.help, gap=6)
        layout.setContentsMargins(12, 5, 12, 5)
        self.setLayout(layout)

    def refresh(self) -> None:
        session, preferences = self._session, self._session.preferences.value
        for name, button in self.buttons.items():
            button.setVisible(not session.small and (name in SPEAKERS_PAGES or not preferences.speaker_only))
        self._full_size.setVisible(session.small)
        self._pause.setVisible(bool(preferences.dwell_ms))
        roomy = preferences.speaker_only or session.small or session.theme.scale <= _LARGEST_SCALE_WITH_WORDS
        self.help.setText(tr("Call for help") if roomy else "")

    def mark(self, current: str) -> None:
        for name, button in self.buttons.items():
            button.setChecked(name == current)

    def _pause_dwell(self) -> None:
        """So that an eye can read without pressing."""
        self._pointer.dwell_paused = self._pause.isChecked()
