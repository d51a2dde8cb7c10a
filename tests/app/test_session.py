from ownvoice.voice.entries import remove_entry
from tests.app.support.enrolling import rest
from tests.app.support.user import click, shown_text, wait_until
from tests.listening import ENROLLED_TEXTS, small_voice

pytest_plugins = ["tests.speech_models"]


def test_work_that_is_asked_for_during_a_build_is_done_after_it(open_window, demo, tmp_path):
    session, done = open_window(small_voice(demo, tmp_path / "voice", ENROLLED_TEXTS[:2]), "voices").session, []
    session.build()
    session.build(first=done.append)
    rest()
    assert len(done) == 1
    assert session.converter


def test_a_changed_setting_does_not_bring_back_a_removed_phrase(open_window, demo, tmp_path):
    session = open_window(small_voice(demo, tmp_path / "voice", ["Yes", "No"]), "voices").session
    assert "Yes" in session.converter.phrases
    remove_entry(session.voice, "Yes")
    session.reload()
    session.change_settings(tempo=1.1)
    rest()
    assert "Yes" not in session.converter.phrases


def test_adaptation_starts_by_itself_and_stays_cancelled(open_window, phrase_voice):
    window = open_window(phrase_voice, "settings", adapt=True)
    session = window.session
    wait_until(lambda: "Learning how you speak" in shown_text(window))
    assert session.converter.has_models  # The voice talks meanwhile.
    click(window, "Cancel")
    wait_until(lambda: not session.adapting)
    session.adapt(asked=False)
    rest()
    assert not session.adapting
