"""Choosing files, and saving what is shown."""

from collections.abc import Callable
from pathlib import Path

from matplotlib.figure import Figure
from PySide6.QtWidgets import QWidget

from ownvoice import write_wav
from ownvoice.clinic.inspection.textgrid import write_textgrid
from ownvoice.clinic.inspection.timeline import excerpt
from ownvoice.translation import tr
from ownvoice_app.pages.inspect.editor import Editor
from ownvoice_app.pages.inspect.model import ViewModel
from ownvoice_app.plots import Picture, Style, write_png
from ownvoice_app.shell.saving import ask_where, file_stem, saved_message
from ownvoice_app.widgets.files import SOUND_FILES, choose_file

_LONGEST_NAME = 50  # Characters, which in any script stay within a file name's 255 bytes.


class Files:
    def __init__(self, model: ViewModel, editor: Editor, parent: QWidget) -> None:
        self._model, self._editor, self._parent = model, editor, parent

    def open_sound(self) -> None:
        choose_file(self._parent, tr("Open a recording"), SOUND_FILES, self._model.open_file)

    def import_textgrid(self) -> None:
        choose_file(self._parent, tr("Import a TextGrid"), "*.TextGrid", self._editor.import_textgrid)

    def save_picture(self) -> None:
        if shown := self._model.shown:
            view = self._model.place.view

            def write(path: Path) -> None:
                picture = Picture(Figure(), shown.inspection, shown.look, Style())
                picture.show(view)
                write_png(path, picture)

            self._save("", "png", write)

    def save_sound(self) -> None:
        if track := self._model.track:
            self._save(track.key, "wav", lambda path: write_wav(path, track.audio.full_band, track.audio.rate))

    def save_selection(self) -> None:
        shown, track, selection = self._model.shown, self._model.track, self._model.place.selection
        if shown and track and selection:
            samples = excerpt(track.audio.full_band, track.audio.rate, shown.timeline.own_span(track, selection))
            self._save(f"{track.key}-part", "wav", lambda path: write_wav(path, samples, track.audio.rate))

    def save_textgrid(self) -> None:
        if (shown := self._model.shown) and (track := self._model.track):
            self._save(
                track.key,
                "TextGrid",
                lambda path: write_textgrid(path, track, shown.inspection.language, shown.inspection.text),
            )

    def _save(self, part: str, suffix: str, write: Callable[[Path], None]) -> None:
        title = self._model.shown.title if self._model.shown else ""
        session, stem = self._model.session, file_stem(f"{title[:_LONGEST_NAME]} {part}")

        def chosen(path: Path) -> None:
            session.run(lambda _: write(path), lambda _: session.tell(saved_message(path), good=True))

        ask_where(session, self._parent, tr("Save"), f"{stem}.{suffix}", chosen)
