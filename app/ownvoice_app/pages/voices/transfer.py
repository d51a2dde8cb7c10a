"""Exporting a voice as one file, and importing such a file."""

from pathlib import Path

from ownvoice import Voice
from ownvoice.progress import Progress
from ownvoice.translation import tr, tr_later
from ownvoice.voice.archive import SUFFIX, export_voice
from ownvoice.voice.library import Library
from ownvoice.voice.manifest import Take
from ownvoice.voice.sealing import PassphraseError
from ownvoice_app.pages.voices.form import Form
from ownvoice_app.shell.saving import ask_where, file_stem, saved_message
from ownvoice_app.shell.screens import MultiScreenPage
from ownvoice_app.widgets import Card, Label, TextField

STAGES = (tr_later("Packing"), tr_later("Unlocking"), tr_later("Unpacking"))


class Export(Form):
    def __init__(self, page: MultiScreenPage, voice: Voice) -> None:
        super().__init__(page, tr("Export the voice"), tr("Choose where to save"))
        self._voice = voice
        self.passphrase = TextField(tr("Passphrase"), entered=self.submit, secret=True)
        self.again = TextField(tr("The passphrase again"), entered=self.submit, secret=True)
        self.lay_out(
            self.passphrase,
            Label(tr("One file will hold every take of “{name}”.").format(name=voice.manifest.name)),
            Label(tr("Passphrase"), "heading"),
            self.passphrase,
            Label(tr("The passphrase again"), "heading"),
            self.again,
            Label(tr("With none, anyone who gets the file can hear it. A lost one cannot be recovered."), "muted"),
        )

    def submit(self) -> None:
        if self.passphrase.text() != self.again.text():
            self.session.complain(tr("The two passphrases differ. Type them again."))
            return
        stem = file_stem(self._voice.manifest.name) or "voice"
        ask_where(self.session, self, tr("Export the voice"), stem + SUFFIX, self._export, self._voice)

    def _export(self, file: Path) -> None:
        passphrase = self.passphrase.text()

        def exported(missing: list[Take]) -> None:
            self.finish(saved_message(file))
            if missing:
                texts = ", ".join(take.text for take in missing[:5])
                news = tr("Saved {file}, without {count} takes whose sound is missing: {texts}")
                self.session.complain(news.format(file=file.name, count=len(missing), texts=texts))

        self.run(lambda progress: export_voice(self._voice, file, passphrase, progress), exported)


class Import(Form):
    """It starts at once, and asks for a passphrase only if the file has one."""

    def __init__(self, page: MultiScreenPage, file: Path) -> None:
        super().__init__(page, tr("Import a voice"), tr("Import"))
        self._file = file
        self.passphrase = TextField(tr("Passphrase"), entered=self.submit, secret=True)
        self._locked = Card(Label(tr("This file is locked. Type its passphrase.")), self.passphrase)
        self._locked.hide()
        self.lay_out(self.passphrase, Label(file.name), self._locked)

    def enter(self) -> None:
        self.submit()

    def submit(self) -> None:
        passphrase = self.passphrase.text()

        def attempt(progress: Progress) -> Voice | None:
            try:
                return Library().import_voice(self._file, passphrase, progress)
            except PassphraseError:
                return None

        self.run(attempt, self._imported)

    def _imported(self, voice: Voice | None) -> None:
        if voice:
            self.finish(tr("“{name}” was imported.").format(name=voice.manifest.name))
            return
        if self.passphrase.text():
            self.session.complain(tr("The passphrase is wrong, or the file is damaged."))
        self._locked.show()
        self.passphrase.setFocus()
        self.passphrase.selectAll()
