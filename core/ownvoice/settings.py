"""The choices that a user can make about conversion."""

from dataclasses import dataclass

from ownvoice.errors import SettingsError

METHODS = ("auto", "selective", "exemplar", "bases", "gmm")
TIMBRES = ("own", "helper")
SLOWEST, FASTEST = 0.5, 2.0  # Beyond these, overlap-add stutters or drops consonants.


@dataclass(frozen=True)
class Settings:
    method: str = "auto"
    timbre: str = "own"  # "helper" makes every sound and the pitch the helper's.
    strength: float = 0.5  # 0 replaces no consonant and 1 all that it can; between, the surest come first.
    longest_pause: float | None = None  # Seconds that longer pauses are cut to; None keeps the timing.
    tempo: float = 1.0  # Above 1 is faster.
    denoise: bool = True
    literal: bool = False  # Run the method exactly as published, for comparison: slow and unguarded.
    hands_free: bool = False  # Speak a phrase unasked when the match is sure.
    respect_always_ask: bool = True  # But never one that is marked "always ask".
    clarity: float | None = None  # For a text: 0 is more like the speaker, 1 clearer. None is as stored in the voice.

    def __post_init__(self) -> None:
        for name, value, allowed in (("method", self.method, METHODS), ("timbre", self.timbre, TIMBRES)):
            if value not in allowed:
                raise SettingsError(f"expected a {name} among {', '.join(allowed)}, got {value!r}")
        for name, number, low, high in (
            ("strength", self.strength, 0, 1),
            ("clarity", self.clarity or 0, 0, 1),
            ("tempo", self.tempo, SLOWEST, FASTEST),
            ("longest pause", 1 if self.longest_pause is None else self.longest_pause, 0.05, 10),
        ):
            if not low <= number <= high:
                raise SettingsError(f"expected a {name} from {low} to {high}, got {number}")
