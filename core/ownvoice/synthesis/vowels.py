"""The speaker's own vowels, by phoneme-selective NMF with the selection made by the text.

The sub-dictionary of a frame is the speaker's best frames of its phoneme (2014, section 3.2). The activities explain
the clear reading, so the mix is the nearest that the speaker has come to it.
"""

from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Floats, Ints, Mask, join_rows, take_rows, unit_sum, weighted_rows
from ownvoice.dsp.dtw import distances
from ownvoice.dsp.spectra import cepstra
from ownvoice.dsp.vocoder import ENVELOPE_FREQUENCIES, VocoderFrames, envelope_level
from ownvoice.nmf.shortlist import best_columns
from ownvoice.nmf.solver import Atoms, solve
from ownvoice.speaker.exemplars import FAINTEST
from ownvoice.synthesis.timbre import QUIETEST_VOICE, shape, well_said
from ownvoice.text.language import Language

_MOST_PER_PHONEME = 400  # The best 4 s. It bounds the time of speaking, however many takes there are.
_SHORTLIST, _ITERATIONS = 8, 8  # A mix of more frames is smoother, and its formants blunter.
_COMPRESSION = 0.3  # Of the magnitudes, or the first formant alone would decide the divergence.
_CEPSTRA = 24  # Enough for formants.
# The band that tells vowels apart leads the search.
_BAND_WEIGHTS = np.interp(ENVELOPE_FREQUENCIES, [200, 300, 3500, 5000], [0.3, 1, 1, 0.3]) / np.sqrt(80)
# Against the distance in log magnitude: a well said frame wins over a poor one that is 5 dB nearer,
# and one from this utterance, which has its feeling, over a stored one that is 2 dB nearer.
_WELL_SAID_BONUS, _FRESH_BONUS = 0.6, 0.25


@dataclass(frozen=True)
class Inventory:
    """Voiced frames of the speaker's vowels."""

    phoneme: Ints
    shape: Floats
    quality: Floats  # From 0 to 1.
    fresh: Mask  # From the utterance in hand.


@dataclass(frozen=True)
class Mix:
    """One row for each frame that was explained."""

    shape: Floats
    quality: Floats  # 0 where the speaker has never made the phoneme.
    fresh: Floats  # The share of the activity that lies in this utterance.


def collect_inventory(
    frames: VocoderFrames, phonemes: Ints, match: Floats, language: Language, *, fresh: bool
) -> Inventory:
    envelopes = np.maximum(frames.envelope.astype(np.float32), FAINTEST)
    usable = (
        language.is_vowel[language.category_of[phonemes]]
        & (frames.f0 > 0)
        & (envelope_level(envelopes) > QUIETEST_VOICE)
    )
    rows = np.flatnonzero(usable)
    rows = rows[np.lexsort((-match[rows], phonemes[rows]))]
    rows = rows[np.arange(len(rows)) - np.searchsorted(phonemes[rows], phonemes[rows]) < _MOST_PER_PHONEME]
    return Inventory(phonemes[rows], shape(envelopes[rows]), well_said(match[rows]), np.full(len(rows), fresh))


def explain_reading(shapes: Floats, phonemes: Ints, inventories: list[Inventory]) -> Mix:
    inventory = join_rows(inventories)
    mix = Mix(shapes.copy(), *np.zeros((2, len(shapes)), dtype=np.float32))
    for phoneme in np.intersect1d(phonemes, inventory.phoneme):
        frames, own = phonemes == phoneme, take_rows(inventory, inventory.phoneme == phoneme)
        scores = _WELL_SAID_BONUS * own.quality + _FRESH_BONUS * own.fresh
        shortlist = best_columns(scores - distances(_keys(shapes[frames]), _keys(own.shape)), _SHORTLIST)
        [activity] = solve(
            _magnitudes(shapes[frames]), [Atoms(_magnitudes(own.shape[shortlist]))], iterations=_ITERATIONS
        )
        weights = unit_sum(activity)
        mix.shape[frames] = shape(weighted_rows(own.shape, shortlist, weights))
        mix.quality[frames], mix.fresh[frames] = (
            (weights * of[shortlist]).sum(axis=1) for of in (own.quality, own.fresh)
        )
    return mix


def _keys(shapes: Floats) -> Floats:
    return cepstra(shapes * _BAND_WEIGHTS, _CEPSTRA)[:, 1:]


def _magnitudes(shapes: Floats) -> Floats:
    return unit_sum(np.exp(_COMPRESSION * shapes))
