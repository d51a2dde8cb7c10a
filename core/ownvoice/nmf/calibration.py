"""How often a frame's phoneme is recognised rightly for this speaker, measured on takes held out."""

from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Floats, Ints, neighbourhoods, take_rows
from ownvoice.nmf.matcher import Activity, explain_selectively, fit_matcher, likeliest_phonemes
from ownvoice.progress import Progress, tracked
from ownvoice.speaker.exemplars import Contexts, Exemplars
from ownvoice.text.language import Language

_FOLDS = 4
_ENOUGH_FRAMES = 6_000
_FRAMES_PER_FOLD = 2_000
_BOUNDARY_FRAMES = 2  # Labels are no more exact than this.


@dataclass(frozen=True)
class Calibration:
    """A logistic curve: the chance that a phoneme is right, from its support and its category."""

    slope: float
    intercepts: Floats

    def chance(self, support: Floats, categories: Ints) -> Floats:
        return np.asarray(1 / (1 + np.exp(-self.slope * support - self.intercepts[categories])), dtype=np.float32)


def recognise(activity: Activity, evidence: Floats, exemplars: Exemplars, language: Language) -> tuple[Ints, Floats]:
    """Each frame's likeliest phoneme, and its support from 0 to 1."""
    phonemes, share = likeliest_phonemes(activity, exemplars, language)
    return phonemes, share * evidence[np.arange(len(share)), language.category_of[phonemes]]


def calibrate(
    exemplars: Exemplars, contexts: Contexts, texts: list[str], language: Language, progress: Progress
) -> Calibration:
    """`texts` gives each pair's text: all takes of one text are held out together."""
    from sklearn.linear_model import LogisticRegression

    count = len(language.categories)
    folds = np.unique(texts, return_inverse=True)[1][exemplars.pair] % _FOLDS
    in_time_order = np.lexsort((exemplars.speaker_frame, exemplars.pair))
    # Two imagined frames a category keep the fit defined, and cautious when there is little to go on.
    inputs = [np.hstack([np.full((count, 1), support), np.eye(count)]) for support in (0.5, 1.0, 1.0)]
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
        inputs.append(np.hstack([support[:, None], np.eye(count)[language.category_of[phonemes]]]))
        right.append((neighbourhoods(exemplars.phoneme[held_out], _BOUNDARY_FRAMES) == phonemes[:, None]).any(axis=1))
    fit = LogisticRegression().fit(np.concatenate(inputs), np.concatenate(right))
    return Calibration(float(fit.coef_[0, 0]), fit.coef_[0, 1:] + fit.intercept_[0])
