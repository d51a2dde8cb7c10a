from dataclasses import replace

import numpy as np
import pytest

from ownvoice import Settings
from ownvoice.dsp.spectra import BINS
from ownvoice.nmf.method import Estimate, Materials, Target
from ownvoice.nmf.targets import from_helper
from ownvoice.synthesis.replacement import replaced_share

FRAMES = 30


@pytest.fixture
def replaced(converter):
    """The share replaced in one sound of a category that is `gap` dB from the helper's."""

    def decide(category, *, confidence=1.0, clarity=0.0, loudness=1.0, gap=3.0, strength=0.5):
        dictionary, ones = converter.dictionary, np.ones(FRAMES, dtype=np.float32)
        people = replace(dictionary.people, gaps=np.full_like(dictionary.people.gaps, gap))
        categories = np.full(FRAMES, dictionary.language.categories.index(category))
        estimate = Estimate(
            Target(None, None, None, ones), None, categories, ones * confidence, ones * clarity, None, None
        )
        kept = np.outer(ones * loudness, np.ones(BINS, dtype=np.complex64))
        return replaced_share(kept, estimate, ones > 0, replace(dictionary, people=people), strength, 0.0)

    return decide


def test_a_sound_is_replaced_whole_or_not_at_all(replaced):
    assert replaced("fricatives", confidence=np.repeat([0.1, 0.9], 15)) == pytest.approx(1)
    assert not replaced("fricatives", confidence=np.repeat([0.1, 0.9], [27, 3])).any()


def test_a_clear_sound_stays_unless_it_is_far_from_the_helpers_or_the_strength_is_full(replaced):
    assert not replaced("fricatives", clarity=0.9).any()
    assert replaced("fricatives", clarity=0.9, gap=8) == pytest.approx(1)
    assert replaced("fricatives", clarity=0.9, strength=1) == pytest.approx(1)


def test_a_plosives_closure_is_never_filled(replaced):
    share = replaced("plosives", loudness=np.repeat([0.3, 0.01, 1], [5, 17, 8]))
    assert not share[:20].any()
    assert share[22:] == pytest.approx(1)
    assert not replaced("plosives", loudness=np.geomspace(1, 0.01, FRAMES)).any()


def test_an_h_is_the_speakers_own_except_as_published(converter):
    dictionary = converter.dictionary
    breath = dictionary.exemplars.phoneme == dictionary.language.phonemes.index("HH")
    assert breath.any()
    for settings, expected in ((Settings(), False), (Settings(literal=True), True), (Settings(timbre="helper"), True)):
        assert (from_helper(Materials(converter.voice, dictionary, settings))[breath] == expected).all()
