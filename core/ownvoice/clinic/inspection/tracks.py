"""An inspection: several sounds of the same words, each with what is known about it."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

import numpy as np

from ownvoice.arrays import Floats, decibels
from ownvoice.clinic.inspection import activity
from ownvoice.clinic.inspection.clock import Clock
from ownvoice.clinic.inspection.recording import Recording
from ownvoice.clinic.inspection.spectrogram import Window, emphasis
from ownvoice.clinic.inspection.tiers import PAUSE, Tier, categories_of, fitted, frame_at, tier_from_frames
from ownvoice.dsp.samples import FRAMES_PER_SECOND
from ownvoice.dsp.spectra import BAND_FREQUENCIES
from ownvoice.speaker.dictionary import Dictionary
from ownvoice.synthesis.speech import Frames, Speech
from ownvoice.text.language import Language
from ownvoice.voice.manifest import Label, Take

# "helper" is a take; "likeness" stands in for one, and is the input converted wholly into the helper's voice.
Kind = Literal["speaker", "helper", "likeness", "converted", "phrase"]
EXEMPLAR_METHODS = ("auto", "selective", "exemplar")
_LOWEST_TOP_DB = -35.0  # Silence is drawn as silence, even when there is nothing louder.


@dataclass(frozen=True, eq=False)
class Conversion:
    """What a method did with each of the speaker's frames."""

    frames: Frames
    method: str = ""  # Nothing if it is not known.
    dictionary: Dictionary | None = None  # Only if the atoms are its exemplars.

    @cached_property
    def matrix(self) -> Floats:
        return activity.activity_matrix(self.frames, self.dictionary)

    def sources(self, speaker_time: float) -> list[activity.Source]:
        return activity.sources(self.frames, frame_at(speaker_time), self.dictionary) if self.dictionary else []


@dataclass(frozen=True, eq=False)
class Track:
    """Its tiers are in its own time."""

    kind: Kind
    audio: Recording
    clock: Clock = field(default_factory=Clock)
    phonemes: Tier = ()
    categories: Tier = ()
    take: Take | None = None
    conversion: Conversion | None = None
    origins: Tier = ()  # Of a text that was said: what each stretch was made from.

    @property
    def key(self) -> str:
        """What tells it from the other tracks of its inspection."""
        return (self.conversion and self.conversion.method) or self.kind

    @property
    def editable(self) -> bool:
        return bool(self.take and self.phonemes)

    def labelled(self, phonemes: Tier, language: Language) -> "Track":
        return replace(self, phonemes=phonemes, categories=categories_of(phonemes, language))

    def replaced(self) -> Tier:
        """The stretches that came from the helper."""
        if not self.conversion:
            return ()
        return _in_own_time(tier_from_frames(self.conversion.frames.from_helper * 1, (PAUSE, "helper")), self.clock)


@dataclass(frozen=True, eq=False)
class Inspection:
    language: Language
    tracks: tuple[Track, ...]  # The speaker's is first.
    text: str = ""  # Nothing if it is not known.
    path: Floats | None = None  # (steps, 2): the DTW path, in seconds of the speaker's sound and the helper's take.
    mismatch: float | None = None  # Along that path: 0 is perfect, 1 is chance.

    @property
    def speaker(self) -> Track:
        return self.tracks[0]

    @property
    def converted(self) -> list[Track]:
        return [track for track in self.tracks if track.conversion]

    def track(self, key: str) -> Track | None:
        return next((track for track in self.tracks if track.key == key), None)

    def with_track(self, changed: Track) -> "Inspection":
        return replace(self, tracks=tuple(changed if track.key == changed.key else track for track in self.tracks))

    def loudest(self, window: Window) -> float:
        """The top of every spectrogram's scale, in dB, so that a colour means the same in each."""
        return max(_LOWEST_TOP_DB, *(track.audio.spectrogram(window).peak for track in self.tracks))

    def level(self, track: Track, window: Window, own_time: float, hertz: float) -> float:
        """In dB below that top. NaN outside the sound."""
        levels = track.audio.spectrogram(window).levels(np.full(2, own_time), np.array([hertz]))
        return float(levels[0, 0]) - self.loudest(window)

    def noise_levels(self, conversion: Conversion) -> Floats:
        """What was taken for noise, (frames, BANDS), in dB below the speaker's loudest band."""
        tilt = emphasis(BAND_FREQUENCIES)
        loudest = (decibels(self.speaker.audio.bands.max(axis=0) ** 2) + tilt).max()
        return np.asarray(decibels(conversion.frames.noise**2) + tilt - loudest)


def converted_track(
    speech: Speech, frames: Frames, language: Language, method: str = "", dictionary: Dictionary | None = None
) -> Track:
    """An any-speech conversion. Give the method and the dictionary that made it, if they are known."""
    clock = Clock.from_frames(frames.output_time)
    dictionary = dictionary if method in EXEMPLAR_METHODS and frames.speech.any() else None
    phonemes = (
        tier_from_frames(activity.recognised_phonemes(frames, dictionary), language.phonemes) if dictionary else ()
    )
    return Track(
        "converted",
        Recording(speech.samples, dictionary.people.speaker_pitch.range if dictionary else None, speech.rate),
        clock,
        _in_own_time(phonemes, clock),
        _in_own_time(tier_from_frames(frames.category, language.categories), clock),
        conversion=Conversion(frames, method, dictionary),
    )


def _in_own_time(tier: Tier, clock: Clock) -> Tier:
    if not tier or not clock.stretches:
        return tier
    edges = clock.to_own(np.array([0.0, *(label.end for label in tier)])).tolist()
    moved = [Label(start, end, label.phoneme) for start, end, label in zip(edges, edges[1:], tier, strict=False)]
    return fitted(moved, range(round(edges[-1] * FRAMES_PER_SECOND)))
