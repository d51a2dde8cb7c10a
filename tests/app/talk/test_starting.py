"""Starting and stopping, with hands that shake."""

import numpy as np
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from ownvoice.dsp.samples import RATE, resample
from ownvoice.talk import conversation
from ownvoice.talk.live import LiveConversion
from ownvoice_app.shell.preferences import Binding
from tests.app.support.talking import demo_take, share_found, speak, wait_for
from tests.app.support.user import (
    SPACE,
    click,
    key_down,
    key_up,
    press_switch,
    screenshot,
    shown_text,
    tap,
    wait_until,
)


def states_of(window):
    """A list that grows with each state that the conversation enters."""
    page, states = window.page, []

    def note():
        if (name := page.conversation.state.name) != ["READY", *states][-1]:
            states.append(name)

    page.host.changed.connect(note)
    return states


def in_a_room(*parts):
    """Samples and seconds of silence, over a faint hiss."""
    sound = np.concatenate([np.zeros(round(part * RATE)) if np.isscalar(part) else part for part in parts])
    return sound + np.random.default_rng(0).normal(0, 5e-4, len(sound))


def test_a_shaky_key_makes_one_whole_utterance(open_window, sound_card, demo):
    window = open_window(demo, acceptance_ms=2000, grace_ms=3000)  # Longer than a busy machine stalls.
    wait_for(window, "Ready")
    states, said = states_of(window), demo_take("thank-you")
    for _ in range(5):
        tap(window, SPACE)
    QTest.qWait(100)
    assert not states

    window.session.preferences.change(acceptance_ms=60)
    key_down(window)
    wait_for(window, "Listening")
    mouth = sound_card.say(said)
    while mouth.poll() is None:
        key_up(window)
        key_down(window)
        for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            repeated = QKeyEvent(kind, SPACE, Qt.KeyboardModifier.NoModifier, " ", True)
            QApplication.sendEvent(window.windowHandle(), repeated)
        tap(window, Qt.Key.Key_B)
        QTest.qWait(200)
    assert states == ["LISTENING"]
    assert not window.session.switches.main.in_grace

    window.session.preferences.change(grace_ms=20)
    other = QWidget()  # The key's release goes to this window, so ours never hears of it.
    other.show()
    other.activateWindow()
    wait_for(window, "Speaking")
    assert states == ["LISTENING", "WORKING", "SPEAKING"]
    assert share_found(said, window.session.result.original) > 0.5
    wait_for(window, "Not in front")
    other.close()


def test_speech_from_just_before_a_press_is_kept_and_a_second_press_ends_it(open_window, sound_card, demo):
    window = open_window(demo, start_mode="toggle", acceptance_ms=0)
    wait_for(window, "Ready")
    microphone, said = window.session.audio.microphone, demo_take("thank-you")
    mouth = sound_card.say(in_a_room(0.2, said, 0.2))
    wait_until(lambda: np.abs(microphone.recent(0.1)).max(initial=0) > 0.5 * np.abs(said).max())
    early = microphone.recent(0.4)
    press_switch(window)
    wait_until(lambda: mouth.poll() is not None)
    assert window.page.banner.title.text() == "Listening"
    press_switch(window)
    wait_for(window, "Speaking")
    assert share_found(resample(early, microphone.rate), window.session.result.original) > 0.6


def test_the_voice_starts_and_ends_it_and_it_never_hears_itself(open_window, sound_card, demo):
    window = open_window(demo, start_mode="voice", pause_ms=400)
    wait_for(window, "Ready")
    states, said = states_of(window), demo_take("no")
    with sound_card.echoing():
        sound_card.say(in_a_room(0.5, said, 20))
        wait_until(lambda: "READY" in states)
        blocks = []
        window.session.audio.microphone.block.connect(blocks.append)
        wait_until(lambda: len(blocks) > 25)
    assert states == ["LISTENING", "WORKING", "SPEAKING", "READY"]
    assert share_found(said, window.session.result.original) > 0.6

    press_switch(window)
    wait_for(window, "Paused")
    screenshot(window, "talk-paused")
    speak(window, sound_card, said)
    assert len(states) == 4


def test_a_stuck_switch_stops_at_the_limit_and_says_nothing_unasked(open_window, sound_card, demo, monkeypatch):
    monkeypatch.setattr(conversation, "LONGEST_SECONDS", 2)
    window = open_window(demo)
    wait_for(window, "Ready")
    states = states_of(window)
    sound_card.say(np.tile(demo_take("no"), 30))
    wait_until(lambda: window.session.audio.microphone.recent(0.1).any())
    key_down(window)
    wait_for(window, "Not sure")
    assert "its limit" in shown_text(window)
    assert len(window.session.result.original) < 2.1 * RATE
    QTest.qWait(100)
    key_up(window)
    QTest.qWait(100)
    assert states == ["LISTENING", "WORKING", "CHOOSING"]


def test_a_switch_is_learnt_by_pressing_it_and_is_then_no_shortcut(open_window, demo):
    window = open_window(demo, "settings")
    handle, switches = window.windowHandle(), window.session.switches

    def learn(press):
        window.session.go("settings")
        click(window, window.page.access.learners["switch"])
        wait_until(lambda: "Press it now" in window.page.access.learners["switch"].text())
        press()
        window.session.go("talk")
        wait_for(window, "Ready")

    learn(lambda: tap(window, Qt.Key.Key_F1))
    assert "Hold F1 and speak" in shown_text(window)
    key_down(window, Qt.Key.Key_F1)
    wait_for(window, "Listening")
    key_up(window, Qt.Key.Key_F1)
    wait_for(window, "Ready")

    right, place = Qt.MouseButton.RightButton, QPoint(600, 400)
    learn(lambda: QTest.mouseClick(handle, right, pos=place))
    assert window.session.preferences.value.switch == Binding("mouse", right.value)
    QTest.mousePress(handle, right, pos=place)
    wait_for(window, "Listening")
    QTest.mouseRelease(handle, right, pos=place)
    wait_until(lambda: not switches.main.held)


def test_the_release_grace_is_spent_on_converting(open_window, sound_card, demo, monkeypatch):
    early, anticipate = [], LiveConversion.anticipate
    monkeypatch.setattr(LiveConversion, "anticipate", lambda live: early.append(anticipate(live)))
    window = open_window(demo, grace_ms=60_000)
    wait_for(window, "Ready")
    key_down(window)
    wait_for(window, "Listening")
    speak(window, sound_card, demo_take("no"))
    assert not early
    key_up(window)
    wait_until(lambda: early)
    assert not window.session.audio.output.playing
    window.session.preferences.change(grace_ms=1)
    wait_for(window, "Speaking")
