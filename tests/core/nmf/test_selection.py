from itertools import product

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from ownvoice.arrays import smooth
from ownvoice.nmf.selection import category_shares, steadiest_path
from ownvoice.nmf.shortlist import Search, best_columns, nearness


@given(st.integers(9, 3000))
def test_the_shortlist_is_exactly_the_nearest_keys(count):
    rng = np.random.default_rng(count)
    queries, keys = rng.normal(size=(4, 6)), rng.normal(size=(count, 6))
    nearest = np.linalg.norm(queries[:, None] - keys, axis=2).argsort(axis=1)[:, :8]
    np.testing.assert_array_equal(np.sort(best_columns(nearness(queries, keys), 8)), np.sort(nearest))


def test_searching_a_large_dictionary_by_anchors_finds_most_of_the_best():
    rng = np.random.default_rng(0)
    keys = smooth(rng.normal(size=(60_000, 8)), 8)
    labels, bonus = np.arange(60_000) // 20 % 5, rng.uniform(-0.1, 0, (20, 5))
    queries = keys[rng.integers(60_000, size=20)]
    search, scores = Search(queries, bonus, keys, labels), nearness(queries, keys) + bonus[:, labels]
    for start, stop in ((0, 60_000), (30_001, 45_000), (7, 9)):
        found, best = search.best(32, start, stop), start + best_columns(scores[:, start:stop], 8)
        assert start <= found.min() <= found.max() < stop
        assert np.mean([np.isin(wanted, row) for wanted, row in zip(best, found, strict=True)]) > 0.7


def test_a_small_category_fills_the_shortlist_by_repeating():
    assert best_columns(np.ones((1, 3)), 5).tolist() == [[0, 1, 2, 0, 1]]


def test_activities_are_summed_by_category():
    activity, categories = np.float32([[3, 2, 2, 1]]), np.array([0, 2, 2, 1])
    for labels in (categories, categories[None]):
        np.testing.assert_allclose(category_shares(activity, labels, 3), [[3 / 8, 1 / 8, 4 / 8]])


@given(st.integers(0, 10_000))
def test_viterbi_finds_the_best_of_all_paths(seed):
    scores = np.random.default_rng(seed).normal(size=(5, 3))
    best = max(
        product(range(3), repeat=5), key=lambda path: scores[range(5), path].sum() - np.count_nonzero(np.diff(path))
    )
    assert tuple(steadiest_path(scores, change_cost=1)) == best
