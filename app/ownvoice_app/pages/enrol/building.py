"""Building the voice, and hearing the before and after."""

from functools import partial
from typing import TYPE_CHECKING

from ownvoice import BuildReport, Voice
from ownvoice.clinic.recording.examples import Example, example_takes, make_example
from ownvoice.clinic.recording.session import ask_again, reject_take
from ownvoice.clinic.report.names import PEOPLE
from ownvoice.enrolment.models import missing_models
from ownvoice.enrolment.verification import WRONG_TEXT, doubted_takes, keep_take
from ownvoice.speaker.build import Problem
from ownvoice.translation import tr
from ownvoice.voice.manifest import Take
from ownvoice_app.pages.enrol.recognition import RecognitionCard
from ownvoice_app.pages.enrol.screen import Screen
from ownvoice_app.shell.models import offer_models
from ownvoice_app.widgets import Button, Card, JobProgress, Label, clear, column, flow

if TYPE_CHECKING:
    from ownvoice_app.pages.enrol.page import EnrolPage

_NAMED_PROBLEMS = 8  # More would push the rest of the page out of sight.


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
            Label(tr("Recognising the speaker, saying typed text and catching wrong takes need the speech models.")),
            flow(Button(tr("Get the speech models"), partial(offer_models, self.session), icon="save")),
        )
        self._doubts = Card(kind="warning")
        for widget in (self._build, self._example, self._problems, self._doubts, self._models):
            widget.hide()
        self.setLayout(
            column(
                self.heading(tr("Build and listen")),
                self._status,
                self._progress,
                flow(self._build),
                self._example,
                self._problems,
                self._doubts,
                RecognitionCard(self.session, voice),
                self._models,
                1,
            )
        )
        self.session.building_changed.connect(self._show_state)
        self.session.built.connect(self._report)
        self.session.converter_changed.connect(self._prepare_example)

    def enter(self) -> None:
        if self.voice.manifest.usable_takes("speaker"):
            self._start()
        else:
            self._status.setText(tr("There is nothing to build yet. Record the speaker first."))

    def _start(self) -> None:
        self.session.build()
        self._show_state()

    def _show_state(self) -> None:
        building = self.session.building
        self._progress.track(building, tr("Building the voice"))
        self._build.setVisible(not building and not self._built)
        self._models.setVisible(not building and bool(missing_models()))
        if building:
            self._built = self._has_example = False
            self._example.hide()
            self._problems.hide()
            self._status.setText(tr("You can leave this page while it works."))
        elif not self._built:
            self._status.setText(tr("The build did not finish. Every take is safe."))

    def _report(self, report: BuildReport) -> None:
        self._built = True
        self._status.setText(
            tr("The voice is built. Pairs used: {pairs} of {all}.").format(
                pairs=report.pairs, all=len(self.voice.manifest.pairs())
            )
        )
        helped = self.voice.manifest.helper_takes()
        if problems := [
            problem for problem in report.problems if problem.take.text in helped and problem.reason != WRONG_TEXT
        ]:
            self._show_problems(problems)
        self._find_doubts()

    def _find_doubts(self) -> None:
        self.session.run(partial(doubted_takes, self.voice.frozen()), self._show_doubts, owner=self)

    def _show_doubts(self, takes: list[Take]) -> None:
        body = self._doubts.body
        clear(body)
        body.addWidget(
            Label(tr("Takes that do not sound like their text: {count}").format(count=len(takes)), "heading")
        )
        body.addWidget(Label(tr("Listen to each. The helper's are not used until you keep them."), "muted"))
        for take in takes[:_NAMED_PROBLEMS]:
            name = f"“{take.text}” ({tr(PEOPLE[take.role])})"
            actions = (
                (tr("Play"), partial(self._play_take, take)),
                (tr("Keep it"), partial(self.edit, partial(keep_take, self.voice, take), self._find_doubts)),
                (tr("Ask again"), partial(self.edit, partial(reject_take, self.voice, take), self._find_doubts)),
            )
            body.addLayout(
                flow(Label(name), *(Button(text, action, name=f"{text}: {name}") for text, action in actions))
            )
        self._doubts.setVisible(bool(takes))
        self.controls_changed()

    def _play_take(self, take: Take) -> None:
        self.session.run(lambda _: self.voice.read_take(take), self.session.audio.output.play, owner=self)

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
        versions = {tr("Before"): example.before, tr("After"): example.after, tr("After, as text"): example.said}
        play = self.session.audio.output.play
        buttons = [
            Button(name, partial(play, one.samples[one.spoken], one.rate), icon="play")
            for name, one in versions.items()
            if one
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
