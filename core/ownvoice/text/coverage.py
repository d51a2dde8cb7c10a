"""How many examples of each phoneme category a voice's pairs hold."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from ownvoice.errors import AlignmentError
from ownvoice.text.language import SILENCE, load_language

ENOUGH_EXAMPLES = 10  # Asking for more gives a category more to choose from, and a tiring speaker more to record.


@dataclass(frozen=True)
class Covered:
    category: str
    examples: int
    missing: tuple[str, ...]  # Its phonemes with no example.

    @property
    def thin(self) -> bool:
        return self.examples < ENOUGH_EXAMPLES


def coverage(texts: Iterable[str], language_code: str) -> list[Covered]:
    """One for each category but silence, as the texts are usually pronounced."""
    language = load_language(language_code)
    counts = Counter(phoneme for text in texts for phoneme in phonemes_in(text, language_code))
    covered = []
    for number, category in enumerate(language.categories):
        members = [phoneme for phoneme, of in zip(language.phonemes, language.category_of, strict=True) if of == number]
        if number != SILENCE:
            missing = tuple(phoneme for phoneme in members if not counts[phoneme])
            covered.append(Covered(category, sum(counts[phoneme] for phoneme in members), missing))
    return covered


@lru_cache(maxsize=4096)
def phonemes_in(text: str, language_code: str) -> tuple[str, ...]:
    try:
        return tuple(phoneme for word in load_language(language_code).pronounce(text) for phoneme in word[0])
    except AlignmentError:
        return ()
