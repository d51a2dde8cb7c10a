"""The microphone's level, and a job's progress."""

from typing import Protocol

from PySide6.QtCore import SignalInstance
from PySide6.QtWidgets import QProgressBar, QWidget

from ownvoice.translation import tr
from ownvoice_app.audio.microphone import QUIETEST_DB, Microphone
from ownvoice_app.widgets.buttons import Button
from ownvoice_app.widgets.layouts import column, row
from ownvoice_app.widgets.text import Label

_FALL_DB = 2  # For each block, so that the bar sinks gently.


class LevelMeter(QProgressBar):
    def __init__(self, microphone: Microphone) -> None:
        super().__init__(textVisible=False, minimum=round(QUIETEST_DB), maximum=0)
        self.setAccessibleName(tr("Microphone level"))
        self._rest()
        microphone.level.connect(self._show)
        microphone.failed.connect(self._rest)

    def _show(self, level: float) -> None:
        if self.isVisible():
            self.setValue(max(round(level), self.value() - _FALL_DB))

    def _rest(self) -> None:
        self.setValue(self.minimum())


class Job(Protocol):
    """What a bar needs of the work that it shows."""

    running: bool

    @property
    def progressed(self) -> SignalInstance: ...
    @property
    def ended(self) -> SignalInstance: ...
    def cancel(self) -> None: ...


class JobProgress(QWidget):
    """A job's stage, its bar and a button to cancel it. Hidden while there is no job."""

    def __init__(self) -> None:
        super().__init__()
        self._job: Job | None = None
        self._title = ""
        self._label = Label()
        self._bar = QProgressBar(textVisible=False)
        self.cancel = Button(tr("Cancel"), self._cancel)
        self.setLayout(row((column(1, self._label, self._bar, 1, gap=4), 1), self.cancel, gap=20))
        self.hide()

    def track(self, job: Job | None, title: str) -> None:
        if self._job:
            self._job.progressed.disconnect(self._show)
            self._job.ended.disconnect(self.hide)
        self._job, self._title = job, title
        if job:
            job.progressed.connect(self._show)
            job.ended.connect(self.hide)
            self._label.setText(title)
            self._bar.setAccessibleName(title)
            self._bar.setRange(0, 0)
            self.cancel.setEnabled(True)
        self.setVisible(bool(job and job.running))

    def _show(self, stage: str, done: int, total: int) -> None:
        self._label.setText(f"{self._title}: {stage}")
        self._bar.setRange(0, total)
        self._bar.setValue(done)

    def _cancel(self) -> None:
        if self._job:
            self._job.cancel()
            self._label.setText(tr("Stopping…"))
            self.cancel.setEnabled(False)
