"""Whether one key or mouse button is down while another program has the focus. No other key is looked at."""

import ctypes
import os
import sys
from collections.abc import Callable
from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from ownvoice_app.shell.preferences import ENTER, SPACE, Binding

_RIGHT, _MIDDLE = (
    Binding("mouse", button.value) for button in (Qt.MouseButton.RightButton, Qt.MouseButton.MiddleButton)
)
# Each system's own codes. For any other key, the code is known once it has been pressed in the window.
# The left button is left out, or every click in the other program would be the switch.
_CODES = {
    "xcb": {SPACE: 0x20, ENTER: 0xFF0D, _RIGHT: 1 << 10, _MIDDLE: 1 << 9},
    "windows": {SPACE: 0x20, ENTER: 0x0D, _RIGHT: 0x02, _MIDDLE: 0x04},
    "cocoa": {SPACE: 49, ENTER: 36, _RIGHT: 1, _MIDDLE: 2},
}
IsDown = Callable[[], bool]


def watcher(binding: Binding, native_key: int | None) -> IsDown | None:
    """None where the system does not tell, as under Wayland."""
    system = QGuiApplication.platformName()
    code = _CODES.get(system, {}).get(binding) if native_key is None else native_key
    if code is None or system not in _CODES:
        return None
    if sys.platform == "win32":
        return lambda: bool(ctypes.windll.user32.GetAsyncKeyState(code) & 0x8000)
    return _on_macos(binding, code) if system == "cocoa" else _on_x11(binding, code)


def _on_macos(binding: Binding, code: int) -> IsDown | None:
    graphics = ctypes.CDLL("/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics")
    state = graphics.CGEventSourceKeyState if binding.device == "key" else graphics.CGEventSourceButtonState
    state.restype = graphics.CGPreflightListenEventAccess.restype = ctypes.c_bool
    return (lambda: bool(state(0, code))) if graphics.CGPreflightListenEventAccess() else None  # Input Monitoring.


def _on_x11(binding: Binding, code: int) -> IsDown | None:
    if os.environ.get("WAYLAND_DISPLAY") or not (connection := _x11()):
        return None
    x11, display = connection
    keycode = x11.XKeysymToKeycode(display, ctypes.c_ulong(code)) & 0xFF

    def key_is_down() -> bool:
        x11.XQueryKeymap(display, keys := ctypes.create_string_buffer(32))
        return bool(keys.raw[keycode // 8] >> keycode % 8 & 1)

    def button_is_down() -> bool:
        answers = [ctypes.c_ulong() for _ in range(7)]
        x11.XQueryPointer(display, ctypes.c_ulong(x11.XDefaultRootWindow(display)), *map(ctypes.byref, answers))
        return bool(answers[-1].value & code)

    return key_is_down if binding.device == "key" else button_is_down


@cache
def _x11() -> tuple[ctypes.CDLL, ctypes.c_void_p] | None:
    try:
        x11 = ctypes.CDLL("libX11.so.6")
    except OSError:
        return None
    x11.XOpenDisplay.restype = ctypes.c_void_p
    return (x11, ctypes.c_void_p(display)) if (display := x11.XOpenDisplay(None)) else None
