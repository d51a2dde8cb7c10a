"""From the cues of a decision to the chance that it is right for this speaker, fitted on takes held out."""

from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Floats, Mask


@dataclass(frozen=True)
class Calibration:
    """A logistic curve."""

    weights: Floats
    intercept: float

    def chance(self, cues: Floats) -> Floats:
        return np.asarray(np.exp(-np.logaddexp(0, -(cues @ self.weights + self.intercept))), dtype=np.float32)


def fit_calibration(
    cues: Floats, right: Mask, *, usual_weight: float = 0.0, stiffness: float = 1.0, monotone: bool = False
) -> Calibration:
    """Logistic regression with each weight drawn towards `usual_weight`, which scikit-learn's cannot do.

    If `monotone`, no weight is negative, so that a worse cue never makes a decision surer.
    """
    from scipy.optimize import minimize  # Slow to import.

    design = np.where(right, -1.0, 1.0)[:, None] * np.pad(cues, ((0, 0), (0, 1)), constant_values=1)

    def loss(values: Floats) -> tuple[float, Floats]:
        margins, pull = design @ values, np.append(values[:-1] - usual_weight, 0)
        misfit = np.logaddexp(0, margins)
        return misfit.sum() + stiffness / 2 * pull @ pull, np.exp(margins - misfit) @ design + stiffness * pull

    bounds = [(0 if monotone else None, None)] * cues.shape[1] + [(None, None)]
    fitted = minimize(loss, np.zeros(len(bounds)), jac=True, bounds=bounds).x
    return Calibration(fitted[:-1], float(fitted[-1]))
