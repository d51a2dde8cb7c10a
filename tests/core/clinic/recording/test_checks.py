from dataclasses import replace

import numpy as np
import pytest

from ownvoice.clinic.recording.checks import TakeChecker, check_recording
from ownvoice.dsp.samples import RATE
from tests.signals import hiss, silence, vowel


@pytest.fixture
def speech(trials):
    sound = np.concatenate([silence(0.5), trials["Please open the window"], silence(0.5)])
    return sound + hiss(len(sound), 0.0005)


def test_each_fault_of_a_recording_is_named(speech):
    loudest = int(np.abs(speech).argmax())
    assert check_recording(speech) == check_recording(speech / 100) == []
    assert check_recording(silence(1)) == check_recording(hiss(RATE, 0.01)) == ["silent"]
    assert (
        check_recording(np.clip(speech * 20, -1, 1)) == check_recording(np.clip(speech * 10, -0.4, 0.4)) == ["clipped"]
    )
    assert check_recording(speech + hiss(len(speech), speech.std() / 2)) == ["noisy"]
    assert check_recording(speech[:loudest]) == check_recording(speech[loudest:]) == ["cut off"]


def test_a_slow_broken_word_with_no_consonants_earns_no_advice():
    sound = np.concatenate([silence(4), vowel(1.5), silence(1.2), vowel(0.8, f0=90, level=0.03), silence(0.4)])
    assert check_recording(sound + hiss(len(sound), 0.001)) == []


def test_a_held_vowel_with_no_silence_around_it_is_a_take():
    assert "silent" not in check_recording(vowel(3))


def test_a_sentence_in_place_of_a_word_is_doubted_before_anyone_else_has_recorded_it(demo):
    longest = next(take for take in demo.manifest.usable_takes("helper") if take.text.startswith("The children"))
    assert TakeChecker(demo).check(replace(longest, text="owl")) == ["wrong word"]
