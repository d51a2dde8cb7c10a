import numpy as np
import pytest

from ownvoice import Converter, Settings, read_audio
from ownvoice.dsp.samples import HOP, RATE
from ownvoice.dsp.spectra import BIN_FREQUENCIES, stft
from ownvoice.dsp.vocoder import PitchRange, VocoderFrames, analyse, synthesise, track_pitch
from ownvoice.enrolment.demo import DEMO_FOLDER
from tests.signals import hiss, rms_db, silence

pytest_plugins = ["tests.speech_models"]

WATER, WINDOW = "I would like some water", "Please open the window"


@pytest.fixture(params=["with the models", "without"])
def any_converter(request):
    return request.getfixturevalue("converter" if request.param == "without" else "phrase_converter")


def pitches(samples):
    f0 = track_pitch(samples, PitchRange())
    return f0[f0 > 0]


def friction_db(samples):
    """The share of the energy that is above 4.5 kHz."""
    power = np.abs(stft(samples)) ** 2
    return 10 * np.log10(power[:, BIN_FREQUENCIES > 4500].sum() / power.sum())


def test_a_phrase_from_the_board_has_the_speakers_pitch_and_the_helpers_consonants(converter):
    speaker, helper = (read_audio(DEMO_FOLDER / role / "see-you-soon.flac") for role in ("speaker", "helper"))
    said = converter.say("see you soon!")
    assert said.said == "See you soon"
    assert np.median(pitches(said.samples)) == pytest.approx(np.median(pitches(speaker)), rel=0.2)
    assert friction_db(said.samples) == pytest.approx(friction_db(helper), abs=8)
    assert friction_db(said.samples) > friction_db(speaker) + 3
    assert said.samples.dtype == np.float32


def test_the_helpers_timbre_keeps_the_helpers_pitch(converter):
    said = converter.with_settings(Settings(method="selective", timbre="helper")).say("See you soon")
    helper = read_audio(DEMO_FOLDER / "helper" / "see-you-soon.flac")
    assert np.median(pitches(said.samples)) == pytest.approx(np.median(pitches(helper)), rel=0.1)


def test_the_intonation_and_emphasis_are_this_utterances(any_converter, trials):
    frames = analyse(trials[WATER], PitchRange())
    ramp = np.linspace(-1, 1, len(frames.f0))

    def change(direction):
        """How pitch and level go from the first third of the result to the last."""
        f0, envelope = (frames.f0 > 0) * 220 * 1.4 ** (direction * ramp), frames.envelope + direction * ramp[:, None]
        said = any_converter.convert(synthesise(VocoderFrames(f0, envelope, frames.aperiodicity)), text=WATER)
        first, _, last = np.array_split(said.samples, 3)
        return np.median(pitches(last)) / np.median(pitches(first)), rms_db(last) - rms_db(first)

    (rise, louder), (fall, softer) = change(1), change(-1)
    assert rise > 1.15 > 0.87 > fall
    assert louder > softer + 6


def test_the_speakers_pauses_are_left_out(any_converter, trials):
    samples, middle = trials[WATER], len(trials[WATER]) // 2
    halting = np.concatenate([samples[:middle], hiss(2 * RATE, 2e-4), samples[middle:]])
    fluent, restored = (any_converter.convert(take, text=WATER).samples for take in (samples, halting))
    assert len(restored) == pytest.approx(len(fluent), abs=20 * HOP)


@pytest.mark.parametrize("sound", [silence(0), silence(1), np.pad(hiss(RATE // 2, 0.1), RATE // 2)])
def test_a_picked_phrase_is_said_even_if_nothing_was_voiced(any_converter, sound):
    assert np.array_equal(any_converter.convert(sound, text=WATER).samples, any_converter.say(WATER).samples)


def test_a_pick_that_differs_from_what_was_heard_is_still_whole(any_converter, trials):
    heard = any_converter.convert(trials[WINDOW])
    for text in ("No", WATER):
        said, usual = any_converter.say(text, heard), any_converter.say(text)
        assert said.any_speech is heard
        assert 0.99 <= len(said.samples) / len(usual.samples) < 1.7
        assert rms_db(said.samples) == pytest.approx(rms_db(usual.samples), abs=7)


def test_a_text_that_is_not_listed_is_said(converter, reference_voice, trials):
    result = converter.convert(trials[WATER], text="Bring me six sandwiches")
    assert result.said == "Bring me six sandwiches"
    assert friction_db(result.samples) > friction_db(trials[WATER]) + 3


def test_without_the_models_speech_is_converted_and_nothing_is_guessed(demo, trials):
    converter = Converter(demo, Settings(hands_free=True))
    result = converter.convert(trials[WATER])
    assert (result.said, result.candidates, converter.hands_free_ready) == (None, (), False)
    assert "not installed" in converter.phrase_problem
    assert rms_db(result.samples) > -30
