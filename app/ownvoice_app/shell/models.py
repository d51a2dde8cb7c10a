"""Asking for the speech models. Nothing is downloaded until the person says so."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from ownvoice.enrolment.models import download_models, install_models_from, megabytes, missing_models, wanted_models
from ownvoice.models.downloads import Installable
from ownvoice.models.whisper import installed_size
from ownvoice.translation import tr
from ownvoice_app.shell.session import Session
from ownvoice_app.widgets.files import choose_folder


def phrase_problem(session: Session) -> str:
    """What to say if speech cannot be recognised, or nothing."""
    if not session.converter or session.converter.has_models:
        return ""
    if installed_size() and not missing_models():
        return tr("Speech is not recognised: {reason}.").format(reason=session.converter.phrase_problem)
    return tr("Speech is not recognised without the speech models. My words and the board still work.")


def offer_models(session: Session) -> None:
    """Ask where to get them from, install them, and build the open voice with them."""

    def from_folder(folder: Path) -> None:
        session.build(first=partial(install_models_from, folder))

    def browse() -> None:
        if isinstance(window := session.parent(), QWidget):
            choose_folder(window, tr("The folder with the speech models"), from_folder)

    def ask(models: list[Installable]) -> None:
        detail = tr(
            "Ownvoice downloads {megabytes} MB from the Hugging Face hub, once. It sends no recording and no phrase. "
            "With no network, install them from a folder."
        )
        session.ask(
            tr("Get the speech models?"),
            detail.format(megabytes=megabytes(models)),
            (tr("Download"), partial(session.build, first=partial(download_models, models=models))),
            (tr("Install from a folder"), browse),
            refusal=tr("Not now"),
        )

    # If none is missing, one of them is damaged. Choosing among them times the computer, which takes a moment.
    session.run(lambda _: missing_models() or wanted_models(), ask)
