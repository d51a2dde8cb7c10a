import numpy as np
import pytest

from ownvoice import Settings, read_audio
from ownvoice.dsp.samples import RATE, resample
from ownvoice.enrolment.demo import DEMO_FOLDER
from tests.signals import hiss

pytest_plugins = ["tests.speech_models"]


def heard_live(converter, samples):
    live = converter.with_settings(Settings(method="selective")).start()
    live.feed(samples.astype(np.float32))
    return live.finish()


@pytest.mark.parametrize("noise", [0, 0.01])
def test_the_speaker_is_known_in_texts_that_they_never_enrolled(phrase_converter, trials, noise):
    assert all(heard_live(phrase_converter, take + hiss(len(take), noise)).is_speaker for take in trials.values())


def test_other_voices_are_not_the_speaker_and_are_never_spoken_for(phrase_converter, trials):
    helper = read_audio(DEMO_FOLDER / "helper" / "please-open-the-window.flac")
    child = resample(trials["Please open the window"], RATE * 1.3, RATE)
    hands_free = phrase_converter.with_settings(Settings(hands_free=True))
    for samples in (helper, child):
        result = hands_free.convert(samples)
        assert (result.is_speaker, result.sure, result.said) == (False, False, None)
        assert not heard_live(phrase_converter, samples).is_speaker
