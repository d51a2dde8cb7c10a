"""Work that must be done in order, off the GUI thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from ownvoice_app.shell.jobs import explain

Outcome = TypeVar("Outcome")


class Worker(QObject):
    failed = Signal(str)
    _returned = Signal(int, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread = ThreadPoolExecutor(1)
        self._round = 0
        self._last: Future[None] | None = None
        self._returned.connect(self._conclude, Qt.ConnectionType.QueuedConnection)

    def do(self, work: Callable[[], Outcome], done: Callable[[Outcome], object] | None = None) -> None:
        """Run `work` after all that came before it, then `done(outcome)` on the GUI thread."""
        self._last = self._thread.submit(self._run, self._round, work, done)

    @property
    def busy(self) -> bool:
        return bool(self._last and not self._last.done())

    def drop(self) -> None:
        """Skip what is waiting, and say nothing of what is under way."""
        self._round += 1

    def wait(self) -> None:
        wait([self._last] if self._last else [])

    def _run(self, asked_in: int, work: Callable[[], Outcome], done: Callable[[Outcome], object] | None) -> None:
        if asked_in != self._round:
            return
        try:
            outcome = work()
        except Exception as error:
            self._returned.emit(asked_in, partial(self.failed.emit, explain(error)))
        else:
            if done:
                self._returned.emit(asked_in, partial(done, outcome))

    def _conclude(self, asked_in: int, conclusion: Callable[[], object]) -> None:
        if asked_in == self._round:
            conclusion()
