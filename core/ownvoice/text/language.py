"""A language's phonemes, their categories, and how its texts are pronounced."""

import importlib
import tomllib
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

import numpy as np

from ownvoice.arrays import Ints, Mask
from ownvoice.errors import SettingsError
from ownvoice.text.spoken import Reading, ReadingError, Respellings, Word

SILENCE = 0  # The number of the silent phoneme, and of its category, in every language.
MAX_CHARACTERS = 10_000  # Of a text to read: about ten minutes of speech.


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    name: str
    phonemes: tuple[str, ...]
    categories: tuple[str, ...]
    category_of: Ints  # For each phoneme.
    is_vowel: Mask  # For each category.
    is_consonant: Mask  # For each category.
    is_obstruent: Mask  # For each category: plosives and fricatives.
    aligner_phones: dict[str, list[str]]  # The acoustic model's phones for each phoneme.
    ipa: dict[str, str]  # For each phoneme. Silence has "".
    module: str  # The module of this package that has its `read` and `pronounce_in_full`.
    respellings: Respellings = field(default_factory=dict)  # One voice's corrections.

    def read(self, text: str) -> Reading:
        if len(text) > MAX_CHARACTERS:
            raise ReadingError(f"expected a text of at most {MAX_CHARACTERS:,} characters, got {len(text):,}")
        reading: Reading = self._module.read(text, self.respellings)
        return reading

    def pronounce(self, text: str) -> list[Word]:
        """Raises unless all of the text can be read."""
        return [list(word.pronunciations) for word in self.read(text).require_readable().spoken_words]

    def pronounce_in_full(self, text: str) -> list[Word]:
        """Also with what tells words apart but is not aligned: a long vowel is given twice."""
        return [self._module.pronounce_in_full(word) for word in self.read(text).require_readable().spoken_words]

    @property
    def _module(self) -> Any:
        return importlib.import_module(f"ownvoice.text.{self.module}")

    @property
    def is_sonorant(self) -> Mask:
        """For each phoneme: vowels, nasals, semivowels and liquids."""
        return np.asarray(~self.is_obstruent[self.category_of] & (self.category_of != SILENCE))


def language_folder(code: str) -> Traversable:
    return files("ownvoice_resources") / "languages" / code


@cache
def language_table(code: str, name: str) -> dict[str, Any]:
    """One of a language's TOML files."""
    return tomllib.loads((language_folder(code) / f"{name}.toml").read_text(encoding="utf-8"))


def language_codes() -> list[str]:
    return sorted(folder.name for folder in (files("ownvoice_resources") / "languages").iterdir() if folder.is_dir())


@cache
def load_language(code: str) -> Language:
    if code not in language_codes():
        raise SettingsError(f"expected one of the languages {', '.join(language_codes())}, got {code!r}")
    table = language_table(code, "phonemes")
    members = {"silence": ["sil"]} | table["vowels"] | table["consonants"]
    phonemes = tuple(phoneme for group in members.values() for phoneme in group)
    return Language(
        code=code,
        name=table["name"],
        phonemes=phonemes,
        categories=tuple(members),
        category_of=np.repeat(np.arange(len(members)), [len(group) for group in members.values()]),
        is_vowel=np.array([category in table["vowels"] for category in members]),
        is_consonant=np.array([category in table["consonants"] for category in members]),
        is_obstruent=np.isin(list(members), ("plosives", "fricatives")),
        aligner_phones={phoneme: table.get("aligner", {}).get(phoneme, phoneme).split() for phoneme in phonemes},
        ipa={phoneme: table["ipa"].get(phoneme, phoneme) for phoneme in phonemes[1:]} | {"sil": ""},
        module=table["module"],
    )
