from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ownvoice.dsp.samples import HOP, RATE, WIDE_RATE
from ownvoice.dsp.spectra import BINS, istft, stft
from ownvoice.frontend.encoder import Encoder
from ownvoice.frontend.stream import Frontend, analyse_recording
from ownvoice.frontend.utterance import Encoding
from tests.signals import babble, hiss, silence, vowel

pytest_plugins = ["tests.speech_models"]


def test_odd_frames_lie_between_rows_and_pauses_hold_their_edges():
    encoding = Encoding(np.array([2, 4, 6]), np.float16([[0], [2], [6]]))
    np.testing.assert_array_equal(encoding.at(np.arange(1, 9))[:, 0], [0, 0, 1, 2, 4, 6, 6, 6])


@given(st.lists(st.integers(0, 4000), max_size=12))
def test_blocks_of_any_size_give_the_frames_of_the_whole(sizes):
    samples, frontend = hiss(sum(sizes), 0.1), Frontend()
    for block in np.split(samples, np.cumsum(sizes, dtype=int)):
        frontend.feed(block)
        frontend.settled()
    np.testing.assert_allclose(frontend.utterance().spectra, stft(samples), atol=1e-5)


def test_the_recorded_band_is_kept_beside_what_is_analysed():
    tone = np.sin(2 * np.pi * 10_500 * np.arange(48_000) / 48_000).astype(np.float32)
    utterance = analyse_recording(tone, 48_000)
    assert utterance.samples[1000:-1000].std() < 0.01
    assert (len(utterance.wideband), utterance.wideband.std()) == (WIDE_RATE, pytest.approx(tone.std(), rel=0.02))


def test_wideband_spectra_line_up_with_the_analysed_ones():
    utterance = analyse_recording(np.pad(vowel(0.5), RATE // 4))
    wide = stft(utterance.wideband, WIDE_RATE)
    np.testing.assert_allclose(abs(wide[:, : BINS - 30]), abs(utterance.spectra[:, : BINS - 30]), atol=0.02)
    np.testing.assert_allclose(istft(wide, len(utterance.wideband), WIDE_RATE), utterance.wideband, atol=1e-5)


@pytest.mark.parametrize("block", [10**6, RATE // 50])
def test_each_encoder_runs_once_on_the_speech_and_not_on_long_pauses(phrase_converter, trials, block, monkeypatch):
    encoded, encode = Counter(), Encoder.encode

    def counting(self, samples):
        encoded[self.name] += len(samples) // HOP
        return encode(self, samples)

    monkeypatch.setattr(Encoder, "encode", counting)
    first, second = list(trials.values())[:2]
    samples, live = np.concatenate([first, silence(4), second]), phrase_converter.start()
    samples += hiss(len(samples), 1e-3)
    for start in range(0, len(samples), block):
        live.feed(samples[start : start + block])
    speech = live.finish().frames.speech.sum()
    assert len(encoded) == 2
    assert all(speech < frames < 1.5 * speech for frames in encoded.values())


@pytest.mark.parametrize("noise", [0.02, 0.06, 0.3])
def test_nothing_said_on_purpose_is_dropped_in_babble(converter, trials, noise):
    spoken = np.concatenate([silence(0.6), vowel(0.2, level=0.02), silence(0.7), vowel(0.5), silence(0.5)])
    live = converter.start()
    live.feed(spoken + babble(trials.values(), len(spoken), noise))
    result = live.finish()
    assert result.has_speech
    assert result.utterance.audible.all()
    assert result.spoken.start / result.rate < 0.6
    soft, loud = (result.samples[int(at * result.rate) :][: result.rate // 5].std() for at in (0.6, 1.6))
    assert soft > loud / 15
