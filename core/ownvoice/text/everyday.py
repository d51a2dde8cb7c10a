"""The phrases that ship with each language, and which phrases are too weighty to speak unasked."""

import re
import tomllib
from functools import cache
from typing import Any

from ownvoice.text.identity import text_key
from ownvoice.text.language import language_folder, load_language
from ownvoice.voice.manifest import Entry

_KATAKANA_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}


def everyday_phrases(language_code: str) -> list[Entry]:
    """About a hundred, the most urgent first."""
    return [Entry(text) for text in _table(language_code)["everyday"]]


def everyday_texts(language_code: str) -> list[str]:
    """About a hundred, the most urgent first."""
    return list(_table(language_code)["everyday"])


def help_phrase(language_code: str) -> str:
    """The one of the everyday phrases that calls for help."""
    return str(_table(language_code)["help"])


def retraction_phrase(language_code: str) -> str:
    """The one of the everyday phrases that takes back what was just said."""
    return str(_table(language_code)["retraction"])


def always_ask(entry: Entry, language_code: str) -> bool:
    """The entry's own mark if it has one; else whether it says yes or no, or speaks of pain or consent."""
    if entry.always_ask is not None:
        return entry.always_ask
    return is_weighty(entry.text, language_code)


def is_weighty(text: str, language_code: str) -> bool:
    """Whether it says yes or no, or speaks of pain or consent."""
    return bool(re.search(_table(language_code)["always_ask"], text_key(text).translate(_KATAKANA_TO_HIRAGANA)))


@cache
def _table(language_code: str) -> dict[str, Any]:
    folder = language_folder(load_language(language_code).code)
    return tomllib.loads((folder / "phrases.toml").read_text(encoding="utf-8"))
