"""Pictures, sounds and TextGrids, out and in."""

from PySide6.QtWidgets import QWidget

from ownvoice.translation import tr
from ownvoice_app.pages.inspect.files import Files
from ownvoice_app.pages.inspect.model import ViewModel
from ownvoice_app.plots.titles import track_name
from ownvoice_app.widgets import Button, Label, column


class ExportPanel(QWidget):
    def __init__(self, model: ViewModel, files: Files) -> None:
        super().__init__()
        self._model = model
        self._whose = Label(kind="muted")
        self._selection = Button(tr("Save the selection (WAV)…"), files.save_selection)
        self._import = Button(tr("Import a TextGrid…"), files.import_textgrid)
        self.setLayout(
            column(
                Label(tr("All plots, as they are in view"), "muted"),
                Button(tr("Save the picture (PNG)…"), files.save_picture),
                self._whose,
                Button(tr("Save the sound (WAV)…"), files.save_sound),
                self._selection,
                Button(tr("Save a TextGrid…"), files.save_textgrid),
                self._import,
                Label(tr("For Praat, save the sound and its TextGrid, and open the two together."), "muted"),
                1,
                gap=8,
            )
        )
        model.changed.connect(self._sync)
        model.moved.connect(self._sync)
        self._sync()

    def _sync(self) -> None:
        shown, track = self._model.shown, self._model.track
        self.setEnabled(bool(shown))
        if shown and track:
            self._whose.setText(tr("This track: {name}").format(name=track_name(track, shown.inspection)))
            self._selection.setEnabled(self._model.place.selection is not None)
            self._import.setEnabled(track.editable)
