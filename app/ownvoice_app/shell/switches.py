"""Keys, mouse buttons and switch boxes, steadied against tremor."""

from collections.abc import Callable

from PySide6.QtCore import QDeadlineTimer, QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QApplication

from ownvoice.translation import tr
from ownvoice_app.shell.background_keys import IsDown, watcher
from ownvoice_app.shell.preferences import Binding, Preferences

_DOWN = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_UP = (QEvent.Type.KeyRelease, QEvent.Type.MouseButtonRelease)
BOUNCE_MS = 600  # A hand that comes back within this has slipped: it is too soon to have read anything new.
_POLL_MS = 15  # Well within the shortest deliberate press.
LEFT_BUTTON = Binding("mouse", Qt.MouseButton.LeftButton.value)


class Switch(QObject):
    """A press counts once it has lasted the acceptance time, and a release once it has lasted the grace."""

    pressed = Signal()
    held_long = Signal()
    released = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.held = False
        self._accepting = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._accepting.timeout.connect(self._accept)
        self._grace = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._grace.timeout.connect(self._let_go)
        self._lasting = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._lasting.timeout.connect(self._report_if_long)
        self._short = False
        self._rest = QDeadlineTimer()

    @property
    def touched(self) -> bool:
        return self.held or self._accepting.isActive()

    @property
    def in_grace(self) -> bool:
        return self._grace.isActive()

    @property
    def resting(self) -> bool:
        return not self._rest.hasExpired()

    def rest(self, milliseconds: int) -> None:
        """Ignore any press that is not yet accepted, or that begins within this time."""
        self._rest.setRemainingTime(milliseconds)
        if milliseconds:
            self._accepting.stop()

    def set_times(self, acceptance_ms: int, grace_ms: int, long_press_ms: int) -> None:
        self._lasting.setInterval(long_press_ms)
        self._accepting.setInterval(acceptance_ms)
        self._grace.setInterval(grace_ms)

    def down(self) -> None:
        self._grace.stop()
        self._report_if_long()
        if self.touched or self.resting:
            return
        if self._accepting.interval():
            self._accepting.start()
        else:
            self._accept()

    def up(self) -> None:
        self._accepting.stop()
        if self.held and not self._grace.isActive():
            self._grace.start()

    def _accept(self) -> None:
        self.held = self._short = True
        self._lasting.start()
        self.pressed.emit()

    def _report_if_long(self) -> None:
        """The grace does not count towards it, unless the hand comes back."""
        if self.held and self._short and not self._lasting.isActive() and not self.in_grace:
            self._short = False
            self.held_long.emit()

    def _let_go(self) -> None:
        self.held = False
        self.released.emit()


class Switches(QObject):
    """Filters the native window's events, so it sees a key before any focused button can swallow it."""

    reach_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.main = Switch(self)
        self.step = Switch(self)
        self.claims: Callable[[Binding, QEvent], bool] = lambda binding, event: False
        self.after_typing = False  # Whether the last key was an ordinary one, and not a switch.
        self.used_last = False  # Whether the last press was a switch's, and not a helper's key or click.
        self._bound: dict[Binding, Switch] = {}
        self._native_keys: dict[Binding, int] = {}
        self._in_background = False
        self._watchers: dict[Switch, IsDown | None] = {}
        self._down_in_background: set[Switch] = set()
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._look)
        self._swallowing: set[Binding] = set()
        self._learner: Callable[[Binding], None] | None = None

    def configure(self, preferences: Preferences) -> None:
        self._bound = {preferences.step_switch: self.step} if preferences.scanning == "two" else {}
        self._bound[preferences.switch] = self.main
        for switch in (self.main, self.step):
            switch.set_times(preferences.acceptance_ms, preferences.grace_ms, preferences.long_press_ms)
        self.watch_in_background(self._in_background)

    @property
    def heard_in_background(self) -> bool:
        return bool(self._watchers) and all(self._watchers.values())

    def watch_in_background(self, wanted: bool) -> None:
        """Whether the switches also work while another program has the focus, where the system allows that."""
        self._in_background = wanted
        bound = self._bound.items() if wanted else ()
        self._watchers = {switch: watcher(binding, self._native_keys.get(binding)) for binding, switch in bound}
        if self.heard_in_background:
            self._poll.start()
        else:
            self._poll.stop()
        self.reach_changed.emit()

    def _look(self) -> None:
        for switch, is_down in self._watchers.items():
            was_down = switch in self._down_in_background
            if was_down and is_down and not is_down():
                self._down_in_background.discard(switch)
                switch.up()
            elif not was_down and not QApplication.activeWindow() and is_down and is_down():
                self._down_in_background.add(switch)
                switch.down()

    def learn(self, learner: Callable[[Binding], None] | None) -> None:
        """Hand the next key or button that is pressed to `learner`, and to nothing else."""
        self._learner = learner

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.FocusOut:  # The release of a held key will go to another window.
            self._swallowing.clear()
            self.main.up()
            self.step.up()
        if kind == QEvent.Type.ShortcutOverride and (key := _binding(event)) and (self._learner or key in self._bound):
            event.accept()  # Switch boxes send digits and function keys, which must not be shortcuts as well.
            return True
        if (kind not in _DOWN and kind not in _UP) or not (binding := _binding(event)):
            return False
        if isinstance(event, QKeyEvent) and event.isAutoRepeat():
            return binding in self._swallowing or (binding in self._bound and self.claims(binding, event))
        if kind in _UP:
            return self._up(binding)
        self.used_last = self._down(binding, event)
        self.after_typing = binding.device == "key" and binding not in self._bound
        if isinstance(event, QKeyEvent) and binding in self._bound and binding not in self._native_keys:
            self._native_keys[binding] = event.nativeVirtualKey()
            self.watch_in_background(self._in_background)
        return self.used_last

    def _down(self, binding: Binding, event: QEvent) -> bool:
        if learner := self._learner:
            self._learner = None
            learner(binding)
        elif binding in self._bound and not QApplication.activePopupWidget() and self.claims(binding, event):
            self._bound[binding].down()
        else:
            return binding in self._swallowing
        self._swallowing.add(binding)
        return True

    def _up(self, binding: Binding) -> bool:
        if binding not in self._swallowing:
            return False
        self._swallowing.discard(binding)
        if binding in self._bound:
            self._bound[binding].up()
        return True


def _binding(event: QEvent) -> Binding | None:
    if isinstance(event, QKeyEvent):
        return Binding("key", Qt.Key.Key_Return.value if event.key() == Qt.Key.Key_Enter else event.key())
    return Binding("mouse", event.button().value) if isinstance(event, QMouseEvent) else None


def binding_name(binding: Binding) -> str:
    if binding.device == "key":
        names = {Qt.Key.Key_Space.value: tr("Space"), Qt.Key.Key_Return.value: "Enter"}
        return names.get(binding.code) or QKeySequence(binding.code).toString() or tr("the switch")
    buttons = {1: tr("the left mouse button"), 2: tr("the right mouse button"), 4: tr("the middle mouse button")}
    return buttons.get(binding.code) or tr("mouse button {number}").format(number=binding.code.bit_length())
