"""A voice's dictionary: everything that conversion learns from the pairs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ownvoice.arrays import Floats, Ints
from ownvoice.frontend.utterance import Encoding
from ownvoice.progress import Progress, ignore_progress, tracked
from ownvoice.speaker.alignment import Aligner, Alignment, Spoken, fit_aligner
from ownvoice.speaker.analysis import Analysis
from ownvoice.speaker.exemplars import AlignedPair, Exemplars, collect_exemplars
from ownvoice.speaker.people import People, compare_people
from ownvoice.text.language import Language, load_language
from ownvoice.voice.manifest import Pair

Strings = NDArray[Any]


@dataclass(frozen=True)
class AnalysedPair:
    takes: Pair
    speaker: Analysis
    helper: Analysis
    speaker_encoding: Encoding  # In the frames of the analysis. It has no features if the models are not installed.
    helper_encoding: Encoding

    @property
    def spoken(self) -> tuple[Spoken, Spoken]:
        return (
            Spoken(self.speaker.bands, self.speaker.speech, self.speaker_encoding),
            Spoken(self.helper.bands, self.helper.speech, self.helper_encoding),
        )


@dataclass(frozen=True)
class PairTable:
    """One row for each pair that aligned. `Exemplars.pair` counts these rows."""

    text: Strings
    speaker_take: Strings
    helper_take: Strings
    cost: Floats
    path_ends: Ints
    paths: Ints  # All pairs' DTW paths, end to end.

    def alignment(self, row: int) -> Alignment:
        start = self.path_ends[row - 1] if row else 0
        return Alignment(self.paths[start : self.path_ends[row]], float(self.cost[row]))


@dataclass(frozen=True)
class Dictionary:
    fingerprint: str  # Of the takes and corrections that it was built from.
    language_code: str
    pairs: PairTable
    exemplars: Exemplars
    match: Floats  # How well each exemplar was said.
    people: People
    aligner: Aligner

    @property
    def language(self) -> Language:
        return load_language(self.language_code)

    @property
    def is_phonetic(self) -> bool:
        """Whether it was built with the speech models."""
        return self.aligner.is_phonetic


def make_dictionary(
    pairs: Sequence[AnalysedPair], language: Language, fingerprint: str, progress: Progress = ignore_progress
) -> Dictionary:
    aligner = fit_aligner([pair.spoken for pair in pairs], progress)
    aligned = _aligned(pairs, aligner, progress)
    alignments = [pair.alignment for pair in aligned]
    exemplars = collect_exemplars(aligned, language)
    table = PairTable(
        text=np.array([pair.takes.speaker.text for pair in pairs]),
        speaker_take=np.array([pair.takes.speaker.id for pair in pairs]),
        helper_take=np.array([pair.takes.helper.id for pair in pairs]),
        cost=np.array([found.cost for found in alignments]),
        path_ends=np.cumsum([len(found.path) for found in alignments]),
        paths=np.concatenate([found.path for found in alignments]).astype(np.int32),
    )
    match = np.empty(len(exemplars.pair), dtype=np.float32)
    for pair, rows in zip(pairs, exemplars.by_pair(len(pairs)), strict=True):
        ours, theirs = exemplars.speaker_frame[rows], exemplars.helper_frame[rows]
        match[rows] = aligner.match(pair.speaker_encoding.at(ours), pair.helper_encoding.at(theirs))
    return Dictionary(fingerprint, language.code, table, exemplars, match, compare_people(exemplars, language), aligner)


def align_analysed(pairs: Sequence[AnalysedPair], progress: Progress = ignore_progress) -> list[AlignedPair]:
    return _aligned(pairs, fit_aligner([pair.spoken for pair in pairs], progress), progress)


def _aligned(pairs: Sequence[AnalysedPair], aligner: Aligner, progress: Progress) -> list[AlignedPair]:
    return [
        AlignedPair(pair.speaker, pair.helper, aligner.align(*pair.spoken))
        for pair in tracked(pairs, "Aligning pairs", progress)
    ]
