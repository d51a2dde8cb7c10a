"""From speech or keys, by way of the choices, to sound."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from ownvoice import Voice
from ownvoice.voice.board_pictures import Picture, set_pictures
from ownvoice.voice.consent import give_consent
from ownvoice.voice.entries import edit_entry
from tests.app.support.access import audit
from tests.app.support.talking import (
    as_heard,
    demo_take,
    hold_and_speak,
    offer,
    share_found,
    wait_for,
    wait_for_choices,
)
from tests.app.support.user import (
    click,
    key_down,
    key_up,
    message,
    press_switch,
    screenshot,
    shown_text,
    tap,
    wait_until,
)
from tests.listening import small_voice
from tests.scripted import CHOICES

pytest_plugins = ["tests.speech_models"]
DOT = Picture(b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>', ".svg")


def learnt(voice):
    return [take.text for take in Voice.open(voice.path).manifest.takes if take.purpose == "learnt"]


def type_keys(window, text):
    for letter in text:
        QTest.keyClick(window.windowHandle(), letter)
    wait_for_choices(window)


def wait_for_caption(window, text):
    wait_until(lambda: window.page.stage.caption.text() == text)


def test_a_choice_is_previewed_privately_spoken_learnt_and_taken_back(open_window, sound_card, phrase_voice):
    give_consent(phrase_voice, "speaker", "learning")
    window = open_window(phrase_voice, private_output="earphone", way="phrases")
    page, audio = window.page, window.session.audio
    loudspeaker, earphone = sound_card.record(), sound_card.record("earphone")
    hold_and_speak(window, sound_card, demo_take("thank-you"))
    first, *others = page.conversation.message.choices
    assert first.rstrip(".") == "Thank you"
    click(window, page.choices.rows[0].preview)
    wait_until(lambda: len(earphone.sound) and not audio.private.playing)
    assert not len(loudspeaker.sound)

    tap(window, Qt.Key.Key_1)
    wait_for_caption(window, first)
    wait_for(window, "Ready")
    for recording in (loudspeaker, earphone):
        assert share_found(as_heard(window.session.result), recording.samples) > 0.5
    wait_until(lambda: learnt(phrase_voice) == ["Thank you"])

    click(window, "That's not what I said")
    wait_until(lambda: not learnt(phrase_voice))
    wait_for(window, "Not sure")
    assert [row.text for row in page.choices.rows if row.text] == others
    assert "That's not what I said" in shown_text(window)
    screenshot(window, "talk-taken-back")


def test_anything_can_be_typed_said_copied_and_kept_as_a_phrase(open_window, phrase_voice):
    window = open_window(phrase_voice)
    page, text = window.page, "Feed the cat at 7"
    wait_for(window, "Ready")
    type_keys(window, "Feed th")  # Space is the switch, but not between two words.
    click(window, next(word for word in page.composer.words if word.text() == "the"))
    for key in ("c", "a", "r", "Delete a letter", "t", "Space"):
        click(window, key)
    type_keys(window, "at 7")
    assert page.composer.field.text() == text
    wait_until(lambda: page.banner.reading.accessibleName() == "Read as: Feed the cat at seven")
    click(window, page.banner.reading)
    click(window, "Back")
    tap(window, Qt.Key.Key_Return)
    wait_for_caption(window, text)

    click(window, "Copy")
    assert QGuiApplication.clipboard().text() == text
    click(window, "Keep this as a phrase")
    wait_until(lambda: "under “My own”" in shown_text(window))
    assert not window.session.building
    click(window, "Search")
    type_keys(window, "cat")
    assert page.conversation.message.choices == (text,)


@pytest.mark.parametrize("scanning", ["off", "two"])
def test_a_tap_picks_the_marked_choice_but_a_slip_or_a_hold_does_not(open_window, demo, scanning):
    window = open_window(demo, scanning=scanning, long_press_ms=200)
    page, switch = window.page, window.session.switches.main
    wait_for(window, "Ready")
    offer(window)
    switch.rest(60_000)  # However slow this machine is, the next press is a hand that comes back after a slip.
    key_down(window)
    assert not switch.touched
    key_up(window)
    switch.rest(0)
    assert page.choices.say_buttons[0].property("kind") == "primary"

    key_down(window)
    wait_for(window, "Listening")
    key_up(window)
    wait_for(window, "Choose")
    assert not page.conversation.lines
    window.session.preferences.change(long_press_ms=3000)
    press_switch(window)
    wait_for_caption(window, CHOICES[0])


def test_when_it_is_not_sure_it_says_so_and_marks_nothing(open_window, demo):
    window = open_window(demo)
    offer(window, sure=False)
    assert window.page.banner.title.text() == "Not sure"
    assert not any(button.property("kind") or button.hasFocus() for button in window.page.choices.say_buttons)
    audit(window, looks=[("light", 100)])
    click(window, window.page.choices.rows[1].line.words[2])
    wait_for_choices(window)
    tap(window, Qt.Key.Key_Escape)
    click(window, "Bring back the message")
    assert window.page.composer.field.text() == "I want "
    assert window.page.conversation.message.choices == ("I want my coat",)


def test_without_models_it_says_so_still_speaks_and_asks_before_downloading(open_window, sound_card, voice):
    window = open_window(voice, way="phrases")
    assert "not recognised without the speech models" in shown_text(window)
    click(window, "Get the speech models")
    wait_until(lambda: " MB " in shown_text(window))
    click(window, "Not now")
    assert not window.session.building
    hold_and_speak(window, sound_card, demo_take("no"))
    tap(window, Qt.Key.Key_4)
    assert window.session.audio.output.playing


def test_the_board_needs_no_microphone_and_is_as_loud_as_asked(open_window, sound_card, voice):
    edit_entry(voice, "Call my sister", favourite=True)
    set_pictures(voice, {"Call my sister": DOT, "No": Picture(b"not a picture", ".png")})
    with sound_card.unplugged():
        window = open_window(voice, volume_db=15)
        wait_for(window, "No microphone")
        assert "microphone was not found" in message(window)
        loudspeaker = sound_card.record()
        click(window, "Favourites")
        wait_until(lambda: window.page.board.tiles[0][0].has_picture)
        click(window, "Call my sister")
        wait_for(window, "Speaking")
        wait_for(window, "No microphone")
    plain, loud = as_heard(window.session.converter.say("Call my sister")), loudspeaker.sound
    assert 10 * np.log10(np.sum(loud**2) / np.sum(plain**2)) > 7
    assert np.abs(loud).max() < 1
    assert window.page.board.at_home


def test_the_conversation_outlasts_the_window_only_if_asked(open_window, voice):
    window = open_window(voice)
    click(window, "Please wait")
    wait_for_caption(window, "Please wait")
    window.session.storing.wait()
    assert not list(voice.path.rglob("history*"))
    assert window.page.awake.kept
    talk = window.page
    window.session.go("settings")
    assert not talk.awake.kept
    click(window, "My phrases")
    click(window, window.page.sections.value.keeping.buttons[True])
    window.close()

    window = open_window(voice)
    wait_until(lambda: window.page.so_far.tiles[0].text() == "Please wait")
    click(window, window.page.so_far.tiles[0])
    wait_for_caption(window, "Please wait")


def test_a_choice_is_spoken_though_a_build_ended_while_it_was_read(open_window, demo, tmp_path):
    window = open_window(small_voice(demo, tmp_path / "voice", CHOICES[:2]))
    offer(window)
    window.session.built.connect(lambda _: tap(window, Qt.Key.Key_2))  # The new converter has not loaded yet.
    window.session.build()
    wait_for_caption(window, CHOICES[1])
