"""Getting a published file, from the model hub or from a folder, and proving that it is the one expected."""

import hashlib
import io
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import platformdirs

from ownvoice.errors import OwnvoiceError
from ownvoice.progress import Progress, tracked

_MEGABYTE = 1_000_000


class ModelError(OwnvoiceError):
    """A pretrained model cannot be fetched, installed or loaded."""


@dataclass(frozen=True)
class Published:
    """One file on the Hugging Face hub, pinned."""

    repository: str
    revision: str
    name: str
    size: int
    sha256: str

    @property
    def megabytes(self) -> int:
        return round(self.size / _MEGABYTE)

    @property
    def address(self) -> str:
        return f"https://huggingface.co/{self.repository}/resolve/{self.revision}/{self.name}"

    def matches(self, path: Path) -> bool:
        if not path.is_file() or path.stat().st_size != self.size:
            return False
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest() == self.sha256


def models_folder() -> Path:
    """In the data folder, not the cache: a computer with no network could not get them back."""
    return platformdirs.user_data_path("ownvoice", appauthor=False) / "models"


def download(file: Published, progress: Progress) -> Path:
    """The file in the hub client's cache. This is the only place where Ownvoice uses the network."""
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"  # The client reads it when first imported.
    from huggingface_hub import hf_hub_download
    from tqdm import tqdm

    stage = f"Downloading {file.repository} (MB)"
    cancelled: list[Exception] = []

    class Bar(tqdm):  # type: ignore[type-arg]
        def __init__(self, **options: Any) -> None:
            super().__init__(initial=options.get("initial", 0), total=file.size, file=io.StringIO())

        def display(self, *_: Any, **__: Any) -> None:
            try:
                progress(stage, min(round(self.n / _MEGABYTE), file.megabytes), file.megabytes)
            except Exception as error:
                if not cancelled:
                    cancelled.append(error)
                    raise

    progress(stage, 0, file.megabytes)
    try:
        path = Path(hf_hub_download(file.repository, file.name, revision=file.revision, token=False, tqdm_class=Bar))
    except Exception as error:  # The hub's client passes on the errors of several libraries.
        if cancelled:
            raise cancelled[0] from None
        raise ModelError(f"cannot download {file.repository}: check the network ({type(error).__name__})") from error
    if not file.matches(path):
        path.resolve().unlink()  # Or the next attempt would find it in the cache.
        raise ModelError(f"the download of {file.repository} is damaged: try again")
    return path


def find_in(folder: Path, files: Sequence[Published], progress: Progress) -> dict[Published, Path]:
    """Each of the files anywhere under `folder`, whatever it is called."""
    if not folder.is_dir():
        raise ModelError(f"{folder} is not a folder")
    found = {}
    for file in tracked(files, "Looking for the models", progress):
        if (path := next(filter(file.matches, folder.rglob("*")), None)) is None:
            raise ModelError(f"{folder} holds no intact copy of {file.address}")
        found[file] = path
    return found


@contextmanager
def installing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ModelError(f"cannot install the models: {error.filename or models_folder()}: {error.strerror}") from error
