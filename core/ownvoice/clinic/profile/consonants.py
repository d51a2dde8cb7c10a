"""For a consonant or a category: how far from the helper, and how consistent."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ownvoice.arrays import Floats, Ints, Mask
from ownvoice.clinic.profile.tokens import Tokens, by_take
from ownvoice.intervals import Estimate, bounded_mean
from ownvoice.text.coverage import phonemes_in
from ownvoice.text.language import Language

# dB. The consonant categories of two clear speakers were found to differ by less than this.
FAR = 4.0
ENOUGH_EXAMPLES = 5  # The fewest that are given an interval.
_UNSTEADY = 1.25  # Chosen on the recordings in docs/evidence.md.

Advice = Literal["replace", "keep", "unsure"]


@dataclass(frozen=True)
class Consonant:
    """A consonant, or a category."""

    name: str
    examples: int
    distance: Estimate | None  # dB.
    variation: float | None  # The speaker's spread from one saying to the next, over the helper's. Lower is steadier.

    @property
    def is_unsteady(self) -> bool:
        return (self.variation or 0) > _UNSTEADY

    @property
    def advice(self) -> Advice:
        """An unsteady consonant can be near on average and still be wrong each time."""
        if not self.distance or not self.distance.interval:
            return "unsure"
        low, high = self.distance.interval
        return "replace" if low > FAR else "keep" if high < FAR and not self.is_unsteady else "unsure"


def describe_consonants(
    tokens: Tokens, distances: Floats, texts: list[str], language: Language
) -> tuple[tuple[Consonant, ...], ...]:
    """Every consonant category, and every consonant. Examples are counted in `texts`, as coverage counts them."""
    counts = Counter(phoneme for text in texts for phoneme in phonemes_in(text, language.code))

    def describe(name: str, members: Ints) -> Consonant:
        rows = np.isin(tokens.phoneme, members)
        takes = list(by_take(distances[rows], tokens.pair[rows]).values())
        examples = sum(counts[language.phonemes[member]] for member in members)
        return Consonant(name, examples, bounded_mean(takes) if takes else None, _variation(tokens, rows))

    categories, consonants = (np.flatnonzero(language.is_consonant[of]) for of in (slice(None), language.category_of))
    return (
        tuple(describe(language.categories[one], np.flatnonzero(language.category_of == one)) for one in categories),
        tuple(describe(language.phonemes[one], np.array([one])) for one in consonants),
    )


def _variation(tokens: Tokens, rows: Mask) -> float | None:
    groups = [rows & (tokens.phoneme == phoneme) for phoneme in np.unique(tokens.phoneme[rows])]
    speaker, helper = (
        sum(side[group].var(axis=0).sum() * group.sum() for group in groups) for side in (tokens.speaker, tokens.helper)
    )
    return float(np.sqrt(speaker / helper)) if rows.sum() - len(groups) >= ENOUGH_EXAMPLES - 1 and helper > 0 else None
