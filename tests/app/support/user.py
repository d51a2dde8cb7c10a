"""Using the window as a person does. Keys and clicks enter at the native window, as the system's do."""

import os
import time
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtTest import QSignalSpy, QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QScrollArea

from ownvoice_app.shell.scanning import Group, leaves

SPACE = Qt.Key.Key_Space


def wait_until(condition, seconds=60):
    """Run the event loop until `condition()` is true. The limit is generous, for a busy machine."""
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        _turn()
        time.sleep(0.002)


def settle():
    """Let pending layouts, deletions and repaints happen."""
    for _ in range(4):
        _turn()


def _turn():
    QApplication.processEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def key_down(window, key=SPACE):
    QTest.keyPress(window.windowHandle(), key)


def key_up(window, key=SPACE):
    QTest.keyRelease(window.windowHandle(), key)


def tap(window, key, modifier=Qt.KeyboardModifier.NoModifier):
    QTest.keyClick(window.windowHandle(), key, modifier)
    settle()


def press_switch(window, key=SPACE):
    """One deliberate press: held until it is accepted, then let go until its grace is over."""
    switches = window.session.switches
    wait_until(lambda: not switches.main.resting)
    accepted = [QSignalSpy(switch.pressed) for switch in (switches.main, switches.step)]
    key_down(window, key)
    wait_until(lambda: any(spy.count() for spy in accepted))
    key_up(window, key)
    wait_until(lambda: not switches.main.held and not switches.step.held)
    settle()


def scan_to(window, target):
    """With scanning on, select a control or the one with this name, by way of the groups that it is in."""
    scanner = window.session.scanner

    def is_it(stop):
        return stop is target or (not isinstance(stop, Group) and stop.accessibleName() == target)

    def leads_there(stop):
        return is_it(stop) or any(map(is_it, leaves([stop])))

    for _ in range(20):
        settle()
        wait_until(lambda: scanner.current is not None and not window.session.switches.main.resting)
        stops = scanner.stops()
        assert scanner.inside or any(map(leads_there, stops)), f"scanning never reaches {target!r}"
        wanted = next(filter(leads_there, stops), stops[-1])  # A group's last stop is the way out of it.
        for _ in stops:
            if scanner.current != wanted and window.session.preferences.value.scanning == "two":
                press_switch(window, Qt.Key.Key_Return)
            elif scanner.current != wanted:
                scanner.step()  # As its timer would.
        if scanner.current != wanted:  # The screen has changed meanwhile.
            continue
        found = is_it(wanted)
        press_switch(window)
        if found:
            return
    raise AssertionError(f"scanning never settles on {target!r}")


def button(window, name):
    """The one visible button with this accessible name; a page's own comes before the row of pages."""
    settle()
    visible = [found for found in window.findChildren(QAbstractButton) if found.isVisible()]
    named = [found for found in visible if found.accessibleName() == name]
    named = [found for found in named if not window.navigation.isAncestorOf(found)] or named
    assert len(named) == 1, f"{len(named)} buttons are called {name!r} among {[b.accessibleName() for b in visible]}"
    return named[0]


def click(window, target):
    """Click a widget, or the button with this name, scrolling to it first."""
    widget = button(window, target) if isinstance(target, str) else target
    assert widget.isEnabled(), f"{target!r} is disabled"
    for area in window.findChildren(QScrollArea):
        if area.isAncestorOf(widget):
            area.ensureWidgetVisible(widget)
    centre = widget.mapTo(window, widget.rect().center())
    window.controls.pointer.forget()  # A person takes longer between two clicks than the repeat guard.
    QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=centre)
    settle()


def shown_text(window):
    return "\n".join(label.text() for label in window.findChildren(QLabel) if label.isVisible())


def message(window):
    return window.message_bar.message.text if window.message_bar.message else ""


def screenshot(window, name):
    """Save NAME.png in the folder that OWNVOICE_SCREENSHOTS names, if it is set."""
    if folder := os.environ.get("OWNVOICE_SCREENSHOTS"):
        settle()
        Path(folder).mkdir(parents=True, exist_ok=True)
        window.grab().save(str(Path(folder) / f"{name}.png"))
