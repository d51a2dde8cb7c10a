"""A phrase's picture on its tile, read off the GUI thread."""

from functools import lru_cache
from pathlib import Path

from PySide6.QtGui import QImage, QPixmap

from ownvoice import Voice
from ownvoice_app.shell.worker import Worker
from ownvoice_app.widgets.fitted import Tile


def show_picture(worker: Worker, tile: Tile, voice: Voice | None, phrase: str) -> None:
    if tile.property("phrase") == (wanted := f"{id(voice and voice.manifest)} {phrase}"):
        return
    tile.setProperty("phrase", wanted)
    tile.set_picture(QPixmap())

    def read() -> QImage:
        entry = voice.manifest.entry(phrase) if voice else None
        return _read(path) if voice and entry and (path := voice.picture_path(entry)) else QImage()

    def show(image: QImage) -> None:
        if tile.property("phrase") == wanted:
            tile.set_picture(QPixmap.fromImage(image))

    if phrase:
        worker.do(read, show)


@lru_cache(maxsize=64)
def _read(path: Path) -> QImage:
    """Null if the file is missing or damaged: the words are still there."""
    return QImage(str(path))
