"""Choosing files and folders. Each dialog returns at once, and calls `chosen` unless it is cancelled."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol, runtime_checkable

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from ownvoice.translation import tr

SOUND_FILES = "*.wav *.flac *.mp3 *.m4a *.ogg *.opus *.webm *.aiff *.aif *.amr"
_Mode = QFileDialog.FileMode


@runtime_checkable
class DialogHost(Protocol):
    def embed(self, dialog: QFileDialog) -> bool:
        """Show it inside the window if a dialog of its own could not be worked. Returns whether it did."""


def choose_file(parent: QWidget, title: str, patterns: str, chosen: Callable[[Path], object]) -> None:
    _open(_dialog(parent, title, _Mode.ExistingFile, patterns), lambda paths: chosen(paths[0]))


def choose_files(parent: QWidget, title: str, patterns: str, chosen: Callable[[list[Path]], object]) -> None:
    _open(_dialog(parent, title, _Mode.ExistingFiles, patterns), chosen)


def choose_folder(parent: QWidget, title: str, chosen: Callable[[Path], object]) -> None:
    dialog = _dialog(parent, title, _Mode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    _open(dialog, lambda paths: chosen(paths[0]))


def choose_destination(parent: QWidget, title: str, name: str, chosen: Callable[[Path], object]) -> None:
    """`name` is suggested, and its suffix is added to a name that has none."""
    dialog = _dialog(parent, title, _Mode.AnyFile, f"*{Path(name).suffix}")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    _open(dialog, lambda paths: chosen(paths[0]))


def _dialog(parent: QWidget, title: str, mode: QFileDialog.FileMode, patterns: str = "") -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, title, parent.window().property("last_folder") or documents)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setFileMode(mode)
    if patterns:
        dialog.setNameFilters([f"{tr('Suitable files')} ({patterns})", f"{tr('All files')} (*)"])
    return dialog


def _open(dialog: QFileDialog, chosen: Callable[[list[Path]], object]) -> None:
    def accept(names: list[str]) -> None:
        if not names:  # Qt allows this.
            return
        if window:
            window.setProperty("last_folder", str(Path(names[0]).parent))
        chosen([Path(name) for name in names])

    dialog.filesSelected.connect(accept)
    window = parent.window() if (parent := dialog.parentWidget()) else None
    if not (isinstance(window, DialogHost) and window.embed(dialog)):
        dialog.open()
