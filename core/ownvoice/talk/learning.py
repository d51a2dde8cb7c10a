"""Keeping a confirmed sentence as another take, if the speaker has agreed to that."""

from collections.abc import Callable

from ownvoice.talk.converter import Converter
from ownvoice.talk.result import Result
from ownvoice.talk.tasks import Tasks
from ownvoice.voice.manifest import Take


class Learner:
    def __init__(self, tasks: Tasks, takes_changed: Callable[[], object]) -> None:
        self._tasks, self._takes_changed = tasks, takes_changed
        self._lesson: tuple[Converter, list[Take]] | None = None  # The list is filled when the take is stored.

    def learn(self, converter: Converter, text: str, heard: Result) -> None:
        if converter.voice.manifest.has_consent("speaker", "learning") and heard.has_speech:
            stored: list[Take] = []
            self._lesson = converter, stored
            self._tasks.do(lambda: stored.append(converter.learn(text, heard)), self._done)

    def undo(self) -> None:
        if self._lesson:
            converter, stored = self._lesson
            self._tasks.do(lambda: converter.unlearn(stored[0]) if stored else None, self._done)
        self.settle()

    def settle(self) -> None:
        """Something else has been said, so an objection is no longer about the last lesson."""
        self._lesson = None

    def _done(self, _: None) -> None:
        self._takes_changed()
