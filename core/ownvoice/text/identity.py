"""When two texts are the same."""

import re
from functools import lru_cache

from ownvoice.text.characters import JAPANESE_SCRIPT, KANJI, tidy

_REMEMBERED = 32_768  # More than the longest list has lines, so that no text is read twice.


@lru_cache(maxsize=_REMEMBERED)
def text_key(text: str) -> str:
    """What two texts share if they are read as the same words: "7:00" and "seven o'clock", or 水 and みず.

    The script tells the language. A text with no words has an empty key.
    """
    from ownvoice.text import english, japanese

    if JAPANESE_SCRIPT.search(tidy(text)):
        return japanese.spoken_form(text)
    return english.spoken_form(text).casefold()


def same_phrase(first: str, second: str) -> bool:
    """As their keys say, except that kanji also show pitch accent: 橋 is not 箸, though はし is either."""
    from ownvoice.text import japanese

    if text_key(first) != text_key(second):
        return False
    kanji = [re.findall(f"[{KANJI}]", text) for text in (first, second)]
    fewer, more = sorted(map(set, kanji), key=len)
    return fewer <= more or japanese.accents(first) == japanese.accents(second)


def spelling_key(text: str) -> str:
    """What two spellings share, however they are read: no case, width, punctuation or extra spaces."""
    return " ".join(re.sub(r"[^\w' ]", " ", tidy(text).casefold()).split())
