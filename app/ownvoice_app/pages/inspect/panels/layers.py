"""What the plots show, and how."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ownvoice.translation import tr
from ownvoice_app.pages.inspect.model import ViewModel
from ownvoice_app.pages.inspect.panels.parts import form, grid
from ownvoice_app.plots.look import Layer
from ownvoice_app.widgets import CheckBox, Dropdown, Stepper, column


class LayersPanel(QWidget):
    def __init__(self, model: ViewModel) -> None:
        super().__init__()
        self._look = model.look
        look, change = model.look.value, model.look.change
        names: dict[Layer, str] = {
            "waveform": tr("Waveform"),
            "f0": "F0",
            "formants": tr("Formants"),
            "intensity": tr("Intensity"),
            "phonemes": tr("Phonemes"),
            "categories": tr("Categories"),
            "replaced": tr("Replaced"),
            "activity": tr("Activity"),
            "path": tr("DTW path"),
            "noise": tr("Noise"),
        }
        boxes = [CheckBox(name, layer in look.layers, partial(self._switch, layer)) for layer, name in names.items()]
        lined_up = CheckBox(tr("Lined up"), look.lined_up, lambda on: change(lined_up=on))
        tall = CheckBox(tr("Tall"), look.tall, lambda on: change(tall=on))
        maps = {"magma": "Magma", "viridis": "Viridis", "cividis": "Cividis", "grey": tr("Grey")}
        windows = {"broad": tr("Broadband"), "narrow": tr("Narrowband")}
        ranges, tops = range(20, 101, 10), range(1000, 8001, 1000)
        fields = form(
            Dropdown(tr("Colours"), maps, look.colour_map, lambda name: change(colour_map=name)),
            Dropdown(tr("Analysis"), windows, look.window, lambda name: change(window=name)),
            Stepper(tr("Range"), ranges, look.range_db, "{} dB".format, lambda db: change(range_db=db)),
            Stepper(tr("Up to"), tops, look.top_hz, "{} Hz".format, lambda hertz: change(top_hz=hertz)),
        )
        self.setLayout(column(grid(*boxes, lined_up, tall), fields, 1, gap=2))

    def _switch(self, layer: Layer, on: bool) -> None:
        layers = self._look.value.layers
        self._look.change(layers=layers | {layer} if on else layers - {layer})
