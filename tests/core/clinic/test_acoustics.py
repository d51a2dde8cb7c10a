import numpy as np
import pytest
from scipy import signal

from ownvoice.clinic.acoustics import track_formants, track_intensity


@pytest.mark.parametrize("wanted", [(300, 2300), (750, 1200), (450, 900)])
def test_formants_are_those_that_a_vowel_was_made_with(wanted):
    poles = np.exp((2j * np.array([*wanted, 2900, 3700, 4600]) - 90) * np.pi / 16000)
    pulses = signal.lfilter([1], [1, -0.97], np.arange(8000) % 160 == 0)
    vowel = signal.lfilter([1, -1], np.poly([*poles, *poles.conj(), 0.97]).real, pulses)
    found = track_formants(vowel / vowel.std(), np.arange(10, 40), 5000)
    assert np.median(found[:, :3], axis=0) == pytest.approx([*wanted, 2900], rel=0.07)


def test_silence_has_no_formants_and_a_tone_has_its_level():
    assert np.isnan(track_formants(np.zeros(1600), np.arange(11), 5000)).all()
    tone = 0.02 * np.sqrt(2) * np.sin(np.arange(16000) * 0.2)
    assert track_intensity(tone, np.arange(10, 90)) == pytest.approx(60, abs=0.1)
