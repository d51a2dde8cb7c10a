"""Which texts are too weighty to speak unasked."""

from ownvoice.text.coverage import phonemes_in
from ownvoice.voice.entries import always_ask
from ownvoice.voice.manifest import Entry, Manifest


def must_ask(text: str, manifest: Manifest) -> bool:
    """ "Know" is no safer than "no", so a mark covers all that sounds the same."""
    language = manifest.language
    phonemes = phonemes_in(text, language)
    alike = [entry for entry in manifest.entries if entry.phrase and phonemes_in(entry.text, language) == phonemes]
    return any(always_ask(entry, language) for entry in [manifest.entry(text) or Entry(text), *alike])
