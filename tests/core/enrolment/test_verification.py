from dataclasses import replace

import pytest

from ownvoice import Voice, read_audio
from ownvoice.clinic.recording.session import RecordingSession
from ownvoice.enrolment.verification import doubted_takes, keep_take, set_aside_wrong_takes
from ownvoice.voice.consent import give_consent
from ownvoice.voice.entries import add_phrase
from tests.app.support.enrolling import demo_file, spoken

pytest_plugins = ["tests.speech_models"]
pytestmark = pytest.mark.usefixtures("speech_models")


def test_a_helpers_take_of_the_wrong_text_is_set_aside_until_it_is_mended_or_kept(tmp_path):
    voice = Voice.create(tmp_path / "voice")

    def enrol(text, said):
        return voice.record(text, "helper", read_audio(demo_file("helper", said)), 16000)

    right, wrong, lone = enrol("Yes", "Yes"), enrol("Yes", "No"), enrol("I am in pain", "It is too cold")
    assert {problem.take for problem in set_aside_wrong_takes(voice)} == {wrong, lone}
    assert voice.manifest.helper_takes() == {"Yes": right}
    assert doubted_takes(voice) == [lone]
    keep_take(voice, lone)
    assert set_aside_wrong_takes(voice) == doubted_takes(voice) == []
    assert voice.manifest.helper_takes() == {"Yes": right, "I am in pain": lone}


def test_the_speakers_swapped_takes_are_named_and_still_used(voice):
    first, second, *others = voice.manifest.usable_takes("speaker")[-5:]
    swapped = [replace(one, text=other.text, synthetic=False) for one, other in ((first, second), (second, first))]
    real = {take.id: take for take in (*swapped, *(replace(take, synthetic=False) for take in others))}
    voice.change(lambda old: replace(old, takes=tuple(real.get(take.id, take) for take in old.takes)))
    assert doubted_takes(voice) == swapped
    assert set_aside_wrong_takes(voice) == []


def test_at_the_microphone_the_helper_is_asked_again_unless_the_take_is_kept(tmp_path):
    voice = Voice.create(tmp_path / "voice")
    give_consent(voice, "helper")
    add_phrase(voice, "Call my sister")
    session = RecordingSession(voice, "phrases", ["helper"])
    attempt = session.save(spoken("helper", "Good morning"), 16000)
    assert (attempt.advice, session.prompt, voice.manifest.helper_takes()) == (("wrong word",), attempt.prompt, {})
    session.keep()
    assert (session.prompt, voice.manifest.helper_takes()) == (None, {"Call my sister": attempt.take})
