import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ownvoice.clinic.inspection.clock import Clock
from ownvoice.clinic.inspection.timeline import NARROWEST, Place

MOVES = st.one_of(
    st.tuples(st.just(Place.zoomed), st.floats(0.01, 1000)),
    st.tuples(st.just(Place.panned), st.floats(-5, 5)),
    st.tuples(st.just(Place.at), st.floats(-5, 20)),
    st.tuples(st.just(Place.within), st.floats(NARROWEST, 20)),
)


@given(st.lists(MOVES, max_size=10))
def test_the_view_and_the_cursor_stay_inside_the_sound(moves):
    place = Place(10, (0, 10))
    for move, amount in moves:
        place = move(place, amount)
        assert 0 <= place.view[0] < place.view[1] <= place.duration + 1e-9
        assert place.width >= NARROWEST - 1e-9
        assert 0 <= place.cursor <= place.duration
        assert move is not Place.at or place.view[0] - 1e-9 <= place.cursor <= place.view[1] + 1e-9


def test_zooming_keeps_the_cursor_where_it_is_on_screen():
    assert Place(10, (0, 10)).at(2).zoomed(2).view == (1, 6)


def test_a_selection_may_be_made_backwards():
    assert Place(10, (0, 10)).at(5).at(3, extend=True).selection == (3, 5)


@given(st.lists(st.sampled_from([(1, 1), (0, 1), (1, 0), (30, 1)]), min_size=1, max_size=60), st.floats(-1, 5))
def test_a_clock_can_be_read_both_ways_even_through_stalls_and_pauses(steps, time):
    clock = Clock.from_path(np.cumsum(steps, axis=0))
    assert clock.to_speaker(clock.to_own(time)) == pytest.approx(time, abs=1e-6)


def test_a_clock_follows_its_path_and_runs_evenly_beyond_it():
    clock = Clock.from_path(np.stack([100 + np.arange(200), 20 + np.arange(200) // 2], axis=1))
    assert clock.to_own(np.array([0.9, 2.0, 3.5])) == pytest.approx([0.1, 0.7, 1.7], abs=0.01)
