import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from ownvoice.dsp.dtw import accumulate, distances, partners, warp


def textbook(cost, stall):
    total = np.full(np.add(cost.shape, 1), np.inf)
    total[0, 0] = 0
    for i, j in np.ndindex(cost.shape):
        total[i + 1, j + 1] = cost[i, j] + min(total[i, j], total[i, j + 1] + stall, total[i + 1, j] + stall)
    return total[1:, 1:]


@given(st.integers(1, 9), st.integers(1, 9), st.sampled_from([0, 0.3]))
def test_totals_and_path_match_the_textbook(rows, columns, stall):
    cost = np.random.default_rng(rows * 10 + columns).random((rows, columns))
    expected, path = textbook(cost, stall), warp(cost, stall=stall)
    np.testing.assert_allclose(accumulate(cost, stall=stall), expected)
    stalls = (np.diff(path, axis=0).sum(axis=1) == 1).sum()
    np.testing.assert_allclose(cost[tuple(path.T)].sum() + stall * stalls, expected[-1, -1])


def test_a_batch_gives_what_each_problem_would():
    cost = np.random.default_rng(0).random((6, 3, 8))
    for problem in range(3):
        np.testing.assert_allclose(accumulate(cost)[:, problem], textbook(cost[:, problem], 0))


def test_alignment_undoes_a_known_stretch():
    rng = np.random.default_rng(0)
    original = rng.normal(size=(30, 8))
    source = np.repeat(np.arange(30), rng.integers(1, 5, size=30))
    np.testing.assert_array_equal(partners(warp(distances(original[source], original))), source)
