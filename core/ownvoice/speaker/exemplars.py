"""The table of aligned frames: each row is one frame of the speaker's with the helper's counterpart."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Floats, Ints, evenly, join_rows, take_rows, widen
from ownvoice.dsp.vocoder import VocoderFrames
from ownvoice.speaker.alignment import Alignment
from ownvoice.speaker.analysis import MARGIN_FRAMES, Analysis
from ownvoice.speaker.features import segment_features
from ownvoice.text.language import SILENCE, Language

MOST_PER_CATEGORY = 12_000  # Bounds memory and conversion time, however long the list.
_MOST_SILENT = 2_000  # Silence varies little.
FAINTEST = -9.0  # Log envelopes are mixed, so digital silence must not drag them down without limit.


@dataclass(frozen=True)
class AlignedPair:
    speaker: Analysis
    helper: Analysis
    alignment: Alignment

    def helper_frames(self) -> Ints:
        """For each of the speaker's frames, the helper's; pauses meet the helper's quietest frame."""
        frames = self.alignment.helper_frames(len(self.speaker.speech))
        return np.where(frames >= 0, frames, self.helper.bands.sum(axis=1).argmin())

    def speaker_phonemes(self) -> Ints:
        """The clinician's labels if there are any, else the helper's carried over by the alignment."""
        if self.speaker.phonemes.any():
            return self.speaker.phonemes
        frames = self.alignment.helper_frames(len(self.speaker.speech))
        return np.where(frames >= 0, self.helper.phonemes[frames], SILENCE).astype(np.int16)


@dataclass(frozen=True)
class Exemplars:
    """Sorted by category, so each sub-dictionary is a slice."""

    pair: Ints
    speaker_frame: Ints  # In the take's analysis.
    helper_frame: Ints
    phoneme: Ints
    segments: Floats
    speaker: VocoderFrames
    helper: VocoderFrames

    def by_pair(self, count: int) -> list[Ints]:
        """The rows of each of `count` pairs."""
        order = np.argsort(self.pair, kind="stable")
        return np.split(order, np.searchsorted(self.pair[order], np.arange(1, count)))


def collect_exemplars(pairs: Sequence[AlignedPair], language: Language) -> Exemplars:
    phonemes = [pair.speaker_phonemes() for pair in pairs]
    categories = language.category_of[np.concatenate(phonemes)]
    nearby = np.concatenate([widen(pair.speaker.speech, MARGIN_FRAMES) for pair in pairs])
    chosen = np.zeros(len(categories), dtype=bool)
    for category in range(len(language.categories)):
        members = np.flatnonzero((categories == category) & nearby)
        chosen[members[evenly(len(members), _MOST_SILENT if category == SILENCE else MOST_PER_CATEGORY)]] = True
    by_pair = np.split(chosen, np.cumsum([len(labels) for labels in phonemes])[:-1])
    parts = [
        _rows(number, pair, phonemes[number], np.flatnonzero(by_pair[number])) for number, pair in enumerate(pairs)
    ]
    order = np.argsort(categories[chosen], kind="stable")
    return take_rows(join_rows(parts), order)


def category_bounds(phonemes: Ints, language: Language) -> Ints:
    """Sub-dictionary k is rows bounds[k] to bounds[k + 1]."""
    return np.searchsorted(language.category_of[phonemes], np.arange(len(language.categories) + 1))


def _rows(number: int, pair: AlignedPair, phonemes: Ints, rows: Ints) -> Exemplars:
    partners = pair.helper_frames()[rows]
    return Exemplars(
        pair=np.full(len(rows), number, dtype=np.int32),
        speaker_frame=rows.astype(np.int32),
        helper_frame=partners.astype(np.int32),
        phoneme=phonemes[rows],
        segments=segment_features(pair.speaker.bands, rows).astype(np.float16),
        speaker=_compact(pair.speaker.vocoder, rows),
        helper=_compact(pair.helper.vocoder, partners),
    )


def _compact(frames: VocoderFrames, rows: Ints) -> VocoderFrames:
    envelope = np.maximum(frames.envelope[rows], FAINTEST).astype(np.float16)
    return VocoderFrames(frames.f0[rows], envelope, frames.aperiodicity[rows])
