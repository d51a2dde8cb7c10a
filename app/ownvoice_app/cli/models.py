"""`ownvoice models`, and fetching the models for the commands that build."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from ownvoice.models.downloads import ModelError, Published, models_folder
from ownvoice.models.encoders import DOWNLOAD_MEGABYTES, MODELS, download_models, install_models_from, models_ready
from ownvoice.progress import Progress
from ownvoice.synthesis.reference import (
    REFERENCE_FILES,
    REFERENCE_MEGABYTES,
    download_reference,
    install_reference_from,
    reference_ready,
)
from ownvoice_app.cli.terminal import complain, progress_bar

_WITHOUT = "Without them phrases can be picked but are not recognised, and there is no hands-free"
_WITHOUT_REFERENCE = "Without it a phrase works once the helper has recorded it"


def configure(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--download", action="store_true", help=f"from the Hugging Face hub ({DOWNLOAD_MEGABYTES} MB)")
    source.add_argument("--from", dest="folder", metavar="DIR", type=Path, help="from a folder, with no network")
    parser.add_argument(
        "--reference",
        action="store_true",
        help=f"instead, the synthetic voice that reads typed English phrases ({REFERENCE_MEGABYTES} MB)",
    )


def run(arguments: Namespace) -> int:
    with progress_bar() as progress:
        if arguments.folder:
            (install_reference_from if arguments.reference else install_models_from)(arguments.folder, progress)
        elif arguments.download and arguments.reference:
            download_reference(progress)
        elif arguments.download:
            download_models(progress, again=True)
    if arguments.reference:
        _show("The reference voice is", reference_ready(), _WITHOUT_REFERENCE, REFERENCE_FILES)
    else:
        _show("The speech models are", models_ready(), _WITHOUT, [model.weights for model in MODELS])
    return 0


def _show(subject: str, ready: bool, without: str, files: Sequence[Published]) -> None:
    if ready:
        print(f"{subject} installed in {models_folder()}.")
    else:
        print(f"{subject} not installed. {without}.")
        print("Use --download, or put these files anywhere in a folder and use --from:")
        print("\n".join(f"  {file.address}" for file in files))


def add_download_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--no-download",
        dest="download",
        action="store_false",
        help=f"do not fetch the speech models ({DOWNLOAD_MEGABYTES} MB, once) if they are missing",
    )


def fetch_models(arguments: Namespace, progress: Progress) -> None:
    """A failure is reported and is no reason to stop."""
    if models_ready():
        return
    try:
        if not arguments.download:
            raise ModelError("the speech models are not installed")
        complain(f"fetching the speech models from the Hugging Face hub ({DOWNLOAD_MEGABYTES} MB, once)")
        download_models(progress)
    except ModelError as error:
        complain(f"{error}. {_WITHOUT} (see `ownvoice models`)")
