"""Files that are either whole or absent, and readable by their owner alone."""

import dataclasses
import io
import os
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, get_type_hints

import numpy as np
from nacl.secret import SecretBox

from ownvoice.arrays import Record

if TYPE_CHECKING:
    from _typeshed import DataclassInstance


MAKER = "Made by Ownvoice"  # In the metadata of every file that a command writes.
_METADATA_BYTES = 65_536  # It is this near to one end of the file, in each format.


def is_replaceable(path: Path) -> bool:
    """Whether nothing is there, or only what Ownvoice wrote."""
    if not path.is_file():
        return not path.exists()
    with path.open("rb") as file:
        head = file.read(_METADATA_BYTES)
        file.seek(max(0, path.stat().st_size - _METADATA_BYTES))
        return MAKER.encode() in head + file.read()


def make_private_folder(path: Path) -> None:
    """`mkdir` alone would leave the missing parents open to others."""
    if not path.parent.exists() and path.parent != path:
        make_private_folder(path.parent)
    path.mkdir(mode=0o700, exist_ok=True)


@contextmanager
def atomic_write(path: Path, *, durable: bool = True) -> Iterator[IO[bytes]]:
    """Write beside `path`, then rename over it. `durable` also waits for the disk, to survive a power cut."""
    make_private_folder(path.parent)
    descriptor, partial = tempfile.mkstemp(dir=path.parent, prefix=".", suffix=".partial")
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            if durable:
                file.flush()
                os.fsync(file.fileno())
        _replace(Path(partial), path)
    finally:
        Path(partial).unlink(missing_ok=True)
    if durable and os.name == "posix":
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _replace(new: Path, old: Path) -> None:
    """Windows refuses while anyone has the old file open, as a reader or a virus scanner does for a moment."""
    for wait in (0.01, 0.05, 0.25, 1):
        with suppress(PermissionError):
            new.replace(old)
            return
        time.sleep(wait)
    new.replace(old)


def save_record(path: Path, record: "DataclassInstance", key: bytes | None = None) -> None:
    """Store a dataclass of arrays, numbers, strings and other such dataclasses. It must be rebuildable."""
    with atomic_write(path, durable=False) as file:
        plain = io.BytesIO()
        np.savez(plain if key else file, allow_pickle=False, **_flatten(record, ""))
        if key:
            file.write(SecretBox(key).encrypt(plain.getvalue()))


def load_record(path: Path, kind: type[Record], key: bytes | None = None) -> Record | None:
    """What `save_record` stored, or None if it is missing or damaged."""
    try:
        with path.open("rb") as file:
            plain = io.BytesIO(SecretBox(key).decrypt(file.read())) if key else file
            with np.load(plain, allow_pickle=False) as stored:
                return _unflatten(kind, stored, "")
    except Exception:  # One changed byte can raise almost anything, from zipfile, zlib or NumPy's parser.
        return None


def _flatten(record: "DataclassInstance", prefix: str) -> dict[str, np.ndarray]:
    flat: dict[str, Any] = {}
    for field in dataclasses.fields(record):
        value = getattr(record, field.name)
        if dataclasses.is_dataclass(value) and not isinstance(value, type):
            flat |= _flatten(value, f"{prefix}{field.name}.")
        else:
            flat[prefix + field.name] = np.asarray(value)
    return flat


def _unflatten(kind: type[Record], flat: Mapping[str, np.ndarray], prefix: str) -> Record:
    values: dict[str, object] = {}
    hints = get_type_hints(kind)
    for field in dataclasses.fields(kind):
        hint = hints[field.name]
        if isinstance(hint, type) and dataclasses.is_dataclass(hint):
            values[field.name] = _unflatten(hint, flat, f"{prefix}{field.name}.")
        else:
            stored = flat[prefix + field.name]
            values[field.name] = stored if stored.ndim else stored.item()
    return kind(**values)
