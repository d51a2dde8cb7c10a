"""Keeping a picked choice as another take of its phrase, if the speaker has agreed to that."""

from PySide6.QtCore import QObject

from ownvoice import Converter, Result
from ownvoice.voice.manifest import Take
from ownvoice_app.pages.talk.worker import Worker
from ownvoice_app.shell.session import Session


class Learner(QObject):
    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self._session = session
        self._worker = Worker(self)  # Its own, so that writing to disk never holds up the next utterance.
        self._worker.failed.connect(session.complain)
        self._lesson: tuple[Converter, list[Take]] | None = None  # The list is filled when the take is stored.

    def learn(self, converter: Converter, text: str, heard: Result) -> None:
        self.settle()
        if converter.voice.manifest.has_consent("speaker", "learning") and converter.can_learn(text):
            stored: list[Take] = []
            self._lesson = converter, stored
            self._worker.do(lambda: stored.append(converter.learn(text, heard)), self._edited)

    def undo(self) -> None:
        if self._lesson:
            converter, stored = self._lesson
            self._worker.do(lambda: converter.unlearn(stored[0]) if stored else None, self._edited)
        self.settle()

    def settle(self) -> None:
        """Something else has been said, so an objection is no longer about the last lesson."""
        self._lesson = None

    def _edited(self, _: None) -> None:
        self._session.voice_edited.emit()
