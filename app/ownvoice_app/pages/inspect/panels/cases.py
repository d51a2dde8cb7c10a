"""What the speaker meant against what was recognised, the worst first."""

from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from ownvoice.clinic.recognised import Case, Recognised
from ownvoice.clinic.report.machine import not_measured
from ownvoice.translation import tr
from ownvoice.voice.manifest import Take
from ownvoice_app.pages.inspect.model import ViewModel
from ownvoice_app.pages.inspect.panels.parts import Rows
from ownvoice_app.report.measuring import measure_recognition
from ownvoice_app.widgets import JobProgress, Label, column


class CasesPanel(QWidget):
    def __init__(self, model: ViewModel) -> None:
        super().__init__()
        self._session = model.session
        self._cases: list[Case] = []
        self._measured: tuple[Take, ...] | None = None  # The voice's takes when it was last measured.
        self.list = Rows(tr("Meant, and recognised"), lambda row: model.open_case(self._cases[row].take))
        self.list.setWordWrap(True)
        self._note, self._progress = Label(self.list.accessibleName(), "muted"), JobProgress()
        self.setLayout(column(self._note, self._progress, (self.list, 1), gap=4))
        self._session.converter_changed.connect(self._measure)

    def showEvent(self, event: QShowEvent) -> None:
        self._measure()

    def _measure(self) -> None:
        """Only while it is in view, since the first time is slow."""
        voice = self._session.voice
        if self.isVisible() and voice and voice.manifest.takes != self._measured:
            self._measured, self._cases = voice.manifest.takes, []
            self.list.clear()
            job = self._session.run(
                partial(measure_recognition, voice.frozen()), partial(self._show, self._measured), owner=self
            )
            self._progress.track(job, tr("Measuring"))

    def _show(self, takes: tuple[Take, ...], recognition: Recognised) -> None:
        if takes is self._measured:
            self._cases = sorted(recognition.cases, key=lambda case: (case.offered_share(1), case.offered_share(3)))
            self.list.addItems([f"{case.take.text}\n{_outcome(case)}" for case in self._cases])
            self._note.setText(self.list.accessibleName() if self._cases else not_measured())


def _outcome(case: Case) -> str:
    if case.offered_share(1) == 1:
        return tr("recognised rightly")
    first = tr("taken for “{text}”").format(text=case.offered[0]) if case.offered else tr("nothing was recognised")
    return f"{first} · {tr('among the three')}" if case.offered_share(3) == 1 else first
