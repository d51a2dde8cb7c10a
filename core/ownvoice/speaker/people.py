"""How the helper's voice differs from the speaker's, whatever is said: pitch, vocal tract and microphone."""

from dataclasses import dataclass, replace

import numpy as np

from ownvoice.arrays import Floats, evenly, smooth, unit_sum
from ownvoice.dsp.spectra import cepstra, interpolation
from ownvoice.dsp.vocoder import ENVELOPE_FREQUENCIES, PitchRange, envelope_level, find_pitch_range
from ownvoice.speaker.exemplars import Exemplars
from ownvoice.text.language import Language

_STRETCHES = np.geomspace(0.72, 1 / 0.72, 33)  # From a man's to a child's vocal tract and back, 2% at a time.
_MOST_FRAMES = 3000  # Bounds the time of trying each stretch.
_INAUDIBLE = -5.0  # A log magnitude. Below it two rooms differ, and not two people.
_WHISPERED = 0.2  # Someone who voices less than this share of their vowels has no pitch to measure.
_LEAST_DEVIATION = 0.05  # About a semitone. A monotone's tremor must not be scaled up into a melody.
_NEUTRAL_HZ, _FITTING_HZ = 160, (95, 260)  # Between men's and women's voices, and the span of both.


@dataclass(frozen=True)
class Pitch:
    """The mean and deviation of one person's log F0, and where to look for it."""

    mean: float
    deviation: float
    range: PitchRange


@dataclass(frozen=True)
class People:
    speaker_pitch: Pitch
    helper_pitch: Pitch
    stretch: float  # The speaker's formant frequencies over the helper's.
    colour: Floats  # The speaker's mean vowel envelope minus the helper's stretched one.
    gaps: Floats  # For each category, how much further from the helper than their vowels are, in dB.

    def to_helper_pitch(self, f0: Floats) -> Floats:
        """Linear in the log domain; unvoiced frames stay 0."""
        speaker, helper = self.speaker_pitch, self.helper_pitch
        standard = np.clip((np.log(np.maximum(f0, 1)) - speaker.mean) / speaker.deviation, -4, 4)
        return np.where(f0 > 0, np.exp(helper.mean + helper.deviation * standard), 0).astype(np.float32)

    def to_speaker_timbre(self, envelope: Floats) -> Floats:
        """The helper's envelopes as if from the speaker's vocal tract and microphone."""
        return np.asarray(stretch_envelope(envelope, self.stretch) + self.colour)

    def to_speaker_friction(self, envelope: Floats) -> Floats:
        """The same for plosives and fricatives, but milder: vowels say little about their high frequencies."""
        return np.asarray(stretch_envelope(envelope, self.stretch**0.4) + np.clip(self.colour, -0.3, 0.3))


def stretch_envelope(envelope: Floats, factor: float) -> Floats:
    """Move every feature of the envelope to `factor` times its frequency."""
    return np.asarray(envelope.astype(np.float32) @ interpolation(ENVELOPE_FREQUENCIES * factor, ENVELOPE_FREQUENCIES))


def compare_people(exemplars: Exemplars, language: Language) -> People:
    vowels = np.flatnonzero(language.is_vowel[language.category_of[exemplars.phoneme]])
    rows = vowels[evenly(len(vowels), _MOST_FRAMES)] if len(vowels) else np.arange(len(exemplars.phoneme))
    speaker, helper = (side.envelope[rows].astype(np.float32) for side in (exemplars.speaker, exemplars.helper))

    def likeness(factor: float) -> float:
        """How well the formants move together; the means, which hold the microphones, are left out."""
        ours, theirs = (
            cepstra(side - side.mean(axis=0), 25)[:, 2:] for side in (speaker, stretch_envelope(helper, factor))
        )
        return float((ours * theirs).sum() / (np.linalg.norm(theirs) + 1e-9))

    stretch = float(max(_STRETCHES, key=likeness))
    stretched = stretch_envelope(helper, stretch)
    colour = smooth(speaker.mean(axis=0) - stretched.mean(axis=0), 4)
    colour += np.median(envelope_level(speaker)) - np.median(envelope_level(stretched + colour))
    f0, theirs = exemplars.speaker.f0[rows], _pitch(exemplars.helper.f0[rows])
    ours = _pitch(f0) if np.mean(f0 > 0) >= _WHISPERED else _fitting_pitch(theirs, stretch)
    people = People(ours, theirs, stretch, colour, gaps=np.zeros(len(language.categories)))
    return replace(people, gaps=_gaps(exemplars, people, language))


def _gaps(exemplars: Exemplars, people: People, language: Language) -> Floats:
    """Any two people differ; a consonant needs help only where they differ more than in their vowels."""
    phonemes, counts = np.unique(exemplars.phoneme, return_counts=True)
    differences = np.array([
        np.maximum(exemplars.speaker.envelope[rows], _INAUDIBLE).mean(axis=0, dtype=np.float32)
        - np.maximum(people.to_speaker_timbre(exemplars.helper.envelope[rows]), _INAUDIBLE).mean(axis=0)
        for rows in (exemplars.phoneme == phoneme for phoneme in phonemes)
    ])  # fmt: skip
    categories = language.category_of[phonemes]
    in_vowels = unit_sum(counts * language.is_vowel[categories])
    distances = 20 / np.log(10) * np.sqrt(((differences - in_vowels @ differences) ** 2).mean(axis=1))
    in_category = unit_sum(counts * (categories == np.arange(len(language.categories))[:, None]))
    return np.asarray(in_category @ distances - in_vowels @ distances, dtype=np.float32)


def _pitch(f0: Floats) -> Pitch:
    # Quartiles, because a few octave errors would double a plain deviation.
    lower, middle, upper = np.percentile(np.log(f0[f0 > 0]) if f0.any() else np.log([_NEUTRAL_HZ]), [25, 50, 75])
    return Pitch(float(middle), max(float(upper - lower) / 1.349, _LEAST_DEVIATION), find_pitch_range([f0]))


def _fitting_pitch(helper: Pitch, stretch: float) -> Pitch:
    """For a whisper: shorter vocal tracts go with higher voices, but loosely, so the guess stays near the middle."""
    hertz = _NEUTRAL_HZ * (np.exp(helper.mean) / _NEUTRAL_HZ) ** 0.3 * stretch**2
    return Pitch(float(np.log(np.clip(hertz, *_FITTING_HZ))), helper.deviation, PitchRange())
