"""The voices on this computer."""

import shutil
import uuid
from dataclasses import dataclass, replace
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout

from ownvoice.errors import VoiceError
from ownvoice.files import make_private_folder
from ownvoice.progress import Progress, ignore_progress
from ownvoice.voice.archive import unpack_voice
from ownvoice.voice.folder import Voice

MAX_NAME_LENGTH = 80


@dataclass(frozen=True)
class Listing:
    voices: list[Voice]  # By name.
    problems: list[str]  # One for each voice that will not open.


class Library:
    """Folders are named at random, so a person's name is in no path and renaming moves nothing."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or platformdirs.user_data_path("ownvoice", appauthor=False) / "voices"
        self._staging = self.folder / ".importing"

    def listing(self) -> Listing:
        self._clear_interrupted_import()
        voices, problems = [], []
        for path in filter(Voice.exists, self.folder.glob("[!.]*")):
            try:
                voices.append(Voice.open(path))
            except VoiceError as error:
                problems.append(str(error))
        return Listing(sorted(voices, key=lambda voice: voice.manifest.name.casefold()), problems)

    def create(self, name: str, language: str) -> Voice:
        return Voice.create(self._new_folder(), language=language, name=self._unused(_checked(name)))

    def rename(self, voice: Voice, name: str) -> None:
        name = self._unused(_checked(name), voice)
        voice.change(lambda manifest: replace(manifest, name=name))

    def import_voice(self, file: Path | str, passphrase: str = "", progress: Progress = ignore_progress) -> Voice:
        """Add an exported voice as a new one, whole or not at all. It never replaces a voice that is here."""
        folder = self._new_folder()
        try:
            with self._importing():
                shutil.rmtree(self._staging, ignore_errors=True)
                try:
                    voice = unpack_voice(Path(file), self._staging, passphrase, progress)
                    self.rename(voice, voice.manifest.name.strip()[:MAX_NAME_LENGTH] or Path(file).stem)
                    self._staging.rename(folder)
                finally:
                    shutil.rmtree(self._staging, ignore_errors=True)
        except Timeout as error:
            raise VoiceError("another voice is being imported: wait for it to finish") from error
        return Voice.open(folder)

    def _new_folder(self) -> Path:
        try:
            make_private_folder(self.folder)
        except OSError as error:
            raise VoiceError(f"cannot write to {self.folder}: {error.strerror}") from error
        return self.folder / uuid.uuid4().hex[:12]

    def _unused(self, name: str, own: Voice | None = None) -> str:
        """Two voices with one name would be easy to mix up, and to delete in error."""
        others = (voice for voice in self.listing().voices if not own or voice.manifest.id != own.manifest.id)
        taken = {voice.manifest.name for voice in others}
        choices = [name, *(f"{name} ({number})" for number in range(2, len(taken) + 2))]
        return next(choice for choice in choices if choice not in taken)

    def _importing(self) -> FileLock:
        return FileLock(self.folder / ".lock", timeout=0)

    def _clear_interrupted_import(self) -> None:
        if self._staging.exists():
            try:
                with self._importing():
                    shutil.rmtree(self._staging, ignore_errors=True)
            except OSError:  # Timeout is one: the import is still running.
                pass


def _checked(name: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise VoiceError(f"expected a name of 1 to {MAX_NAME_LENGTH} characters, got {len(name)}")
    return name
