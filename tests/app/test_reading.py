import pytest

from ownvoice.voice.pronunciations import read_for
from ownvoice_app.pages.reading import ReadingLine
from tests.app.support.user import click, screenshot, shown_text, wait_until

pytest_plugins = ["tests.speech_models"]


@pytest.fixture
def line(open_window, voice):
    window = open_window(voice, "settings")
    line = ReadingLine(window.session)
    window.page.layout().insertWidget(0, line)
    return line


def correct(line, text):
    line.present(text)
    wait_until(line.isVisible)
    window = line.window()
    click(window, line)
    wait_until(lambda: window.page_name == "reading" and window.page.word.text())
    return window


def test_the_line_shows_what_differs_and_a_respelling_is_remembered(line, voice):
    line.present("I paid £40")
    wait_until(lambda: line.accessibleName() == "Read as: I paid forty pounds" and line.isVisible())
    line.present("I paid forty pounds.")
    wait_until(line.isHidden)

    window = correct(line, "Call Иван at 7pm")
    assert "Cannot be read aloud: Иван" in shown_text(window)
    window.page.respelling.setText("ee-VAHN")
    screenshot(window, "reading")
    click(window, "Read it this way")
    wait_until(lambda: line.accessibleName() == "Read as: Call ee vahn at seven P M")
    wait_until(lambda: "Corrected words" in shown_text(window))
    click(window, "Forget the correction")
    wait_until(lambda: read_for(voice, "Иван").unreadable)


def test_a_word_is_corrected_by_recording_the_helper(line, speech_models, voice, sound_card):
    """The window is open before the models are there, which spares it loading a recogniser."""
    window = correct(line, "спасибо")
    takes = voice.manifest.takes
    click(window, "Record the helper saying it")
    wait_until(lambda: len(window.session.audio.microphone.recent(1)))
    sound_card.say(voice.read_take(voice.manifest.helper_takes()["Thank you"]))
    wait_until(window.page.respelling.text)
    screenshot(window, "reading-recorded")
    click(window, "Read it this way")
    wait_until(lambda: not read_for(voice, "спасибо").unreadable)
    assert read_for(voice, "спасибо").ipa.startswith("θˈaŋk")
    assert window.session.voice.manifest.takes == takes
