"""A language's phonemes, their categories, and how its texts are pronounced."""

import importlib
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

import numpy as np

from ownvoice.arrays import Ints, Mask
from ownvoice.errors import SettingsError

SILENCE = 0  # The number of the silent phoneme, and of its category, in every language.

Pronunciation = tuple[str, ...]
Word = list[Pronunciation]  # The ways one word may be said, the usual one first.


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
    pronounce: Callable[[str], list[Word]]
    pronounce_in_full: Callable[[str], list[Word]]  # Also with what tells words apart but is not aligned: length.

    @property
    def is_sonorant(self) -> Mask:
        """For each phoneme: vowels, nasals, semivowels and liquids."""
        return np.asarray(~self.is_obstruent[self.category_of] & (self.category_of != SILENCE))


def language_folder(code: str) -> Traversable:
    return files("ownvoice_resources") / "languages" / code


def language_codes() -> list[str]:
    return sorted(folder.name for folder in (files("ownvoice_resources") / "languages").iterdir() if folder.is_dir())


@cache
def load_language(code: str) -> Language:
    if code not in language_codes():
        raise SettingsError(f"expected one of the languages {', '.join(language_codes())}, got {code!r}")
    table = tomllib.loads((language_folder(code) / "phonemes.toml").read_text(encoding="utf-8"))
    members = {"silence": ["sil"]} | table["vowels"] | table["consonants"]
    phonemes = tuple(phoneme for group in members.values() for phoneme in group)
    module = importlib.import_module(f"ownvoice.text.{table['module']}")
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
        pronounce=module.pronounce,
        pronounce_in_full=getattr(module, "pronounce_in_full", module.pronounce),
    )
