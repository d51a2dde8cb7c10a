"""When a match is sure enough to be spoken unasked, judged from this speaker's own held-out takes."""

from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Floats, Mask
from ownvoice.speaker.calibration import Calibration, fit_calibration

LEAST_TAKES = 20  # With fewer of the speaker's takes to test on, nothing is ever sure.
LEAST_TEXTS = 10
LEAST_RIGHT = 10
LEAST_EVIDENCE = (
    f"at least {LEAST_TAKES} of the speaker's takes, of {LEAST_TEXTS} different texts, "
    f"with {LEAST_RIGHT} of them recognised"
)
SURE = 0.8  # Cautious, since the curve is fitted as if half of all speech were on no list.
_USUAL_WEIGHT, _STIFFNESS = 0.6, 3.0  # A few dozen takes cannot rank the signs, so each starts out counting alike.
_FLOOR_PERCENTILE, _FLOOR_SLACK = 5, 0.25
# The last sign, the worst moment, is all that an added "not" changes, and the trials hold no such near miss.
_LAST_FLOOR_PERCENTILE = 20


@dataclass(frozen=True)
class Confidence:
    """A logistic curve from a match's signs to the chance that it is right.

    The curve is trusted only where it was tested. A sign that is far worse than in the right matches rules the match
    out, as with a cough, and one that is better than ever counts no more than the best seen.
    """

    curve: Calibration
    floors: Floats
    ceilings: Floats
    ready: bool

    def chance(self, signs: Floats) -> Floats:
        usual = self.ready & (signs >= self.floors).all(axis=-1)
        return np.asarray(usual * self.curve.chance(np.minimum(signs, self.ceilings)))

    def sure(self, signs: Floats) -> Mask:
        return self.chance(signs) >= SURE


def fit_confidence(signs: Floats, right: Mask, *, enough: bool) -> Confidence:
    if not enough or right.sum() < LEAST_RIGHT:
        zeros = np.zeros(signs.shape[1])
        return Confidence(Calibration(zeros, 0.0), zeros, zeros, ready=False)
    mean, spread = signs.mean(axis=0, dtype=float), signs.std(axis=0) + 1e-6
    fitted = fit_calibration(
        (signs - mean) / spread, right, usual_weight=_USUAL_WEIGHT, stiffness=_STIFFNESS, monotone=True
    )
    weights = fitted.weights / spread
    floors = np.percentile(signs[right], _FLOOR_PERCENTILE, axis=0) - _FLOOR_SLACK * spread
    floors[-1] = np.percentile(signs[right, -1], _LAST_FLOOR_PERCENTILE)
    return Confidence(
        Calibration(weights, float(fitted.intercept - mean @ weights)), floors, signs.max(axis=0), ready=True
    )
