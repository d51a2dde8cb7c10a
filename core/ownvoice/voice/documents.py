"""Small JSON documents that belong to a voice and travel with its export, such as its board and its pronunciations.

A kind of document is a frozen dataclass whose fields all have defaults. `AccessSettings` is stored as
`documents/access-settings.json`, so the name of the class is part of the voice's format.
"""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import msgspec

from ownvoice.errors import VoiceError
from ownvoice.files import atomic_write
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import Manifest

MAX_DOCUMENT_BYTES = 20_000_000
DOCUMENT_NAME = re.compile(r"documents/[a-z][a-z0-9-]{0,63}\.json")

Document = TypeVar("Document")


class DocumentError(VoiceError):
    """A document is damaged or too large."""


def read_document(voice: Voice, kind: type[Document]) -> Document:
    """The document as it now is on disk, or `kind()` if there is none."""
    path = _path(voice, kind)
    try:
        check_document_size(path.name, path.stat().st_size)
        return msgspec.json.decode(path.read_bytes(), type=kind)
    except FileNotFoundError:
        return kind()
    except OSError as error:
        raise VoiceError(f"cannot read {path}: {error.strerror}") from error
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise DocumentError(f"{path} is damaged ({error})") from error


def change_document(voice: Voice, kind: type[Document], edit: Callable[[Document], Document]) -> Document:
    """Store and return `edit` of the document on disk. The voice is locked meanwhile, so `edit` must not change it."""
    changed: list[Document] = []

    def store(manifest: Manifest) -> Manifest:
        changed.append(edit(read_document(voice, kind)))
        path, data = _path(voice, kind), msgspec.json.encode(changed[0])
        check_document_size(path.name, len(data))
        with atomic_write(path) as file:
            file.write(data)
        return manifest

    voice.change(store)
    return changed[0]


def remove_document(voice: Voice, kind: type) -> None:
    """It need not exist, and may be damaged."""

    def remove(manifest: Manifest) -> Manifest:
        _path(voice, kind).unlink(missing_ok=True)
        return manifest

    voice.change(remove)
    voice.sweep()  # A crash may have left a partial copy.


def check_document_size(name: str, size: int) -> None:
    if size > MAX_DOCUMENT_BYTES:
        raise DocumentError(f"the document {name} is larger than the limit of {MAX_DOCUMENT_BYTES // 10**6} MB")


def _path(voice: Voice, kind: type) -> Path:
    name = "-".join(re.findall(r"[A-Z][a-z0-9]*", kind.__name__)).lower()
    return voice.documents / f"{name}.json"
