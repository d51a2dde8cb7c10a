"""The one control, from "more like me" (0) to "clearer" (1), and what it moves."""

from dataclasses import astuple, dataclass

import numpy as np

from ownvoice.errors import SettingsError
from ownvoice.voice.documents import DocumentError, change_document, read_document, remove_document
from ownvoice.voice.folder import Voice

DEFAULT_CLARITY = 0.5


@dataclass(frozen=True)
class Balance:
    """Each value trades likeness for clarity. docs/synthesis.md has the figures."""

    well_said: float  # The match from which a stretch of the utterance is kept as it was said.
    own_vowels: float  # How far vowels may move to the speaker's own frames, from 0 to 1.
    own_consonants: float  # Likewise for plosives and fricatives, to the speaker's usual ones.
    slowest: float  # How many times longer than the reader's a vowel may be.


_BALANCES = {
    0.0: Balance(well_said=0.55, own_vowels=1.0, own_consonants=1.0, slowest=2.5),
    DEFAULT_CLARITY: Balance(well_said=0.8, own_vowels=0.7, own_consonants=0.9, slowest=1.8),
    1.0: Balance(well_said=1.0, own_vowels=0.0, own_consonants=0.2, slowest=1.2),
}


def balance_at(clarity: float) -> Balance:
    columns = zip(*map(astuple, _BALANCES.values()), strict=True)
    return Balance(*(float(np.interp(clarity, list(_BALANCES), column)) for column in columns))


@dataclass(frozen=True)
class SpeakingStyle:
    clarity: float = DEFAULT_CLARITY


def stored_clarity(voice: Voice) -> float:
    """A damaged document must not silence the speaker, so it counts as the default."""
    try:
        return min(max(read_document(voice, SpeakingStyle).clarity, 0.0), 1.0)
    except DocumentError:
        return DEFAULT_CLARITY


def store_clarity(voice: Voice, clarity: float) -> None:
    if not 0 <= clarity <= 1:
        raise SettingsError(f"expected a clarity from 0 to 1, got {clarity}")
    try:
        change_document(voice, SpeakingStyle, lambda _: SpeakingStyle(float(clarity)))
    except DocumentError:
        remove_document(voice, SpeakingStyle)
        change_document(voice, SpeakingStyle, lambda _: SpeakingStyle(float(clarity)))
