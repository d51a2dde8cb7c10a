"""The button that stands for the switch, for a pointer, the Enter key or scanning."""

from PySide6.QtCore import QElapsedTimer, QSize

from ownvoice.translation import tr
from ownvoice_app.pages.talk.conversation import Conversation, State
from ownvoice_app.pages.talk.starter import Starter
from ownvoice_app.shell.session import Session
from ownvoice_app.widgets import Button


class StartButton(Button):
    def __init__(self, session: Session, conversation: Conversation, starter: Starter) -> None:
        super().__init__("", self._press_steadily, icon="microphone", kind="primary")
        self._session, self._conversation, self._starter = session, conversation, starter
        self._last_click = QElapsedTimer()
        self._start = tr("Start", "talking"), "microphone"
        self._finish = tr("Finish", "talking"), "check"
        self._pause = tr("Pause"), "pause"
        self._resume = tr("Listen", "again"), "microphone"

    def refresh(self) -> None:
        text, icon = self._start
        if self._conversation.state is State.LISTENING:
            text, icon = self._finish
        elif self._starter.mode == "voice":
            text, icon = self._resume if self._starter.paused else self._pause
        if text != self.accessibleName():
            self.setText(text)
            self.set_icon(icon)

    def sizeHint(self) -> QSize:
        """As wide as its widest text, so that its neighbours never move under the hand."""
        width = self.fontMetrics().horizontalAdvance
        widest = max(width(text) for text, _ in (self._start, self._finish, self._pause, self._resume))
        return super().sizeHint() + QSize(widest - width(self.accessibleName()), 0)

    def _press_steadily(self) -> None:
        """A second click within the release grace is a tremor."""
        if not self._last_click.isValid() or self._last_click.hasExpired(self._session.preferences.value.grace_ms):
            self._starter.press()
        self._last_click.start()
