"""The voice's pairs, worst aligned first."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from ownvoice.clinic.inspection.ranking import RankedPair, worst_first
from ownvoice.translation import tr
from ownvoice_app.pages.inspect.editor import Editor
from ownvoice_app.pages.inspect.model import ViewModel
from ownvoice_app.pages.inspect.panels.parts import Rows
from ownvoice_app.widgets import CheckBox, Label, column


class PairsPanel(QWidget):
    def __init__(self, model: ViewModel, editor: Editor) -> None:
        super().__init__()
        self._model, self._editor = model, editor
        self._pairs: list[RankedPair] = []
        self.list = Rows(tr("Pairs, worst aligned first"), self._open)
        self.list.setUniformItemSizes(True)
        self.list.currentRowChanged.connect(self._open_by_key)
        self._exclude = CheckBox(tr("Exclude this pair"), changed=self._set_excluded)
        self.setLayout(column(Label(self.list.accessibleName(), "muted"), (self.list, 1), self._exclude, gap=4))
        model.asked.connect(self._mark)
        editor.corrected.connect(self._mark)

    def fill(self) -> None:
        converter = self._model.session.words_converter
        pairs = worst_first(converter.voice.manifest, converter.dictionary) if converter else []
        if pairs != self._pairs:
            self._pairs, scrolled = pairs, self.list.verticalScrollBar().value()
            with QSignalBlocker(self.list):
                self.list.clear()
                self.list.addItems([f"{pair.take.text}\n{_remarks(pair)}" for pair in pairs])
            self.list.doItemsLayout()
            self.list.verticalScrollBar().setValue(scrolled)
        self._mark()

    @property
    def _row(self) -> int:
        take = self._model.subject and self._model.subject.take
        return next((row for row, pair in enumerate(self._pairs) if pair.take == take), -1)

    def _mark(self) -> None:
        row = self._row
        with QSignalBlocker(self.list):
            self.list.setCurrentRow(row)
        self._exclude.setEnabled(row >= 0)
        self._exclude.setChecked(row >= 0 and self._pairs[row].excluded)

    def _open_by_key(self, row: int) -> None:
        # Tabbing into the list makes its first row current, which must not close an utterance or a file.
        if self._row >= 0:
            self._open(row)

    def _open(self, row: int) -> None:
        if row >= 0 and row != self._row:
            self._model.open_pair(self._pairs[row].take)

    def _set_excluded(self, excluded: bool) -> None:
        self._editor.set_excluded(self._pairs[self._row].take, excluded)


def _remarks(pair: RankedPair) -> str:
    remarks = [] if pair.mismatch is None else [tr("mismatch {cost:.2f}").format(cost=pair.mismatch)]
    remarks += [tr("excluded")] * pair.excluded
    return " · ".join((remarks or [tr("not in the dictionary")]) + [tr("corrected")] * pair.corrected)
