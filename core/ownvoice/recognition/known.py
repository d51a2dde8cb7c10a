"""The texts that this person is likely to say: their phrases, what they have said before, and the names in those."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations

from ownvoice.recognition.language_model import is_common
from ownvoice.recognition.pronunciation import Pronounced, phoneme_numbers, pronounce, spoken_form
from ownvoice.recognition.search import Trie
from ownvoice.recognition.vocabulary import Vocabulary
from ownvoice.text.identity import spelling_key


class KnownTexts:
    def __init__(
        self, vocabulary: Vocabulary, language: str, phrases: Sequence[str], others: Iterable[str], names: Iterable[str]
    ) -> None:
        self._language, self.phrases = language, frozenset(phrases)
        # Of texts that sound alike, the first stands for all.
        self.texts: dict[Pronounced, str] = {}
        for text in (*phrases, *others):
            if phoneme_numbers(text, language):
                self.texts.setdefault(pronounce(text, language), text)
        spoken = (spoken_form(text, language) for text in self.texts.values())
        self.trie = Trie(vocabulary, (tokens for text in spoken for tokens in vocabulary.variants(text)))
        self.names = {word.lower(): word for text in names for word in vocabulary.words(text)}
        if vocabulary.space:
            self.names |= {word.lower(): word for text in self.texts.values() for word in _names_in(text, vocabulary)}
        self.name_trie = Trie(vocabulary, (tokens for name in self.names for tokens in vocabulary.variants(name)))

    def starting(self, start: str) -> list[str]:
        typed = typed_key(start)
        return [text for text in self.texts.values() if typed_key(f"{text} ").startswith(typed)]

    def written(self, text: str) -> str:
        """The decoder's words as people write them."""
        words = (
            self.names.get(word.lower(), word.lower() if word[3:] != word[3:].lower() else word)
            for word in text.split()
        )
        text = re.sub(r"\bi\b", "I", " ".join(words))
        return text[:1].upper() + text[1:]

    def twins(self) -> list[tuple[str, str]]:
        """Phrases that differ by one phoneme, the longest first: the rest of a long one hides the difference."""
        alike: dict[tuple[tuple[int, ...], tuple[int, ...]], list[str]] = defaultdict(list)
        for text in (text for text in self.texts.values() if text in self.phrases):
            string = phoneme_numbers(text, self._language)
            for place in range(len(string) + 1):
                for gap in {(string[:place], string[place + 1 :]), (string[:place], string[place:])}:
                    alike[gap].append(text)
        gaps = sorted(alike, key=lambda gap: -len(gap[0] + gap[1]))
        return list(dict.fromkeys(pair for gap in gaps for pair in combinations(alike[gap], 2)))


def typed_key(start: str) -> str:
    """As `spelling_key`, with a final space if the last word is complete. Japanese has none."""
    key = spelling_key(start)
    if re.search(r"[\u3040-\u9fff]", key):
        return key.replace(" ", "")
    return key + " " * (spelling_key(f"{start}x") == f"{key} x")


def _names_in(text: str, vocabulary: Vocabulary) -> list[str]:
    """Words that are rare, or that have a capital inside a sentence."""
    capitalised = re.findall(r"(?<=[\w,] )[A-Z][a-z]+", text)
    return [word for word in vocabulary.words(text) if word in capitalised or not is_common(word.lower())]
