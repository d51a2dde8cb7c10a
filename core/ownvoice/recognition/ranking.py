"""One scale for every text, listed or free, and the three that are most worth offering."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from operator import eq

import numpy as np

from ownvoice.arrays import Floats
from ownvoice.recognition.hypothesis import CHOICES
from ownvoice.recognition.known import KnownTexts
from ownvoice.recognition.language_model import TextPrior, text_prior
from ownvoice.recognition.phoneme_model import free_cost, string_costs
from ownvoice.recognition.pronunciation import Pronounced, phoneme_numbers, pronounce

# Nats. However unlikely a known text is in the language at large, it gains no more than a rare word does: so the
# sound can always overrule the list.
_MOST_RARITY = 18.0
_PHONEME_NATS = 2.5  # What each phoneme costs where there is no language model: about one of a dozen.
_CONSIDERED = 16  # The best texts from which the choices are drawn. As many more may have another next word.
_TEMPER = 0.6  # Later choices matter only if the first is wrong, and then the shares were too sure of themselves.


@dataclass(frozen=True)
class Cues:
    """The evidence for one text, or the weight of each part of it."""

    decoder: float  # Whisper's log probability.
    phonemes: float  # The phoneme model's, less that of the best string of all, over the root of the length.
    context: float
    unknown: float
    length: float  # The log of the number of words: Whisper breaks a slow word into several.
    known: float
    rarity: float  # Of a known text: how much likelier it is among those than in the language.
    taught: float  # Whether the adapter learnt from this text, and so already favours it.

    def weighed(self, weights: "Cues") -> float:
        return float(sum(value * vars(weights)[name] for name, value in vars(self).items()))


# Fitted by maximum likelihood on four TORGO speakers, and rounded. That gave `length` -9, since TORGO has no texts of
# two words; it is held at -3 so that "not hungry" keeps its "not".
ADAPTED = Cues(decoder=0.57, phonemes=0.37, context=0.3, unknown=-2, length=-3, known=0.8, rarity=0.27, taught=-2.4)
STOCK = Cues(decoder=0.5, phonemes=0.5, context=0.1, unknown=-2.5, length=-3, known=0.5, rarity=0.35, taught=0)


@dataclass(frozen=True)
class Candidate:
    text: str  # As the decoder spelt it.
    pronounced: Pronounced
    cues: Cues
    score: float
    share: float = 0.0  # Its probability, if one of the candidates is right.


@dataclass(frozen=True)
class Ranker:
    language: str
    known: KnownTexts
    taught: Container[Pronounced]
    weights: Cues

    def rank(
        self, scored: Mapping[str, float], costs: Floats | None, peers: Container[Pronounced] = ()
    ) -> list[Candidate]:
        """Texts that sound the same are one candidate, in the likeliest spelling.

        `costs` are the phoneme model's. `peers` count as known texts.
        """
        spellings: dict[Pronounced, dict[str, float]] = {}
        for text, log in scored.items():
            spellings.setdefault(pronounce(text, self.language), {})[text] = log
        if not spellings:
            return []
        fits = self.fits([next(iter(texts)) for texts in spellings.values()], costs)
        candidates = [self._candidate(*item, fit, peers) for item, fit in zip(spellings.items(), fits, strict=True)]
        total = np.logaddexp.reduce([candidate.score for candidate in candidates])
        shared = (replace(candidate, share=float(np.exp(candidate.score - total))) for candidate in candidates)
        return sorted(shared, key=lambda candidate: -candidate.score)

    def fits(self, texts: Sequence[str], costs: Floats | None) -> Floats:
        """Neighbouring vectors are far from independent, so evidence grows only as the root of their number."""
        if costs is None or not texts:
            return np.zeros(len(texts))
        strings = [phoneme_numbers(text, self.language) for text in texts]
        return np.asarray((free_cost(costs) - string_costs(costs, strings)) / np.sqrt(len(costs)))

    def unaided(self, candidate: Candidate) -> float:
        """Its score had it been on no list."""
        return replace(candidate.cues, known=0, rarity=0).weighed(self.weights)

    def _candidate(
        self, pronounced: Pronounced, texts: dict[str, float], fit: float, peers: Container[Pronounced]
    ) -> Candidate:
        decoder = float(np.logaddexp.reduce([*texts.values()]))
        known = pronounced in self.known.texts or pronounced in peers

        def cues(text: str) -> Cues:
            prior = self._prior(text)
            rarity = max(min(-prior.log_probability, _MOST_RARITY) - np.log(len(self.known.texts) + 1), 0)
            length = np.log(len(text.split()))
            taught = pronounced in self.taught
            return Cues(decoder, fit, prior.context, prior.unknown, length, known, known * rarity, taught)

        def spelling(text: str) -> float:
            return replace(cues(text), decoder=texts[text], rarity=0).weighed(self.weights)

        text = max(texts, key=spelling) if len(texts) > 1 else next(iter(texts))
        return Candidate(text, pronounced, found := cues(text), found.weighed(self.weights))

    def _prior(self, text: str) -> TextPrior:
        if self.language == "en":
            return text_prior(text, self.known.names)
        return TextPrior(-_PHONEME_NATS * len(phoneme_numbers(text, self.language)), 0, 0)


def choose(ranked: Sequence[Candidate], typed: int = 0) -> list[Candidate]:
    """The likeliest, then those that add most to what the speaker can expect to keep after the `typed` words.

    A choice is worth picking if it is right, and worth something if it starts right, since the rest is then repaired.
    So a text that differs from a better one only near its end gives way to one that differs early.
    """
    by_next_word = {candidate.pronounced[typed : typed + 1]: candidate for candidate in ranked[::-1]}
    ranked = [one for row, one in enumerate(ranked) if row < _CONSIDERED or one in by_next_word.values()][
        : 2 * _CONSIDERED
    ]
    worth = np.array([[_worth(one.pronounced, meant.pronounced, typed) for meant in ranked] for one in ranked])
    shares, chosen = np.array([candidate.share**_TEMPER + 1e-12 for candidate in ranked]), [0][: len(ranked)]
    while len(chosen) < min(CHOICES, len(ranked)):
        gains = np.maximum(worth - worth[chosen].max(axis=0), 0) @ shares
        chosen.append(int(gains.argmax()))
    return [ranked[row] for row in sorted(chosen)]


def _worth(choice: Pronounced, meant: Pronounced, typed: int) -> float:
    """A whole text, and a right next word, each save about a press."""
    kept = len(list(takewhile(bool, map(eq, choice[typed:], meant[typed:]))))
    return (choice == meant) + (kept > 0) + kept / max(len(meant) - typed, 1)
