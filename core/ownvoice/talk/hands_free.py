"""When a text may be spoken unasked."""

from ownvoice.recognition.hypothesis import Recognition
from ownvoice.settings import Settings
from ownvoice.speaker.verification import Match
from ownvoice.text.coverage import phonemes_in
from ownvoice.voice.entries import always_ask
from ownvoice.voice.manifest import Entry, Manifest


def text_to_speak(recognition: Recognition, match: Match, settings: Settings, manifest: Manifest) -> str | None:
    if not (settings.hands_free and recognition.certain and match is Match.CLOSE):
        return None
    text = recognition.hypotheses[0].text
    return None if settings.respect_always_ask and _must_ask(text, manifest) else text


def _must_ask(text: str, manifest: Manifest) -> bool:
    """A mark covers all that sounds the same: "know" is no safer than "no"."""
    language = manifest.language
    phonemes = phonemes_in(text, language)
    alike = [entry for entry in manifest.entries if entry.phrase and phonemes_in(entry.text, language) == phonemes]
    return any(always_ask(entry, language) for entry in [manifest.entry(text) or Entry(text), *alike])
