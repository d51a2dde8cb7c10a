"""Methods side by side, settings to try, and which consonants are replaced."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ownvoice.clinic.inspection.corrections import replaceable
from ownvoice.nmf.registry import ANY_SPEECH_METHODS
from ownvoice.settings import FASTEST, SLOWEST
from ownvoice.text.language import load_language
from ownvoice.translation import tr
from ownvoice_app.pages.inspect.editor import Editor
from ownvoice_app.pages.inspect.model import ViewModel
from ownvoice_app.pages.inspect.panels.parts import form, grid
from ownvoice_app.widgets import Button, CheckBox, Label, Stepper, clear, column

_STRENGTHS = [tenths / 10 for tenths in range(11)]
_TEMPOS = [tenths / 10 for tenths in range(round(SLOWEST * 10), round(FASTEST * 10) + 1)]


class ComparePanel(QWidget):
    def __init__(self, model: ViewModel, editor: Editor) -> None:
        super().__init__()
        self._model, self._editor = model, editor
        self._methods = {name: CheckBox(name, changed=partial(model.set_method, name)) for name in ANY_SPEECH_METHODS}
        attempt = model.try_settings
        self._strength = Stepper(tr("Strength"), _STRENGTHS, 0, "{:.0%}".format, lambda value: attempt(strength=value))
        self._tempo = Stepper(tr("Tempo"), _TEMPOS, 1, "{:.0%}".format, lambda value: attempt(tempo=value))
        self._keep = Button(tr("Use these for talking"), self._use)
        self._categories: dict[str, CheckBox] = {}
        self._category_rows = column()
        self.setLayout(
            column(
                Label(tr("Methods, side by side"), "muted"),
                grid(*self._methods.values()),
                form(self._strength, self._tempo),
                self._keep,
                Label(tr("Replace for this speaker"), "muted"),
                self._category_rows,
                1,
                gap=4,
            )
        )
        for signal in (model.asked, editor.corrected, model.session.settings_changed):
            signal.connect(self._sync)

    def _sync(self) -> None:
        model, trial, settings = self._model, self._model.trial, self._model.session.settings
        for name, box in self._methods.items():
            box.setChecked(name in model.methods)
        self._strength.set_value(trial.strength)
        self._tempo.set_value(trial.tempo)
        self._keep.setEnabled((trial.strength, trial.tempo) != (settings.strength, settings.tempo))
        if not (voice := model.session.voice):
            return
        names = replaceable(load_language(voice.manifest.language))
        if names != list(self._categories):
            clear(self._category_rows)
            self._categories = {
                name: CheckBox(tr(name), changed=partial(self._editor.set_replaced, name)) for name in names
            }
            self._category_rows.addLayout(grid(*self._categories.values()))
        for name, box in self._categories.items():
            box.setChecked(name not in voice.manifest.corrections.kept_categories)

    def _use(self) -> None:
        self._model.session.change_settings(strength=self._model.trial.strength, tempo=self._model.trial.tempo)
