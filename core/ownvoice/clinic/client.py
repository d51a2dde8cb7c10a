"""The facts about a client that the window and the report show. Each is worked out here alone, so they agree."""

from contextlib import suppress
from dataclasses import dataclass

from ownvoice.errors import VoiceError
from ownvoice.translation import tr
from ownvoice.voice.consent import MAX_NAME_LENGTH, own_takes
from ownvoice.voice.documents import change_document, read_document
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import ROLES, Manifest, timestamp

MAX_NOTES_LENGTH = 10_000  # Characters: about two pages.


@dataclass(frozen=True)
class Client:
    """What the clinician wrote for the report. It is a document of the voice."""

    name: str = ""  # Or a code.
    clinician: str = ""
    notes: str = ""

    def __post_init__(self) -> None:
        if max(len(self.name), len(self.clinician)) > MAX_NAME_LENGTH:
            raise VoiceError(tr("A name can have at most {count} characters.").format(count=MAX_NAME_LENGTH))
        if len(self.notes) > MAX_NOTES_LENGTH:
            raise VoiceError(tr("The notes can have at most {count} characters.").format(count=MAX_NOTES_LENGTH))


@dataclass(frozen=True)
class Usage:
    """A document of the voice."""

    last_used: str = ""  # ISO 8601.


def note_use(voice: Voice) -> None:
    change_document(Voice.open(voice.path), Usage, lambda _: Usage(timestamp()))


def last_used(voice: Voice) -> str:
    """The date. A damaged note of it is not worth an error."""
    with suppress(VoiceError):
        return read_document(voice, Usage).last_used[:10]
    return ""


def made_on(manifest: Manifest) -> str:
    """A voice that does not say dates from its first take or consent."""
    times = [*(take.recorded for take in manifest.takes), *(consent.given for consent in manifest.consents)]
    return (manifest.created or min(times, default=""))[:10]


def count_takes(manifest: Manifest) -> int:
    """Those that the two people made."""
    return sum(len(own_takes(manifest, role)) for role in ROLES)


def private_texts(manifest: Manifest) -> set[str]:
    """Those known only from conversation. Nobody is asked to read them, and no report prints them."""
    listed = {entry.text for entry in manifest.entries if entry.phrase}
    recorded = {take.text for take in manifest.takes if take.purpose != "learnt"}
    return {take.text for take in manifest.takes} - recorded - listed
