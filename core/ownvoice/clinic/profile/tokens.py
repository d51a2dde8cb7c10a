"""Each phoneme that the speaker said, beside the helper's saying of it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Floats, Ints, join_rows, unit_length
from ownvoice.dsp.spectra import cepstra
from ownvoice.dsp.vocoder import ENVELOPE_POINTS
from ownvoice.speaker.exemplars import AlignedPair
from ownvoice.speaker.people import People
from ownvoice.text.language import SILENCE

CEPSTRA = 13  # The usual number: they hold the formants and not the harmonics.
_FLOOR = -3.5  # Of the log envelope at a speech level of 1; the two rooms differ below it.
# After this, the distance between two tokens is the RMS difference of their smoothed spectra in dB.
_TO_DECIBELS = 20 / np.log(10) / np.sqrt(2 * ENVELOPE_POINTS)


@dataclass(frozen=True)
class Tokens:
    pair: Ints
    phoneme: Ints
    speaker: Floats  # The cepstra of its first half and of its second.
    helper: Floats  # The same, as if from the speaker's vocal tract and microphone.
    middles: Ints  # (tokens, 2): its middle frame in the speaker's analysis, and in the helper's.


def collect_tokens(pairs: Sequence[AlignedPair], people: People) -> Tokens:
    return join_rows([_tokens(number, pair, people) for number, pair in enumerate(pairs)])


def distances(tokens: Tokens) -> Floats:
    """How far each token is from the helper's in dB, along the way that its phoneme differs in the other takes.

    Chance variation thus averages out and only a habit adds up. NaN for a phoneme that is in one take only.
    """
    differences = tokens.speaker - tokens.helper
    _, in_take = np.unique(np.stack([tokens.pair, tokens.phoneme], axis=1), axis=0, return_inverse=True)
    habit = _sums(differences, tokens.phoneme) - _sums(differences, in_take)
    elsewhere = np.bincount(tokens.phoneme)[tokens.phoneme] > np.bincount(in_take)[in_take]
    return np.where(elsewhere, (differences * unit_length(habit)).sum(axis=1), np.nan)


def by_take(values: Floats, pair: Ints) -> dict[int, float]:
    """The mean of each pair's finite values. The tokens of one take are not independent."""
    known = np.isfinite(values)
    return {number: float(values[known & (pair == number)].mean()) for number in np.unique(pair[known]).tolist()}


def _sums(rows: Floats, groups: Ints) -> Floats:
    sums = np.zeros((groups.max() + 1, rows.shape[1]))
    np.add.at(sums, groups, rows)
    return np.asarray(sums[groups])


def _tokens(number: int, pair: AlignedPair, people: People) -> Tokens:
    phonemes = pair.speaker_phonemes()
    edges = np.append(np.flatnonzero(np.diff(phonemes, prepend=-1)), len(phonemes))
    spoken = phonemes[edges[:-1]] != SILENCE
    starts, stops = edges[:-1][spoken], edges[1:][spoken]
    middles = (starts + stops) // 2
    speaker, helper = pair.speaker.vocoder.envelope, pair.helper.vocoder.envelope[pair.helper_frames()]

    def halves(envelope: Floats) -> Floats:
        running = np.pad(cepstra(np.logaddexp(envelope, _FLOOR), CEPSTRA).cumsum(axis=0), ((1, 0), (0, 0)))
        spans = (starts, np.maximum(middles, starts + 1)), (middles, stops)
        return np.hstack([(running[stop] - running[start]) / (stop - start)[:, None] for start, stop in spans])

    return Tokens(
        pair=np.full(len(starts), number),
        phoneme=phonemes[starts].astype(np.intp),
        speaker=halves(speaker) * _TO_DECIBELS,
        helper=halves(people.to_speaker_timbre(helper)) * _TO_DECIBELS,
        middles=np.c_[middles, pair.helper_frames()[middles]],
    )
