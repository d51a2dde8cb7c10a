"""The categorizing dictionary of Aihara, Takiguchi and Ariki (2014), eqs. 4 to 7."""

import warnings
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ownvoice.arrays import Floats, Ints, evenly

FRAMES_PER_MIXTURE = 500  # More mixtures tell categories apart better, and slow every conversion.
_FRAMES_FITTED_PER_MIXTURE = 100  # Enough for a mean, and it bounds the time of building.


@dataclass(frozen=True)
class Categorizing:
    atoms: Floats  # The means of each category's Gaussian mixture.
    category: Ints  # Of each atom.


def fit_categorizing(frames: Floats, bounds: Ints, *, least_mixtures: int = 1) -> Categorizing:
    """`frames` are sorted by category, and category k is rows bounds[k] to bounds[k + 1]."""
    from sklearn.mixture import GaussianMixture  # Slow to import, and converting does not need it.

    means = []
    for start, stop in pairwise(bounds):
        count = min(max(least_mixtures, (stop - start) // FRAMES_PER_MIXTURE), (stop - start) // 2)
        members = frames[start + evenly(stop - start, max(count, 1) * _FRAMES_FITTED_PER_MIXTURE)].astype(np.float64)
        if count < 2:
            means.append(members.mean(axis=0, keepdims=True) if len(members) else members)
            continue
        floor = 0.01 * float(members.var(axis=0).mean()) + 1e-12
        mixture = GaussianMixture(count, covariance_type="diag", reg_covar=floor, max_iter=10, random_state=0)
        with warnings.catch_warnings(action="ignore"):  # Rough means serve; it need not converge.
            means.append(mixture.fit(members).means_)
    category = np.repeat(np.arange(len(means)), [len(group) for group in means])
    return Categorizing(np.concatenate(means).astype(np.float32), category)
