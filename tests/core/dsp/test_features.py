import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ownvoice.dsp.samples import frame_count
from ownvoice.dsp.spectra import band_power, istft, mel_bands, segments, stft
from ownvoice.dsp.vocoder import PitchRange, analyse, find_pitch_range, synthesise, track_pitch
from tests.signals import hiss, rms_db, vowel


@given(st.integers(0, 3000))
def test_the_stft_inverts_exactly(count):
    samples = hiss(count, 0.1)
    spectra = stft(samples)
    assert len(spectra) == frame_count(count)
    np.testing.assert_allclose(istft(spectra, count), samples, atol=1e-5)


def test_band_power_is_the_mean_square():
    assert np.median(band_power(mel_bands(stft(vowel(1, level=0.2))))) == pytest.approx(0.04, rel=0.15)


def test_segments_hold_the_neighbours_and_repeat_the_ends():
    assert segments(np.array([[1], [2], [3]]), (-1, 0, 2)).tolist() == [[1, 1, 3], [1, 2, 3], [2, 3, 3]]


@pytest.mark.parametrize("f0", [85, 330])
def test_a_persons_range_is_found_and_the_vocoder_keeps_pitch_and_level(f0):
    sound = vowel(1, f0)
    found = find_pitch_range([track_pitch(sound, PitchRange())])
    assert f0 / 2 < found.low < f0 < found.high < 2 * f0
    again = synthesise(analyse(sound, found))
    assert np.median(track_pitch(again, found)) == pytest.approx(f0, rel=0.02)
    assert rms_db(again) == pytest.approx(rms_db(sound), abs=2)
