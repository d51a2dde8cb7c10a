"""`ownvoice models`, and fetching the models for the commands that build."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ownvoice.enrolment.models import (
    REFERENCE_VOICES,
    download_models,
    install_models_from,
    megabytes,
    missing_models,
    wanted_models,
)
from ownvoice.models.downloads import ModelError, models_folder
from ownvoice.models.whisper import SIZES
from ownvoice.progress import Progress
from ownvoice_app.cli.terminal import complain, progress_bar

_WITHOUT = "Without them speech is converted but not recognised, and only phrases that the helper recorded can be said"


def configure(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--download", action="store_true", help="from the Hugging Face hub")
    source.add_argument("--from", dest="folder", metavar="DIR", type=Path, help="from a folder, with no network")
    parser.add_argument("--recogniser", choices=SIZES, help="the size of Whisper (default: by this computer's speed)")
    parser.add_argument("--reference", action="store_true", help="only the synthetic voice that reads texts")


def run(arguments: Namespace) -> int:
    wanted = REFERENCE_VOICES if arguments.reference else wanted_models(arguments.recogniser)
    with progress_bar() as progress:
        if arguments.download:  # All of them, which also mends a damaged one.
            download_models(progress, wanted)
        elif arguments.folder:
            install_models_from(arguments.folder, progress)
            wanted = REFERENCE_VOICES if arguments.reference else wanted_models()
    if missing := [model for model in wanted if not model.ready()]:
        print(f"Some speech models are not installed ({megabytes(missing)} MB). {_WITHOUT}.")
        print("Use --download, or put these files anywhere in a folder and use --from:")
        print(*dict.fromkeys(f"  {file.address}" for model in missing for file in model.files), sep="\n")
    else:
        subject = "The reference voice is" if arguments.reference else "The speech models are"
        print(f"{subject} installed in {models_folder()}.")
    return 0


def fetch_models(arguments: Namespace, progress: Progress) -> None:
    """A failure is reported and is no reason to stop."""
    if not (missing := missing_models()):
        return
    try:
        if not arguments.download:
            raise ModelError("the speech models are not installed")
        complain(f"fetching the speech models from the Hugging Face hub ({megabytes(missing)} MB, once)")
        download_models(progress, missing)
    except ModelError as error:
        complain(f"{error}. {_WITHOUT} (see `ownvoice models`)")
