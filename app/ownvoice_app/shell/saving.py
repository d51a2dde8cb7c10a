"""Asking where to save something that is made from a voice."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from ownvoice import Voice
from ownvoice.translation import tr
from ownvoice_app.shell.session import Session
from ownvoice_app.widgets.files import choose_destination


def ask_where(
    session: Session,
    parent: QWidget,
    title: str,
    name: str,
    chosen: Callable[[Path], object],
    voice: Voice | None = None,
) -> None:
    """Never inside `voice`, by default the open one: the file could replace a take, and would be deleted with it."""
    source = voice or session.voice

    def check(path: Path) -> None:
        if source and path.resolve().is_relative_to(source.path.resolve()):
            session.complain(tr("That is inside the voice's own folder. Choose another place."))
        else:
            chosen(path)

    choose_destination(parent, title, name, check)


def file_stem(text: str) -> str:
    return re.sub(r"\W+", "-", text).strip("-")


def saved_message(path: Path) -> str:
    return tr("Saved {file}.").format(file=path.name)
