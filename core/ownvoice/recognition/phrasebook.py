"""Until enrolment.building has moved to `recognition_is_built`."""

from ownvoice.recognition.build import fingerprint, recognition_is_built
from ownvoice.voice.folder import Voice

__all__ = ["Phrasebook", "find_kept", "fingerprint"]
Phrasebook = None


def find_kept(voice: Voice, *_: object) -> bool | None:
    return recognition_is_built(voice) or None
