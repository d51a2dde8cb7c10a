"""What converting an utterance or saying a text gives."""

from dataclasses import dataclass, field

from ownvoice.arrays import Floats
from ownvoice.frontend.utterance import Utterance
from ownvoice.recognition.hypothesis import Recognition
from ownvoice.synthesis.speech import Frames, Speech


@dataclass(frozen=True)
class Result:
    speech: Speech
    utterance: Utterance  # Empty if a text was said with none.
    frames: Frames
    recognition: Recognition = field(default_factory=Recognition)
    is_speaker: bool = True  # False if the utterance seems to be in someone else's voice.
    said: str | None = None  # The text in `samples`; None if they are the any-speech conversion.
    any_speech: "Result | None" = None  # If a text was said for an utterance: that utterance's own conversion.

    @property
    def samples(self) -> Floats:
        """What to play, at `rate`."""
        return self.speech.samples

    @property
    def rate(self) -> int:
        return self.speech.rate

    @property
    def spoken(self) -> slice:
        """The part of `samples` from the first speech to the last."""
        return self.speech.spoken

    @property
    def original(self) -> Floats:
        """The input, as mono at 16 kHz."""
        return self.utterance.samples

    @property
    def has_speech(self) -> bool:
        return bool(self.utterance.level)

    @property
    def candidates(self) -> tuple[str, ...]:
        """Up to three texts, the likeliest first."""
        return tuple(hypothesis.text for hypothesis in self.recognition.hypotheses)

    @property
    def sure(self) -> bool:
        """Whether the first of the candidates is probably right."""
        return self.recognition.sure and self.is_speaker
