"""The settings for the speaker's hands."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt, QTimer

from ownvoice.translation import tr
from ownvoice_app.pages.settings.form import Form, seconds
from ownvoice_app.shell.preferences import (
    LEAST_GRID,
    LEAST_SCAN_MS,
    MOST_ACCEPTANCE_MS,
    MOST_COLUMNS,
    MOST_GRACE_MS,
    MOST_ROWS,
    MOST_SCAN_MS,
    Binding,
)
from ownvoice_app.shell.session import Session
from ownvoice_app.shell.switches import binding_name
from ownvoice_app.widgets import Button

_SHORT_MS = (0, 25, 50, 100, 150, 200, 250, 300, 400, 500, 750, 1000, 1500)
_LONG_MS = (500, 750, 1000, 1250, 1500, 2000, 2500, 3000, 4000, 5000, 7500)
_ESCAPE = Binding("key", Qt.Key.Key_Escape.value)


class PointerForm(Form):
    def __init__(self, session: Session) -> None:
        super().__init__(tr("Pointer and board"), lambda: session.preferences.value, self._change_safely)
        self._session = session
        session.preferences.changed.connect(self.refresh)
        self.stepper(
            "click_ms", tr("Click acceptance time"), tr("A shorter click or touch is ignored."), _SHORT_MS, _or_off
        )
        note = tr("After a click, another is ignored for this long.")
        self.stepper("repeat_ms", tr("Repeat guard"), note, (0, 150, 300, *_LONG_MS[:8]), _or_off)
        note = tr("For a head or eye pointer: resting on a button presses it.")
        self.stepper("dwell_ms", tr("Dwell to click"), note, (0, *_LONG_MS[1:10]), _or_off)
        self.stepper("columns", tr("Columns of the board"), "", range(LEAST_GRID, MOST_COLUMNS + 1), str)
        self.stepper("rows", tr("Rows of the board"), "", range(LEAST_GRID, MOST_ROWS + 1), str)

    def _change_safely(self, **fields: Any) -> None:
        change = partial(self._session.preferences.change, **fields)
        if fields.get("dwell_ms") == 0:
            self.refresh()
            detail = tr("A pointer that cannot click will no longer reach these settings.")
            self._session.ask(tr("Turn dwell off?"), detail, (tr("Change it"), change), danger=True)
        else:
            change()


def _or_off(milliseconds: float) -> str:
    return seconds(milliseconds) if milliseconds else tr("Off")


class AccessForm(Form):
    def __init__(self, session: Session) -> None:
        super().__init__(tr("Starting and stopping"), lambda: session.preferences.value, self._change_safely)
        self._session = session
        self._learning = ""
        self.learners = {field: Button("", partial(self._learn_soon, field)) for field in ("switch", "step_switch")}
        modes = {"hold": tr("Hold"), "toggle": tr("Press twice"), "voice": tr("Just speak")}
        scans = {"off": tr("Off"), "one": tr("One switch"), "two": tr("Two switches")}
        self.choice("start_mode", tr("How to talk"), tr("What starts and ends an utterance."), modes)
        self._pause = self.stepper(
            "pause_ms", tr("Pause that ends speech"), tr("Shorter pauses are waited through."), _LONG_MS, seconds
        )
        self.add(tr("Switch"), tr("Any key, mouse button or switch."), self.learners["switch"])
        note = tr("A shorter press is ignored.")
        self.stepper("acceptance_ms", tr("Acceptance time"), note, (*_SHORT_MS, MOST_ACCEPTANCE_MS), seconds)
        note = tr("A shorter slip does not end a press.")
        self.stepper("grace_ms", tr("Release grace"), note, (*_SHORT_MS, 2000, MOST_GRACE_MS), seconds)
        note = tr("On a choice, a longer press does not pick it but listens again.")
        self.stepper("long_press_ms", tr("Long press"), note, (300, 400, *_LONG_MS[:8]), seconds)
        self.choice("scanning", tr("Scanning"), tr("A ring visits each row, then its buttons."), scans)
        self._pace = self.stepper(
            "scan_ms", tr("Time on each button"), "", (LEAST_SCAN_MS, *_LONG_MS, MOST_SCAN_MS), seconds
        )
        self._second = self.add(tr("Second switch"), tr("Moves the ring."), self.learners["step_switch"])
        session.preferences.changed.connect(self.refresh)

    def refresh(self) -> None:
        super().refresh()
        preferences = self._session.preferences.value
        self._pause.setVisible(preferences.start_mode == "voice")
        self._pace.setVisible(preferences.scanning == "one")
        self._second.setVisible(preferences.scanning == "two")
        for field, button in self.learners.items():
            current = tr("Change: now {switch}").format(switch=binding_name(getattr(preferences, field)))
            button.setText(tr("Press it now (Esc cancels)") if field == self._learning else current)
            button.set_kind("primary" if field == self._learning else "")

    def stop_learning(self) -> None:
        self._learning = ""
        self.refresh()

    def _change_safely(self, **fields: Any) -> None:
        """Someone with one switch who changes the scanning by mistake could never change it back."""
        session = self._session
        change = partial(session.preferences.change, **fields)
        if session.switches.main.held and fields.get("scanning") not in (
            None,
            "one",
            session.preferences.value.scanning,
        ):
            self.refresh()
            detail = tr("One switch alone will no longer reach these settings.")
            session.ask(tr("Change the scanning?"), detail, (tr("Change it"), change), danger=True)
        else:
            change()

    def _learn_soon(self, field: str) -> None:
        """After the release grace, or a bounce of the click that asked for it would be learnt."""
        QTimer.singleShot(self._session.preferences.value.grace_ms, self, partial(self._learn, field))

    def _learn(self, field: str) -> None:
        if not self.isVisible():
            return
        self._learning = field
        self._session.switches.learn(self._learnt)
        self.refresh()

    def _learnt(self, binding: Binding) -> None:
        preferences, field = self._session.preferences, self._learning
        other = "step_switch" if field == "switch" else "switch"
        self.stop_learning()
        if binding == getattr(preferences.value, other):  # Swap them, so that one switch never has both jobs.
            preferences.change(**{field: binding, other: getattr(preferences.value, field)})
        elif binding != _ESCAPE:
            preferences.change(**{field: binding})
