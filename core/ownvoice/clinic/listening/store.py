"""A voice's listening tests on disk: one JSON file each in its `listening` folder."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from ownvoice.clinic.listening.design import check_new_listener, plan_participant
from ownvoice.clinic.listening.records import FORMAT, Answer, ListeningError, ListeningTest, Participant
from ownvoice.clinic.listening.stimuli import prepare_stimuli, remove_stimuli
from ownvoice.errors import OwnvoiceError
from ownvoice.files import atomic_write
from ownvoice.progress import Progress, ignore_progress
from ownvoice.voice.folder import Voice

_LOCK_SECONDS = 5  # A change takes milliseconds, so whoever holds the lock longer is stuck.


class ListeningStore:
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
            stored = msgspec.json.decode(path.read_bytes(), type=dict)
            if msgspec.convert(stored.get("format"), int) > FORMAT:
                raise ListeningError("it needs a newer Ownvoice")
            if "sittings" in stored:  # As format 1 called them.
                stored |= {"format": FORMAT, "participants": stored["sittings"]}
            test = msgspec.convert(stored, ListeningTest)
            if test.id != identity or not test.is_consistent():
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

    def plan_listener(self, test: ListeningTest, name: str) -> Participant:
        """What a new listener would hear. Nothing is stored."""
        others = [other for other in self.tests()[0] if other.id != test.id]
        return plan_participant(self.read(test.id), name, others)

    def add_listener(self, test: ListeningTest, name: str) -> tuple[ListeningTest, Participant]:
        participant = self.plan_listener(test, name)
        return self.admit(test, participant), participant

    def admit(self, test: ListeningTest, participant: Participant) -> ListeningTest:
        """Store a planned listener, unless they are there already."""
        with self._locked():
            test = self.read(test.id)
            if any(other.id == participant.id for other in test.participants):
                return test
            check_new_listener(test, participant.listener)
            return self._write(replace(test, participants=(*test.participants, participant)))

    def remove_listener(self, test: ListeningTest, participant: Participant) -> ListeningTest:
        """The next listener takes their place in the counterbalancing."""
        with self._locked():
            test = self.read(test.id)
            return self._write(
                replace(test, participants=tuple(kept for kept in test.participants if kept.id != participant.id))
            )

    def mark_played(self, test: ListeningTest, participant: Participant) -> ListeningTest:
        """The participant's next trial has begun to sound."""
        return self.change(
            test, participant, lambda now: replace(now, played=max(now.played, len(participant.answers) + 1))
        )

    def answer(self, test: ListeningTest, participant: Participant, answer: Answer) -> ListeningTest:
        """Answer the participant's next trial, unless another window has."""

        def extend(now: Participant) -> Participant:
            return replace(now, answers=(*now.answers, answer)) if now.answers == participant.answers else now

        return self.change(test, participant, extend)

    def change(
        self, test: ListeningTest, participant: Participant, edit: Callable[[Participant], Participant]
    ) -> ListeningTest:
        """Apply `edit` to the participant as it now is on disk."""
        with self._locked():
            test = self.read(test.id)
            changed = edit(test.participant(participant.id))
            test = replace(
                test, participants=tuple(changed if old.id == changed.id else old for old in test.participants)
            )
            if not test.is_consistent():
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
