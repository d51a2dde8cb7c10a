"""A small language model that learns as it goes: counts of n-grams over a background model."""

from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from dataclasses import dataclass

START, END = "<s>", "</s>"

Tokens = tuple[str, ...]
Chances = dict[str, float]


@dataclass(frozen=True)
class Smoothing:
    """Pitman-Yor. More of either trusts the counts less, and the model beneath them more."""

    discount: float
    strength: float
    order: int = 4


@dataclass(frozen=True)
class Parse:
    """One way to see what has been typed: whole tokens, then the start of another."""

    kept: str  # The text of the whole tokens.
    history: Tokens
    partial: str
    chance: float = 1


class Counts:
    def __init__(self, smoothing: Smoothing) -> None:
        self._smoothing = smoothing
        self._after: defaultdict[Tokens, Counter[str]] = defaultdict(Counter)
        self.tokens: Counter[str] = Counter()
        self.total = 0

    def add(self, tokens: Tokens) -> None:
        history: Tokens = (START,)
        for token in (*tokens, END):
            for context in self._contexts(history):
                self._after[context][token] += 1
            history = (*history, token)
        self.tokens.update(tokens)
        self.total += len(tokens)

    def followers(self, history: Tokens) -> Counter[str]:
        return self._after.get(history[-1:], Counter())

    def over(self, lower: Chances, history: Tokens) -> Chances:
        """The chances of the same tokens, with what was seen after this history taken into account."""
        discount, strength = self._smoothing.discount, self._smoothing.strength
        for context in self._contexts(history):
            if not (seen := self._after.get(context)):
                break
            total = seen.total() + strength
            left = (strength + discount * len(seen)) / total
            lower = {token: left * chance for token, chance in lower.items()}
            for token in seen.keys() & lower.keys():
                lower[token] += (seen[token] - discount) / total
        return lower

    def _contexts(self, history: Tokens) -> list[Tokens]:
        return [history[-length:] for length in range(1, min(self._smoothing.order, len(history) + 1))]


class LanguageModel(ABC):
    """This person's n-grams, over those of the everyday sentences, over a language's own background."""

    longest_suggestion = 1  # In tokens.
    _OWN_SHARE = 0.1  # Of the background, for this person's words: a name is then offered after a letter or two.

    def __init__(self, everyday: Smoothing) -> None:
        self.everyday, self.own = Counts(everyday), Counts(Smoothing(discount=0.6, strength=10))

    def next_tokens(self, history: Tokens, partial: str, breadth: int) -> Chances:
        """The chances of about `breadth` common tokens that start with `partial`, and of those seen after `history`."""
        seen = (*self.everyday.followers(history), *self.own.followers(history))
        tokens = [*self.starting_with(partial, breadth), *(token for token in seen if self.fits(token, partial))]
        return self.chances(history, tokens if partial else [*tokens, END])

    def chances(self, history: Tokens, tokens: list[str]) -> Chances:
        own, total = self.own.tokens, self.own.total + 100  # So that the first few words do not take all of the share.
        lower = {
            token: (1 - self._OWN_SHARE) * self.background(history, token) + self._OWN_SHARE * own.get(token, 0) / total
            for token in dict.fromkeys(tokens)
        }
        return self.own.over(self.everyday.over(lower, history), history)

    @abstractmethod
    def tokenise(self, text: str, *, learning: bool = False) -> list[Tokens]:
        """The tokens of each sentence. When `learning`, new ones join the vocabulary."""

    @abstractmethod
    def parses(self, start: str) -> list[Parse]: ...

    @abstractmethod
    def background(self, history: Tokens, token: str) -> float: ...

    @abstractmethod
    def starting_with(self, partial: str, breadth: int) -> list[str]: ...

    @abstractmethod
    def fits(self, token: str, partial: str) -> bool: ...

    @abstractmethod
    def keys(self, tokens: Tokens) -> str:
        """What is typed for them."""

    @abstractmethod
    def written(self, parse: Parse, tokens: Tokens) -> str:
        """As they are written after `parse.kept`."""

    @abstractmethod
    def forms(self, text: str) -> tuple[str, ...]:
        """The ways that a text may be typed, with no case or punctuation. The first is as it is written."""
