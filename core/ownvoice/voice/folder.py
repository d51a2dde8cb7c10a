"""The folder that holds one speaker's voice."""

import hashlib
import os
import re
import shutil
import unicodedata
import uuid
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout

from ownvoice.arrays import Floats, Record
from ownvoice.dsp.files import encode_flac, read_audio
from ownvoice.dsp.samples import check_length, check_rate, to_mono
from ownvoice.errors import AudioError, VoiceError
from ownvoice.files import atomic_write, load_record, make_private_folder, save_record
from ownvoice.text.identity import text_key
from ownvoice.text.language import load_language
from ownvoice.voice.manifest import (
    FORMAT,
    Entry,
    EntryIndex,
    Manifest,
    Purpose,
    Role,
    Take,
    decode_manifest,
    encode_manifest,
    timestamp,
)

MANIFEST_FILE = "voice.json"
_LOCK_SECONDS = 30  # Long enough for another program to store a long list.
_OWN_FILE = re.compile(r"[0-9a-f]{8,64}\.[a-z0-9]{1,8}|\..*\.partial")


@dataclass(frozen=True)
class NewTake:
    """A sound file's bytes, on their way into a voice."""

    text: str
    role: Role
    data: bytes
    suffix: str
    purpose: Purpose = "enrolment"
    synthetic: bool = False

    @classmethod
    def from_samples(cls, text: str, role: Role, samples: Floats, rate: int, purpose: Purpose) -> "NewTake":
        check_rate(rate)
        samples = to_mono(samples)
        check_length(len(samples) / rate)
        if not len(samples):
            raise AudioError("the take is empty")
        return cls(text, role, encode_flac(samples, rate), ".flac", purpose)


