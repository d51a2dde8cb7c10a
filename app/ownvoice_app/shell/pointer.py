"""A mouse, a finger, or a head or eye pointer, steadied as a switch is."""

from time import monotonic

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from ownvoice_app.shell.preferences import Preferences
from ownvoice_app.shell.ring import Ring
from ownvoice_app.shell.scanning import is_control, place_of, usable
from ownvoice_app.shell.switches import BOUNCE_MS
from ownvoice_app.widgets.theme import TARGET

_BOUNCE_REACH = 2 * TARGET  # How far from where it left a bouncing finger may land.
_DWELL_TICK_MS = 40  # Often enough for its ring to grow smoothly.
_STEERED_SECONDS = 5  # Time for a helper to click, several times, on what they have moved to.
_Type = QEvent.Type
_Identity = tuple[QWidget, str] | None  # A tile stays the same widget when its phrase changes.


class Pointer(QObject):
    """Filters the native window's events."""

    selected = Signal(object)  # A control that has been held or dwelt on for long enough.

    def __init__(self, window: QWidget, ring: Ring) -> None:
        super().__init__(window)
        self.dwell_paused = False
        self.pause_button: QWidget | None = None  # The one thing that a paused dwell still presses.
        self._window, self._ring = window, ring
        self._preferences = Preferences()
        self._place = QPoint(-1, -1)
        self._swallowing = False
        self._pressed: _Identity = None
        self._pressed_at = self._place
        self._released = self._changed = self._moved = -float("inf")
        self._accepting = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._accepting.timeout.connect(self._accept)
        self._dwelling: _Identity = None
        self._dwelling_since = 0.0
        self._spent = QRect()  # Where dwell last pressed. It must leave here before it can press again.
        self._dwell = QTimer(self, interval=_DWELL_TICK_MS)
        self._dwell.timeout.connect(self._dwell_on)

    def configure(self, preferences: Preferences) -> None:
        self._preferences = preferences
        if preferences.dwell_ms:
            self._dwell.start()
        else:
            self._dwell.stop()
            self._ring.surround()

    def rest(self) -> None:
        """Buttons have appeared by themselves, so a press that was on its way is not meant for them."""
        self._pressed, self._pressed_at, self._changed = None, self._place, monotonic()
        self._accepting.stop()
        self._spent = place_of(under[0]) if (under := self._under(self._place)) else QRect()

    def is_steered(self, event: QMouseEvent) -> bool:
        """Whether a hand has brought the pointer here. A switch that clicks leaves it wherever it was."""
        return event.position().toPoint() != self._place or monotonic() - self._moved < _STEERED_SECONDS

    def forget(self) -> None:
        """Treat the next press as a deliberate one."""
        self._released = self._changed = -float("inf")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == _Type.Leave:
            self._place = QPoint(-1, -1)
        if not isinstance(event, QMouseEvent):
            return False
        if self._place != event.position().toPoint():
            self._place, self._moved = event.position().toPoint(), monotonic()
        if event.button() != Qt.MouseButton.LeftButton:
            return False
        if kind == _Type.MouseButtonPress:
            self._swallowing = self._press()
        elif kind == _Type.MouseButtonRelease:
            self._accepting.stop()
            if self._pressed:
                self._released = self._changed = monotonic()
        return self._swallowing

    def _press(self) -> bool:
        """Returns whether the press is kept from the widget."""
        under, now = self._under(self._place), monotonic()
        if not under or not isinstance(under[0], QAbstractButton):
            return False
        near = (self._place - self._pressed_at).manhattanLength() < _BOUNCE_REACH
        appeared = near and self._under(self._pressed_at) != self._pressed and now - self._changed < BOUNCE_MS / 1000
        if appeared or now - self._released < self._preferences.repeat_ms / 1000:
            return True
        self._pressed, self._pressed_at, self._spent = under, self._place, place_of(under[0])
        if self._preferences.click_ms:
            self._accepting.start(self._preferences.click_ms)
        return self._accepting.isActive()

    def _accept(self) -> None:
        """It presses what it began on, wherever the hand has slid since."""
        if self._pressed and self._pressed == self._under(self._pressed_at):
            self.selected.emit(self._pressed[0])

    def _dwell_on(self) -> None:
        if not self._spent.contains(self._place):
            self._spent = QRect()
        under = self._under(self._place) if self._spent.isNull() else None
        if under and self.dwell_paused and under[0] is not self.pause_button:
            under = None
        if under != self._dwelling:
            self._dwelling, self._dwelling_since = under, monotonic()
            self._ring.surround(*(under[:1] if under else ()))
        if under:
            share = (monotonic() - self._dwelling_since) * 1000 / self._preferences.dwell_ms
            self._ring.draw_share(share)
            if share >= 1:
                self._spent = place_of(under[0])
                self.selected.emit(under[0])

    def _under(self, place: QPoint) -> _Identity:
        widget, control = self._window.childAt(place), None
        while widget:
            control, widget = widget if is_control(widget) else control, widget.parentWidget()
        return (control, control.accessibleName()) if control and usable(control) else None
