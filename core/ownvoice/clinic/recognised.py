"""How well the speaker is recognised, as plain values. `evaluation` measures it, and the app hands it over."""

from dataclasses import dataclass

from ownvoice.recognition.errors import word_error_rate
from ownvoice.voice.manifest import Take


@dataclass(frozen=True)
class Case:
    """One take, tried by a recogniser that has not learnt from it."""

    take: Take
    language: str
    unaided: str  # What the stock recogniser wrote, which stands for a listener who does not know the speaker.
    offered: tuple[str, ...]  # Talk's choices, the best first.
    spoken_unasked: bool = False  # Whether hands-free would have said the first.
    unlisted: tuple[str, ...] = ()  # The choices, had its text not been among the phrases.

    def share_right(self, written: str) -> float:
        return 1 - word_error_rate(self.take.text, written, self.language)

    @property
    def unaided_share(self) -> float:
        return self.share_right(self.unaided)

    @property
    def unlisted_share(self) -> float:
        return max(map(self.share_right, self.unlisted), default=0)

    def offered_share(self, choices: int) -> float:
        """The share of words right in the best of the first `choices`."""
        return max(map(self.share_right, self.offered[:choices]), default=0)


@dataclass(frozen=True)
class Recognised:
    cases: tuple[Case, ...] = ()
    adapted: bool = False  # Whether an adapter is in use.
    speech_seconds: float = 0.0  # What there is to adapt to.
    gain_with_double: float | None = None  # The further share of words that twice the speech is expected to get right.
