"""A voice as one file: a ZIP of all in it that cannot be rebuilt, sealed if there is a passphrase."""

import io
import re
import shutil
import tempfile
import uuid
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from ownvoice.errors import SettingsError, VoiceError
from ownvoice.files import atomic_write
from ownvoice.progress import Progress, ignore_progress, tracked
from ownvoice.text.language import load_language
from ownvoice.voice import sealing
from ownvoice.voice.documents import DOCUMENT_NAME, check_document_size
from ownvoice.voice.folder import MANIFEST_FILE, Voice
from ownvoice.voice.manifest import Manifest, Take, decode_manifest, encode_manifest

SUFFIX = ".ownvoice"
MAX_ARCHIVE_BYTES = 4_000_000_000  # Both packed and unpacked.
MAX_FILES = 20_000
MAX_MANIFEST_BYTES = 20_000_000  # Also the most that the ZIP's table of contents may be.
_LISTENING_TEST = re.compile(r"listening/[0-9a-f]{8,64}\.json")


def export_voice(
    voice: Voice, file: Path | str, passphrase: str = "", progress: Progress = ignore_progress
) -> list[Take]:
    """Write the file, whole or not at all. Returns the takes that were left out because their sound is missing."""
    voice, file = Voice.open(voice.path), Path(file)
    if file.resolve().is_relative_to(voice.path.resolve()):
        raise VoiceError("cannot export a voice into its own folder")
    missing = [take for take in voice.manifest.takes if not voice.take_path(take).is_file()]
    voice.manifest = _without_missing_files(voice)
    try:
        unlisted = [*voice.listening.glob("*"), *voice.documents.glob("*")]
        files = _contents(voice, (path.relative_to(voice.path).as_posix() for path in unlisted))
        _check_limits({path: path.stat().st_size for path in files})
        with atomic_write(file) as output:
            pieces = _zipped(voice, files, progress)
            output.writelines(sealing.seal(pieces, passphrase) if passphrase else pieces)
    except (OSError, VoiceError) as error:
        raise VoiceError(f"cannot export to {file}: {getattr(error, 'strerror', error)}") from error
    return missing


def needs_passphrase(file: Path | str) -> bool:
    with Path(file).open("rb") as opened:
        return opened.read(len(sealing.MAGIC)) == sealing.MAGIC


def unpack_voice(file: Path, folder: Path, passphrase: str = "", progress: Progress = ignore_progress) -> Voice:
    """Make a voice, with an id of its own, in the new `folder`. After a failure the caller removes the folder."""
    try:
        _check_total(size := file.stat().st_size)
        folder.mkdir(mode=0o700)
        # Decrypted inside the voice, which is private, and never in the system's temporary folder.
        with file.open("rb") as packed, tempfile.TemporaryFile(dir=folder) as plain:
            if not needs_passphrase(file):
                return _unzip(packed, folder, progress)
            for done, chunk in enumerate(sealing.unseal(packed, passphrase)):
                progress("Unlocking", done, size // sealing.CHUNK_BYTES + 1)
                plain.write(chunk)
            return _unzip(plain, folder, progress)
    except (BadZipFile, KeyError, EOFError, ValueError, RuntimeError, OverflowError, zlib.error) as error:
        raise VoiceError(f"cannot import {file}: it is damaged, or not an exported voice") from error
    except OSError as error:
        raise VoiceError(f"cannot import {file}: {error.strerror}") from error
    except (VoiceError, SettingsError) as error:
        raise type(error)(f"cannot import {file}: {error}") from error


class _Outflow(io.RawIOBase):
    """Holds what a ZipFile writes until it is drained, so that no plain copy of the whole exists."""

    def __init__(self) -> None:
        self._pieces: list[bytes] = []

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self._pieces.append(bytes(data))
        return len(data)

    def drain(self) -> list[bytes]:
        pieces, self._pieces = self._pieces, []
        return pieces


class _Bounded:
    """A file that refuses one huge read. ZipFile would otherwise load a table of contents of any size."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self.seek, self.tell, self.seekable = file.seek, file.tell, file.seekable

    def read(self, size: int = -1) -> bytes:
        if size > MAX_MANIFEST_BYTES:
            raise VoiceError(f"it holds more than the limit of {MAX_FILES} files")
        return self._file.read(size)


def _zipped(voice: Voice, files: list[Path], progress: Progress) -> Iterator[bytes]:
    outflow = _Outflow()
    with ZipFile(outflow, "w", strict_timestamps=False) as archive:
        archive.writestr(MANIFEST_FILE, encode_manifest(voice.manifest), ZIP_DEFLATED)
        for path in tracked(files, "Packing", progress):
            archive.write(path, path.relative_to(voice.path).as_posix())
            yield from outflow.drain()
    yield from outflow.drain()


def _unzip(file: IO[bytes], folder: Path, progress: Progress) -> Voice:
    """Only names that were checked against a pattern become paths."""
    with ZipFile(_Bounded(file)) as archive:
        if archive.getinfo(MANIFEST_FILE).file_size > MAX_MANIFEST_BYTES:
            raise VoiceError(f"its {MANIFEST_FILE} is larger than the limit of {MAX_MANIFEST_BYTES // 10**6} MB")
        with archive.open(_member(archive, MANIFEST_FILE)) as source:
            manifest = decode_manifest(source.read(MAX_MANIFEST_BYTES))
        load_language(manifest.language)
        voice = Voice(folder, replace(manifest, id=uuid.uuid4().hex))
        files = _contents(voice, archive.namelist())
        members = {path: _member(archive, path.relative_to(folder).as_posix()) for path in files}
        _check_limits({path: member.file_size for path, member in members.items()})
        for path in tracked(list(members), "Unpacking", progress):
            with archive.open(members[path]) as source, atomic_write(path) as target:
                shutil.copyfileobj(source, target)
    with atomic_write(folder / MANIFEST_FILE) as target:
        target.write(encode_manifest(voice.manifest))
    return voice


def _contents(voice: Voice, names: Iterable[str]) -> list[Path]:
    """The files that the manifest names, and the listening tests and documents among `names`."""
    unlisted = (name for name in sorted(names) if _LISTENING_TEST.fullmatch(name) or DOCUMENT_NAME.fullmatch(name))
    return [*voice.files(), *(voice.path / name for name in unlisted)]


def _member(archive: ZipFile, name: str) -> ZipInfo:
    member = archive.getinfo(name)
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # ZipFile unpacks the others without a bound.
        raise BadZipFile(name)
    return member


def _check_limits(sizes: dict[Path, int]) -> None:
    if len(sizes) > MAX_FILES:
        raise VoiceError(f"it holds more than the limit of {MAX_FILES} files")
    _check_total(sum(sizes.values()))
    for path, size in sizes.items():
        if path.parent.name == "documents":
            check_document_size(path.name, size)


def _check_total(size: int) -> None:
    if size > MAX_ARCHIVE_BYTES:
        raise VoiceError(f"it is larger than the limit of {MAX_ARCHIVE_BYTES // 10**9} GB")


def _without_missing_files(voice: Voice) -> Manifest:
    manifest = voice.manifest
    entries = (
        entry if (path := voice.picture_path(entry)) and path.is_file() else replace(entry, picture=None)
        for entry in manifest.entries
    )
    takes = (take for take in manifest.takes if voice.take_path(take).is_file())
    return replace(manifest, entries=tuple(entries), takes=tuple(takes))
