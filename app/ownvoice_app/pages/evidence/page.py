"""The Evidence page: which screen is in view, and the slow work that goes on while the clinician looks elsewhere."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from ownvoice.clinic.listening.records import ListeningTest, Participant
from ownvoice.clinic.listening.remote import import_answers
from ownvoice.clinic.listening.store import ListeningStore
from ownvoice.progress import Progress
from ownvoice.translation import tr
from ownvoice_app.pages.evidence.screens.all_tests import AllTestsScreen
from ownvoice_app.pages.evidence.screens.listener import ListenerScreen
from ownvoice_app.pages.evidence.screens.new_test import NewTestScreen
from ownvoice_app.pages.evidence.screens.one_test import OneTestScreen
from ownvoice_app.pages.evidence.screens.profile import ProfileScreen
from ownvoice_app.pages.evidence.screens.report import ReportScreen
from ownvoice_app.pages.evidence.screens.screen import NothingYet
from ownvoice_app.shell.jobs import Job
from ownvoice_app.shell.saving import ask_where, saved_message
from ownvoice_app.shell.screens import MultiScreenPage
from ownvoice_app.shell.session import Session
from ownvoice_app.widgets import JobProgress
from ownvoice_app.widgets.files import choose_file

Outcome = TypeVar("Outcome")
_SECTIONS = {"tests": AllTestsScreen, "profile": ProfileScreen, "report": ReportScreen}


class EvidencePage(MultiScreenPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.job: Job | None = None
        self._section = "tests"
        self._progress = JobProgress()
        self._body.addWidget(self._progress)
        session.voice_changed.connect(self._start_again)

    def enter(self) -> None:
        self.show_section(self._section)

    def show_section(self, name: str) -> None:
        self._section, voice = name, self.session.voice
        # Answers outlast the takes that were tested.
        ready = voice and (
            voice.manifest.usable_takes("speaker") or (name == "tests" and ListeningStore(voice).tests()[0])
        )
        self.show_screen(_SECTIONS[name](self, voice) if voice and ready else NothingYet(self))

    def show_new_test(self) -> None:
        if self.session.voice:
            self.show_screen(NewTestScreen(self, self.session.voice))

    def show_test(self, test: ListeningTest) -> None:
        """As it now is on disk."""
        tests = ListeningStore(voice).tests()[0] if (voice := self.session.voice) else []
        current = next((found for found in tests if found.id == test.id), None)
        if voice and current:
            self.show_screen(OneTestScreen(self, voice, current))
        else:
            self.show_section("tests")

    def show_listener(self, test: ListeningTest, participant: Participant) -> None:
        if self.session.voice:
            self.show_screen(ListenerScreen(self, self.session.voice, test, participant))

    def work(self, title: str, work: Callable[[Progress], Outcome], done: Callable[[Outcome], object]) -> None:
        """One job at a time, with its progress above whichever screen is in view."""
        if self.job and self.job.running:
            self.session.complain(tr("Wait for the work in progress to finish, or cancel it."))
            return
        self.session.tell("")
        self.job = self.session.run(work, done, owner=self)
        self._progress.track(self.job, title)

    def conclude(self, screen: object, test: ListeningTest, message: str) -> None:
        """Show the test after work on it, unless the clinician has left the `screen` that began the work."""
        if self.shown and self.shown is screen:
            self.show_test(test)
        self.session.tell(message, good=True)

    def save(self, title: str, name: str, write: Callable[[Path, Progress], object]) -> None:
        def start(path: Path) -> None:
            self.work(title, partial(write, path), lambda _: self.session.tell(saved_message(path), good=True))

        ask_where(self.session, self, title, name, start)

    def import_answers(self, store: ListeningStore) -> None:
        screen, title = self.shown, tr("Import answers")

        def imported(outcome: tuple[ListeningTest, Participant]) -> None:
            test, participant = outcome
            text = tr("Imported the answers of {listener}: {number} of {total}.")
            counts = {"number": len(participant.answers), "total": len(participant.trials)}
            self.conclude(screen, test, text.format(listener=participant.listener, **counts))

        choose_file(
            self, title, "*.json", lambda path: self.work(title, lambda _: import_answers(store, path), imported)
        )

    def _start_again(self) -> None:
        if self.job:
            self.job.cancel()
        if self.shown:
            self.enter()
