"""The way through enrolment: the sound check and consent once, then the overview and what it leads to."""

from collections.abc import Callable

from ownvoice import Voice
from ownvoice.translation import tr
from ownvoice_app.pages.enrol.consent import ConsentScreen
from ownvoice_app.pages.enrol.overview import Overview
from ownvoice_app.pages.enrol.screen import Habits, Screen
from ownvoice_app.pages.sound.check import SoundCheck
from ownvoice_app.shell.page import Page
from ownvoice_app.shell.remembered import Remembered
from ownvoice_app.shell.screens import MultiScreenPage
from ownvoice_app.shell.session import Session
from ownvoice_app.widgets import Button, Card, Label, column, flow, row


class EnrolPage(MultiScreenPage):
    shows_build = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.habits = Remembered("enrolment", Habits, self)
        session.voice_changed.connect(self._start_again)

    def enter(self) -> None:
        session, voice = self.session, self.session.voice
        if not voice:
            self.show_screen(_NoVoice(session))
        elif session.is_demo:
            self.show_overview()
        elif not session.preferences.value.sound_checked:
            self.go(_SoundScreen)
        else:
            self.go(Overview if voice.manifest.consents or voice.manifest.takes else ConsentScreen)

    def go(self, screen: Callable[["EnrolPage", Voice], Screen]) -> None:
        if self.session.voice:
            self.show_screen(screen(self, self.session.voice))

    def show_overview(self) -> None:
        self.go(Overview)

    def _start_again(self) -> None:
        if self.shown:
            self.enter()


class _NoVoice(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        choose = Button(tr("Choose or set up a voice"), lambda: session.go("voices"), kind="primary")
        self.setLayout(column(Card(Label(tr("No voice is open"), "title"), flow(choose)), 1))


class _SoundScreen(Screen):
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
