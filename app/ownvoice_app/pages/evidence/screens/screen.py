"""What the screens share."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from ownvoice import Voice
from ownvoice.clinic.listening.store import ListeningStore
from ownvoice.clinic.report.names import consent_warning
from ownvoice.translation import tr
from ownvoice_app.shell.page import Page
from ownvoice_app.widgets import Button, Card, Choice, Label, column, flow, row
from ownvoice_app.widgets.layouts import Part

if TYPE_CHECKING:
    from ownvoice_app.pages.evidence.page import EvidencePage


class Screen(Page):
    def __init__(self, page: "EvidencePage", voice: Voice) -> None:
        super().__init__(page.session)
        self.page, self.voice, self.store = page, voice, ListeningStore(voice)
        self.first_control: QWidget | None = None  # If it is not the first button.

    def enter(self) -> None:
        if self.first_control:
            self.first_control.setFocus()

    def lay_out_section(self, name: str, *parts: Part) -> None:
        names = {"tests": tr("Listening tests"), "profile": tr("Articulation profile"), "report": tr("Report")}
        sections = Choice(tr("Evidence"), names, name, self.page.show_section)
        self.setLayout(column(sections, *self._cautions(), *parts, 1))
        self.first_control = sections.buttons[name]

    def lay_out_below_tests(self, title: str, *parts: Part) -> None:
        back = Button(tr("All tests"), partial(self.page.show_section, "tests"), icon="back")
        self.setLayout(column(row(back, (Label(title, "title"), 1), gap=20), *self._cautions(), *parts, 1))

    def _cautions(self) -> list[QWidget]:
        note = tr("This speaker's voice is synthetic: the figures describe no real person.")
        warning = consent_warning(self.voice.manifest)
        return [Label(note, "muted")] if self.session.is_demo else [Label(warning, "warning")] if warning else []


class NothingYet(Page):
    def __init__(self, page: "EvidencePage") -> None:
        super().__init__(session := page.session)
        text, name, where = (
            (tr("Record some words with the speaker first."), tr("Go to Enrol"), "enrol")
            if session.voice
            else (tr("Open a voice first."), tr("Go to Voices"), "voices")
        )
        way_on = Button(name, partial(session.go, where), kind="primary")
        self.setLayout(column(Card(Label(tr("No evidence yet"), "title"), Label(text), flow(way_on)), 1))
