"""When two texts are the same."""

import re
import unicodedata


def text_key(text: str) -> str:
    """What two texts share if they are one phrase."""
    return spelling_key(text)


def spelling_key(text: str) -> str:
    """What two spellings share, however they are read: no case, width, punctuation or extra spaces."""
    plain = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    return " ".join(re.sub(r"[^\w' ]", " ", plain).split())
