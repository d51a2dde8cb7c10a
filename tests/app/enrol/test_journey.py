"""From a first run to talking, in the real window and through real PortAudio."""

import numpy as np
from PySide6.QtCore import Qt

from ownvoice import Voice
from ownvoice.voice.entries import list_entries
from ownvoice.voice.manifest import Entry
from tests.app.support.enrolling import agree, rest, see, spoken, type_into
from tests.app.support.user import click, key_down, key_up, press_switch, screenshot, shown_text, tap, wait_until


def test_a_new_voice_is_recorded_over_two_visits_built_and_used(open_window, sound_card, library, trials):
    window = open_window()
    see(window, "Welcome to Ownvoice")
    screenshot(window, "guide-welcome")
    click(window, "Set up a new voice")
    type_into(window.page.shown.name, "Example")
    screenshot(window, "guide-new-voice")
    tap(window, Qt.Key.Key_Return)
    see(window, "First, check the sound")
    wait_until(lambda: window.session.audio.microphone.recent(0.1).size)
    sound_card.say(np.tile(spoken("helper", "Good morning"), 5))
    see(window, "The level is good")
    screenshot(window, "guide-sound")
    sound_card.hush()
    click(window, "Continue")

    click(window, "The speaker agrees")
    screenshot(window, "guide-consent")
    click(window, "Record the consent")
    rest()
    agree(window, "The helper agrees")
    click(window, "Continue")
    see(window, "Next: First words")
    screenshot(window, "guide-overview")
    list_entries(window.session.voice, [Entry("Call my sister", favourite=True)])
    window.session.voice_edited.emit()
    rest()
    window.page.habits.change(pause_ms=500)

    def record(role, text, *, press):
        """Say the prompt that is shown, and wait for it to be saved."""
        recorder = window.page.shown.recorder
        wait_until(lambda: recorder.state != "working" and window.session.audio.microphone.recent(0.1).size)
        assert f"{role.title()}, please say\n{text}\n" in shown_text(window)
        if press:
            screenshot(window, f"guide-prompt-{role}")
            press_switch(window)
        see(window, "Listening. Take your time.")
        if role == "speaker" and not press:
            screenshot(window, "guide-start-by-voice")
        sound_card.say(spoken(role, text))
        see(window, f"Saved “{text}” ({role.title()}).")
        sound_card.hush()
        wait_until(lambda: not window.session.audio.microphone.recent(0.6).any())  # A take starts before its press.

    click(window, "Record: Phrases")
    record("helper", "Call my sister", press=True)
    record("speaker", "Call my sister", press=True)
    click(window, "Start by voice")
    press_switch(window)
    record("helper", "Yes", press=False)
    window.close()
    rest()

    window = open_window(page="enrol")
    rest()
    click(window, "Record: Phrases")
    record("speaker", "Yes", press=False)
    click(window, "Finish for now")
    see(window, "4 of 202 takes")
    [voice] = library.listing().voices
    assert [pair.speaker.text for pair in voice.manifest.pairs()] == ["Call my sister", "Yes"]

    click(window, "Build and listen")
    screenshot(window, "guide-building")
    see(window, "The voice has learnt from this take")
    assert "The voice is built. Pairs used: 2 of 2." in shown_text(window)
    screenshot(window, "guide-built")
    for name in ("Before", "After"):
        heard = sound_card.record()
        click(window, name)
        wait_until(lambda heard=heard: len(heard.sound) > 4000)
        window.session.audio.stop()

    click(window, "Start talking")
    assert window.page_name == "talk"
    wait_until(lambda: window.session.audio.microphone.recent(0.1).size)
    heard = sound_card.record()
    key_down(window)
    saying = sound_card.say(trials["Please open the window"])
    wait_until(lambda: saying.poll() is not None)
    key_up(window)
    wait_until(lambda: len(heard.sound) > 8000)
    assert window.session.result.has_speech
    assert Voice.open(voice.path).manifest == voice.manifest
