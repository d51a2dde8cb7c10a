"""What the sections of the settings share."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from PySide6.QtWidgets import QWidget

from ownvoice.translation import tr
from ownvoice_app.widgets import Card, Choice, Label, Stepper, column, row


class Form(Card):
    """Rows of a name and a control, each tied to one field of the record that `read` gives and `change` changes."""

    def __init__(self, title: str, read: Callable[[], Any], change: Callable[..., object]) -> None:
        super().__init__(Label(title, "title"))
        self.setAccessibleName(title)
        self.body.setSpacing(16)
        self._read, self._change = read, change
        self.lines: list[QWidget] = []
        self._controls: dict[str, Choice | Stepper] = {}

    def add(self, name: str, note: str, control: QWidget) -> QWidget:
        words = column(1, Label(name, "heading"), *([Label(note, "muted")] if note else []), 1, gap=0)
        line = QWidget()
        line.setAccessibleName(name)
        line.setLayout(row((words, 1), (column(1, control, 1, gap=0), 1), gap=24))
        self.body.addWidget(line)
        self.lines.append(line)
        return line

    def choice(self, field: str, name: str, note: str, options: Mapping[Any, str]) -> QWidget:
        return self._tie(field, name, note, Choice(name, options, getattr(self._read(), field), self._setter(field)))

    def stepper(self, field: str, name: str, note: str, steps: Sequence[float], shown: Callable[[Any], str]) -> QWidget:
        stepper = Stepper(name, steps, getattr(self._read(), field), shown, self._setter(field))
        return self._tie(field, name, note, stepper)

    def switch(self, field: str, name: str, note: str) -> QWidget:
        return self.choice(field, name, note, off_or_on())

    def refresh(self) -> None:
        for field, control in self._controls.items():
            control.set_value(getattr(self._read(), field))

    def _tie(self, field: str, name: str, note: str, control: Choice | Stepper) -> QWidget:
        self._controls[field] = control
        return self.add(name, note, control)

    def _setter(self, field: str) -> Callable[[Any], object]:
        return lambda value: self._change(**{field: value})


def off_or_on() -> dict[bool, str]:
    return {False: tr("Off"), True: tr("On")}


def seconds(milliseconds: float) -> str:
    return tr("{seconds} s").format(seconds=f"{milliseconds / 1000:g}")


def percent(value: float) -> str:
    return f"{value:.0f}%"