class Voice:
    """A voice folder. Every change is on disk when its method returns, and other processes' changes are kept.

    Whatever is computed from one take lives under `derived` or `cache`, in a file whose name starts with
    the take's id. Removing a take removes those files and everything computed from several takes.
    """

    def __init__(self, path: Path, manifest: Manifest, *, building: bool = True) -> None:
        self.path = path
        self.manifest = manifest
        self._building = building

    @classmethod
    def open(cls, path: Path | str) -> "Voice":
        return cls(Path(path), _read_manifest(Path(path)))

    @classmethod
    def create(cls, path: Path | str, *, language: str = "en", name: str | None = None) -> "Voice":
        path = Path(path)
        load_language(language)
        if path.exists() and (not path.is_dir() or any(not item.name.startswith(".") for item in path.iterdir())):
            raise VoiceError(f"cannot create a voice in {path}: it exists and is not an empty folder")
        voice = cls(
            path, Manifest(FORMAT, uuid.uuid4().hex, name or path.resolve().name, language, created=timestamp())
        )
        with voice._locked(creating=True):
            path.chmod(0o700)
            if not (path / MANIFEST_FILE).exists():
                voice._write(voice.manifest)
        return cls.open(path)

    @staticmethod
    def exists(path: Path | str) -> bool:
        return (Path(path) / MANIFEST_FILE).exists()

    @property
    def derived(self) -> Path:
        """Where building puts what it computes. It can be deleted at any time."""
        return self.path / "derived"

    @property
    def cache(self) -> Path:
        """Where converting puts what it computes, since converting never changes the voice."""
        return _caches() / hashlib.sha256(self._cache_key).hexdigest()[:20]

    @property
    def _cache_key(self) -> bytes:
        """Only the manifest can give it, so however the folder is deleted, what is left in the cache is unreadable."""
        return hashlib.sha256(self.manifest.id.encode()).digest()

    @property
    def listening(self) -> Path:
        """The listening tests' answers, which cannot be rebuilt."""
        return self.path / "listening"

    @property
    def documents(self) -> Path:
        return self.path / "documents"

    def frozen(self) -> "Voice":
        """The voice as it is now, for work that must not see it change halfway."""
        return Voice(self.path, self.manifest, building=self._building)

    def for_converting(self) -> "Voice":
        """The same voice, but `keep` leaves its folder alone and writes to the cache."""
        return Voice(self.path, self.manifest, building=False)

    def kept(self, name: str, kind: type[Record]) -> Record | None:
        """What `keep` stored under this name, unless it is missing or damaged."""
        built = load_record(self.derived / f"{name}.npz", kind)
        return built or load_record(self.cache / f"{name}.npz", kind, self._cache_key)

    def keep(self, name: str, record: Record) -> Record:
        """Store something that can be computed again."""
        folder = self.derived if self._building else self.cache
        path = folder / f"{name}.npz"
        if not self.exists(self.path):  # Work that outlives its voice must leave nothing behind.
            return record
        try:
            save_record(path, record, self._cache_key if folder == self.cache else None)
            # Asked after writing: a deletion that comes any later finds the file itself.
            if self._source_was_deleted(path):
                path.unlink(missing_ok=True)
        except OSError as error:
            # A cache that cannot be written only costs time. A file that vanished went with its takes.
            if self._building and not isinstance(error, FileNotFoundError):
                raise VoiceError(f"cannot write to {folder}: {error.strerror}") from error
        return record

    def take_path(self, take: Take) -> Path:
        return self.path / "takes" / take.file

    def picture_path(self, entry: Entry) -> Path | None:
        return self.path / "pictures" / entry.picture if entry.picture else None

    def files(self) -> list[Path]:
        """The takes and pictures that the manifest names."""
        pictures = filter(None, map(self.picture_path, self.manifest.entries))
        return list(dict.fromkeys([*map(self.take_path, self.manifest.takes), *pictures]))

    def read_take(self, take: Take) -> Floats:
        return read_audio(self.take_path(take))

    def change(self, edit: Callable[[Manifest], Manifest]) -> None:
        """Apply `edit` to the manifest as it now is on disk."""
        with self._locked():
            changed = edit(_read_manifest(self.path))
            if encode_manifest(changed) != (self.path / MANIFEST_FILE).read_bytes():  # An older format differs too.
                self._write(changed)
            self.manifest = changed

    def record(self, text: str, role: Role, samples: Floats, rate: int, *, purpose: Purpose = "enrolment") -> Take:
        """Store a take as the microphone gave it."""
        return self.add([NewTake.from_samples(text, role, samples, rate, purpose)])[0]

    def add(self, new_takes: Iterable[NewTake], entries: Iterable[Entry] = ()) -> list[Take]:
        """Add takes and entries, all or none. Those already here stay as they are. Returns the takes as stored."""
        stored: list[Take] = []

        def extend(manifest: Manifest) -> Manifest:
            listed = EntryIndex(manifest.entries)
            takes = {take.id: take for take in manifest.takes}

            def enter(entry: Entry) -> str:
                if not text_key(entry.text):
                    raise VoiceError(f"the text {entry.text!r} has no words")
                return listed.find_or_add(replace(entry, text=" ".join(entry.text.split()))).text

            for entry in entries:
                enter(entry)
            for new in new_takes:
                take = _describe(replace(new, text=enter(Entry(new.text, phrase=new.purpose != "check"))), takes)
                if take.role == "helper":  # Their last take is the one in use, so adding one again brings it back.
                    take = takes.pop(take.id, take)
                take = takes.setdefault(take.id, take)
                # Sound first, manifest last: a crash leaves at worst a file that nothing names.
                if not self.take_path(take).exists() or self.take_path(take).read_bytes() != new.data:
                    with atomic_write(self.take_path(take)) as file:
                        file.write(new.data)
                stored.append(take)
            return replace(manifest, entries=tuple(listed), takes=tuple(takes.values()))

        try:
            self.change(extend)
        except BaseException:
            with suppress(VoiceError):
                self.sweep()  # On a full disk, the files that nothing names are taking the room.
            raise
        return stored

    def remove_takes(self, takes: Iterable[Take], *, added: float = 0) -> None:
        """Delete takes, their corrections and all that was computed from them. The voice then needs building.

        A caller that knows when they were `added`, as a file time, spares what was computed before that.
        """
        gone = {take.id: take for take in takes}

        def without(manifest: Manifest) -> Manifest:
            old = manifest.corrections
            corrections = replace(
                old,
                excluded=tuple(take for take in old.excluded if take not in gone),
                labels={take: labels for take, labels in old.labels.items() if take not in gone},
            )
            kept = tuple(take for take in manifest.takes if take.id not in gone)
            to_redo = tuple(take for take in manifest.to_redo if take not in gone)
            self._remove_computed(kept, added)  # First, so that a crash cannot leave the take in the dictionary.
            # What was said in conversation is private, so its text goes with its take.
            private = {take.text for take in gone.values() if take.purpose == "learnt"} - {take.text for take in kept}
            entries = tuple(entry for entry in manifest.entries if entry.phrase or entry.text not in private)
            return replace(manifest, entries=entries, takes=kept, corrections=corrections, to_redo=to_redo)

        self.change(without)
        self.sweep()
        self._remove_computed(self.manifest.takes, added)  # What was being written meanwhile.

    def sweep(self) -> None:
        """Delete the takes and pictures that the manifest no longer names, and any that a crash left behind."""
        shutil.rmtree(_caches().with_name("voices"), ignore_errors=True)  # Format 1 cached its texts in the clear.
        with self._locked():
            self.manifest = _read_manifest(self.path)
            named = set(self.files())
            patterns = ("takes/*", "pictures/*", ".*.partial", "documents/.*.partial")
            for path in (path for pattern in patterns for path in self.path.glob(pattern)):
                if path not in named and _OWN_FILE.fullmatch(path.name):
                    path.unlink(missing_ok=True)

    def delete(self) -> None:
        """Delete the whole voice and its cache. The manifest goes last, so a failed attempt can be repeated."""
        self.sweep()
        shutil.rmtree(self.cache, ignore_errors=True)
        with self._locked():
            for path in sorted(self.path.iterdir(), key=lambda path: path.name == MANIFEST_FILE):
                # Hidden files may have been in the folder before it became a voice.
                if not path.name.startswith(".") or _OWN_FILE.fullmatch(path.name):
                    shutil.rmtree(path) if path.is_dir() and not path.is_symlink() else path.unlink()
        shutil.rmtree(self.cache, ignore_errors=True)  # What was being written meanwhile.
        for name in (".lock", ".adapting.lock"):
            (self.path / name).unlink(missing_ok=True)
        with suppress(OSError):
            self.path.rmdir()

    def _remove_computed(self, remaining: Iterable[Take], since: float) -> None:
        """All that was written from `since` on, but for what was computed from one remaining take alone."""
        kept = {take.id for take in remaining}
        for folder, _, names in [*os.walk(self.derived), *os.walk(self.cache)]:
            for name in names:
                with suppress(FileNotFoundError):
                    if _source_of(name) not in kept and Path(folder, name).lstat().st_mtime >= since:
                        Path(folder, name).unlink()

    def _source_was_deleted(self, computed: Path) -> bool:
        source = _source_of(computed.name)
        if take := next((take for take in self.manifest.takes if take.id == source), None):
            return not self.take_path(take).exists()
        remaining = _read_manifest(self.path).takes if self.exists(self.path) else ()
        return not {take.id for take in self.manifest.takes} <= {take.id for take in remaining}

    @contextmanager
    def _locked(self, *, creating: bool = False) -> Iterator[None]:
        if not creating and not self.exists(self.path):  # Locking would bring a deleted voice's folder back.
            raise VoiceError(f"there is no voice in {self.path}")
        try:
            make_private_folder(self.path)
            with FileLock(self.path / ".lock", timeout=_LOCK_SECONDS):
                yield
        except Timeout as error:
            raise VoiceError(f"cannot change the voice {self.path}: another program is changing it") from error
        except OSError as error:
            raise VoiceError(f"cannot change the voice {self.path}: {error.strerror}") from error

    def _write(self, manifest: Manifest) -> None:
        with atomic_write(self.path / MANIFEST_FILE) as file:
            file.write(encode_manifest(manifest))


