"""How switches and pointers reach whatever the window shows, on any page."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from ownvoice_app.shell.keypad import Keypad, takes_text
from ownvoice_app.shell.pointer import Pointer
from ownvoice_app.shell.preferences import Binding
from ownvoice_app.shell.ring import Ring
from ownvoice_app.shell.scanning import Group, Target, controls_in, in_rows, is_control, leaves, name_of, usable
from ownvoice_app.shell.session import Session
from ownvoice_app.shell.switches import LEFT_BUTTON
from ownvoice_app.widgets import announce, clear, reveal

if TYPE_CHECKING:
    from ownvoice_app.shell.window import MainWindow


class Controls(QObject):
    def __init__(self, window: "MainWindow", session: Session) -> None:
        super().__init__(window)
        self.keypad: Keypad | None = None
        self.pointer = Pointer(window, Ring(window, 5, lambda: session.theme.colours.scan))
        self._window, self._session = window, session
        self._ring = Ring(window, 6, lambda: session.theme.colours.scan)
        session.switches.claims = self._claims
        session.switches.main.pressed.connect(self._switch_pressed)
        session.switches.main.released.connect(self._switch_released)
        session.scanner.targets = self._scan_targets
        session.scanner.moved.connect(self._highlight)
        session.scanner.selected.connect(self._use)
        session.buttons_appeared.connect(self.pointer.rest)
        session.preferences.changed.connect(self._configure)
        self.pointer.selected.connect(self._use)
        self._configure()

    def close_keypad(self) -> None:
        if self.keypad:
            self.keypad = None
            clear(self._window.dock)
            self._session.scanner.restart()

    def _configure(self) -> None:
        self.pointer.configure(self._session.preferences.value)

    def _use(self, control: QWidget) -> None:
        if isinstance(control, QAbstractButton):
            control.click()
        elif not control.property("has_keys") and not (self.keypad and self.keypad.target is control):
            self.close_keypad()
            self.keypad = Keypad(self._session, control, self.close_keypad)
            self._window.dock.addWidget(self.keypad)
            self.keypad.show()
            control.setFocus()
            QTimer.singleShot(0, control, lambda: reveal(control))
            self._session.scanner.restart()

    def _claims(self, binding: Binding, event: QEvent) -> bool:
        """Whether a press is the speaker's switch, or an ordinary key or click."""
        window, session = self._window, self._session
        speakers_page = bool(window.page and window.page.uses_switch and not window.question)
        if not speakers_page and not session.scanner.active and not session.audio.alarm.ringing:
            return False
        if isinstance(event, QMouseEvent):
            under = window.childAt(event.position().toPoint())
            if binding != LEFT_BUTTON or not under or not self.pointer.is_steered(event):
                return True
            # The helper must still be able to click their way to the settings, and through them.
            on_control = under.focusPolicy() != Qt.FocusPolicy.NoFocus
            return not on_control or (speakers_page and not window.navigation.isAncestorOf(under))
        # Space types only straight after another key, so a field can cost a switch one press but never traps it.
        focus, prints = window.focusWidget(), isinstance(event, QKeyEvent) and bool(event.text())
        return not (prints and session.switches.after_typing and focus and usable(focus) and takes_text(focus))

    def _switch_pressed(self) -> None:
        scanner, page = self._session.scanner, None if self._window.question else self._window.page
        if self._session.audio.alarm.ringing:
            self._session.audio.alarm.stop()
        elif not scanner.active:
            if page:
                page.switch_pressed()
        elif not (page and page.defers_selection(scanner.current)):
            scanner.select()

    def _switch_released(self) -> None:
        if self._window.page and not self._session.scanner.active:
            self._window.page.switch_released()

    def _scan_targets(self) -> list[Target]:
        window, page, call = self._window, self._window.page, self._window.navigation.help
        if self._session.audio.alarm.ringing:
            return []  # Any press stops it.
        if self.keypad and usable(self.keypad.target):
            return [*self.keypad.scan_targets(), call]
        if window.question or not page:
            return [*in_rows(controls_in(window.view)), *controls_in(window.message_bar), call]
        own = list(page.scan_targets())
        if page.holds_scan():
            return own
        listed = {call, *leaves(own), *(c for c in controls_in(page) if c.property("has_keys"))}
        others = [control for control in controls_in(window.view) if control not in listed]
        if len(plain := [target for target in own if isinstance(target, QWidget) and is_control(target)]) == len(own):
            own = in_rows(list(filter(usable, plain)))
        bars = [control for control in controls_in(window) if control not in listed and control not in others]
        pages = [control for control in bars if window.navigation.isAncestorOf(control)]
        notices = [control for control in bars if control not in pages]
        # The call is not last, where it would be next to the page's first target.
        return [*own, call, *in_rows(others), *notices, Group(tuple(pages), name_of(window.navigation.pages))]

    def _highlight(self, target: Target | None) -> None:
        widgets = [] if target is None else [target] if isinstance(target, QWidget) else leaves([target])
        self._ring.surround(*widgets)
        page, session = self._window.page, self._session
        # While a helper reads a page, it must not scroll by itself.
        wanted = session.switches.used_last or (page and (page.uses_switch or page.scrolls_with_scan))
        if target is not None and widgets and wanted:
            reveal(widgets[0])
            announce(widgets[0], name_of(target))
