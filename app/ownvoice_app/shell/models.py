"""Asking for the speech models. Nothing is downloaded until the person says so."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from ownvoice.models.encoders import DOWNLOAD_MEGABYTES, download_models, install_models_from, models_ready
from ownvoice.progress import Progress
from ownvoice.synthesis.reference import REFERENCE_MEGABYTES, download_reference, install_reference_from
from ownvoice.translation import tr
from ownvoice_app.shell.session import Session
from ownvoice_app.widgets.files import choose_folder


def phrase_problem(session: Session) -> str:
    """What to say if the open voice's phrases cannot be recognised, or nothing."""
    if not session.converter or session.converter.has_models:
        return ""
    if models_ready():
        return tr("Speech is not recognised: {reason}.").format(reason=session.converter.phrase_problem)
    return tr("Speech is not recognised without the speech models. My words and the board still work.")


def offer_models(session: Session) -> None:
    """Ask where to get them from, install them, and build the open voice with them."""
    download = partial(download_models, again=True)
    _offer(session, tr("Get the speech models?"), DOWNLOAD_MEGABYTES, download, install_models_from)


def offer_reference(session: Session) -> None:
    """The same, for the synthetic voice that reads typed phrases."""
    _offer(session, tr("Get the synthetic reader?"), REFERENCE_MEGABYTES, download_reference, install_reference_from)


def _offer(
    session: Session,
    title: str,
    megabytes: int,
    download: Callable[[Progress], object],
    install_from: Callable[[Path, Progress], object],
) -> None:
    def from_folder(folder: Path) -> None:
        session.build(first=partial(install_from, folder))

    def browse() -> None:
        if isinstance(window := session.parent(), QWidget):
            choose_folder(window, tr("The folder with the speech models"), from_folder)

    detail = tr(
        "Ownvoice downloads {megabytes} MB from the Hugging Face hub, once. It sends no recording and no phrase. "
        "With no network, install them from a folder."
    )
    session.ask(
        title,
        detail.format(megabytes=megabytes),
        (tr("Download"), partial(session.build, first=download)),
        (tr("Install from a folder"), browse),
        refusal=tr("Not now"),
    )
