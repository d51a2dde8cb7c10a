"""The Evidence page: which step is in view, and the slow work that goes on while the clinician looks elsewhere."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from ownvoice.clinic.listening.records import ListeningTest, Sitting
from ownvoice.clinic.listening.remote import import_answers
from ownvoice.clinic.listening.shelf import Shelf
from ownvoice.progress import Progress
from ownvoice.translation import tr
from ownvoice_app.pages.evidence.steps.listener import ListenerStep
from ownvoice_app.pages.evidence.steps.new_test import NewTestStep
from ownvoice_app.pages.evidence.steps.one_test import OneTestStep
from ownvoice_app.pages.evidence.steps.profile import ProfileStep
from ownvoice_app.pages.evidence.steps.report import ReportStep
from ownvoice_app.pages.evidence.steps.shelf import ShelfStep
from ownvoice_app.pages.evidence.steps.step import NothingYet
from ownvoice_app.shell.jobs import Job
from ownvoice_app.shell.saving import ask_where, saved_message
from ownvoice_app.shell.session import Session
from ownvoice_app.shell.steps import SteppedPage
from ownvoice_app.widgets import JobProgress
from ownvoice_app.widgets.files import choose_file

Outcome = TypeVar("Outcome")
_SECTIONS = {"tests": ShelfStep, "profile": ProfileStep, "report": ReportStep}


class EvidencePage(SteppedPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.job: Job | None = None
        self._section = "tests"
        self._progress = JobProgress()
        self._body.addWidget(self._progress)
        session.voice_changed.connect(self._follow_voice)

    def enter(self) -> None:
        self.show_section(self._section)

    def show_section(self, name: str) -> None:
        self._section, voice = name, self.session.voice
        # Answers outlast the takes that were tested.
        ready = voice and (voice.manifest.pairs() or (name == "tests" and Shelf(voice).tests()[0]))
        self.show_step(_SECTIONS[name](self, voice) if voice and ready else NothingYet(self))

    def show_new_test(self) -> None:
        if self.session.voice:
            self.show_step(NewTestStep(self, self.session.voice))

    def show_test(self, test: ListeningTest) -> None:
        """As it now is on disk."""
        tests = Shelf(voice).tests()[0] if (voice := self.session.voice) else []
        current = next((found for found in tests if found.id == test.id), None)
        if voice and current:
            self.show_step(OneTestStep(self, voice, current))
        else:
            self.show_section("tests")

    def show_listener(self, test: ListeningTest, sitting: Sitting) -> None:
        if self.session.voice:
            self.show_step(ListenerStep(self, self.session.voice, test, sitting))

    def work(self, title: str, work: Callable[[Progress], Outcome], done: Callable[[Outcome], object]) -> None:
        """One job at a time, with its progress above whichever step is in view."""
        if self.job and self.job.running:
            self.session.complain(tr("Wait for the work in progress to finish, or cancel it."))
            return
        self.session.tell("")
        self.job = self.session.run(work, done, owner=self)
        self._progress.follow(self.job, title)

    def conclude(self, step: object, test: ListeningTest, message: str) -> None:
        """Show the test after work on it, unless the clinician has left the `step` that began the work."""
        if self.step and self.step is step:
            self.show_test(test)
        self.session.tell(message, good=True)

    def save(self, title: str, name: str, write: Callable[[Path, Progress], object]) -> None:
        def start(path: Path) -> None:
            self.work(title, partial(write, path), lambda _: self.session.tell(saved_message(path), good=True))

        ask_where(self.session, self, title, name, start)

    def import_answers(self, shelf: Shelf) -> None:
        step, title = self.step, tr("Import answers")

        def imported(outcome: tuple[ListeningTest, Sitting]) -> None:
            test, sitting = outcome
            text = tr("Imported the answers of {listener}: {number} of {total}.")
            counts = {"number": len(sitting.answers), "total": len(sitting.trials)}
            self.conclude(step, test, text.format(listener=sitting.listener, **counts))

        choose_file(
            self, title, "*.json", lambda path: self.work(title, lambda _: import_answers(shelf, path), imported)
        )

    def _follow_voice(self) -> None:
        if self.job:
            self.job.cancel()
        if self.step:
            self.enter()
