"""How often a frame's phoneme is recognised rightly for this speaker, measured on takes held out."""

import numpy as np

from ownvoice.arrays import Floats, Ints, neighbourhoods, take_rows
from ownvoice.nmf.matcher import Activity, Contexts, explain_selectively, fit_matcher, likeliest_phonemes
from ownvoice.progress import Progress, tracked
from ownvoice.speaker.calibration import Calibration, fit_calibration
from ownvoice.speaker.exemplars import Exemplars
from ownvoice.text.language import Language

_FOLDS = 4  # Each fits a matcher, so more would slow building.
_ENOUGH_FRAMES = 6_000  # For a dozen weights. The folds that remain are skipped.
_FRAMES_PER_FOLD = 2_000  # So that several folds take part, however large the voice.
_BOUNDARY_FRAMES = 2  # Labels are no more exact than this.


def cues(support: Floats, categories: Ints, language: Language) -> Floats:
    """What tells whether each frame's phoneme is right."""
    return np.hstack([support[:, None], np.eye(len(language.categories))[categories]])


def recognise(activity: Activity, evidence: Floats, exemplars: Exemplars, language: Language) -> tuple[Ints, Floats]:
    """Each frame's likeliest phoneme, and its support from 0 to 1."""
    phonemes, share = likeliest_phonemes(activity, exemplars, language)
    return phonemes, share * evidence[np.arange(len(share)), language.category_of[phonemes]]


def calibrate(
    exemplars: Exemplars, contexts: Contexts, texts: list[str], language: Language, progress: Progress
) -> Calibration:
    """`texts` gives each pair's text: all takes of one text are held out together."""
    count = len(language.categories)
    folds = np.unique(texts, return_inverse=True)[1][exemplars.pair] % _FOLDS
    in_time_order = np.lexsort((exemplars.speaker_frame, exemplars.pair))
    # Two imagined frames a category keep the fit defined, and cautious when there is little to go on.
    inputs = [cues(np.full(count, support), np.arange(count), language) for support in (0.5, 1.0, 1.0)]
    right = [np.full(count, outcome) for outcome in (False, False, True)]
    for fold in tracked(range(_FOLDS), "Calibrating", progress):
        held_out, known = in_time_order[folds[in_time_order] == fold][:_FRAMES_PER_FOLD], folds != fold
        if not len(held_out) or not known.any() or sum(map(len, right)) > _ENOUGH_FRAMES:
            continue
        training = take_rows(exemplars, known)
        matcher = fit_matcher(training, take_rows(contexts, known), language)
        query = matcher.query(
            exemplars.segments[held_out], contexts.speaker[held_out], contexts.speaker_phonetic[held_out]
        )
        phonemes, support = recognise(*explain_selectively(matcher, training, language, query), training, language)
        inputs.append(cues(support, language.category_of[phonemes], language))
        right.append((neighbourhoods(exemplars.phoneme[held_out], _BOUNDARY_FRAMES) == phonemes[:, None]).any(axis=1))
    return fit_calibration(np.concatenate(inputs), np.concatenate(right))
