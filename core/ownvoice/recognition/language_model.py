"""What a general model of English says about a text."""

from collections.abc import Container
from dataclasses import dataclass

from ownvoice.text.english.language_model import word_log_probability

_RAREST = -20.0  # The log probability given to a word that the model lacks: below all that it has.
_NAME = -10.0  # And to one of the speaker's names: that of a word such as "kitchen".


@dataclass(frozen=True)
class TextPrior:
    log_probability: float
    context: float  # How much likelier its words are in this order than each alone.
    unknown: int  # Words that are neither English nor the speaker's names.


def is_common(word: str) -> bool:
    return word_log_probability(word, ()) is not None


def text_prior(text: str, names: Container[str]) -> TextPrior:
    words, total, alone, unknown = ["<s>", *text.lower().split(), "</s>"], 0.0, 0.0, 0
    for place, word in enumerate(words[1:], 1):
        here, anywhere = (word_log_probability(word, before) for before in (tuple(words[:place][-2:]), ()))
        least = _NAME if word in names else _RAREST
        total, alone = total + max(here or least, least), alone + max(anywhere or least, least)
        unknown += here is None and word not in names
    return TextPrior(total, total - alone, unknown)
