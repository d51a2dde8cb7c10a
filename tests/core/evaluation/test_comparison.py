import numpy as np
import pytest

from ownvoice.dsp.vocoder import ENVELOPE_POINTS
from ownvoice.evaluation.comparison import Trial, compare_methods, named_methods
from ownvoice.evaluation.measures import mel_cepstral_distortion, sdir
from tests.signals import snapshot

RIPPLE = np.cos(3 * np.pi * (np.arange(ENVELOPE_POINTS) + 0.5) / ENVELOPE_POINTS)[None].astype(np.float32)


def test_halving_the_error_is_six_decibels_of_sdir():
    assert sdir(0.02 * RIPPLE, 0.01 * RIPPLE, 0 * RIPPLE) == pytest.approx(6.02, abs=0.1)


def test_distortion_counts_shape_and_not_level():
    assert mel_cepstral_distortion(RIPPLE + 5, 0 * RIPPLE) == pytest.approx(10 / np.log(10) * np.sqrt(2), rel=1e-4)


def test_no_text_is_tested_with_a_dictionary_that_holds_it(demo):
    known = []

    def spy(materials):
        known.append(set(materials.dictionary.pairs.text))
        return named_methods()["selective"](materials)

    before = snapshot(demo.path)
    unconverted, selective = compare_methods(demo, Trial(folds=2, most_takes=6), {"selective": spy}).scores
    assert not known[0] & known[1]
    assert (unconverted.sdir, unconverted.category_accuracy) == (0, None)
    assert selective.sdir > 1
    assert selective.mcd < unconverted.mcd - 2
    assert selective.category_accuracy > 0.45
    assert snapshot(demo.path) == before
