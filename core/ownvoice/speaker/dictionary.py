"""A voice's dictionary: everything that conversion learns from the pairs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ownvoice.arrays import Floats, Ints, evenly, join_rows, take_rows
from ownvoice.dsp.projection import Projection, principal_axes
from ownvoice.frontend.phonetic import at_frames, phonetic_model, phonetic_steps
from ownvoice.nmf.calibration import Calibration, calibrate
from ownvoice.nmf.matcher import Matcher, Query, fit_matcher
from ownvoice.progress import Progress, ignore_progress
from ownvoice.speaker.alignment import Alignment, Spoken, align_pairs
from ownvoice.speaker.analysis import Analysis
from ownvoice.speaker.exemplars import AlignedPair, Contexts, Exemplars, collect_exemplars
from ownvoice.speaker.features import context_features, helper_features, segment_features
from ownvoice.speaker.people import People, compare_people
from ownvoice.text.language import Language, load_language
from ownvoice.voice.manifest import Pair

Strings = NDArray[Any]

_PHONETIC_AXES = 128
_MOST_TAKES_REDUCED = 200


@dataclass(frozen=True)
class AnalysedPair:
    takes: Pair
    speaker: Analysis
    helper: Analysis
    speaker_steps: Floats  # Phonetic features, which have no columns if the models are not installed.
    helper_steps: Floats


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
    matcher: Matcher
    calibration: Calibration
    people: People
    from_phonetic: Projection  # The speaker's phonetic features, reduced.

    @property
    def language(self) -> Language:
        return load_language(self.language_code)

    def query(self, samples: Floats, bands: Floats) -> Query:
        """What the frames of an input are looked up by."""
        steps = phonetic_steps(phonetic_model() if self.from_phonetic.matrix.size else None, samples)
        rows = np.arange(len(bands))
        context = context_features(bands, self.from_phonetic(steps), rows)
        return self.matcher.query(segment_features(bands), context, at_frames(steps, rows))


def make_dictionary(
    pairs: Sequence[AnalysedPair], language: Language, fingerprint: str, progress: Progress = ignore_progress
) -> Dictionary:
    aligned = align_analysed(pairs, progress)
    alignments = [pair.alignment for pair in aligned]
    exemplars = collect_exemplars(aligned, language)
    heard = [pairs[number].speaker_steps for number in evenly(len(pairs), _MOST_TAKES_REDUCED)]
    from_phonetic = principal_axes(np.concatenate(heard, dtype=np.float32), _PHONETIC_AXES)
    contexts = _contexts(pairs, exemplars, from_phonetic)
    texts = [pair.takes.speaker.text for pair in pairs]
    table = PairTable(
        text=np.array(texts),
        speaker_take=np.array([pair.takes.speaker.id for pair in pairs]),
        helper_take=np.array([pair.takes.helper.id for pair in pairs]),
        cost=np.array([found.cost for found in alignments]),
        path_ends=np.cumsum([len(found.path) for found in alignments]),
        paths=np.concatenate([found.path for found in alignments]).astype(np.int32),
    )
    matcher = fit_matcher(exemplars, contexts, language)
    calibration = calibrate(exemplars, contexts, texts, language, progress)
    people = compare_people(exemplars, language)
    return Dictionary(fingerprint, language.code, table, exemplars, matcher, calibration, people, from_phonetic)


def align_analysed(pairs: Sequence[AnalysedPair], progress: Progress = ignore_progress) -> list[AlignedPair]:
    spoken = [
        (
            Spoken(pair.speaker.bands, pair.speaker.speech, pair.speaker_steps),
            Spoken(pair.helper.bands, pair.helper.speech, pair.helper_steps),
        )
        for pair in pairs
    ]
    alignments = align_pairs(spoken, progress)
    return [AlignedPair(pair.speaker, pair.helper, found) for pair, found in zip(pairs, alignments, strict=True)]


def _contexts(pairs: Sequence[AnalysedPair], exemplars: Exemplars, from_phonetic: Projection) -> Contexts:
    by_pair = np.argsort(exemplars.pair, kind="stable")
    groups = np.split(by_pair, np.searchsorted(exemplars.pair[by_pair], np.arange(1, len(pairs))))
    parts = (  # Not a named list, which would keep the parts alive beside both copies of the whole.
        Contexts(
            context_features(pair.speaker.bands, from_phonetic(pair.speaker_steps), exemplars.speaker_frame[rows]),
            helper_features(pair.helper.bands, exemplars.helper_frame[rows]),
            at_frames(pair.speaker_steps, exemplars.speaker_frame[rows]).astype(np.float16),
            at_frames(pair.helper_steps, exemplars.helper_frame[rows]).astype(np.float16),
        )
        for pair, rows in zip(pairs, groups, strict=True)
    )
    return take_rows(join_rows(list(parts)), np.argsort(by_pair))
