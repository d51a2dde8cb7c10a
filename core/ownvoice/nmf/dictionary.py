"""A dictionary with all that is needed to explain new frames by it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Floats, evenly, join_rows, take_rows
from ownvoice.dsp.projection import Projection, principal_axes
from ownvoice.nmf.confidence import calibrate
from ownvoice.nmf.matcher import Contexts, Matcher, Query, fit_matcher
from ownvoice.progress import Progress, ignore_progress
from ownvoice.speaker.calibration import Calibration
from ownvoice.speaker.dictionary import AnalysedPair, Dictionary, make_dictionary
from ownvoice.speaker.exemplars import Exemplars
from ownvoice.speaker.features import context_features, helper_features, segment_features
from ownvoice.text.language import Language

_PHONETIC_AXES = 128  # About as many as the cepstra beside them, so that neither decides the keys alone.
_MOST_TAKES_REDUCED = 200  # Bounds the time of building.


@dataclass(frozen=True)
class IndexedDictionary(Dictionary):
    matcher: Matcher
    calibration: Calibration
    from_phonetic: Projection  # The speaker's phonetic features, reduced.

    def query(self, bands: Floats, phonetic: Floats) -> Query:
        """What the frames of an input are looked up by."""
        phonetic = phonetic if self.is_phonetic else phonetic[:, :0]
        context = context_features(bands, self.from_phonetic(phonetic), np.arange(len(bands)))
        return self.matcher.query(segment_features(bands), context, phonetic)


def index_dictionary(
    pairs: Sequence[AnalysedPair], language: Language, fingerprint: str, progress: Progress = ignore_progress
) -> IndexedDictionary:
    plain = make_dictionary(pairs, language, fingerprint, progress)
    sample = [pairs[number].speaker_encoding.features for number in evenly(len(pairs), _MOST_TAKES_REDUCED)]
    from_phonetic = principal_axes(np.concatenate(sample, dtype=np.float32), _PHONETIC_AXES)
    contexts = _contexts(pairs, plain.exemplars, from_phonetic)
    return IndexedDictionary(
        **vars(plain),
        matcher=fit_matcher(plain.exemplars, contexts, language),
        calibration=calibrate(plain.exemplars, contexts, plain.pairs.text.tolist(), language, progress),
        from_phonetic=from_phonetic,
    )


def _contexts(pairs: Sequence[AnalysedPair], exemplars: Exemplars, from_phonetic: Projection) -> Contexts:
    def of_pair(pair: AnalysedPair, ours: Floats, theirs: Floats) -> Contexts:
        phonetic = pair.speaker_encoding.at(ours)
        return Contexts(
            context_features(pair.speaker.bands, from_phonetic(phonetic), ours),
            helper_features(pair.helper.bands, theirs),
            phonetic.astype(np.float16),
            pair.helper_encoding.at(theirs).astype(np.float16),
        )

    groups = exemplars.by_pair(len(pairs))
    parts = (  # Not a named list, which would keep the parts alive beside both copies of the whole.
        of_pair(pair, exemplars.speaker_frame[rows], exemplars.helper_frame[rows])
        for pair, rows in zip(pairs, groups, strict=True)
    )
    return take_rows(join_rows(list(parts)), np.argsort(np.concatenate(groups)))
