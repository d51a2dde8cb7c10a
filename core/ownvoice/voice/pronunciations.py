"""The words that a person has corrected, which their voice then reads as they asked."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from ownvoice.errors import VoiceError
from ownvoice.text.characters import tidy
from ownvoice.text.language import Language, load_language
from ownvoice.text.spoken import Reading
from ownvoice.voice.documents import DocumentError, change_document, read_document
from ownvoice.voice.folder import Voice

MAX_CORRECTION_LENGTH = 80


@dataclass(frozen=True)
class Pronunciations:
    respellings: dict[str, str] = field(default_factory=dict)  # By the word as it is written.


def language_of(voice: Voice) -> Language:
    """The voice's language, with its corrections. Damage to those must not silence the speaker: `respell` names it."""
    language = load_language(voice.manifest.language)
    with suppress(DocumentError):
        if respellings := read_document(voice, Pronunciations).respellings:
            return replace(language, respellings=respellings)
    return language


def read_for(voice: Voice, text: str) -> Reading:
    return language_of(voice).read(text)


def respell(voice: Voice, word: str, respelling: str) -> None:
    """From now on read `word` as `respelling`: any text that can be read, or in English IPA between slashes."""
    word, respelling = tidy(word), tidy(respelling)
    for text in (word, respelling):
        if not 0 < len(text) <= MAX_CORRECTION_LENGTH:
            raise VoiceError(f"expected a word of 1 to {MAX_CORRECTION_LENGTH} characters, got {len(text)}")
    language = load_language(voice.manifest.language)
    if not respelling.startswith("/"):
        language.read(respelling).require_readable()
    replace(language, respellings={word: respelling}).read(word).require_readable()
    change_document(voice, Pronunciations, lambda old: Pronunciations(_without(old, word) | {word: respelling}))


def forget_respelling(voice: Voice, word: str) -> None:
    change_document(voice, Pronunciations, lambda old: Pronunciations(_without(old, tidy(word))))


def _without(pronunciations: Pronunciations, word: str) -> dict[str, str]:
    """Case does not tell words apart, unless one is all in capitals."""
    return {
        other: respelling
        for other, respelling in pronunciations.respellings.items()
        if (other.casefold(), other.isupper()) != (word.casefold(), word.isupper())
    }
