"""Adapting the recogniser, how well it now knows the speaker, and what more recording would bring."""

from functools import partial

from PySide6.QtCore import QTimer

from ownvoice import Voice
from ownvoice.clinic.recognised import Recognised
from ownvoice.clinic.report.machine import recognition_verdicts
from ownvoice.models.whisper import installed_size
from ownvoice.recognition.adaptation import adaptation_due
from ownvoice.recognition.trials import held_out_errors
from ownvoice.translation import tr
from ownvoice_app.report.measuring import measure_recognition
from ownvoice_app.shell.session import Session
from ownvoice_app.widgets import Button, Card, JobProgress, Label, flow


class RecognitionCard(Card):
    def __init__(self, session: Session, voice: Voice) -> None:
        super().__init__(Label(tr("How well this speaker is recognised"), "heading"))
        self._session, self._voice = session, voice
        self._progress, self._verdict = JobProgress(), Label()
        self._adapt = Button(tr("Adapt the recogniser"), session.adapt, icon="working")
        self._measure = Button(tr("Measure it"), self._start_measuring)
        for widget in (self._progress, self._verdict):
            self.body.addWidget(widget)
        self.body.addLayout(flow(self._adapt, self._measure))
        for signal in (session.adapting_changed, session.building_changed):
            signal.connect(self._show_state)
        self.hide()
        QTimer.singleShot(0, self, self._show_state)  # Shown before it has a parent, it would be a window.

    def _show_state(self) -> None:
        session, voice = self._session, self._voice.frozen()
        self.setVisible(
            bool(voice.manifest.usable_takes("speaker")) and bool(installed_size()) and not session.building
        )
        self._progress.track(session.adapting, tr("Adapting the recogniser"))
        self._verdict.setText(tr("The voice can be used meanwhile.") if session.adapting else "")
        self._adapt.hide()
        self._measure.hide()
        if not session.adapting and not session.building:
            session.run(
                lambda _: (adaptation_due(voice), held_out_errors(voice) is not None),
                lambda found: self._offer(*found),
                owner=self,
            )

    def _offer(self, due: bool, measured: bool) -> None:
        """Measuring is slow the first time, so it then waits to be asked for."""
        if not self._session.adapting:
            self._adapt.setVisible(due)
            self._measure.show()
            if measured and not due:
                self._start_measuring()

    def _start_measuring(self) -> None:
        self._measure.hide()
        job = self._session.run(partial(measure_recognition, self._voice.frozen()), self._show, owner=self)
        self._progress.track(job, tr("Measuring"))

    def _show(self, found: Recognised) -> None:
        self._verdict.setText(" ".join(recognition_verdicts(found)))
