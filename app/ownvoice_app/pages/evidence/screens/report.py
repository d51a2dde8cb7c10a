"""Saving the report."""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QPlainTextEdit

from ownvoice import Voice
from ownvoice.clinic.client import Client
from ownvoice.clinic.report.contents import ReportOptions
from ownvoice.errors import VoiceError
from ownvoice.progress import Progress
from ownvoice.translation import tr
from ownvoice.voice.documents import change_document, read_document
from ownvoice_app.pages.evidence.screens.screen import Screen
from ownvoice_app.shell.jobs import explain
from ownvoice_app.widgets import Button, Card, CheckBox, Label, TextField, flow

if TYPE_CHECKING:
    from ownvoice_app.pages.evidence.page import EvidencePage


class ReportScreen(Screen):
    def __init__(self, page: "EvidencePage", voice: Voice) -> None:
        super().__init__(page, voice)
        try:
            self._stored = read_document(voice, Client)
        except VoiceError as error:
            self._stored = Client()
            self.session.complain(explain(error))
        self.client = TextField(tr("Client's name or code"), self._stored.name)
        self.client.setPlaceholderText(voice.manifest.name)
        self.clinician = TextField(tr("Clinician"), self._stored.clinician)
        self.notes = QPlainTextEdit(self._stored.notes, tabChangesFocus=True)
        self.notes.setAccessibleName(tr("Clinician's notes"))
        self.anonymous = CheckBox(tr("Leave out names and notes"))
        self.compare = CheckBox(tr("Compare the methods (slow)"))
        contents = tr(
            "A PDF for the client's notes. Its first page has the result, consent, your notes and a line to sign. "
            "What you type here is kept with the voice. It names no listener."
        )
        fields = (
            part for one in (self.client, self.clinician, self.notes) for part in (Label(one.accessibleName()), one)
        )
        save = Button(tr("Save the report…"), self._save, kind="primary", icon="save")
        self.lay_out_section("report", Card(Label(contents), *fields, flow(self.anonymous, self.compare), flow(save)))

    def leave(self) -> None:
        self._store()

    def _store(self) -> Client | None:
        """At once, since the window may be closing."""
        try:
            client = Client(self.client.text(), self.clinician.text(), self.notes.toPlainText())
            if client != self._stored:
                self._stored = change_document(self.voice, Client, lambda _: client)
        except VoiceError as error:
            self.session.complain(explain(error))
            return None
        return client

    def _save(self) -> None:
        if not (client := self._store()):
            return
        voice, anonymous = self.voice, self.anonymous.isChecked()
        options = ReportOptions(
            Client() if anonymous else client, anonymous, self.compare.isChecked(), self.session.settings
        )

        def write(path: Path, progress: Progress) -> None:
            from ownvoice_app.report.pdf import write_report  # Slow to import.

            write_report(voice, path, options, progress)

        self.page.save(tr("Making the report"), f"ownvoice-report-{date.today().isoformat()}.pdf", write)
