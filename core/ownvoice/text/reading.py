"""The text front end: written text to spoken words and phonemes, for alignment, recognition and synthesis alike."""

from dataclasses import replace

from ownvoice.text.language import load_language
from ownvoice.text.spoken import Reading, ReadingError, Respellings, Sentence, SpokenWord

__all__ = ["Reading", "ReadingError", "Sentence", "SpokenWord", "read_text"]


def read_text(text: str, language_code: str, respellings: Respellings | None = None) -> Reading:
    """What cannot be read is no error here: it is listed in the reading."""
    return replace(load_language(language_code), respellings=respellings or {}).read(text)
