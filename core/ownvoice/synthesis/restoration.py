"""A known phrase with the helper's articulation, in the speaker's voice.

Voiceless sounds are the helper's own waveform, since a vocoder smears a burst. Voiced ones are synthesised: the
helper's formant movements, with the speaker's vocal tract, colour, pitch and emphasis.
"""

from dataclasses import dataclass, replace

import numpy as np

from ownvoice.arrays import Floats, Ints, Mask, smooth, take_rows
from ownvoice.dsp.samples import HOP, RATE
from ownvoice.dsp.spectra import interpolation, stft
from ownvoice.dsp.vocoder import ENVELOPE_FREQUENCIES, VocoderFrames, envelope_level
from ownvoice.speaker.analysis import Analysis
from ownvoice.speaker.dictionary import Dictionary
from ownvoice.speaker.people import People
from ownvoice.synthesis.plans import continuous_pitch, presence
from ownvoice.synthesis.prosody import Prosody, local_mean
from ownvoice.synthesis.renderer import Plan, render
from ownvoice.synthesis.timbre import Timbre, shape

# How far a vowel moves towards the one just said. Least in the band of F2 and F3, which tells vowels apart.
_OWN_SHARE = np.interp(ENVELOPE_FREQUENCIES, [700, 1100, 3000, 4000], [0.5, 0.25, 0.25, 0.7])
_USUAL_MELODY = 0.3  # The share of it that stays beneath this utterance's, to keep each word's stress.
_MOST_EMPHASIS = 0.8  # In log level: 7 dB either way, so that no syllable is lost.
_SLOWEST_VOWELS = 1.5
# A loud consonant gives the helper away, so this share of its log level above _SOFT goes. A weak one keeps all.
_SOFTENING, _SOFT = 0.25, -3.0
_LOUD = -1.0  # A sonorant above this log level is voiced, even if the tracker missed it.
_MOST_APERIODICITY = -8.0  # In dB, for a sonorant. The helper's room and creak would be heard as breath.
_VOICE_BAR_HARMONICS = 3
_SILENT = -9.0


@dataclass(frozen=True)
class Reading:
    """The helper's take of a phrase."""

    analysis: Analysis
    samples: Floats  # Of its excerpt.
    synthetic: bool


@dataclass(frozen=True)
class _Voicing:
    """The speaker's side of each frame."""

    pitch: Floats  # Logs, like the gain.
    shape: Floats
    gain: Floats
    length: Floats  # In frames of the output.


class Restorer:
    def __init__(self, dictionary: Dictionary) -> None:
        self._people, self._language = dictionary.people, dictionary.language
        self._timbre = Timbre(dictionary)

    def restore(self, reading: Reading, prosody: Prosody | None) -> Floats:
        """Sound at a speech level of 1. With no prosody, as the speaker might usually say it."""
        helper, language = reading.analysis, self._language
        frames = replace(helper.vocoder, envelope=np.maximum(helper.vocoder.envelope, _SILENT))
        helper, level = replace(helper, vocoder=frames), envelope_level(frames.envelope)
        sonorant = language.is_sonorant[helper.phonemes]
        voiced = (frames.f0 > 0) | (sonorant & (level > _LOUD))
        voicing = self._usual(helper, sonorant, synthetic=reading.synthetic)
        if prosody:
            voicing = _as_said(
                voicing, prosody, level, language.is_vowel[language.category_of[helper.phonemes]] & voiced
            )
        gain = voicing.gain + np.log(presence(helper.speech))
        share = smooth(sonorant.astype(np.float32), 2)[:, None]
        softening = -_SOFTENING * np.maximum(smooth(level, 2) - _SOFT, 0)
        obstruents = _voice_bar_moved(frames.envelope, self._people) + softening[:, None]
        envelope = share * (voicing.shape + level[:, None]) + (1 - share) * obstruents
        aperiodicity = np.minimum(frames.aperiodicity, _MOST_APERIODICITY * sonorant)
        plan = Plan(
            kept=stft(reading.samples) * np.exp(gain + softening)[:, None],
            vocoder=VocoderFrames(np.exp(voicing.pitch) * voiced, envelope + gain[:, None], aperiodicity),
            synthesised=np.minimum(smooth(voiced.astype(np.float32), 1), 1),
        )
        rows = _repeated(voicing.length)
        return render(take_rows(plan, rows), (len(rows) - 1) * HOP).astype(np.float32)

    def _usual(self, helper: Analysis, sonorant: Mask, *, synthetic: bool) -> _Voicing:
        ours, theirs = self._people.speaker_pitch, self._people.helper_pitch
        pitch = np.log(continuous_pitch(helper.vocoder.f0, sonorant, theirs.mean))
        middle = float(np.median(pitch[helper.speech]))
        # A flat speaker still gets half of the helper's melody, which carries the stress and marks a question.
        liveliness = np.clip(ours.deviation / theirs.deviation, 0.5, 1)
        return _Voicing(
            pitch=ours.mean + liveliness * (pitch - middle),
            shape=self._timbre.of_stranger(helper, middle) if synthetic else self._timbre.of_helper(helper),
            gain=np.zeros(len(pitch)),
            length=np.ones(len(pitch)),
        )


def _as_said(usual: _Voicing, prosody: Prosody, level: Floats, vowels: Mask) -> _Voicing:
    """Only slow changes are taken over: the quick ones, into and out of consonants, stay the helper's."""
    weights = prosody.trust * vowels * np.exp(np.minimum(level, 0))
    emphasis = local_mean((prosody.level - level)[:, None], weights, 6)[:, 0]
    return _Voicing(
        pitch=prosody.pitch + _USUAL_MELODY * (usual.pitch - np.average(usual.pitch, weights=weights + 1e-6)),
        shape=shape(usual.shape + _OWN_SHARE * local_mean(prosody.shape - usual.shape, weights, 6)),
        gain=np.clip(emphasis, -_MOST_EMPHASIS, _MOST_EMPHASIS),
        length=np.where(vowels, np.clip(prosody.slowness, 1, _SLOWEST_VOWELS), 1),
    )


def _voice_bar_moved(envelope: Floats, people: People) -> Floats:
    """The hum that tells "b" from "p" lies at the helper's pitch, where a higher voice has no harmonic."""
    ours, theirs = np.exp([people.speaker_pitch.mean, people.helper_pitch.mean])
    top = _VOICE_BAR_HARMONICS * max(ours, theirs)
    moved = np.interp(ENVELOPE_FREQUENCIES, [0, theirs, top, RATE], [0, ours, top, RATE])
    return np.asarray(envelope @ interpolation(moved, ENVELOPE_FREQUENCIES))


def _repeated(lengths: Floats) -> Ints:
    """The frame for each frame of the output."""
    return np.searchsorted(np.cumsum(lengths), np.arange(int(lengths.sum())) + 0.5)
