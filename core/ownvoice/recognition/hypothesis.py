"""What recognition gives. Nothing in it tells how the texts were found."""

from dataclasses import dataclass

CHOICES = 3  # As many as a person can read at a glance, or scan in a few seconds.


@dataclass(frozen=True)
class Word:
    text: str
    start: float  # In seconds of the utterance.
    end: float
    probability: float


@dataclass(frozen=True)
class Hypothesis:
    text: str
    words: tuple[Word, ...]  # Only the first has them. `Recogniser.words` finds them for any text.
    score: float  # The chance that it is what was said.


@dataclass(frozen=True)
class Recognition:
    hypotheses: tuple[Hypothesis, ...] = ()  # The best first.
    sure: bool = False  # The first is probably right, and may be marked.
    certain: bool = False  # It is safe to speak unasked.
