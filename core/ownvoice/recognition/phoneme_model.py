"""How well a stretch of speech fits a string of phonemes, judged by all the takes at once.

One take is a noisy template. A phoneme learnt from every take that has it is steadier, and includes the speaker's
own way of making it. It also tells how much better some other string, on no list, would have fitted.
"""

import numpy as np

from ownvoice.arrays import Floats, Ints
from ownvoice.dsp.dtw import accumulate
from ownvoice.dsp.projection import Projection, discriminant
from ownvoice.text.language import SILENCE

_SHRINKAGE = 0.1
_SHARPNESS = 0.3  # The features are far from Gaussian, so the plain posteriors would be much too sure.
_PAUSE_COST = 1.5  # For a step of silence inside a phoneme.
_CHANGE_COST = 5.0  # For each new phoneme of a free string.


def fit_phonemes(steps: Floats, phonemes: Ints) -> Projection:
    """Linear discriminant analysis: from a step to a score for each phoneme."""
    fitted = discriminant(steps, phonemes, phonemes.max() + 1, shrinkage=_SHRINKAGE)
    offset = np.where(np.bincount(phonemes) > 0, _SHARPNESS * fitted.offset, np.float32(-20))
    return Projection(_SHARPNESS * fitted.matrix, offset)


def surprises(model: Projection, steps: Floats) -> Floats:
    """Minus the log posterior of each phoneme at each step."""
    scores = model(steps)
    return np.asarray(np.logaddexp.reduce(scores, axis=1, keepdims=True) - scores)


def string_cost(surprise: Floats, labels: Ints) -> float:
    """The mean surprise if the steps are the phonemes of `labels`, in order and of any length."""
    string = labels[(np.diff(labels, prepend=SILENCE) != 0) & (labels != SILENCE)]
    pause = surprise[:, [SILENCE]] + _PAUSE_COST
    return float(accumulate(np.minimum(surprise[:, string], pause) if len(string) else pause)[-1, -1]) / len(surprise)


def free_cost(surprise: Floats) -> float:
    """The same for the best of all strings."""
    totals = surprise[0]
    for step in surprise[1:]:
        totals = np.minimum(totals, totals.min() + _CHANGE_COST) + step
    return float(totals.min()) / len(surprise)
