"""The settings page. Every change applies at once and is remembered."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from ownvoice.translation import LANGUAGES, tr
from ownvoice_app.pages.settings.access import AccessForm, PointerForm
from ownvoice_app.pages.settings.form import Form, percent
from ownvoice_app.pages.settings.voice import PhrasesForm, SoundForm
from ownvoice_app.shell.page import Page
from ownvoice_app.shell.session import Session
from ownvoice_app.widgets import Choice, column


class LookForm(Form):
    def __init__(self, session: Session) -> None:
        super().__init__(tr("Look and language"), lambda: session.preferences.value, session.preferences.change)
        self.choice("language", tr("Language"), "", {"": tr("Automatic"), **LANGUAGES})
        self.choice("theme", tr("Colours"), "", {"system": tr("Automatic"), "light": tr("Light"), "dark": tr("Dark")})
        self.stepper("text_percent", tr("Text size"), "", (100, 125, 150, 175, 200), percent)
        self.switch("spectrograms", tr("Spectrograms"), tr("Before and after, on the Talk page."))
        self.switch("speaker_only", tr("Speaker's view"), tr("Hides Voices, Enrol, Inspect and Evidence."))


class SettingsPage(Page):
    scrolls_with_scan = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.access = AccessForm(session)
        self._voice_forms = [PhrasesForm(session), SoundForm(session)]
        self._forms = [self.access, PointerForm(session), *self._voice_forms, LookForm(session)]
        titles = {form: form.accessibleName() for form in self._forms}
        self.sections = Choice(tr("Settings"), titles, self.access, self._show)
        self.setLayout(column(self.sections, *self._forms, 1))

    def enter(self) -> None:
        for form in self._voice_forms:
            self.sections.buttons[form].setEnabled(self.session.voice is not None)
        # Choosing a language makes the page anew, and the person should still be where they were.
        last = self._forms[self.session.property("settings_section") or 0]
        self._show(last if self.sections.buttons[last].isEnabled() else self.access)

    def leave(self) -> None:
        self.access.stop_learning()

    def scan_targets(self) -> Sequence[QWidget]:
        return [self.sections, *self.sections.value.lines]

    def _show(self, shown: Form) -> None:
        self.session.setProperty("settings_section", self._forms.index(shown))
        self.sections.set_value(shown)
        shown.refresh()
        for form in self._forms:
            form.setVisible(form is shown)
