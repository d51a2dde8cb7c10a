import numpy as np
import pytest

from ownvoice.arrays import runs
from ownvoice.dsp.endpoints import find_endpoints
from ownvoice.dsp.samples import RATE
from ownvoice.dsp.spectra import mel_bands, stft
from tests.signals import babble, hiss, silence, vowel


def endpoints(samples):
    return find_endpoints(mel_bands(stft(samples)))


def hum(count):
    return sum(0.02 / n * np.sin(2 * np.pi * 50 * n * np.arange(count) / RATE) for n in range(1, 6))


@pytest.mark.parametrize("gain", [1, 1e-3])
def test_a_broken_word_is_found_among_silence_hum_and_clicks(gain):
    take = np.concatenate([silence(3), vowel(0.4), silence(0.8), vowel(0.3, level=0.03), silence(4)])
    take += hum(len(take)) + hiss(len(take), 5e-4)
    for second in (1, 7):
        take[second * RATE :][:80] += hiss(80, 0.5)
    found = endpoints(take * gain)
    np.testing.assert_allclose(runs(found.speech), [(300, 340), (420, 450)], atol=5)
    assert found.level == pytest.approx(0.1 * gain, rel=0.2)


def test_a_weak_high_fricative_belongs_to_its_word():
    fricative = np.diff(hiss(RATE // 5 + 4, 4e-4), n=4)
    take = np.concatenate([silence(1), fricative, vowel(0.3), silence(1)])
    assert endpoints(take + hiss(len(take), 1e-3, seed=1)).span.start == pytest.approx(100, abs=5)


def test_no_speech_is_found_in_silence_or_noise(trials):
    for sound in (silence(0), silence(2), hiss(3 * RATE, 0.1), hum(3 * RATE), babble(trials.values(), 3 * RATE, 0.1)):
        found = endpoints(sound)
        assert not found.speech.any()
        assert found.level == 0


def test_a_word_in_loud_steady_noise_is_still_speech():
    take = np.concatenate([silence(1), vowel(0.4), silence(1)])
    np.testing.assert_allclose(runs(endpoints(take + hiss(len(take), 0.06)).speech), [(100, 140)], atol=5)


def test_speech_with_no_lead_in_is_kept_whole(trials):
    for take in trials.values():
        span = endpoints(take).span
        cut = take[span.start * 160 : span.stop * 160]
        kept = np.repeat(endpoints(cut).speech, 160)[: len(cut)]
        assert (cut[kept] ** 2).sum() > 0.9995 * (cut**2).sum()


@pytest.mark.parametrize("f0", [95, 150, 260])
def test_a_vowel_held_from_end_to_end_is_speech_but_a_faint_drone_is_not(f0):
    held = vowel(2, f0) + hiss(2 * RATE, 1e-3)
    assert endpoints(held).speech.all()
    assert not endpoints(held / 100).speech.any()
