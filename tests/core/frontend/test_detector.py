import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ownvoice.dsp.samples import MAX_TAKE_SECONDS, RATE, resample
from ownvoice.frontend.detector import SpeechDetector
from tests.signals import hiss, silence, vowel


def in_a_room(*parts):
    sound = np.concatenate(parts)
    return sound + hiss(len(sound), 0.002) + 0.01 * np.sin(np.arange(len(sound)) * 2 * np.pi * 50 / RATE)


def hear(sound, rate=RATE, block=1600, **options):
    """The detector, and the time at which it stopped listening."""
    detector = SpeechDetector(rate, **options)
    for start in range(0, len(sound), block):
        detector.feed(sound[start : start + block])
        if detector.ended:
            break
    return detector, (start + block) / rate


def test_it_waits_through_a_slow_start_and_a_pause_inside_the_word():
    detector, stopped = hear(in_a_room(silence(20), vowel(0.3), silence(1.3), vowel(0.4, level=0.02), silence(3)))
    assert stopped == pytest.approx(22 + 1.5, abs=0.2)
    assert len(detector.samples) / RATE == pytest.approx(1.5 + 2 + 1.5, abs=0.2)


def test_it_waits_twice_as_long_while_too_little_has_been_said():
    sound = in_a_room(silence(1), vowel(0.2), silence(2.5), vowel(0.5), silence(4))
    assert hear(sound)[1] < 3
    assert hear(sound, expected=0.5)[1] == pytest.approx(4.2 + 1.5, abs=0.2)


def test_knocks_hum_and_a_microphone_that_starts_with_zeros_start_nothing():
    knock = hiss(480, 0.5)
    detector, _ = hear(np.concatenate([silence(1), in_a_room(silence(2), knock, silence(1), knock, silence(30))]))
    assert not detector.started
    assert len(detector.samples) <= 5.1 * RATE


def test_speech_that_is_already_under_way_is_kept_from_its_start():
    sound = in_a_room(vowel(0.6), silence(3))
    detector, _ = hear(sound)
    assert detector.ended
    np.testing.assert_allclose(detector.samples, sound[: len(detector.samples)], atol=1e-6)


def test_endless_sound_cannot_fill_the_memory():
    detector, chatter = SpeechDetector(RATE), in_a_room(silence(0.5), vowel(0.5))
    for _ in range(2 * MAX_TAKE_SECONDS):
        detector.feed(chatter)
    assert detector.ended
    assert len(detector.samples) <= (MAX_TAKE_SECONDS + 1) * RATE


@given(st.sampled_from([8000, 22050, 48000]), st.integers(700, 5000), st.floats(0.05, 4))
def test_the_rate_the_block_size_and_the_gain_do_not_matter(rate, block, gain):
    sound = resample(in_a_room(silence(0.5), vowel(0.4), silence(2)).astype(np.float32), RATE, rate) * gain
    _, stopped = hear(sound, rate, block, pause=0.8)
    assert 1.65 <= stopped <= 1.8 + block / rate


@pytest.mark.parametrize("seconds", [0.2, 0.6, 2])
def test_a_microphone_that_is_muted_starts_nothing(seconds):
    assert not hear(np.concatenate([hiss(int(seconds * RATE), 5e-4), silence(3)]))[0].started
