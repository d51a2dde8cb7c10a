"""Slow work, off the GUI thread."""

import logging
import traceback
from collections.abc import Callable
from threading import Event, Thread
from typing import Any

import shiboken6
from PySide6.QtCore import QObject, Qt, Signal

from ownvoice.errors import OwnvoiceError
from ownvoice.progress import Progress
from ownvoice.translation import tr

_running: set["Job"] = set()


class Cancelled(BaseException):
    """Raised inside the work by its `progress`. No `except Exception` can swallow it."""


class Job(QObject):
    """Runs `work(progress)` on a thread. Its signals come on the GUI thread, and only while `owner` exists."""

    progressed = Signal(str, int, int)  # The stage, translated; steps done; steps in all.
    succeeded = Signal(object)
    failed = Signal(str)
    ended = Signal()  # Last, and also after `cancel`.
    _stepped = Signal(str, int, int)
    _returned = Signal(object, object)

    def __init__(self, owner: QObject, work: Callable[[Progress], Any]) -> None:
        super().__init__()
        self.running = True
        self._owner = owner
        self._cancelled = Event()
        self._stepped.connect(self._report, Qt.ConnectionType.QueuedConnection)
        self._returned.connect(self._conclude, Qt.ConnectionType.QueuedConnection)
        self._thread = Thread(target=self._run, args=(work,), daemon=True)
        _running.add(self)
        self._thread.start()

    def cancel(self) -> None:
        """The work stops at its next report of progress. Neither `succeeded` nor `failed` follows."""
        self._cancelled.set()

    def _run(self, work: Callable[[Progress], Any]) -> None:
        outcome, problem = None, None
        try:
            outcome = work(self._progress)
        except Cancelled:
            pass
        except Exception as error:
            problem = explain(error)
        self._returned.emit(outcome, problem)

    def _progress(self, stage: str, done: int, total: int) -> None:
        if self._cancelled.is_set():
            raise Cancelled
        self._stepped.emit(stage, done, total)

    def _report(self, stage: str, done: int, total: int) -> None:
        if not shiboken6.isValid(self._owner):
            self.cancel()
        elif not self._cancelled.is_set():
            self.progressed.emit(tr(stage), done, total)

    def _conclude(self, outcome: object, problem: str | None) -> None:
        self.running = False
        _running.discard(self)
        if not shiboken6.isValid(self._owner):
            return
        if not self._cancelled.is_set():
            if problem is None:
                self.succeeded.emit(outcome)
            else:
                self.failed.emit(problem)
        self.ended.emit()


def explain(error: Exception) -> str:
    """One sentence for the user. An unexpected error's place is logged, but not its words, which may hold a phrase."""
    if isinstance(error, OwnvoiceError):
        text = str(error)
    elif isinstance(error, OSError) and error.strerror:
        text = f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    else:
        name = type(error).__name__
        logging.getLogger(__name__).error("%s\n%s", name, "".join(traceback.format_tb(error.__traceback__)))
        return tr("Something went wrong ({error}). Please try again.").format(error=name)
    return tr(text[:1].upper() + text[1:].rstrip(".") + ".")


def any_running() -> bool:
    return bool(_running)


def running() -> list[Job]:
    return list(_running)


def wait_for_all(seconds: float) -> None:
    for job in running():
        job._thread.join(seconds)
