"""The Talk page's keys. No letter is one: a stray hand meets those first, and they begin a typed message."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractButton

from ownvoice_app.shell.scanning import usable

if TYPE_CHECKING:
    from ownvoice_app.pages.talk.page import TalkPage


def add_keys(page: "TalkPage") -> list[QShortcut]:
    """Returns the plain digits, which type when there are no choices. A Mac needs the keys with Ctrl."""

    def add(keys: str, act: Callable[[], object]) -> QShortcut:
        shortcut = QShortcut(page)
        shortcut.setAutoRepeat(False)
        shortcut.setKeys([QKeySequence(key) for key in keys.split()])
        shortcut.activated.connect(act)
        return shortcut

    def press(keys: str, button: QAbstractButton) -> QShortcut:
        button.setToolTip(keys.split()[0])
        return add(keys, partial(_click, button))

    add("Esc", page.stop.click)
    add("F2 Ctrl+T", page.change_way)
    add("F3 Ctrl+R", page.conversation.repeat)
    add("F4 Ctrl+O", page.conversation.play_original)
    add("Ctrl+C", page.copy_message)
    press("Backspace", page.wrong)
    for number, word in enumerate(page.composer.words, 5):
        press(f"F{number}", word)
    for number, button in enumerate(page.choices.say_buttons, 1):
        press(f"Alt+{number}", button)
    add("Alt+4", page.conversation.pick_as_spoken)
    return [press(str(number), button) for number, button in enumerate((*page.choices.say_buttons, page.as_said), 1)]


def _click(button: QAbstractButton) -> None:
    if usable(button):
        button.click()
