"""Keys on the screen. They send what a real keyboard would, so they work on any control."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QGridLayout, QWidget

from ownvoice.talk.keyboard import keyboard_layout
from ownvoice.talk.message import split_words
from ownvoice.translation import tr
from ownvoice_app.widgets.fitted import Tile
from ownvoice_app.widgets.layouts import clear
from ownvoice_app.widgets.theme import TIGHT_GAP

_MOST_ROWS = 5  # With this many, the other keys go beside the letters.


def send_key(target: QWidget, key: int, text: str = "") -> None:
    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
        QApplication.sendEvent(target, QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, text))


class Key(Tile):
    """It leaves the focus, and so the caret, where it is."""

    def __init__(self, text: str, pressed: Callable[[], object], *, icon: str = "", name: str = "") -> None:
        super().__init__(text, pressed, icon=icon, name=name, larger=4)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)


class Keyboard(QWidget):
    def __init__(self, target: QWidget, language: str, *, scanning: bool) -> None:
        super().__init__()
        self.setAccessibleName(tr("Keyboard"))
        self.rows: list[list[Key]] = []  # The letters, then the other keys.
        self._target, self._keys = target, keyboard_layout(language)
        self._layers = self._keys.layers_for(scanning=scanning)
        self._layer = 0
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(TIGHT_GAP)
        self._lay_out()

    def _lay_out(self) -> None:
        clear(self._grid)
        layer, following = (self._layers[(self._layer + ahead) % len(self._layers)] for ahead in (0, 1))
        self._shift = Key("", bool, icon="shift", name=tr("Capital letter"))
        self._shift.setCheckable(True)
        others = [
            Key("", partial(self._press, " "), icon="space", name=tr("Space")),
            Key("", partial(self._rewrite, lambda text: text[:-1]), icon="erase", name=tr("Delete a letter")),
            Key(
                tr("Word", "deleted by a key"),
                partial(self._rewrite, _without_last_word),
                icon="erase",
                name=tr("Delete a word"),
            ),
            Key(following.name, self._next_layer),
            self._shift,
        ]
        self.rows = [*([Key(key, partial(self._press, key)) for key in keys] for keys in layer.rows), others]
        width, beside = max(map(len, layer.rows)), len(layer.rows) >= _MOST_ROWS
        # Twice as many columns as letters, so that five other keys share any width.
        for number, keys in enumerate(self.rows[:-1]):
            for place, key in enumerate(keys):
                self._grid.addWidget(key, number, 2 * place, 1, 2)
        edges = [round(2 * width * place / len(others)) for place in range(len(others) + 1)]
        for place, key in enumerate(others):
            below = len(layer.rows), edges[place], 1, edges[place + 1] - edges[place]
            self._grid.addWidget(key, *((place, 2 * width, 1, 3) if beside else below))
        for column in range(self._grid.columnCount()):
            self._grid.setColumnStretch(column, column < 2 * width + 3 * beside)

    def _next_layer(self) -> None:
        self._layer += 1
        self._lay_out()

    def _press(self, key: str) -> None:
        key = key.upper() if self._shift.isChecked() else key
        self._shift.setChecked(False)
        self._rewrite(lambda text: self._keys.press(text, key))

    def _rewrite(self, change: Callable[[str], str]) -> None:
        """Change the text before the caret."""
        ask, query = self._target.inputMethodQuery, Qt.InputMethodQuery
        old = str(ask(query.ImSurroundingText))[: ask(query.ImCursorPosition)]
        new = change(old)
        same = next(length for length in range(len(old), -1, -1) if new.startswith(old[:length]))
        for _ in old[same:]:
            send_key(self._target, Qt.Key.Key_Backspace)
        if new[same:]:
            send_key(self._target, Qt.Key.Key_unknown, new[same:])


def _without_last_word(text: str) -> str:
    return "".join(split_words(text)[:-1])
