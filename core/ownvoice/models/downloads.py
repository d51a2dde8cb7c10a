"""Getting a published file, from the model hub or from a folder, and proving that it is the one expected."""

import hashlib
import os
import threading
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Future, wait
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

import platformdirs

from ownvoice.errors import OwnvoiceError
from ownvoice.files import atomic_write
from ownvoice.progress import Progress, tracked

_MEGABYTE = 1_000_000
_REPORT_SECONDS = 0.1  # Also how soon a download can be cancelled.


class ModelError(OwnvoiceError):
    """A pretrained model cannot be fetched, installed or loaded."""


@dataclass(frozen=True)
class Published:
    """One file on the main branch of a repository of the Hugging Face hub. Its hash pins it."""

    repository: str
    name: str
    size: int
    sha256: str

    @property
    def megabytes(self) -> int:
        return round(self.size / _MEGABYTE)

    @property
    def address(self) -> str:
        return f"https://huggingface.co/{self.repository}/resolve/main/{self.name}"

    def matches(self, path: Path) -> bool:
        if not path.is_file() or path.stat().st_size != self.size:
            return False
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest() == self.sha256


class Installable(Protocol):
    """A model that is made ready from its published files."""

    @property
    def files(self) -> tuple[Published, ...]: ...

    def ready(self) -> bool: ...

    def install(self, paths: Mapping[Published, Path], progress: Progress) -> None: ...


def models_folder() -> Path:
    """In the data folder, not the cache: a computer with no network could not get them back."""
    return Path(
        os.environ.get("OWNVOICE_MODELS") or platformdirs.user_data_path("ownvoice", appauthor=False) / "models"
    )


def store_model(path: Path, data: bytes) -> None:
    """Its size is noted beside it, so that a copy of the folder that was cut short is seen at once."""
    with atomic_write(path) as file:
        file.write(data)
    with atomic_write(_size_note(path)) as file:
        file.write(b"%d" % len(data))


def is_installed(path: Path) -> bool:
    note = _size_note(path)
    return path.is_file() and (not note.is_file() or note.read_bytes() == b"%d" % path.stat().st_size)


def _size_note(path: Path) -> Path:
    return path.with_name(f"{path.name}.size")


def download(file: Published, progress: Progress) -> Path:
    """The file in the hub client's cache. This is the only place where Ownvoice uses the network."""
    # The client reads these when first imported. Its Xet transfer could not be stopped.
    os.environ.update(HF_HUB_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_XET="1")
    from huggingface_hub import hf_hub_download
    from tqdm import tqdm

    received, stopped, outcome = [0], threading.Event(), Future[str]()

    class Counter(tqdm):  # type: ignore[type-arg]
        def __init__(self, **options: Any) -> None:
            super().__init__(disable=True)
            received[0] = options.get("initial", 0)

        def update(self, n: Any = 1) -> None:
            if stopped.is_set():
                raise InterruptedError
            received[0] += n

    def fetch() -> None:
        try:
            outcome.set_result(hf_hub_download(file.repository, file.name, token=False, tqdm_class=Counter))
        except Exception as error:  # The hub's client passes on the errors of several libraries.
            outcome.set_exception(error)

    # On a thread of its own, so that a stalled connection cannot keep the caller from cancelling.
    threading.Thread(target=fetch, daemon=True).start()
    try:
        while not wait([outcome], _REPORT_SECONDS).done:
            progress(
                f"Downloading {file.repository} (MB)", min(received[0] // _MEGABYTE, file.megabytes), file.megabytes
            )
    finally:
        stopped.set()
    if error := outcome.exception():
        raise ModelError(f"cannot download {file.repository}: check the network ({type(error).__name__})") from error
    path = Path(outcome.result())
    if not file.matches(path):
        path.resolve().unlink()  # Or the next attempt would find it in the cache.
        raise ModelError(f"the download of {file.repository} is damaged: try again")
    return path


def find_in(folder: Path, files: Sequence[Published], progress: Progress) -> dict[Published, Path]:
    """Those of the files that are anywhere under `folder`, whatever they are called."""
    if not folder.is_dir():
        raise ModelError(f"{folder} is not a folder")
    return {
        file: path
        for file in tracked(files, "Looking for the models", progress)
        if (path := next(filter(file.matches, folder.rglob("*")), None))
    }


@contextmanager
def installing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ModelError(f"cannot install the models: {error.filename or models_folder()}: {error.strerror}") from error
