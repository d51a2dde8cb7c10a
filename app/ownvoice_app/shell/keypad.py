"""Keys for a control that is not a button, so that a switch or a dwelling pointer can work it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QAbstractItemView, QAbstractSlider, QComboBox, QLineEdit, QPlainTextEdit, QWidget

from ownvoice.translation import tr
from ownvoice_app.shell.scanning import Group, Target
from ownvoice_app.shell.session import Session
from ownvoice_app.widgets import Card, row
from ownvoice_app.widgets.keyboard import Key, Keyboard, send_key
from ownvoice_app.widgets.theme import TIGHT_GAP

_Key = Qt.Key


def takes_text(widget: QWidget) -> bool:
    return isinstance(widget, QLineEdit | QPlainTextEdit) and not widget.isReadOnly()


class Keypad(Card):
    def __init__(self, session: Session, target: QWidget, done: Callable[[], object]) -> None:
        super().__init__()
        self.target, self._done = target, done
        target.installEventFilter(self)
        names = {
            _Key.Key_Down: tr("Down", "arrow key"),
            _Key.Key_Up: tr("Up", "arrow key"),
            _Key.Key_Right: tr("Right", "arrow key"),
            _Key.Key_Left: tr("Left", "arrow key"),
            _Key.Key_PageDown: tr("Page down"),
            _Key.Key_PageUp: tr("Page up"),
            _Key.Key_Return: "Enter",
        }
        self._keys = [Key(names[key], partial(send_key, target, key)) for key in _keys_for(target)]
        for key in self._keys:
            key.setProperty("repeated", True)
        self._keys.append(Key(tr("Done"), done, icon="check"))
        language = session.voice.manifest.language if session.voice else session.language
        self._keyboard = Keyboard(target, language, scanning=session.scanner.active) if takes_text(target) else None
        self.body.setContentsMargins(10, 8, 10, 8)
        self.body.setSpacing(TIGHT_GAP)
        if self._keyboard:
            self.body.addWidget(self._keyboard)
        self.body.addLayout(row(*((key, 1) for key in self._keys), gap=TIGHT_GAP))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide and not event.spontaneous() and self.isVisible():
            self._done()
        return False

    def scan_targets(self) -> list[Target]:
        if not self._keyboard:
            return list(self._keys)
        return [Group(tuple(keys)) for keys in (*self._keyboard.rows, self._keys)]


def _keys_for(target: QWidget) -> list[Qt.Key]:
    lines, pages = [_Key.Key_Down, _Key.Key_Up], [_Key.Key_PageDown, _Key.Key_PageUp]
    sideways = [_Key.Key_Right, _Key.Key_Left]
    if takes_text(target):
        return [_Key.Key_Return, *sideways]
    if isinstance(target, QComboBox):
        return lines
    if isinstance(target, QAbstractSlider):
        return sideways if target.orientation() == Qt.Orientation.Horizontal else pages
    if isinstance(target, QPlainTextEdit):
        return pages
    return [*lines, *pages, _Key.Key_Return, *([] if isinstance(target, QAbstractItemView) else sideways)]
