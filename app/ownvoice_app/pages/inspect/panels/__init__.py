"""The panels beside the plots, one of them in view."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ownvoice.translation import tr
from ownvoice_app.pages.inspect.editor import Editor
from ownvoice_app.pages.inspect.files import Files
from ownvoice_app.pages.inspect.model import ViewModel
from ownvoice_app.pages.inspect.panels.cases import CasesPanel
from ownvoice_app.pages.inspect.panels.compare import ComparePanel
from ownvoice_app.pages.inspect.panels.correct import CorrectPanel
from ownvoice_app.pages.inspect.panels.details import DetailsPanel
from ownvoice_app.pages.inspect.panels.export import ExportPanel
from ownvoice_app.pages.inspect.panels.layers import LayersPanel
from ownvoice_app.pages.inspect.panels.pairs import PairsPanel
from ownvoice_app.widgets import Button, Card, column, flow


class Panels(QWidget):
    def __init__(self, model: ViewModel, editor: Editor, files: Files) -> None:
        super().__init__()
        self.pairs, self.details = PairsPanel(model, editor), DetailsPanel(model)
        self.layers, self.compare = LayersPanel(model), ComparePanel(model, editor)
        self.correct, self.cases = CorrectPanel(model, editor), CasesPanel(model)
        titles = {
            self.pairs: tr("Pairs"),
            self.cases: tr("Cases"),
            self.details: tr("Details"),
            self.layers: tr("Layers"),
            self.compare: tr("Compare"),
            self.correct: tr("Correct", "edit"),
            ExportPanel(model, files): tr("Files"),
        }
        self._tabs = {
            panel: Button(title, partial(self.show_panel, panel), kind="quiet") for panel, title in titles.items()
        }
        for tab in self._tabs.values():
            tab.setCheckable(True)
        card = Card(flow(*self._tabs.values(), gap=2, fill=True), *((panel, 1) for panel in titles))
        card.body.setContentsMargins(12, 8, 12, 10)
        card.body.setSpacing(8)
        self.setLayout(column(card))
        self.show_panel(self.pairs)

    def show_panel(self, chosen: QWidget) -> None:
        for panel, tab in self._tabs.items():
            tab.setChecked(panel is chosen)
            panel.setVisible(panel is chosen)
