"""The way through enrolment: the sound check and consent once, then the overview and what it leads to."""

from collections.abc import Callable

from ownvoice import Voice
from ownvoice.translation import tr
from ownvoice_app.pages.enrol.consent import ConsentStep
from ownvoice_app.pages.enrol.overview import Overview
from ownvoice_app.pages.enrol.step import Habits, Step
from ownvoice_app.pages.sound.check import SoundCheck
from ownvoice_app.shell.page import Page
from ownvoice_app.shell.remembered import Remembered
from ownvoice_app.shell.session import Session
from ownvoice_app.shell.steps import SteppedPage
from ownvoice_app.widgets import Button, Card, Label, column, flow, row


class EnrolPage(SteppedPage):
    shows_build = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.habits = Remembered("enrolment", Habits, self)
        session.voice_changed.connect(self._start_again)

    def enter(self) -> None:
        session, voice = self.session, self.session.voice
        if not voice:
            self.show_step(_NoVoice(session))
        elif session.is_demo:
            self.show_overview()
        elif not session.preferences.value.sound_checked:
            self.go(_SoundStep)
        else:
            self.go(Overview if voice.manifest.consents or voice.manifest.takes else ConsentStep)

    def go(self, step: Callable[["EnrolPage", Voice], Step]) -> None:
        if self.session.voice:
            self.show_step(step(self, self.session.voice))

    def show_overview(self) -> None:
        self.go(Overview)

    def _start_again(self) -> None:
        if self.step:
            self.enter()


class _NoVoice(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        choose = Button(tr("Choose or set up a voice"), lambda: session.go("voices"), kind="primary")
        self.setLayout(column(Card(Label(tr("No voice is open"), "title"), flow(choose)), 1))


class _SoundStep(Step):
    def __init__(self, page: EnrolPage, voice: Voice) -> None:
        super().__init__(page, voice)
        self._check = SoundCheck(self.session)
        done = Button(tr("Continue"), self._done, kind="primary", icon="next")
        self.setLayout(column(row((Label(tr("First, check the sound"), "title"), 1), done), self._check, 1))

    def enter(self) -> None:
        self._check.start()

    def _done(self) -> None:
        self.session.preferences.change(sound_checked=True)
        self.page.enter()
