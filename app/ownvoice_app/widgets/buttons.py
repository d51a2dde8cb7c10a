"""Buttons. Enter presses them too, since Space may be the speaker's switch."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPalette
from PySide6.QtWidgets import QAbstractButton, QCheckBox, QPushButton

from ownvoice_app.widgets.icons import button_icon
from ownvoice_app.widgets.text import restyle

_ACTIVE, _DISABLED = QPalette.ColorGroup.Active, QPalette.ColorGroup.Disabled
_RESTYLED = (QEvent.Type.PaletteChange, QEvent.Type.FontChange)


def click_on_enter(button: QAbstractButton, event: QKeyEvent) -> bool:
    """Returns whether the key was Enter."""
    is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
    if is_enter and not event.isAutoRepeat():
        button.click()
    return is_enter


class Button(QPushButton):
    """Kinds: primary, danger, quiet, tile. One with an icon and no text needs a `name`."""

    def __init__(
        self, text: str, pressed: Callable[[], object] | None = None, *, kind: str = "", icon: str = "", name: str = ""
    ) -> None:
        super().__init__()
        self._icon, self._name, self._pressed = icon, name, pressed
        self._look: object = None
        self.set_kind(kind)
        self.setText(text)
        self.setToolTip(name if not text else "")
        self.clicked.connect(self._press)

    def setText(self, text: str) -> None:
        super().setText((" " if self._icon and text else "") + text.replace("&", "&&"))
        self.setAccessibleName(self._name or text)

    def set_kind(self, kind: str) -> None:
        restyle(self, kind)
        self._tint()

    def set_icon(self, icon: str) -> None:
        self._icon = icon
        self._tint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not click_on_enter(self, event):
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in _RESTYLED:
            self._tint()

    def _press(self) -> None:
        if self._pressed:
            self._pressed()

    def _tint(self) -> None:
        if not self._icon:
            return
        palette, size = self.palette(), round(self.fontInfo().pixelSize() * 0.75) + 10
        colours = [palette.color(group, QPalette.ColorRole.ButtonText).name() for group in (_ACTIVE, _DISABLED)]
        look = self._icon, size, colours
        if look != self._look:  # A change of theme comes as dozens of events.
            self._look = look
            self.setIcon(button_icon(self._icon, size, *colours))
            self.setIconSize(QSize(size, size))


class CheckBox(QCheckBox):
    """Its text does not wrap, so keep it short. `changed` is called for the user's changes only."""

    def __init__(self, text: str, checked: bool = False, changed: Callable[[bool], object] | None = None) -> None:
        super().__init__(text.replace("&", "&&"))
        self.setAccessibleName(text)
        self.setChecked(checked)
        self._changed = changed
        self.clicked.connect(self._change)

    def hitButton(self, position: object) -> bool:
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not click_on_enter(self, event):
            super().keyPressEvent(event)

    def _change(self) -> None:
        if self._changed:
            self._changed(self.isChecked())
