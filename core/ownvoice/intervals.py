"""Means with their 95% intervals, including those of answers that cluster by listener and by word."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from ownvoice.arrays import Floats, Ints

# With fewer, an interval spans most of its scale. tests/benchmarks/interval_coverage.py tests the smallest design.
FEWEST_LISTENERS, FEWEST_WORDS, _FEWEST_VALUES = 3, 8, 5
_Z = NormalDist().inv_cdf(0.975)
_RESAMPLES = 999  # Leaves about 2% of error in a standard error.


@dataclass(frozen=True)
class Estimate:
    value: float
    interval: tuple[float, float] | None = None  # None if there is too little to go on.


def proportion(count: int, total: int) -> Estimate:
    """Wilson's interval, for independent trials."""
    middle, reach = count + _Z**2 / 2, _Z * np.sqrt(count * (total - count) / total + _Z**2 / 4)
    low, high = np.clip(np.array([middle - reach, middle + reach]) / (total + _Z**2), 0, 1).tolist()
    return Estimate(count / total, (low, high))


def mean(values: Sequence[float]) -> Estimate:
    """Student's interval, for independent values."""
    from scipy.special import stdtrit  # scipy.stats would take a second longer to import.

    value = float(np.mean(values))
    if len(values) < _FEWEST_VALUES or np.ptp(values) < 1e-9:
        return Estimate(value)
    reach = float(stdtrit(len(values) - 1, 0.975) * np.std(values, ddof=1) / np.sqrt(len(values)))
    return Estimate(value, (value - reach, value + reach))


def bounded_mean(values: Sequence[float], highest: float = np.inf) -> Estimate:
    """`mean` for a quantity that lies between zero and `highest`."""
    found = mean(values)
    value, *ends = np.clip([found.value, *(found.interval or ())], 0, highest).tolist()
    return Estimate(value, (ends[0], ends[1]) if ends else None)


def difference(first: Sequence[float], second: Sequence[float]) -> Estimate:
    """Welch's interval for the mean of `second` minus that of `first`."""
    from scipy import stats

    value = float(np.mean(second) - np.mean(first))
    if not (mean(first).interval and mean(second).interval):
        return Estimate(value)
    low, high = stats.ttest_ind(second, first, equal_var=False).confidence_interval()
    return Estimate(value, (float(low), float(high)))


def clustered_mean(scores: Floats, bounds: tuple[float, float]) -> Estimate:
    """The mean of `scores`, (listeners, words), which is NaN where there is no answer."""
    return _two_way(scores[None], np.array([1.0]), bounds)


def clustered_difference(first: Floats, second: Floats, span: float) -> Estimate:
    """The mean of `second` minus that of `first`, each (listeners, words), on a scale that is `span` wide."""
    both = np.ma.masked_invalid([first, second])
    # Where both sides met the same words, their difficulty cancels in the difference and is no part of its error.
    difficulty = both.mean(axis=1).filled(np.nan).mean(axis=0)
    compared = np.isfinite(difficulty)
    if compared.sum() < FEWEST_WORDS:
        return Estimate(float(both[1].mean() - both[0].mean()))
    centred = both.filled(np.nan) - np.where(compared, difficulty, difficulty[compared].mean())
    return _two_way(centred, np.array([-1.0, 1.0]), (-span, span))


def _two_way(scores: Floats, signs: Floats, bounds: tuple[float, float]) -> Estimate:
    """Two-way clustering: listeners and words are each resampled whole, and the two variances added.

    Student's t with Satterthwaite's degrees of freedom allows for there being few of either.
    """
    from scipy import stats

    answered = np.isfinite(scores)
    totals = np.nan_to_num(scores)
    value = float(signs @ (totals.sum(axis=(1, 2)) / answered.sum(axis=(1, 2))))
    by_cluster = [(totals.sum(axis=other), answered.sum(axis=other)) for other in (2, 1)]
    clusters = [np.flatnonzero(counts.sum(axis=0)) for _, counts in by_cluster]
    sizes = np.array([len(members) for members in clusters])
    if sizes[0] < FEWEST_LISTENERS or sizes[1] < FEWEST_WORDS:
        return Estimate(value)
    errors = [
        stats.bootstrap(
            (members,), _contrast(*sums, signs), n_resamples=_RESAMPLES, method="percentile", random_state=0
        ).standard_error
        for members, sums in zip(clusters, by_cluster, strict=True)
    ]
    variances = np.square(errors) * sizes / (sizes - 1)
    unanimous = variances.sum() < 1e-12
    freedom = 1 if unanimous else variances.sum() ** 2 / (variances**2 / (sizes - 1)).sum()
    reach = stats.t.ppf(0.975, freedom) * np.sqrt(variances.sum())
    # Agreement leaves a bootstrap nothing to vary, yet this share of cases could differ and not have been met.
    unmet = stats.binomtest(0, int(sizes[1] if unanimous else answered.sum())).proportion_ci(method="wilson").high
    low = value - max(reach, unmet * (value - bounds[0]))
    high = value + max(reach, unmet * (bounds[1] - value))
    return Estimate(value, (float(max(low, bounds[0])), float(min(high, bounds[1]))))


def _contrast(totals: Floats, counts: Ints, signs: Floats) -> Callable[[Ints, int], Floats]:
    overall = totals.sum(axis=1) / counts.sum(axis=1)

    def statistic(picked: Ints, axis: int) -> Floats:
        total, count = (table.T[picked.astype(np.intp)].sum(axis=-2) for table in (totals, counts))
        return np.asarray(np.where(count > 0, total / np.maximum(count, 1), overall) @ signs)

    return statistic
