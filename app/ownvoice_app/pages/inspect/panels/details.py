"""The words that the picked frame was built from, and the plots as text."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from ownvoice.clinic.inspection.activity import Source
from ownvoice.translation import tr
from ownvoice_app.pages.inspect import describe
from ownvoice_app.pages.inspect.model import ViewModel
from ownvoice_app.pages.inspect.panels.parts import Rows
from ownvoice_app.widgets import Dropdown, Label, column


class Reading(QPlainTextEdit):
    def __init__(self, name: str) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        self.setAccessibleName(name)
        self.setTextInteractionFlags(self.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard)

    def sizeHint(self) -> QSize:
        return QSize(0, 6 * self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class DetailsPanel(QWidget):
    def __init__(self, model: ViewModel) -> None:
        super().__init__()
        self._model = model
        self._sources: list[Source] = []
        self.said = Dropdown(tr("What was said"), {}, None, model.set_text)
        self.sources = Rows(tr("This frame was built from"), self._open)
        self.text = Reading(tr("The plots in words"))
        headings = [Label(part.accessibleName(), "muted") for part in (self.sources, self.text)]
        self.setLayout(column(self.said, headings[0], (self.sources, 1), headings[1], (self.text, 1), gap=4))
        model.changed.connect(self._describe)
        model.moved.connect(self._list_sources)

    def showEvent(self, event: QShowEvent) -> None:
        self._describe()

    def _describe(self) -> None:
        shown, voice = self._model.shown, self._model.session.voice
        self.said.setVisible(bool(shown and not shown.subject.take))
        if shown and voice and not shown.subject.take:
            texts = {text: text for text in sorted(voice.manifest.helper_takes(), key=str.casefold)}
            self.said.set_options({"": tr("What was said: not known")} | texts, shown.subject.text)
        self.text.setPlainText("\n\n".join([*describe.picture(shown), describe.key_help()]) if shown else "")
        self._list_sources()

    def _list_sources(self) -> None:
        self._sources = describe.sources(self._model)
        self.sources.clear()
        self.sources.addItems([f"{each.share:.0%}  {each.phoneme}  ·  {each.text}" for each in self._sources])

    def _open(self, row: int) -> None:
        voice, source = self._model.session.voice, self._sources[row]
        if take := voice and next((take for take in voice.manifest.takes if take.id == source.take), None):
            self._model.open_pair(take, source.offset)
