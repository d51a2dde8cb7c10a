"""Synthetic helper's takes, for a voice that has no helper yet: its dictionary needs pairs."""

from ownvoice.dsp.files import encode_flac
from ownvoice.progress import Progress, tracked
from ownvoice.synthesis.reference import ReferenceVoice, reference_ready
from ownvoice.voice.folder import NewTake, Voice
from ownvoice.voice.manifest import ENOUGH_REAL_PAIRS, Manifest
from ownvoice.voice.pronunciations import language_of


def unpaired_texts(manifest: Manifest) -> list[str]:
    """The enrolled texts that only the speaker has recorded. None once the helper's own takes make the dictionary."""
    if sum(not pair.helper.synthetic for pair in manifest.pairs()) >= ENOUGH_REAL_PAIRS:
        return []
    # An excluded take counts as recorded, or a stand-in that the clinician left out would come back.
    recorded = {take.text for take in manifest.takes if take.role == "helper"}
    enrolled = (take.text for take in manifest.usable_takes("speaker") if take.purpose == "enrolment")
    return [text for text in dict.fromkeys(enrolled) if text not in recorded]


def add_stand_ins(voice: Voice, progress: Progress) -> None:
    """Does nothing unless the reference voice is installed."""
    language, takes = language_of(voice), []
    if not reference_ready(language.code):
        return
    for text in tracked(unpaired_texts(voice.manifest), "Reading typed phrases", progress):
        if (reading := language.read(text)).sentences and not reading.unreadable:
            read = ReferenceVoice(language.code).read(reading)
            takes.append(NewTake(text, "helper", encode_flac(read.samples, read.rate), ".flac", synthetic=True))
    if takes:
        voice.add(takes)
