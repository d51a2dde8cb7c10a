"""Line icons, in any colour."""

from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from ownvoice_app.widgets.theme import ICONS

_SHARPNESS = 2  # For screens with two pixels to the point.


@lru_cache(maxsize=256)
def icon_pixmap(name: str, colour: str, size: int) -> QPixmap:
    drawing = (ICONS / f"{name}.svg").read_bytes().replace(b"currentColor", colour.encode())
    pixmap = QPixmap(size * _SHARPNESS, size * _SHARPNESS)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(drawing).render(painter)
    pixmap.setDevicePixelRatio(_SHARPNESS)
    return pixmap


def button_icon(name: str, size: int, plain: str, disabled: str) -> QIcon:
    """The last two are its colours."""
    icon = QIcon(icon_pixmap(name, plain, size))
    icon.addPixmap(icon_pixmap(name, disabled, size), QIcon.Mode.Disabled)
    return icon
