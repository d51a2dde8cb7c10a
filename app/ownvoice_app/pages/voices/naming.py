"""Creating a voice, and renaming one."""

from ownvoice import Voice
from ownvoice.text.language import language_codes, load_language
from ownvoice.translation import LANGUAGES, tr
from ownvoice.voice.entries import everyday_phrases
from ownvoice.voice.library import MAX_NAME_LENGTH, Library
from ownvoice_app.pages.voices.form import Form
from ownvoice_app.shell.screens import MultiScreenPage
from ownvoice_app.widgets import Choice, Label, TextField


def language_name(code: str) -> str:
    return LANGUAGES.get(code) or load_language(code).name


class NewVoice(Form):
    def __init__(self, page: MultiScreenPage) -> None:
        super().__init__(page, tr("Set up a new voice"), tr("Create"))
        self.name = TextField(tr("Name"), entered=self.submit)
        self.name.setMaxLength(MAX_NAME_LENGTH)
        self.name.setPlaceholderText(tr("My voice"))
        languages = {code: language_name(code) for code in language_codes()}
        self._language = Choice(tr("Spoken language"), languages, self.session.language, lambda _: None)
        self.lay_out(
            self.name,
            Label(tr("Name"), "heading"),
            self.name,
            Label(tr("Spoken language"), "heading"),
            self._language,
            Label(tr("The name can be changed later. The language cannot."), "muted"),
        )

    def submit(self) -> None:
        name, language = self.name.text().strip() or self.name.placeholderText(), self._language.value

        def create(_: object) -> Voice:
            voice = Library().create(name, language)
            voice.add([], everyday_phrases(language))
            return voice

        self.run(create, self._created)

    def _created(self, voice: Voice) -> None:
        self.session.open_voice(voice)
        self.session.go("enrol")


class Rename(Form):
    def __init__(self, page: MultiScreenPage, voice: Voice) -> None:
        super().__init__(page, tr("Rename the voice"), tr("Rename"))
        self._voice = voice
        self.name = TextField(tr("Name"), voice.manifest.name, self.submit)
        self.name.setMaxLength(MAX_NAME_LENGTH)
        self.name.selectAll()
        self.lay_out(self.name, Label(tr("Name"), "heading"), self.name)

    def submit(self) -> None:
        if name := self.name.text().strip():
            self.run(lambda _: Library().rename(self._voice, name), self._renamed)
        else:
            self.session.complain(tr("Type a name first."))

    def _renamed(self, _: object) -> None:
        self.session.voice_edited.emit()
        self.finish(tr("The voice is now called “{name}”.").format(name=self._voice.manifest.name))
