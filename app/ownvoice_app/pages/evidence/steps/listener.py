"""What a listener sees: the introduction, each trial, and thanks. Every answer is on disk before the next trial."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from ownvoice import Voice, read_audio
from ownvoice.arrays import Floats
from ownvoice.clinic.listening.records import Answer, ListeningTest, Sitting
from ownvoice.clinic.listening.screens import screen_for
from ownvoice.clinic.listening.stimuli import level_sound, prepare_stimuli
from ownvoice.progress import Progress
from ownvoice.translation import tr
from ownvoice_app.pages.evidence.content.script import script_for
from ownvoice_app.pages.evidence.steps.step import Step
from ownvoice_app.pages.evidence.steps.trial import TrialView
from ownvoice_app.shell.jobs import Job
from ownvoice_app.shell.steps import order_tabs
from ownvoice_app.widgets import Button, Card, JobProgress, Label, clear, column, flow

if TYPE_CHECKING:
    from ownvoice_app.pages.evidence.page import EvidencePage


class ListenerStep(Step):
    def __init__(self, page: "EvidencePage", voice: Voice, test: ListeningTest, sitting: Sitting) -> None:
        super().__init__(page, voice)
        self.test, self.sitting = test, sitting
        self.trial: TrialView | None = None
        self._job: Job | None = None
        self._script = script_for(test, self.session.language)
        self._progress, self._body = JobProgress(), column()
        self.setLayout(column(self._progress, self._body, 1))
        labels = self._script.labels
        start = Button(labels["resume" if sitting.answers else "start"], self._start, kind="primary")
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
        self.session.run(lambda _: level_sound(), self.session.audio.output.play, owner=self)

    def _start(self) -> None:
        def prepare(progress: Progress) -> ListeningTest:
            prepare_stimuli(self.voice, self.test, progress)
            return self.shelf.read(self.test.id)

        self._go_on(prepare, tr("Listening test"))

    def _answer(self, answer: Answer) -> None:
        test, sitting = self.test, self.sitting
        self._go_on(lambda _: self.shelf.answer(test, sitting, answer))

    def _mark_played(self) -> None:
        test, sitting = self.test, self.sitting
        self.session.run(lambda _: self.shelf.mark_played(test, sitting))

    def _go_on(self, update: Callable[[Progress], ListeningTest], title: str = "") -> None:
        """`update` gives the test as it is on disk. If it fails, the view stays as it was, to try again."""
        if self._job and self._job.running:
            return

        def work(progress: Progress) -> tuple[ListeningTest, list[Floats]]:
            test = update(progress)
            sitting = test.sitting(self.sitting.id)
            if sitting.finished:
                return test, []
            screen = screen_for(self.voice, test, sitting.trials[len(sitting.answers)])
            return test, [read_audio(path) for path in screen.sounds]

        self._job = self.session.run(work, lambda outcome: self._show_next(*outcome), owner=self)
        if title:
            self._progress.follow(self._job, title)

    def _show_next(self, test: ListeningTest, sounds: list[Floats]) -> None:
        self.test, self.sitting, self.trial = test, test.sitting(self.sitting.id), None
        if self.sitting.finished:
            back = self._way_out(tr("Back to the test"))
            thanks = Label(self._script.labels["thanks"], "title")
            self._show(
                Card(thanks, Label(tr("Your answers are saved. Please hand the computer back.")), flow(back)), back
            )
            return
        screen = screen_for(self.voice, test, self.sitting.trials[len(self.sitting.answers)])
        pause = self._way_out(self._script.labels["pause"])
        self.trial = TrialView(self.session.audio.output, self._script, test, self.sitting, screen, sounds, pause)
        self.trial.began.connect(self._mark_played)
        self.trial.answered.connect(self._answer)
        self._show(self.trial, self.trial.first_control)
