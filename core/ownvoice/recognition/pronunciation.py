"""How texts sound, quickly enough for dozens of hypotheses at each key press."""

import re
from functools import lru_cache

from ownvoice.text.identity import text_key
from ownvoice.text.language import load_language

Pronounced = tuple[tuple[str, ...], ...]

_REMEMBERED = 32_768  # More than the longest list has lines.


def spoken_form(text: str, language: str) -> str:
    """As the decoder should write it: English numbers and signs as words. Japanese keeps its kanji."""
    return text_key(text) if language == "en" else text


@lru_cache(_REMEMBERED)
def pronounce(text: str, language: str) -> Pronounced:
    """Equal for texts that sound the same. English words as phonemes; Japanese, having no spaces, kana by kana."""
    if language == "en":
        return tuple(_phonemes(word, language) or (word,) for word in _english_words(text))
    return tuple((kana,) for kana in text_key(text).replace(" ", ""))


@lru_cache(_REMEMBERED)
def phoneme_numbers(text: str, language: str) -> tuple[int, ...]:
    """Without what cannot be read."""
    numbers = load_language(language).phonemes.index
    words = _english_words(text) if language == "en" else [text]
    return tuple(numbers(phoneme) for word in words for phoneme in _phonemes(word, language))


def _english_words(text: str) -> list[str]:
    """The decoder's own texts are words already, and reading each would take longer than decoding it."""
    return (text.lower() if re.fullmatch("[A-Za-z' ]+", text) else text_key(text)).split()


@lru_cache(_REMEMBERED)
def _phonemes(text: str, language: str) -> tuple[str, ...]:
    return tuple(phoneme for word in load_language(language).read(text).spoken_words for phoneme in word.phonemes)
