from itertools import pairwise

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from ownvoice.clinic.inspection import tiers
from ownvoice.speaker.labelling import labels_to_frames
from ownvoice.text.language import load_language
from ownvoice.voice.manifest import Label

ENGLISH = load_language("en")
SEE = (Label(0.1, 0.2, "sil"), Label(0.2, 0.35, "S"), Label(0.35, 0.6, "IY"), Label(0.6, 0.7, "sil"))
TIMES, INDICES = st.floats(-1, 2), st.integers(-1, 8)
EDITS = st.one_of(
    st.tuples(st.just(tiers.move_boundary), INDICES, TIMES),
    st.tuples(st.just(tiers.add_boundary), TIMES),
    st.tuples(st.just(tiers.remove_boundary), INDICES),
)


@given(st.lists(EDITS, max_size=12))
def test_no_edits_leave_a_gap_an_overlap_or_an_empty_interval(edits):
    tier = SEE
    for edit, *arguments in edits:
        tier = edit(tier, *arguments)
    assert tiers.frames_of(tier) == range(10, 70)
    assert all(before.end == after.start for before, after in pairwise(tier))
    assert all(tiers.frame_at(label.end) > tiers.frame_at(label.start) for label in tier)


@given(st.lists(st.integers(0, 4), min_size=1, max_size=40), st.integers(0, 5000))
def test_building_reads_a_tier_as_the_frames_it_was_made_from(numbers, first):
    tier = tiers.tier_from_frames(np.array(numbers), ENGLISH.phonemes, first)
    assert labels_to_frames(tier, ENGLISH, tiers.frames_of(tier)).tolist() == numbers


def test_a_boundary_moves_to_the_nearest_frame_and_stops_short_of_the_next():
    assert tiers.move_boundary(SEE, 2, 0.4031)[1:3] == (Label(0.2, 0.4, "S"), Label(0.4, 0.6, "IY"))
    assert tiers.move_boundary(SEE, 2, 5)[2] == Label(0.59, 0.6, "IY")


def test_removing_an_added_boundary_restores_the_tier():
    split = tiers.add_boundary(SEE, 0.5)
    assert [label.phoneme for label in split] == ["sil", "S", "IY", "IY", "sil"]
    assert tiers.remove_boundary(split, 3) == SEE


def test_a_boundary_belongs_to_the_interval_that_it_starts():
    assert [tiers.interval_at(SEE, time) for time in (0, 0.1, 0.349, 0.35, 0.7)] == [None, 0, 1, 2, None]


def test_fitting_fills_gaps_with_pauses_and_cuts_what_is_outside():
    fitted = tiers.fitted([Label(0.4, 9, "IY"), Label(0.2, 0.3, "S")], range(10, 70))
    assert fitted == (Label(0.1, 0.2, "sil"), Label(0.2, 0.3, "S"), Label(0.3, 0.4, "sil"), Label(0.4, 0.7, "IY"))


def test_neighbours_of_one_category_share_an_interval():
    categories = tiers.categories_of(tiers.relabel(SEE, 2, "SH"), ENGLISH)
    assert categories == (SEE[0], Label(0.2, 0.6, "fricatives"), SEE[3])
