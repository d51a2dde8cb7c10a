import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ownvoice.recognition.confidence import calibrate
from ownvoice.recognition.errors import edit_distance, word_errors
from ownvoice.recognition.phoneme_model import free_cost, string_costs
from ownvoice.recognition.ranking import ADAPTED, Candidate, choose


def candidates(shares):
    return [
        Candidate(text, tuple((word,) for word in text.split()), ADAPTED, 0, share) for text, share in shares.items()
    ]


def test_a_choice_that_differs_early_is_worth_more_than_a_third_ending():
    ranked = candidates({"a b c d": 0.4, "a b c e": 0.25, "a b c f": 0.18, "x b c d": 0.17})
    assert [found.text for found in choose(ranked)] == ["a b c d", "a b c e", "x b c d"]
    assert choose([]) == []


def test_confidence_follows_the_speakers_trials_but_not_a_handful():
    def chance(right):
        return calibrate(np.full(len(right), 2.0), np.array(right, dtype=bool)).chance(np.array([2.0]))

    assert chance([]) == pytest.approx(0.88, abs=0.03)
    assert chance([True] * 3) < 0.93
    assert chance([True, False] * 20) < 0.65


def test_the_phonemes_that_were_said_cost_least():
    costs = np.where(np.eye(5)[[1, 1, 2, 2, 2, 3]], 0.1, 4.0)
    right, *wrong = string_costs(costs, [(1, 2, 3), (1, 3), (3, 2, 1), (1, 2, 3, 4), ()])
    assert right == pytest.approx(0.6)
    assert min(wrong) > 3
    assert free_cost(costs) < min(string_costs(costs, [(4,), (2,)]))


@pytest.mark.parametrize(
    ("meant", "written", "language", "expected"),
    [
        ("Write to me at 7", "right two me at seven", "en", (0, 5)),
        ("I am not in pain", "I am in rain", "en", (2, 5)),
        ("no", "oh no no no", "en", (1, 1)),
        ("みずをください", "水をください", "ja", (0, 7)),
    ],
)
def test_word_errors_are_those_that_can_be_heard(meant, written, language, expected):
    assert word_errors(meant, written, language) == expected


@given(*[st.text("abc", max_size=6)] * 3)
def test_edit_distance_is_a_metric(first, second, third):
    assert (edit_distance(first, second) == 0) == (first == second)
    assert edit_distance(first, second) == edit_distance(second, first) >= abs(len(first) - len(second))
    assert edit_distance(first, third) <= edit_distance(first, second) + edit_distance(second, third)
