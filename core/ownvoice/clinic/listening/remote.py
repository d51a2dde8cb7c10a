"""A test for a listener elsewhere: one HTML file out, and one file of answers back."""

import base64
from collections.abc import Mapping
from dataclasses import dataclass, replace
from importlib.resources import files
from pathlib import Path
from string import Template

import msgspec

from ownvoice.clinic.listening.presentation import present
from ownvoice.clinic.listening.records import (
    FORMAT,
    INTELLIGIBILITY,
    Answer,
    ListeningError,
    ListeningTest,
    Participant,
)
from ownvoice.clinic.listening.stimuli import level_tone, prepare_stimuli
from ownvoice.clinic.listening.store import ListeningStore
from ownvoice.dsp.files import encode_flac, read_audio
from ownvoice.dsp.samples import RATE
from ownvoice.files import atomic_write
from ownvoice.progress import Progress, ignore_progress, tracked
from ownvoice.voice.consent import missing_consents
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import Identifier

_LARGEST_ANSWERS = 1_000_000  # Bytes: ten times what the longest answers to the largest test would fill.


@dataclass(frozen=True)
class Question:
    prompt: str
    options: tuple[str, ...]  # None: the trial's words or, if it has none, a box to type in.


@dataclass(frozen=True)
class Script:
    """All that a listener reads, in their language."""

    language: str
    introduction: str
    sounds: tuple[str, ...]  # A name for each of a screen's sounds.
    questions: tuple[Question, ...]
    labels: Mapping[str, str]


class _Returned(msgspec.Struct, rename={"participant": "sitting"}):  # Tests that were sent out long ago write this key.
    format: int
    test: Identifier
    participant: Identifier
    answers: tuple[Answer, ...]


def export_test(
    store: ListeningStore,
    test: ListeningTest,
    participant: Participant,
    script: Script,
    path: Path,
    progress: Progress = ignore_progress,
) -> None:
    """The file holds no name, no condition and no right answer, and loads nothing from anywhere.

    A new listener joins the test only as their file is written.
    """
    if missing_consents(Voice.open(store.voice.path).manifest, "sharing"):
        raise ListeningError("consent to sending recordings to outside listeners is not recorded")
    prepare_stimuli(store.voice, test, progress)
    screens = [present(store.voice, test, trial) for trial in participant.trials]
    content = {
        "format": FORMAT,
        "test": test.id,
        "sitting": participant.id,
        "once": test.kind in INTELLIGIBILITY,
        "answers": participant.answers,
        "script": script,
        "level": _embedded(encode_flac(level_tone(), RATE)),
        "screens": [
            {
                "sounds": [_embedded(encode_flac(read_audio(sound), RATE)) for sound in presentation.sounds],
                "text": presentation.text,
                "words": presentation.words,
            }
            for presentation in tracked(screens, "Preparing the sounds", progress)
        ],
    }
    page, style, code = (
        (files("ownvoice_resources") / "listening" / f"test.{suffix}").read_text(encoding="utf-8")
        for suffix in ("html", "css", "js")
    )
    data = msgspec.json.encode(content).decode().replace("<", "\\u003c")  # No text can end the script element.
    with atomic_write(path) as file:
        file.write(Template(page).substitute(style=style, code=code, data=data).encode())
        store.admit(test, replace(participant, elsewhere=True))


def import_answers(store: ListeningStore, path: Path) -> tuple[ListeningTest, Participant]:
    """Importing the same answers again, or fewer of them, changes nothing."""
    try:
        with path.open("rb") as file:
            returned = msgspec.json.decode(file.read(_LARGEST_ANSWERS).decode("utf-8-sig"), type=_Returned)
    except OSError as error:
        raise ListeningError(f"cannot read {path}: {error.strerror}") from error
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise ListeningError("that is not the file of answers that a listening test saves") from error
    if returned.format > FORMAT:
        raise ListeningError("those answers need a newer Ownvoice")
    test = next((test for test in store.tests()[0] if test.id == returned.test), None)
    if not test:
        raise ListeningError("those answers are to a test that this voice does not have")

    def merge(participant: Participant) -> Participant:
        if any(old != new for old, new in zip(participant.answers, returned.answers, strict=False)):
            raise ListeningError("those answers differ from the earlier ones: each listener needs their own file")
        return replace(participant, answers=max(participant.answers, returned.answers, key=len))

    test = store.change(test, test.participant(returned.participant), merge)
    return test, test.participant(returned.participant)


def _embedded(flac: bytes) -> str:
    return "data:audio/flac;base64," + base64.b64encode(flac).decode()