def _caches() -> Path:
    return platformdirs.user_cache_path("ownvoice", appauthor=False) / "sealed"


def _read_manifest(path: Path) -> Manifest:
    try:
        return decode_manifest((path / MANIFEST_FILE).read_bytes())
    except (FileNotFoundError, NotADirectoryError) as error:
        raise VoiceError(f"there is no voice in {path}") from error
    except OSError as error:
        raise VoiceError(f"cannot open the voice {path}: {error.strerror}") from error
    except VoiceError as error:
        raise VoiceError(f"cannot open the voice {path}: {error}") from error


def _source_of(name: str) -> str:
    """The id of the take that a computed file came from, if it came from one alone."""
    return re.split(r"[-.]", name)[0]


def _describe(new: NewTake, stored: Mapping[str, Take]) -> Take:
    """The id comes from the content, so adding the same recording again finds the same take."""
    # Fixed by format 1, and unlike `text_key` it must never change. It cannot tell "Channel +" from "Channel -".
    letters = re.sub(r"[^\w' ]", " ", unicodedata.normalize("NFKC", new.text).casefold().replace("’", "'"))
    for name in (" ".join(letters.split()), f"={new.text}"):
        identity = hashlib.sha256(f"{new.role}\n{name}\n".encode() + new.data).hexdigest()[:20]
        if identity not in stored or stored[identity].text == new.text:
            break
    suffix = new.suffix.lower() if re.fullmatch(r"\.[A-Za-z0-9]{1,8}", new.suffix) else ".audio"
    return Take(identity, new.text, new.role, identity + suffix, timestamp(), new.purpose, new.synthetic)
