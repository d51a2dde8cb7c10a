"""English text as IPA with stress marks, for the synthetic reference voice."""

import gzip
import re
import tomllib
from collections.abc import Sequence
from functools import cache
from typing import Any

from ownvoice.text.english import pronounce, spoken_words
from ownvoice.text.language import Pronunciation, language_folder

_REDUCED = ("AH", "IH", "ER")


def transcribe(text: str) -> str:
    clauses = []
    for clause, mark in re.findall(r"(.+?)(?:([,.;:!?])(?:\s+|$)|$)", text.strip()):
        words = spoken_words(clause)
        spelt = [_word(word, weak=word in _table()["weak"] and at < len(words)) for at, word in enumerate(words, 1)]
        if spelt:
            clauses.append(" ".join(spelt) + (mark or "."))
    return " ".join(clauses)


def usual_stress(vowels: Sequence[str]) -> int:
    """The first full vowel before the last syllable, or else the first. The exceptions are listed."""
    return next((at for at, vowel in enumerate(vowels[:-1]) if vowel not in _REDUCED), 0)


def _word(word: str, *, weak: bool) -> str:
    phones = pronounce(word)[0][0]
    nuclei = [at for at, phone in enumerate(phones) if phone in _table()["vowels"]]
    syllable = _exceptions().get(word, usual_stress([phones[at] for at in nuclei]))
    stressed = nuclei[min(syllable, len(nuclei) - 1)] if nuclei and not weak else -1
    return "".join(_symbol(phones, at, stressed=at == stressed) for at in range(len(phones)))


def _symbol(phones: Pronunciation, at: int, *, stressed: bool) -> str:
    table = _table()
    before, phone, after = ("", *phones, "")[at : at + 3]
    if phone == "R" and before in table["before_r"] and after not in table["vowels"]:
        return ""
    if phone in table["consonants"]:
        return str(table["consonants"][phone])
    symbols = table["vowels"] | ({} if stressed else table["unstressed"]) | (table["before_r"] if after == "R" else {})
    return "ˈ" * stressed + str(symbols[phone]) + "ɹ" * (phone == "ER" and after in table["vowels"])


@cache
def _table() -> dict[str, Any]:
    return tomllib.loads((language_folder("en") / "transcription.toml").read_text(encoding="utf-8"))


@cache
def _exceptions() -> dict[str, int]:
    lines = gzip.decompress((language_folder("en") / "stress.txt.gz").read_bytes()).decode().splitlines()
    return {word: int(syllable) for word, syllable in map(str.split, lines)}
