"""Japanese pronunciations, read from kana."""

import re
import tomllib
import unicodedata
from functools import cache, partial

from ownvoice.errors import AlignmentError
from ownvoice.text.language import Word, language_folder

_KATAKANA_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_VOWELS = ("a", "i", "u", "e", "o")
_GLIDES = {"ゃ": "a", "ゅ": "u", "ょ": "o"}
_SMALL_VOWELS = dict(zip("ぁぃぅぇぉゎ", (*_VOWELS, "a"), strict=True))
_PALATAL = {consonant: consonant + "y" for consonant in "kgnhbpmrd"} | {"t": "ch", "f": "hy", "v": "by"}
_LONG_VOWELS = {("o", "う"), ("e", "い")}
_PARTICLES = {"は": "わ", "へ": "え"}


def pronounce(text: str, *, with_length: bool = False) -> list[Word]:
    """Text with kanji needs its reading after it in brackets: 水（みず）. `with_length` gives a long vowel twice."""
    plain = unicodedata.normalize("NFKC", text).translate(_KATAKANA_TO_HIRAGANA)
    if whole := re.fullmatch(r"[^(]*[一-鿿々][^(]*[^(一-鿿々]\(([^)]+)\)\W*", plain):
        plain = whole[1]
    plain = re.sub(r"[一-鿿々0-9A-Za-z]+\(([^)]+)\)", r"\1", plain)
    words = re.findall(r"\w+", plain)
    if not words:
        raise AlignmentError("the text has no kana")
    spellings = [(word, word[:-1] + _PARTICLES.get(word[-1], word[-1])) for word in words]
    return [list(dict.fromkeys(_read(spelling, with_length) for spelling in word)) for word in spellings]


pronounce_in_full = partial(pronounce, with_length=True)


def _read(word: str, with_length: bool) -> tuple[str, ...]:
    phonemes: list[str] = []
    for kana in word:
        last = phonemes[-1] if phonemes else None
        if kana == "ー" or (last, kana) in _LONG_VOWELS:
            phonemes += phonemes[-1:] * with_length
        elif kana in _GLIDES and len(phonemes) > 1:
            phonemes[-2:] = [_PALATAL.get(phonemes[-2], phonemes[-2]), _GLIDES[kana]]
        elif kana in _SMALL_VOWELS and last in _VOWELS:
            has_consonant = len(phonemes) > 1 and phonemes[-2] not in (*_VOWELS, "N")
            phonemes[-1:] = [*([] if has_consonant else ["w" if last == "u" else "y"]), _SMALL_VOWELS[kana]]
        elif kana in _kana():
            phonemes += _kana()[kana].split() if with_length or _kana()[kana] != last else []
        else:
            raise AlignmentError(f"{kana!r} is not kana: write the text in kana, or add its reading, as in 水（みず）")
    if not phonemes:
        raise AlignmentError(f"{word!r} has no sound")
    return tuple(phonemes)


@cache
def _kana() -> dict[str, str]:
    return tomllib.loads((language_folder("ja") / "kana.toml").read_text(encoding="utf-8"))
