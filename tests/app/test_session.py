from ownvoice.voice.entries import remove_entry
from tests.app.support.enrolling import rest
from tests.listening import ENROLLED_TEXTS, small_voice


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
