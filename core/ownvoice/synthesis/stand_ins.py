"""Synthetic takes for typed phrases, used until the helper records them."""

from ownvoice.dsp.files import encode_flac
from ownvoice.dsp.samples import RATE
from ownvoice.progress import Progress, tracked
from ownvoice.synthesis.reference import ReferenceVoice, reference_ready
from ownvoice.text.english import spoken_words
from ownvoice.voice.folder import NewTake, Voice
from ownvoice.voice.manifest import Manifest

MOST_WORDS = 60  # A longer text is no phrase, and would take gigabytes to synthesise.


def typed_phrases(manifest: Manifest) -> list[str]:
    """The phrases that a stand-in could read. Only an English voice has any."""
    if manifest.language != "en":
        return []
    # An excluded take counts as recorded, or a stand-in that the clinician left out would come back.
    recorded = {take.text for take in manifest.takes if take.role == "helper"}
    typed = [entry.text for entry in manifest.entries if entry.phrase and entry.text not in recorded]
    return [text for text in typed if 0 < len(spoken_words(text)) <= MOST_WORDS]


def add_stand_ins(voice: Voice, progress: Progress) -> None:
    """Does nothing unless the reference voice is installed."""
    if reference_ready() and (texts := typed_phrases(voice.manifest)):
        reader = ReferenceVoice()
        # A list, not a generator: the voice is locked while takes are added.
        voice.add(
            [
                NewTake(text, "helper", encode_flac(reader.read(text), RATE), ".flac", synthetic=True)
                for text in tracked(texts, "Reading typed phrases", progress)
            ]
        )
