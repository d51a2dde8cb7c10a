"""Ways to set a value without dragging. Each calls `changed` for the user's changes only."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QSlider, QStyledItemDelegate, QWidget

from ownvoice.translation import tr
from ownvoice_app.widgets.buttons import Button
from ownvoice_app.widgets.layouts import column, flow, row
from ownvoice_app.widgets.text import Label, announce


class Choice(QWidget):
    """A few options as buttons side by side, one of them chosen. `options` maps each value to its text."""

    def __init__(self, name: str, options: Mapping[Any, str], value: Any, changed: Callable[[Any], object]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._changed = changed
        self.buttons = {option: Button(text, partial(self._choose, option)) for option, text in options.items()}
        for button in self.buttons.values():
            button.setCheckable(True)
            button.setAccessibleDescription(name)
        self.setLayout(flow(*self.buttons.values(), gap=8))
        self.set_value(value)

    def set_value(self, value: Any) -> None:
        self.value = value
        for option, button in self.buttons.items():
            button.setChecked(option == value)

    def _choose(self, value: Any) -> None:
        self.set_value(value)
        self._changed(value)


class Stepper(QWidget):
    """One of some rising numbers, between a minus and a plus button. `shown` gives a number's text."""

    def __init__(
        self,
        name: str,
        steps: Sequence[float],
        value: float,
        shown: Callable[[Any], str],
        changed: Callable[[Any], object],
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._steps, self._shown, self._changed = steps, shown, changed
        self.less = Button("", partial(self._step, -1), icon="minus", name=tr("{name}: less").format(name=name))
        self.more = Button("", partial(self._step, 1), icon="plus", name=tr("{name}: more").format(name=name))
        for button in (self.less, self.more):
            button.setProperty("repeated", True)
        self._label = Label(wrap=False, centred=True)
        self.setLayout(row(self.less, self._label, self.more, 1))
        self.set_value(value)

    def set_value(self, value: float) -> None:
        self.value = value
        self._label.setText(self._shown(value))
        for button in (self.less, self.more):
            button.setAccessibleDescription(self._label.text())

    def _step(self, direction: int) -> None:
        beyond = [step for step in self._steps[::direction] if (step - self.value) * direction > 1e-9]
        if beyond:
            self.set_value(beyond[0])
            announce(self, self._label.text())
            self._changed(self.value)


class Slider(QWidget):
    """A share from 0 to 1 in tenths, between two buttons that are named for its ends and move it without dragging."""

    def __init__(self, name: str, ends: tuple[str, str], changed: Callable[[float], object]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._changed = changed
        self.bar = _Bar(Qt.Orientation.Horizontal)
        self.bar.setRange(0, 10)
        self.bar.setPageStep(1)
        self.bar.setAccessibleName(name)
        self.bar.valueChanged.connect(self._change)
        less, more = (Button(end, partial(self._nudge, by)) for end, by in zip(ends, (-1, 1), strict=True))
        for button in (less, more):
            button.setProperty("repeated", True)
        self.setLayout(column(self.bar, row(less, 1, more), gap=0))

    def set_value(self, share: float) -> None:
        with QSignalBlocker(self.bar):
            self.bar.setValue(round(share * self.bar.maximum()))

    def _nudge(self, by: int) -> None:
        self.bar.setValue(self.bar.value() + by)

    def _change(self, value: int) -> None:
        self._changed(value / self.bar.maximum())


class _Bar(QSlider):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling the page must not change a setting.


class Dropdown(QComboBox):
    """One of many options. `options` maps each value to its text."""

    def __init__(self, name: str, options: Mapping[Any, str], value: Any, changed: Callable[[Any], object]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setItemDelegate(QStyledItemDelegate(self))  # The default one ignores the style sheet's row height.
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(10)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._changed = changed
        self.set_options(options, value)
        self.activated.connect(self._choose)

    @property
    def value(self) -> Any:
        return self._values[self.currentIndex()] if self._values else None

    def set_options(self, options: Mapping[Any, str], value: Any) -> None:
        self._values = list(options)
        self.clear()
        self.addItems(list(options.values()))
        self.setCurrentIndex(self._values.index(value) if value in options else 0)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling the page must not change a setting.

    def _choose(self) -> None:
        self._changed(self.value)


class TextField(QLineEdit):
    """One line of text. Enter calls `entered`."""

    def __init__(
        self, name: str, text: str = "", entered: Callable[[], object] | None = None, *, secret: bool = False
    ) -> None:
        super().__init__(text)
        self.setAccessibleName(name)
        if secret:
            self.setEchoMode(QLineEdit.EchoMode.Password)
        if entered:
            self.returnPressed.connect(entered)
