"""The word lists that ship with each language."""

import tomllib
from functools import cache

from ownvoice.text.language import language_folder

FIRST_WORDS = 50  # Enough for a first usable voice, in one short sitting.


def word_list(language_code: str) -> list[str]:
    return list(_table(language_code)["words"])


def check_words(language_code: str) -> list[str]:
    return list(_table(language_code)["check"])


@cache
def _table(language_code: str) -> dict[str, list[str]]:
    return tomllib.loads((language_folder(language_code) / "words.toml").read_text(encoding="utf-8"))
