"""One switch does everything, and is never trapped."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLineEdit

from ownvoice.voice.board import read_board
from ownvoice_app.pages.talk import page as talk_page
from ownvoice_app.shell import jobs, pointer
from ownvoice_app.shell.page import PAGES
from ownvoice_app.shell.scanning import buttons_in, controls_in, leaves, place_of, usable
from ownvoice_app.shell.screens import MultiScreenPage
from ownvoice_app.shell.switches import LEFT_BUTTON
from tests.app.support.talking import demo_take, hold_and_speak, offer, wait_for, wait_for_choices
from tests.app.support.user import message, press_switch, scan_to, screenshot, settle, shown_text, wait_until


@pytest.fixture
def window(open_window, voice, monkeypatch):
    """One switch. The ring's own clock is too slow for a test, so it is stopped, and `scan_to` moves the ring."""
    monkeypatch.setattr(talk_page, "BOUNCE_MS", 0)
    window = open_window(voice, scanning="one", scan_ms=10_000, acceptance_ms=0, grace_ms=0, long_press_ms=3000)
    wait_for(window, "Ready")
    return window


def assert_all_in_reach(window):
    wait_until(lambda: not jobs.any_running() and not window.session.storing.busy)
    settle()
    reached = set(leaves(window.session.scanner.targets()))
    shown = controls_in(window.view if window.question else window)  # A question is answered before all else.
    missed = [control for control in shown if control not in reached and not control.property("has_keys")]
    assert not [control.accessibleName() for control in missed], window.page_name


def test_the_ring_moves_by_itself_and_one_switch_talks_stops_and_calls_for_help(open_window, sound_card, demo):
    window = open_window(demo, scanning="one", scan_ms=300)
    scanner, seen = window.session.scanner, []
    wait_for(window, "Ready")
    scanner.moved.connect(seen.append)
    wait_until(lambda: len(seen) > 1)
    stops = scanner.stops()
    assert window.navigation.help in stops[2:-1]  # Start is the first.
    window.session.preferences.change(scan_ms=10_000)
    wait_until(lambda: scanner.current is window.page.talk)
    screenshot(window, "talk-scanning")
    hold_and_speak(window, sound_card, demo_take("no"))
    assert window.session.result.has_speech
    wait_for(window, "Ready")
    scan_to(window, "Call for help")
    wait_for(window, "Calling for help")
    press_switch(window)
    wait_for(window, "Ready")


def test_one_switch_says_a_phrase_repairs_a_choice_and_types(window):
    page = window.page
    for name in ("Food and drink", "I would like some water"):
        assert_all_in_reach(window)
        scan_to(window, name)
    wait_for(window, "Speaking")
    scan_to(window, "Stop")
    offer(window)
    assert_all_in_reach(window)
    for target in (page.choices.rows[0].line.words[1], "n", "I need help"):
        scan_to(window, target)
        if page.conversation.message:
            wait_for_choices(window)
    wait_until(lambda: page.stage.caption.text() == "I need help")
    page.conversation.stop()
    for name in ("Keyboard", "123", "7", "Cancel", "Recent", "More", "Small window", "Full size"):
        scan_to(window, name)
        assert_all_in_reach(window)
    assert page.conversation.cancelled.start == "7"


def test_one_switch_works_the_phrase_editor_and_leaves_it(window):
    for name in ("More", "Edit the phrases", "A new phrase", "h", "i", "Enter", "Done"):
        scan_to(window, name)
    page = window.page
    wait_until(lambda: page.panel.wording.text() == "hi")
    for name in ("Phrases", "Up", "Done", "Topic to move it to", "Up", "Done", "Move"):
        scan_to(window, name)
    wait_until(lambda: "Call my sister" in read_board(window.session.voice).topic("Feelings").texts)

    scan_to(window, "Add a picture")
    assert_all_in_reach(window)
    screenshot(window, "file-by-switch")
    scan_to(window, next(b for b in window.question.findChildren(QAbstractButton) if "Cancel" in b.text()))
    assert not window.question

    page.field.setFocus()  # A helper types, and leaves the caret in the field.
    for key in ("a", Qt.Key.Key_Space, "b", Qt.Key.Key_Space):
        QTest.keyClick(window.windowHandle(), key)
    assert page.field.text() == "a b "
    scan_to(window, "Back")
    assert window.page_name == "talk"


def test_a_file_dialog_and_its_warning_are_worked_by_switch(window, tmp_path):
    window.session.go("phrases")
    (there := tmp_path / "board.obz").write_text("older")
    scan_to(window, "Export the board")
    window.question.findChild(QLineEdit).setText(str(there))
    scan_to(window, next(b for b in buttons_in(window.view) if "Save" in b.text()))
    assert "already exists" in message(window)
    assert there.read_bytes() == b"older"
    scan_to(window, "Replace it")
    wait_until(lambda: there.read_bytes().startswith(b"PK"))


def test_one_switch_walks_every_screen_reaches_every_control_and_comes_back(window):
    """Each page, every screen or question that a button of it opens, each tab, and the keys of each kind of control."""
    screens, kinds = set(), set()

    def screen():
        return type(window.question or getattr(window.page, "shown", None) or window.page)

    def look_round():
        for job in jobs.running():  # A build or a report would take the test's time, and shows no other screen.
            job.cancel()
        assert_all_in_reach(window)
        screens.add(screen())
        for control in controls_in(window.view):
            if not isinstance(control, QAbstractButton) and type(control) not in kinds and usable(control):
                kinds.add(type(control))
                scan_to(window, control)
                assert window.controls.keypad.target is control
                scan_to(window, "Done")

    def come_back(name):
        if window.question:
            scan_to(window, next(b for b in buttons_in(window.view) if b.text().strip() in ("Cancel", "Not now")))
        for page in ("sound" if name == "settings" else "settings", name):
            scan_to(window, window.navigation.buttons[page])

    for name in list(PAGES)[1:]:
        come_back(name)
        look_round()
        first, opens_screens = screen(), isinstance(window.page, MultiScreenPage)
        tabs = window.page.sections.buttons.values() if name == "settings" else buttons_in(window.page)
        for label in dict.fromkeys(b.accessibleName() for b in tabs if opens_screens or b.isCheckable()):
            button = next((b for b in buttons_in(window.page) if b.accessibleName() == label), None)
            if button and "demo" not in label:
                scan_to(window, button)
                look_round()
                if screen() is not first:
                    come_back(name)
    scan_to(window, window.navigation.buttons["talk"])
    assert len(screens) >= 12, screens


def test_a_switch_that_clicks_is_not_caught_by_the_button_that_the_pointer_was_left_on(window, monkeypatch):
    window.session.preferences.change(switch=LEFT_BUTTON)
    place = place_of(window.navigation.buttons["settings"]).center()
    QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
    assert window.page_name == "settings"
    monkeypatch.setattr(pointer, "_STEERED_SECONDS", 0)
    wait_until(lambda: window.session.scanner.current)
    QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
    assert window.session.scanner.inside


def test_two_switches_change_a_setting_and_are_asked_before_scanning_goes(open_window, demo):
    window = open_window(demo, scanning="two", acceptance_ms=0, grace_ms=1)
    for name in ("Settings", "Release grace: more"):
        scan_to(window, name)
    press_switch(window)
    assert window.session.preferences.value.grace_ms == 50
    window.session.preferences.change(grace_ms=1)
    scan_to(window, "Off")
    assert "Change the scanning?" in shown_text(window)
    scan_to(window, "Cancel")
    assert window.session.preferences.value.scanning == "two"
