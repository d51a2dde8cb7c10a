"""Row and column scanning: a ring visits each row, then each control of the chosen row, and the switch selects."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import shiboken6
from PySide6.QtCore import QObject, QPoint, QRect, Qt, QTimer, Signal
from PySide6.QtWidgets import QAbstractButton, QAbstractSlider, QScrollArea, QWidget

from ownvoice_app.shell.preferences import Preferences
from ownvoice_app.shell.switches import Switches

_MOST_IN_A_LINE = 6  # Up to here, visiting each control takes fewer presses than rows and about as long.
LOOK_STEPS = 1.5  # The ring stays this long on a new screen, so that it can be taken in.
_REPEAT_STEPS = 2.0  # And on a button that may be pressed again, for the hand to come back.


@dataclass(frozen=True)
class Group:
    members: tuple["Target", ...]
    name: str = ""


Target = QWidget | Group  # A widget that is not a control stands for the controls in it.


def usable(widget: QWidget) -> bool:
    return shiboken6.isValid(widget) and widget.isVisible() and widget.isEnabled()


def is_control(target: Target) -> bool:
    if isinstance(target, QAbstractButton | QAbstractSlider):
        return True
    return not isinstance(target, Group | QScrollArea) and bool(target.focusPolicy() & Qt.FocusPolicy.TabFocus)


def controls_in(container: QWidget) -> list[QWidget]:
    """Those that can be used now, in reading order."""

    def found(parent: QWidget) -> Iterator[QWidget]:
        for child in parent.children():
            if isinstance(child, QWidget) and usable(child) and not child.isWindow():
                yield from [child] if is_control(child) else found(child)

    return sorted(found(container), key=lambda control: (place_of(control).top(), place_of(control).left()))


def buttons_in(container: QWidget) -> list[QWidget]:
    return [control for control in controls_in(container) if isinstance(control, QAbstractButton)]


def place_of(widget: QWidget) -> QRect:
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def in_rows(controls: Sequence[QWidget]) -> list[Target]:
    """Neighbours that are side by side become a group, if there are enough of them for that to save time."""
    rows: list[list[QWidget]] = []
    for control in controls:
        before = place_of(rows[-1][0]) if rows else QRect()
        if before.top() <= place_of(control).center().y() <= before.bottom() and rows:
            rows[-1].append(control)
        else:
            rows.append([control])
    if len(controls) <= _MOST_IN_A_LINE or len(rows) == 1:
        return list(controls)
    return [Group(tuple(sorted(row, key=lambda control: place_of(control).left()))) for row in rows]


def stops_among(targets: Sequence[Target]) -> list[Target]:
    """Without what is hidden or disabled. A group of one is that one."""
    stops: list[Target] = []
    for target in targets:
        if isinstance(target, Group) or usable(target):
            inside = [target] if is_control(target) else stops_in(target)
            stops += inside if len(inside) < 2 else [target]
    return stops


def stops_in(group: Target) -> list[Target]:
    if isinstance(group, Group):
        return stops_among(group.members)
    return stops_among(in_rows(controls_in(group))) if usable(group) else []


def leaves(targets: Sequence[Target]) -> list[QWidget]:
    """All the controls that these lead to."""
    found: list[QWidget] = []
    for stop in stops_among(targets):
        found += [stop] if isinstance(stop, QWidget) and is_control(stop) else leaves(stops_in(stop))
    return found


def name_of(target: Target) -> str:
    own = target.name if isinstance(target, Group) else target.accessibleName()
    return own if own or is_control(target) else ", ".join(control.accessibleName() for control in leaves([target]))


class Scanner(QObject):
    """Selecting a group scans its members, then the group itself as the way out.

    Nothing times out: the ring goes round until something is selected.
    """

    moved = Signal(object)  # The Target that the ring is on, or None.
    selected = Signal(object)  # A control.

    def __init__(self, parent: QObject, switches: Switches) -> None:
        super().__init__(parent)
        self.targets: Callable[[], Sequence[Target]] = list
        self.waits: Callable[[], bool] = bool  # While true, the ring does not move on by itself.
        self.current: Target | None = None
        self._switches = switches
        self._mode, self._step_ms = "off", 0
        self._entered: list[Target] = []
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._tick)
        self._settled = QTimer(self, singleShot=True, interval=0)
        self._settled.timeout.connect(self._start)
        switches.step.pressed.connect(self.step)

    @property
    def active(self) -> bool:
        return self._mode != "off"

    @property
    def inside(self) -> bool:
        """Whether a group has been entered."""
        return bool(self._entered)

    def configure(self, preferences: Preferences) -> None:
        if (self._mode, self._step_ms) != (preferences.scanning, preferences.scan_ms):
            self._mode, self._step_ms = preferences.scanning, preferences.scan_ms
            self.restart()

    def restart(self) -> None:
        """Go back to the first target, once the layout has settled. Call it when the targets change."""
        self._entered = []
        self._move(None)
        self._settled.start()

    def stops(self) -> list[Target]:
        """What the ring visits now."""
        if not self.active:
            return []
        while self._entered:
            if inside := stops_in(self._entered[-1]):
                return [*inside, self._entered[-1]]
            self._entered.pop()
        return stops_among(self.targets())

    def step(self) -> None:
        stops = self.stops()
        index = stops.index(self.current) + 1 if self.current in stops else 0
        self._move(stops[index % len(stops)] if stops else None)

    def select(self) -> None:
        target = self.current
        if target is None or target not in self.stops() or target in self._entered:
            self.restart()
        elif isinstance(target, QWidget) and is_control(target):
            if target.property("repeated"):  # A step of a value, or a page turn: the next press may well be the same.
                self._move(target, _REPEAT_STEPS)
            else:
                self.restart()
            self.selected.emit(target)
        else:
            self._entered.append(target)
            self._move(self.stops()[0])

    def _start(self) -> None:
        self._move(next(iter(self.stops()), None), LOOK_STEPS)

    def _tick(self) -> None:
        if self._switches.main.touched or self.waits():  # A slow press selects what it began on.
            self._timer.start(self._step_ms)
        else:
            self.step()

    def _move(self, target: Target | None, steps: float = 1) -> None:
        if self._mode == "one":
            self._timer.start(round(self._step_ms * steps))
        else:
            self._timer.stop()
        if target != self.current:
            self.current = target
            self.moved.emit(target)
