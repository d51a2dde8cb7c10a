from itertools import count
from time import sleep

from ownvoice import read_audio
from tests.app.support.access import audit
from tests.app.support.enrolling import demo_file, rest, see
from tests.app.support.user import click, shown_text, wait_until

pytest_plugins = ["tests.speech_models"]


def test_a_build_names_a_wrong_take_and_then_says_how_well_the_speaker_is_recognised(
    speech_models, open_window, agreed
):
    for text, role, said, purpose in (
        ("Good morning", "speaker", "Good morning", "enrolment"),
        ("Good morning", "helper", "Good morning", "enrolment"),
        ("I need help", "speaker", "I need help", "check"),
        ("I am in pain", "helper", "It is too cold", "enrolment"),
    ):
        agreed.record(text, role, read_audio(demo_file(role, said)), 16000, purpose=purpose)
    window = open_window(agreed, "enrol", sound_checked=True)
    session = window.session
    click(window, "Build and listen")
    see(window, "Takes that do not sound like their text: 1")
    rest()
    assert list(agreed.manifest.helper_takes()) == ["Good morning"]
    click(window, "Measure it")
    see(window, "in the best of three. The recogniser is not adapted")
    audit(window, "doubted", [("light", 100)])
    click(window, "Keep it: “I am in pain” (Helper)")
    rest()
    assert "I am in pain" in agreed.manifest.helper_takes()

    # An adaptation that never ends stands in for a real one, which takes minutes.
    session.adapting = job = session.run(lambda progress: any(progress("", n, 0) or sleep(0.01) for n in count()))
    session.adapting_changed.emit()
    assert "Adapting the recogniser" in shown_text(window)
    click(window, "Cancel")
    wait_until(lambda: not job.running)
