"""What a listener sees: the introduction, each trial, and thanks. Every answer is on disk before the next trial."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from ownvoice import Voice, read_audio
from ownvoice.arrays import Floats
from ownvoice.clinic.listening.presentation import present
from ownvoice.clinic.listening.records import Answer, ListeningTest, Participant
from ownvoice.clinic.listening.script import script_for
from ownvoice.clinic.listening.stimuli import level_tone, prepare_stimuli
from ownvoice.progress import Progress
from ownvoice.translation import tr
from ownvoice_app.pages.evidence.screens.screen import Screen
from ownvoice_app.pages.evidence.screens.trial import TrialView
from ownvoice_app.shell.jobs import Job
from ownvoice_app.shell.screens import order_tabs
from ownvoice_app.widgets import Button, Card, JobProgress, Label, clear, column, flow

if TYPE_CHECKING:
    from ownvoice_app.pages.evidence.page import EvidencePage


class ListenerScreen(Screen):
    fills_window = True  # The other pages show the words, and the client's name.

    def __init__(self, page: "EvidencePage", voice: Voice, test: ListeningTest, participant: Participant) -> None:
        super().__init__(page, voice)
        self.test, self.participant = test, participant
        self.trial: TrialView | None = None
        self._job: Job | None = None
        self._script = script_for(test, self.session.language)
        self._progress, self._body = JobProgress(), column()
        self.setLayout(column(self._progress, self._body, 1))
        labels = self._script.labels
        start = Button(labels["resume" if participant.answers else "start"], self._start, kind="primary")
        introduction = Card(
            Label(labels["title"], "title"),
            Label(self._script.introduction),
            Label(labels["volume"]),
            flow(Button(labels["level"], self._play_level, icon="speaker"), start, self._way_out(tr("Not now"))),
        )
        self._show(introduction, start)

    def _way_out(self, text: str) -> Button:
        return Button(text, partial(self.page.show_test, self.test))

    def _show(self, view: QWidget, focus: QWidget) -> None:
        self.session.audio.stop()
        clear(self._body)
        self._body.addWidget(view)
        view.show()
        order_tabs(view)
        self.first_control = focus
        focus.setFocus()
        self.session.scanner.restart()

    def _play_level(self) -> None:
        self.session.run(lambda _: level_tone(), self.session.audio.output.play, owner=self)

    def _start(self) -> None:
        def prepare(progress: Progress) -> ListeningTest:
            prepare_stimuli(self.voice, self.test, progress)
            return self.store.read(self.test.id)

        self._go_on(prepare, tr("Listening test"))

    def _answer(self, answer: Answer) -> None:
        test, participant = self.test, self.participant
        self._go_on(lambda _: self.store.answer(test, participant, answer))

    def _mark_played(self) -> None:
        test, participant = self.test, self.participant
        self.session.run(lambda _: self.store.mark_played(test, participant))

    def _go_on(self, update: Callable[[Progress], ListeningTest], title: str = "") -> None:
        """`update` gives the test as it is on disk. If it fails, the view stays as it was, to try again."""
        if self._job and self._job.running:
            return

        def work(progress: Progress) -> tuple[ListeningTest, list[Floats]]:
            test = update(progress)
            participant = test.participant(self.participant.id)
            if participant.finished:
                return test, []
            presentation = present(self.voice, test, participant.trials[len(participant.answers)])
            return test, [read_audio(path) for path in presentation.sounds]

        self._job = self.session.run(work, lambda outcome: self._show_next(*outcome), owner=self)
        if title:
            self._progress.track(self._job, title)

    def _show_next(self, test: ListeningTest, sounds: list[Floats]) -> None:
        self.test, self.participant, self.trial = test, test.participant(self.participant.id), None
        if self.participant.finished:
            back = self._way_out(tr("Back to the test"))
            thanks = Label(self._script.labels["thanks"], "title")
            self._show(
                Card(thanks, Label(tr("Your answers are saved. Please hand the computer back.")), flow(back)), back
            )
            return
        presentation = present(self.voice, test, self.participant.trials[len(self.participant.answers)])
        pause = self._way_out(self._script.labels["pause"])
        self.trial = TrialView(
            self.session.audio.output, self._script, test, self.participant, presentation, sounds, pause
        )
        self.trial.began.connect(self._mark_played)
        self.trial.answered.connect(self._answer)
        self._show(self.trial, self.trial.first_control)
