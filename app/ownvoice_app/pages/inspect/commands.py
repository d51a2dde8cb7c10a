"""Everything that a key does in the plots. Where Praat has a key for the same thing, it is that one."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtGui import QKeyEvent, QKeySequence

from ownvoice.clinic.inspection.tiers import frame_at
from ownvoice.dsp.samples import FRAMES_PER_SECOND
from ownvoice_app.pages.inspect.editor import Editor
from ownvoice_app.pages.inspect.model import ViewModel
from ownvoice_app.pages.inspect.playback import Playback

_PRESSES_ACROSS_VIEW = 150  # A held key crosses the view in a few seconds.
_HERTZ_A_PRESS = 100  # About the width of a formant.


@dataclass(frozen=True)
class Commands:
    model: ViewModel
    editor: Editor
    playback: Playback

    def for_key(self, event: QKeyEvent) -> Callable[[], object] | None:
        model, editor, place = self.model, self.editor, self.model.place
        once = {  # A key that is held too long does these once.
            "Space": self.playback.toggle,
            "A": self.playback.compare,
            "B": self.playback.compare,
            "Return": editor.split,
            "Enter": editor.split,
            "Alt+Backspace": editor.join,
        }
        repeating: dict[str, Callable[[], object]] = {
            "Left": lambda: self._move(-1),
            "Right": lambda: self._move(1),
            "Shift+Left": lambda: self._move(-1, extend=True),
            "Shift+Right": lambda: self._move(1, extend=True),
            "Home": lambda: model.go(place.at(0)),
            "End": lambda: model.go(place.at(place.duration)),
            "Up": lambda: model.shift_track(-1),
            "Down": lambda: model.shift_track(1),
            "Shift+Up": lambda: self._tune(_HERTZ_A_PRESS),
            "Shift+Down": lambda: self._tune(-_HERTZ_A_PRESS),
            "Alt+Left": lambda: editor.select_next(-1),
            "Alt+Right": lambda: editor.select_next(1),
            "Esc": self._let_go,
            "PgUp": self.earlier,
            "PgDown": self.later,
            "Ctrl+I": self.zoom_in,
            "Ctrl+O": self.zoom_out,
            "Ctrl+N": self.zoom_to_selection,
            "Ctrl+A": self.show_all,
            # These go by the character, since keyboards differ in which need Shift.
            "+": self.zoom_in,
            "-": self.zoom_out,
            ",": lambda: editor.nudge(0, -1),
            ".": lambda: editor.nudge(0, 1),
            "<": lambda: editor.nudge(1, -1),
            ">": lambda: editor.nudge(1, 1),
        }
        name = QKeySequence(event.keyCombination()).toString().replace("Num+", "")
        if name in once:
            return (lambda: None) if event.isAutoRepeat() else once[name]
        return repeating.get(name) or repeating.get(event.text())

    def zoom_in(self) -> None:
        self.model.go(self.model.place.zoomed(2))

    def zoom_out(self) -> None:
        self.model.go(self.model.place.zoomed(0.5))

    def zoom_to_selection(self) -> None:
        if selection := self.model.place.selection:
            self.model.go(self.model.place.showing(*selection))

    def show_all(self) -> None:
        self.model.go(self.model.place.showing(0, self.model.place.duration))

    def earlier(self) -> None:
        self.model.go(self.model.place.panned(-0.5))

    def later(self) -> None:
        self.model.go(self.model.place.panned(0.5))

    def _move(self, direction: int, *, extend: bool = False) -> None:
        """By one frame, or by more in a wide view."""
        place = self.model.place
        frames = max(1, frame_at(place.width / _PRESSES_ACROSS_VIEW))
        self.model.go(place.at((frame_at(place.cursor) + direction * frames) / FRAMES_PER_SECOND, extend=extend))

    def _tune(self, hertz: int) -> None:
        frequency = round(self.model.place.frequency / _HERTZ_A_PRESS) * _HERTZ_A_PRESS + hertz
        self.model.go(replace(self.model.place, frequency=min(max(frequency, 0), self.model.look.value.top_hz)))

    def _let_go(self) -> None:
        if self.playback.position is None:
            self.model.go(replace(self.model.place, anchor=None))
        self.playback.stop()
