import pytest
from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from ownvoice import Utterance, Voice
from ownvoice.models.downloads import ModelError
from ownvoice.voice.entries import edit_entry, set_picture
from ownvoice_app.shell import models
from ownvoice_app.shell.scanning import buttons_in
from tests.app.support.access import audit
from tests.app.support.talking import demo_take, hold_and_speak, share_found, wait_for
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

pytest_plugins = ["tests.speech_models"]


def learnt(voice):
    return [take.text for take in Voice.open(voice.path).manifest.takes if take.purpose == "learnt"]


def png(colour):
    image, buffer = QImage(300, 200, QImage.Format.Format_RGB32), QBuffer()
    image.fill(colour)
    image.save(buffer, "PNG")
    return bytes(buffer.data())


def test_choices_are_previewed_privately_and_nothing_sounds_until_one_is_picked(open_window, sound_card, phrase_voice):
    set_picture(phrase_voice, "Thank you", png(Qt.GlobalColor.darkGreen))
    window = open_window(phrase_voice, private_output="earphone")
    page, choices = window.page, window.page.choices
    loudspeaker, earphone = sound_card.record(), sound_card.record("earphone")

    def come_back_after_a_slip():
        if choices.isVisible():
            page.conversation.changed.disconnect(come_back_after_a_slip)
            key_down(window)

    page.conversation.changed.connect(come_back_after_a_slip)
    click(window, "My phrases")
    hold_and_speak(window, sound_card, demo_take("thank-you"))
    assert [tile.isVisible() for tile in choices.tiles] == [True] * 3
    assert (choices.marked.accessibleName(), choices.marked.hasFocus()) == ("Thank you", True)
    wait_until(lambda: choices.tiles[0].picture.isVisible())
    wait_until(lambda: len(earphone.sound) and not window.session.audio.private.playing)
    key_up(window)
    audit(window, "talk-choosing")
    assert not len(loudspeaker.sound)

    press_switch(window)
    wait_until(lambda: page.stage.caption.text() == "Thank you")
    screenshot(window, "talk-phrase")
    wait_for(window, "Ready")
    assert share_found(window.session.result.samples, loudspeaker.samples) > 0.5
    assert share_found(window.session.result.samples, earphone.samples) > 0.5
    assert not learnt(phrase_voice)


def test_a_pick_is_learnt_with_consent_and_unlearnt_when_taken_back(open_window, sound_card, phrase_voice):
    window = open_window(phrase_voice, "settings", way="phrases")
    click(window, "My phrases")
    click(window, window.page.sections.value.learning.buttons[True])
    wait_until(lambda: phrase_voice.manifest.has_consent("speaker", "learning"))
    window.session.go("talk")
    choices = window.page.choices
    hold_and_speak(window, sound_card, demo_take("yes"))
    first, second, third = (tile.phrase for tile in choices.tiles)
    tap(window, Qt.Key.Key_2)
    wait_until(lambda: learnt(phrase_voice) == [second])

    click(window, "That's not what I said")
    wait_until(lambda: not learnt(phrase_voice))
    wait_for(window, "Choose")
    assert [tile.phrase for tile in choices.tiles if tile.isVisible()] == [first, third]
    assert "That's not what I said" in shown_text(window)
    screenshot(window, "talk-taken-back")

    # The second half of a double click lands on the board, which has come back under the pointer.
    place = choices.cancel.mapTo(window, choices.cancel.rect().center())
    QTest.mouseDClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
    assert window.page.banner.title.text() == "Ready"


@pytest.mark.parametrize(("hands_free", "state"), [(True, "Speaking"), (False, "Choose")])
def test_a_sure_phrase_is_spoken_unasked_only_with_hands_free(
    open_window, sound_card, phrase_demo, monkeypatch, hands_free, state
):
    # The demo voice is too small ever to be sure, and when the library is sure is tested with the library.
    finish = Utterance.finish
    monkeypatch.setattr(Utterance, "finish", lambda utterance: finish(utterance, "Thank you"))
    window = open_window(phrase_demo, way="phrases")
    window.session.change_settings(hands_free=hands_free)
    wait_until(lambda: not window.session.loading)
    assert window.session.converter.settings.respect_always_ask
    hold_and_speak(window, sound_card, demo_take("no"))
    assert window.page.banner.title.text() == state


def test_without_models_it_says_so_still_speaks_and_asks_before_downloading(
    open_window, sound_card, voice, monkeypatch
):
    asked = []

    def no_network(progress, **_):
        asked.append(True)
        raise ModelError("cannot download: check the network")

    monkeypatch.setattr(models, "download_models", no_network)
    window = open_window(voice, way="phrases")
    assert "not recognised without the speech models" in shown_text(window)
    screenshot(window, "talk-no-models")
    click(window, "Get the speech models")
    assert " MB " in shown_text(window)
    screenshot(window, "talk-download")
    click(window, "Not now")
    assert not asked
    click(window, "Get the speech models")
    click(window, "Download")
    wait_until(lambda: "check the network" in message(window))

    hold_and_speak(window, sound_card, demo_take("no"))
    assert window.page.choices.marked.accessibleName() == "Say it as I said it"
    screenshot(window, "talk-no-choices")
    tap(window, Qt.Key.Key_Return)
    assert window.session.audio.output.playing


def test_the_board_puts_favourites_first_and_needs_no_microphone(open_window, sound_card, voice):
    edit_entry(voice, "Call my sister", favourite=True)
    set_picture(voice, "Yes", png(Qt.GlobalColor.darkGreen))
    set_picture(voice, "No", b"not a picture")
    with sound_card.unplugged():
        window = open_window(voice)
        wait_for(window, "No microphone")
        assert "microphone was not found" in message(window)
        loudspeaker = sound_card.record()
        assert buttons_in(window.page.board.scan_targets[0])[0].accessibleName() == "Call my sister"
        click(window, "No")
        wait_for(window, "Speaking")
        screenshot(window, "talk-no-microphone")
        wait_for(window, "No microphone")
        assert window.page.stage.caption.text() == "No"
        assert share_found(window.session.converter.say("No").samples, loudspeaker.samples) > 0.5
        click(window, "More phrases")
        click(window, "What time is it")
        wait_until(lambda: window.page.stage.caption.text() == "What time is it")
        for key in (Qt.Key.Key_F1, Qt.Key.Key_Escape):  # The caption goes, and there is no utterance to picture.
            tap(window, key)
        assert window.page.conversation.said
        assert not window.page.stage.spectrograms.isVisible()


def test_a_choice_is_spoken_though_a_build_ended_during_the_utterance(open_window, sound_card, phrase_demo):
    window = open_window(phrase_demo, way="phrases")

    def lose_the_converter():  # As from the end of a build until the voice has loaded again.
        window.session.converter = None

    window.session.switches.main.released.connect(lose_the_converter)
    hold_and_speak(window, sound_card, demo_take("no"))
    phrase = window.page.choices.tiles[0].phrase
    tap(window, Qt.Key.Key_1)
    wait_until(lambda: window.page.stage.caption.text() == phrase)
