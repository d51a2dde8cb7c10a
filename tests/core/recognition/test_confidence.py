import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from ownvoice.recognition.confidence import LEAST_RIGHT, fit_confidence
from ownvoice.recognition.phoneme_model import fit_phonemes, free_cost, string_cost, surprises


def matches(count, seed=0):
    """Signs of which the first two tell right from wrong, and the last misleads."""
    right = np.arange(count) % 2 == 0
    return np.random.default_rng(seed).normal(size=(count, 3)) + np.outer(right, [2, 2, -1]), right


CONFIDENCE = fit_confidence(*matches(200), enough=True)
SIGNS = st.lists(st.floats(-1e4, 1e4), min_size=3, max_size=3).map(np.array)


def test_sure_matches_are_right_on_fresh_data():
    signs, right = matches(4000, seed=1)
    sure = CONFIDENCE.sure(signs)
    assert right[sure].mean() > 0.95
    assert sure[right].mean() > 0.5


@given(SIGNS, SIGNS)
def test_a_worse_sign_never_makes_a_match_surer(signs, loss):
    assert 0 <= CONFIDENCE.chance(signs - np.abs(loss)) <= CONFIDENCE.chance(signs) <= 1


def test_one_splendid_sign_cannot_outvote_one_that_is_worse_than_ever():
    assert CONFIDENCE.sure(np.array([100, 2, 0]))
    assert not CONFIDENCE.sure(np.array([100, -2, 0]))


def test_nothing_is_sure_on_too_little_evidence():
    few = fit_confidence(*matches(2 * LEAST_RIGHT - 2), enough=True)
    for confidence in (few, fit_confidence(*matches(200), enough=False)):
        assert not confidence.ready
        assert not confidence.sure(np.full(3, 100.0))


def test_only_the_string_that_was_said_fits_as_well_as_a_free_one():
    random = np.random.default_rng(0)
    centres = random.normal(size=(5, 16))

    def steps(labels):
        return (centres[labels] + random.normal(0, 0.3, (len(labels), 16))).astype(np.float32)

    labels = random.choice([0, 1, 2, 4], 400)
    surprise = surprises(fit_phonemes(steps(labels), labels), steps(np.repeat([1, 2, 4], [3, 9, 4])))
    strings = ([0, 1, 1, 2, 4, 0], [4, 2, 1], [1, 2], [1, 3, 4], [0])
    said, *others = (string_cost(surprise, np.array(string)) for string in strings)
    assert said <= free_cost(surprise) < min(others)
