"""The phrases that ship with each language, and which phrases are too weighty to speak unasked."""

import re

from ownvoice.text.characters import HIRAGANA
from ownvoice.text.identity import spelling_key, text_key
from ownvoice.text.language import language_table


def everyday_texts(language_code: str) -> list[str]:
    """About a hundred, the most urgent first."""
    return list(language_table(language_code, "phrases")["everyday"])


def help_phrase(language_code: str) -> str:
    """The one of the everyday phrases that calls for help."""
    return str(language_table(language_code, "phrases")["help"])


def retraction_phrase(language_code: str) -> str:
    """The one of the everyday phrases that takes back what was just said."""
    return str(language_table(language_code, "phrases")["retraction"])


def is_weighty(text: str, language_code: str) -> bool:
    """Whether it says yes or no, or speaks of pain or consent, as it is read or as it is spelt."""
    pattern = language_table(language_code, "phrases")["always_ask"]
    return any(re.search(pattern, form) for form in (text_key(text), spelling_key(text).translate(HIRAGANA)))
