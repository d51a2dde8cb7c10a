"""Tune, stress and pace for each frame of a clear reading: the speaker's usual ones, or this utterance's."""

from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Floats, Ints, Mask, smooth
from ownvoice.dsp.dtw import partners
from ownvoice.dsp.vocoder import envelope_level
from ownvoice.speaker.analysis import Analysis
from ownvoice.speaker.dictionary import Dictionary
from ownvoice.synthesis.plans import continuous_pitch
from ownvoice.synthesis.sources import Source
from ownvoice.synthesis.timbre import QUIETEST_VOICE

_LEAST_VOICED_FRAMES = 5  # Fewer are a slip of the pitch tracker.
_LEAST_LIVELINESS = 0.5  # A flat speaker still gets half of the reader's melody, which carries the stress.
_USUAL_MELODY = 0.3  # The share of it that stays beneath an utterance's, to keep each word's stress.
_MOST_EMPHASIS = 0.8  # In log level: 7 dB either way, so that no syllable is lost.
_SYLLABLE_REACH = 12  # Only changes this slow are taken over. Those into and out of consonants stay the reader's.
_VOWEL_SHARE = 0.5  # Of speech, roughly. Consonants keep the reader's length, so vowels take all the extra time.
_QUESTION_RISE, _RISE_FRAMES = 0.35, 22  # Six semitones above the middle of the voice, over the last syllable or so.


@dataclass(frozen=True)
class Prosody:
    pitch: Floats  # Logs, like the gain.
    gain: Floats
    length: Floats  # How many frames the speaker takes for each.


@dataclass(frozen=True)
class Delivery:
    """An utterance, aligned with a reading. The arrays have a row for each frame of the reading."""

    said: Source
    frame: Ints
    length: Floats
    match: Floats


def align_utterance(said: Source, reading: Source, dictionary: Dictionary) -> Delivery:
    ours, theirs = dictionary.aligner.align(said.spoken, reading.spoken).path.T
    every, (rows, dense) = np.arange(len(reading.analysis.speech)), np.unique(theirs, return_inverse=True)
    frame = np.interp(every, rows, partners(np.stack([dense, ours], axis=1))).round().astype(np.intp)
    length = np.interp(every, rows, np.bincount(dense, 1 / np.bincount(ours)[ours]))
    match = dictionary.aligner.match(said.encoding.at(ours), reading.encoding.at(theirs))
    return Delivery(said, frame, length, np.interp(every, rows, np.bincount(dense, match) / np.bincount(dense)))


def usual_slowness(dictionary: Dictionary) -> float:
    """By how much the reader's vowels must grow, for a text to last as long as it does from the speaker."""
    paths = (dictionary.pairs.alignment(row).path for row in range(len(dictionary.pairs.text)))
    return 1 + (float(np.median([len(set(path[:, 0])) / len(set(path[:, 1])) for path in paths])) - 1) / _VOWEL_SHARE


def usual_prosody(reading: Analysis, dictionary: Dictionary, slowness: float, *, question: bool) -> Prosody:
    ours, theirs = dictionary.people.speaker_pitch, dictionary.people.helper_pitch
    sonorant = dictionary.language.is_sonorant[reading.phonemes]
    melody = np.log(continuous_pitch(reading.vocoder.f0, sonorant, theirs.mean))
    melody -= np.median(melody[reading.speech])
    melody *= np.clip(ours.deviation / theirs.deviation, _LEAST_LIVELINESS, 1)
    if question:
        melody = _rising(melody, sonorant & (envelope_level(reading.vocoder.envelope) > 1.5 * QUIETEST_VOICE))
    return Prosody(ours.mean + melody, np.zeros(len(melody)), np.full(len(melody), slowness))


def as_delivered(usual: Prosody, delivery: Delivery, level: Floats, vowels: Mask) -> Prosody:
    """`level` is the reading's. A whisper has no tune to give, so it keeps the usual one."""
    frames, at = delivery.said.analysis.vocoder, delivery.frame
    said_level = envelope_level(frames.envelope)
    voiced = (frames.f0 > 0) & (said_level > QUIETEST_VOICE)
    if voiced.sum() < _LEAST_VOICED_FRAMES:
        return usual
    weights = voiced[at] * vowels * np.exp(np.minimum(level, 0))
    tune = smooth(np.log(continuous_pitch(frames.f0, voiced, 0))[at], 3)
    emphasis = local_mean((said_level[at] - level)[:, None], weights, _SYLLABLE_REACH)[:, 0]
    return Prosody(
        pitch=tune + _USUAL_MELODY * (usual.pitch - np.average(usual.pitch, weights=weights + 1e-6)),
        gain=np.clip(emphasis, -_MOST_EMPHASIS, _MOST_EMPHASIS),
        length=1 + (smooth(delivery.length, _SYLLABLE_REACH) - 1) / _VOWEL_SHARE,
    )


def local_mean(frames: Floats, weights: Floats, reach: int) -> Floats:
    """A weighted moving average that fades to zero where there is next to no weight."""
    return np.asarray(smooth(frames * weights[:, None], reach) / (smooth(weights, reach) + 0.02)[:, None])


def _rising(melody: Floats, voiced: Mask) -> Floats:
    """Readers often let a question fall, and one text may be said both ways."""
    left = np.cumsum(voiced[::-1])[::-1]
    along = np.clip(1 - left / max(min(_RISE_FRAMES, left[0]), 1), 0, 1)
    start = melody[np.argmax(along > 0)]
    return np.asarray(np.where(along > 0, start + along * max(_QUESTION_RISE - start, _QUESTION_RISE / 2), melody))
