"""One line that says how a text will be read, and opens the page that corrects it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from ownvoice.text.reading import Reading
from ownvoice.translation import tr
from ownvoice.voice.pronunciations import read_for
from ownvoice_app.shell.session import Session
from ownvoice_app.shell.worker import Worker
from ownvoice_app.widgets import Button, announce

TEXT_TO_READ = "text_to_read"  # The property of the session by which the page gets the line's text.


def describe(reading: Reading) -> str:
    if reading.unreadable:
        return tr("Cannot be read aloud: {parts}").format(parts=", ".join(reading.unreadable))
    return tr("Read as: {words}").format(words=reading.words) if reading.sentences else ""


class ReadingLine(Button):
    """Hidden while a text is read as it is written, unless `always`: then any name can be corrected from it."""

    def __init__(self, session: Session, *, always: bool = False) -> None:
        super().__init__("", self._open, kind="quiet", icon="speech")
        self._session, self._always, self._worker = session, always, Worker(self)
        self._text = self._line = ""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setAccessibleDescription(tr("Correct how a word is read"))
        self.hide()
        self._worker.failed.connect(partial(self._show_line, warning=True))
        session.voice_edited.connect(self._read)
        session.voice_changed.connect(self._read)

    def present(self, text: str) -> None:
        """It is read off the GUI thread, so this can be called at every key."""
        if text != self._text:
            self._text = text
            self._read()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _read(self) -> None:
        self._worker.drop()
        if (voice := self._session.voice) and self._text.strip():
            self._worker.do(partial(read_for, voice, self._text), self._show_reading)
        else:
            self._show_line("", warning=False)

    def _show_reading(self, reading: Reading) -> None:
        self._show_line(describe(reading) if self._always or reading.differs else "", warning=bool(reading.unreadable))

    def _show_line(self, line: str, *, warning: bool) -> None:
        if warning and line != self._line:
            announce(self, line)
        self._line = line
        self.set_kind("danger" if warning else "quiet")
        self.set_icon("warning" if warning else "speech")
        self._fit()
        self.setVisible(bool(line))

    def _fit(self) -> None:
        room = self.width() - 3 * self.iconSize().width()  # The icon, and the padding on each side.
        self.setText(self.fontMetrics().elidedText(self._line, Qt.TextElideMode.ElideMiddle, room))
        self.setAccessibleName(self._line)

    def _open(self) -> None:
        self._session.setProperty(TEXT_TO_READ, self._text)
        self._session.go("reading")
