"""A voice's listening tests on disk: one JSON file each in its `listening` folder."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from ownvoice.clinic.listening.design import plan_sitting
from ownvoice.clinic.listening.records import FORMAT, Answer, ListeningError, ListeningTest, Sitting
from ownvoice.clinic.listening.stimuli import prepare_stimuli, remove_stimuli
from ownvoice.errors import OwnvoiceError
from ownvoice.files import atomic_write
from ownvoice.progress import Progress, ignore_progress
from ownvoice.voice.folder import Voice

_LOCK_SECONDS = 5


@dataclass(frozen=True)
class _Header:
    format: int


class Shelf:
    """Every change is on disk when its method returns, and other windows' changes are kept."""

    def __init__(self, voice: Voice) -> None:
        self.voice = voice
        self._folder = voice.listening

    def tests(self) -> tuple[list[ListeningTest], list[str]]:
        """Those that can be read, oldest first, and what is wrong with each of the rest."""
        tests, problems = [], []
        for path in sorted(self._folder.glob("[!.]*.json")):
            try:
                tests.append(self.read(path.stem))
            except ListeningError as error:
                problems.append(str(error))
        return sorted(tests, key=lambda test: test.made), problems

    def read(self, identity: str) -> ListeningTest:
        path = self._path(identity)
        try:
            data = path.read_bytes()
            if msgspec.json.decode(data, type=_Header).format > FORMAT:
                raise ListeningError("it needs a newer Ownvoice")
            test = msgspec.json.decode(data, type=ListeningTest)
            if test.id != identity or not test.is_sound():
                raise ListeningError("it is damaged")
        except OSError as error:
            raise ListeningError(f"cannot read the listening test {path}: {error.strerror}") from error
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError, OwnvoiceError) as error:
            raise ListeningError(f"cannot read the listening test {path}: {error}") from error
        return test

    def add(self, test: ListeningTest, progress: Progress = ignore_progress) -> ListeningTest:
        """Make a designed test's sounds, then store it."""
        prepare_stimuli(self.voice, test, progress)
        with self._locked():
            return self._write(test)

    def remove(self, test: ListeningTest) -> None:
        with self._locked():
            self._path(test.id).unlink(missing_ok=True)
        remove_stimuli(self.voice, test)

    def add_listener(self, test: ListeningTest, name: str, *, elsewhere: bool = False) -> tuple[ListeningTest, Sitting]:
        with self._locked():
            test = self.read(test.id)
            others = [other for other in self.tests()[0] if other.id != test.id]
            sitting = replace(plan_sitting(test, name, others), elsewhere=elsewhere)
            return self._write(replace(test, sittings=(*test.sittings, sitting))), sitting

    def remove_listener(self, test: ListeningTest, sitting: Sitting) -> ListeningTest:
        """The next listener takes their place in the counterbalancing."""
        with self._locked():
            test = self.read(test.id)
            return self._write(replace(test, sittings=tuple(kept for kept in test.sittings if kept.id != sitting.id)))

    def mark_played(self, test: ListeningTest, sitting: Sitting) -> ListeningTest:
        """The sitting's next trial has begun to sound."""
        return self.change(test, sitting, lambda now: replace(now, played=max(now.played, len(sitting.answers) + 1)))

    def answer(self, test: ListeningTest, sitting: Sitting, answer: Answer) -> ListeningTest:
        """Answer the sitting's next trial, unless another window has."""

        def extend(now: Sitting) -> Sitting:
            return replace(now, answers=(*now.answers, answer)) if now.answers == sitting.answers else now

        return self.change(test, sitting, extend)

    def change(self, test: ListeningTest, sitting: Sitting, edit: Callable[[Sitting], Sitting]) -> ListeningTest:
        """Apply `edit` to the sitting as it now is on disk."""
        with self._locked():
            test = self.read(test.id)
            changed = edit(test.sitting(sitting.id))
            test = replace(test, sittings=tuple(changed if old.id == changed.id else old for old in test.sittings))
            if not test.is_sound():
                raise ListeningError("the answers do not fit this test's questions")
            return self._write(test)

    def _write(self, test: ListeningTest) -> ListeningTest:
        with atomic_write(self._path(test.id)) as file:
            file.write(msgspec.json.encode(test))
        return test

    def _path(self, identity: str) -> Path:
        return self._folder / f"{identity}.json"

    @contextmanager
    def _locked(self) -> Iterator[None]:
        try:
            self._folder.mkdir(mode=0o700, exist_ok=True)
            with FileLock(self._folder / ".lock", timeout=_LOCK_SECONDS):
                yield
        except Timeout as error:
            raise ListeningError("another program is changing this voice's listening tests") from error
        except OSError as error:
            raise ListeningError(f"cannot write to {self._folder}: {error.strerror}") from error
