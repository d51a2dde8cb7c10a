"""The two ways to talk, and which of them serves a speaker better."""

from typing import Literal

from ownvoice.recognition.trials import held_out_errors
from ownvoice.talk.converter import Converter
from ownvoice.translation import tr_later

Way = Literal["words", "phrases"]  # Straight through, or by picking a text.
WAY_NAMES: dict[Way, str] = {"words": tr_later("My words"), "phrases": tr_later("My phrases")}
_UNDERSTOOD = 0.1  # With so few words misheard, a pick for every sentence costs more time than it saves.


def better_way(converter: Converter) -> Way | None:
    """By the speaker's held-out takes, with the stock recogniser standing for a stranger's ear. None if unknown."""
    errors = held_out_errors(converter.voice) if converter.has_models else None
    if not errors:
        return None
    return "words" if errors.stock <= max(_UNDERSTOOD, errors.best) else "phrases"
