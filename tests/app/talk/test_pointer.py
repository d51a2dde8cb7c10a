"""A pointer in a hand that shakes, and one that cannot click."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from ownvoice_app.shell import pointer
from tests.app.support.talking import offer, wait_for
from tests.app.support.user import button, click, settle, wait_until

LEFT = Qt.MouseButton.LeftButton


def centre(window, widget):
    return widget.mapTo(window, widget.rect().center())


def said(window):
    wait_until(lambda: not window.page.host.workers[1].busy)
    settle()
    return [line.text for line in window.page.conversation.lines]


def test_what_appears_under_a_finger_does_not_take_its_bounce(open_window, demo, monkeypatch):
    monkeypatch.setattr(pointer, "BOUNCE_MS", 60_000)  # However slow this machine is.
    window = open_window(demo, repeat_ms=0)
    page, handle = window.page, window.windowHandle()
    wait_until(lambda: page.board.tiles[0][0].text())
    QTest.mouseDClick(handle, LEFT, pos=centre(window, page.board.tiles[0][0]))
    assert (page.board.tiles[0][1].text(), said(window)) == ("I am in pain", [])

    place = centre(window, page.board.tiles[0][0])  # The choices appear as the finger comes down here.
    offer(window)
    assert window.childAt(place) in page.choices.say_buttons
    QTest.mouseClick(handle, LEFT, pos=place + QPoint(9, 9))
    assert not said(window)


def test_a_brush_and_a_repeat_are_ignored(open_window, demo):
    window = open_window(demo, click_ms=60_000, repeat_ms=5000)
    handle, yes, no = window.windowHandle(), *(centre(window, button(window, name)) for name in ("Yes", "No"))
    QTest.mouseClick(handle, LEFT, pos=no)
    window.controls.pointer.forget()
    window.session.preferences.change(click_ms=20)
    QTest.mousePress(handle, LEFT, pos=yes)
    wait_until(lambda: said(window))
    QTest.mouseRelease(handle, LEFT, pos=no)  # The hand has slid off.
    QTest.mousePress(handle, LEFT, pos=no)
    QTest.qWait(60)
    QTest.mouseRelease(handle, LEFT, pos=no)
    assert said(window) == ["Yes"]


def test_dwell_presses_once_can_be_paused_and_types_into_a_field(open_window, voice):
    window = open_window(voice, dwell_ms=100)
    wait_for(window, "Ready")

    def rest_on(name):
        target = button(window, name) if isinstance(name, str) else name
        QTest.mouseMove(window.windowHandle(), centre(window, target))

    rest_on("Help and health")
    wait_until(lambda: not window.page.board.at_home)
    QTest.qWait(300)
    assert not said(window)
    for paused in (True, False):
        rest_on("Pause dwell")
        wait_until(lambda paused=paused: window.controls.pointer.dwell_paused == paused)
        rest_on("Yes")
        QTest.qWait(300)
        wait_until(lambda paused=paused: said(window) == ([] if paused else ["Yes"]))

    QTest.mouseMove(window.windowHandle(), QPoint(1, 1))
    window.session.go("phrases")
    settle()
    rest_on(window.page.field)
    wait_until(lambda: window.controls.keypad)
    rest_on("h")
    wait_until(lambda: window.page.field.text() == "h")
    click(window, "Done")
    assert not window.controls.keypad
