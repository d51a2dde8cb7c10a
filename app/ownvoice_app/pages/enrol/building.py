"""Building the voice, and hearing the before and after."""

from functools import partial
from typing import TYPE_CHECKING

from ownvoice import BuildReport, Voice
from ownvoice.arrays import Floats
from ownvoice.clinic.recording.examples import Example, example_takes, make_example
from ownvoice.clinic.recording.session import ask_again
from ownvoice.models.encoders import models_ready
from ownvoice.speaker.build import Problem
from ownvoice.synthesis.reference import reference_ready
from ownvoice.synthesis.stand_ins import unpaired_texts
from ownvoice.translation import tr
from ownvoice_app.pages.enrol.names import PEOPLE
from ownvoice_app.pages.enrol.screen import Screen
from ownvoice_app.shell.models import offer_models, offer_reference
from ownvoice_app.widgets import Button, Card, JobProgress, Label, clear, column, flow

if TYPE_CHECKING:
    from ownvoice_app.pages.enrol.page import EnrolPage

_NAMED_PROBLEMS = 8


class BuildScreen(Screen):
    def __init__(self, page: "EnrolPage", voice: Voice) -> None:
        super().__init__(page, voice)
        self._number = 0
        self._built = self._has_example = False
        self._status, self._progress = Label(kind="heading"), JobProgress()
        self._build = Button(tr("Build the voice"), self._start, kind="primary", icon="working")
        self._example, self._problems = Card(kind="good"), Card(kind="warning")
        self._models = Card(
            Label(tr("Speech models"), "heading"),
            Label(tr("Recognising the speaker's phrases needs two speech models. Everything else works without them.")),
            flow(Button(tr("Get the speech models"), partial(offer_models, self.session), icon="save")),
        )
        self._reader = Card(
            Label(tr("Phrases that the helper has not recorded"), "heading"),
            Label(tr("A synthetic reader can stand in for the helper, so that typed phrases can be used at once.")),
            flow(Button(tr("Get the synthetic reader"), partial(offer_reference, self.session), icon="save")),
        )
        for widget in (self._build, self._example, self._problems, self._models, self._reader):
            widget.hide()
        self.setLayout(
            column(
                self.heading(tr("Build and listen")),
                self._status,
                self._progress,
                flow(self._build),
                self._example,
                self._problems,
                self._models,
                self._reader,
                1,
            )
        )
        self.session.building_changed.connect(self._show_state)
        self.session.built.connect(self._report)
        self.session.converter_changed.connect(self._prepare_example)

    def enter(self) -> None:
        if self.voice.manifest.pairs():
            self._start()
        else:
            self._status.setText(tr("There is nothing to build yet. Both people need to record the same word."))

    def _start(self) -> None:
        self.session.build()
        self._show_state()

    def _show_state(self) -> None:
        building = self.session.building
        self._progress.track(building, tr("Building the voice"))
        self._build.setVisible(not building and not self._built)
        self._models.setVisible(not building and not models_ready())
        self._reader.setVisible(not building and not reference_ready() and bool(unpaired_texts(self.voice.manifest)))
        if building:
            self._built = self._has_example = False
            self._example.hide()
            self._problems.hide()
            self._status.setText(tr("You can leave this page while it works."))
        elif not self._built:
            self._status.setText(tr("The build did not finish. Every take is safe."))

    def _report(self, report: BuildReport) -> None:
        self._built = True
        self._status.setText(tr("The voice is built. Pairs used: {pairs}.").format(pairs=report.pairs))
        helped = self.voice.manifest.helper_takes()
        if problems := [problem for problem in report.problems if problem.take.text in helped]:
            self._show_problems(problems)

    def _show_problems(self, problems: list[Problem]) -> None:
        body, takes = self._problems.body, [problem.take for problem in problems]
        clear(body)
        body.addWidget(Label(tr("Takes that were left out: {count}").format(count=len(problems)), "heading"))
        for problem in problems[:_NAMED_PROBLEMS]:
            body.addWidget(Label(f"“{problem.take.text}” ({tr(PEOPLE[problem.take.role])}): {tr(problem.reason)}"))
        again = partial(self.edit, partial(ask_again, self.voice, takes), self.page.show_overview)
        body.addLayout(flow(Button(tr("Ask for them again"), again, icon="repeat")))
        self._problems.show()
        self.controls_changed()

    def _prepare_example(self) -> None:
        session = self.session
        if (converter := session.converter) and self._built and not self._has_example:
            self._has_example = True
            takes = example_takes(self.voice.manifest)
            turned = takes[self._number % len(takes) :] + takes[: self._number % len(takes)] if takes else []
            session.run(lambda _: make_example(converter, turned), self._show_example, owner=self)

    def _show_example(self, example: Example) -> None:
        body = self._example.body
        clear(body)
        fair = example.take.purpose == "check"
        note = (
            tr("This is a check take: the voice has not learnt from it.")
            if fair
            else tr("The voice has learnt from this take, so new speech may come out less well.")
        )
        sounds = {tr("Before"): example.before, tr("After"): example.after, tr("After, as a phrase"): example.phrase}
        buttons = [
            Button(name, partial(self._play, sound), icon="play") for name, sound in sounds.items() if sound is not None
        ]
        another = Button(tr("Another example"), self._next_example, icon="repeat")
        talk = Button(tr("Start talking"), partial(self.session.go, "talk"), kind="primary", icon="speech")
        body.addWidget(Label(example.take.text, "huge"))
        body.addLayout(flow(*buttons, another, talk))
        body.addWidget(Label(note, "muted"))
        self._example.show()
        buttons[0].setFocus()
        self.controls_changed()

    def _next_example(self) -> None:
        self._number, self._has_example = self._number + 1, False
        self._prepare_example()

    def _play(self, samples: Floats) -> None:
        self.session.audio.output.play(samples)
