"""The access rules that every page keeps, checked on what is really drawn."""

import numpy as np
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAccessible, QImage, QPainter
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLabel,
    QRadioButton,
    QScrollArea,
    QWidget,
)

from ownvoice_app.widgets.keyboard import Key
from ownvoice_app.widgets.theme import TARGET
from tests.app.support.user import screenshot, settle

LOOKS = (("light", 100), ("dark", 200))
LEAST_CONTRAST = 7


def audit(window, name=None, looks=LOOKS):
    """Check what the window now shows, at 1280x720, in each (theme, text size). With a name, take screenshots."""
    preferences = window.session.preferences
    before, focus, problems = preferences.value, window.focusWidget(), []
    for theme, percent in looks:
        preferences.change(theme=theme, text_percent=percent)
        window.resize(1280, 720)
        settle()
        if name:
            screenshot(window, f"{name}-{window.session.language}-{theme}-{percent}")
        found = [*_sizes_and_names(window), *_clipping(window), *_contrast(window)]
        if (theme, percent) == looks[-1]:
            found += _keyboard(window)
        problems += [f"{theme} {percent}%: {problem}" for problem in found]
    preferences.change(theme=before.theme, text_percent=before.text_percent)
    if focus:
        focus.setFocus()
    settle()
    assert not problems, "\n".join(problems)


def assert_fits(window, size=(1366, 700)):
    """Nothing is cut off or scrolled away on a small laptop, with room left for its title and task bars."""
    window.resize(*size)
    settle()
    assert (window.width(), window.height()) == size
    assert not window.view.verticalScrollBar().maximum()
    problems = [*_sizes_and_names(window), *_clipping(window, size)]
    assert not problems, "\n".join(problems)


def contrast(first, second):
    """WCAG's ratio between colours, or arrays of them, as red, green and blue from 0 to 255."""
    one, other = (_luminance(np.asarray(colour) / 255) + 0.05 for colour in (first, second))
    return np.maximum(one / other, other / one)


def _luminance(colour):
    return np.where(colour <= 0.04045, colour / 12.92, ((colour + 0.055) / 1.055) ** 2.4) @ [0.2126, 0.7152, 0.0722]


def _visible(window):
    return [widget for widget in window.findChildren(QWidget) if widget.isVisible() and widget.window() is window]


def _controls(window):
    def is_part(widget):
        parent = widget.parentWidget()
        return widget.focusProxy() or isinstance(parent, QComboBox | QAbstractSpinBox | QAbstractItemView)

    return [
        widget
        for widget in _visible(window)
        if not is_part(widget)
        and (isinstance(widget, QAbstractButton) or widget.focusPolicy() & Qt.FocusPolicy.TabFocus)
    ]


def _name(widget):
    return widget.accessibleName() or QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


def _called(widget):
    return f"{type(widget).__name__} {_name(widget)[:40]!r}"


def _sizes_and_names(window):
    for control in _controls(window):
        if min(control.width(), control.height()) < TARGET:
            yield f"{_called(control)} is only {control.width()}x{control.height()}"
        if not _name(control).strip():
            yield f"{_called(control)} has no accessible name"
    for label in _visible(window):
        if isinstance(label, QLabel) and label.text() and label.textFormat() != Qt.TextFormat.PlainText:
            yield f"{_called(label)} would show markup as rich text"


def _clipping(window, size=(1280, 720)):
    if (window.width(), window.height()) != size:
        yield f"the window cannot be smaller than {window.width()}x{window.height()}"
    for widget in _visible(window):
        if isinstance(widget, QScrollArea) and widget.horizontalScrollBar().maximum():
            yield f"the page is {widget.horizontalScrollBar().maximum()} px too wide"
        if not isinstance(widget, QLabel | QAbstractButton) or not widget.text():
            continue
        least = widget.minimumSizeHint()
        height = widget.heightForWidth(widget.width()) if widget.hasHeightForWidth() else least.height()
        cut = widget.width() < least.width() or widget.height() < height or getattr(widget, "overflows", False)
        if cut or not widget.parentWidget().rect().contains(widget.geometry()):
            yield f"{_called(widget)} is clipped"


def _pixels(pixmap):
    image = QImage(pixmap.size(), QImage.Format.Format_RGBX8888)
    image.fill(QApplication.palette().window().color())  # What scrolls inside a page is transparent.
    with QPainter(image) as painter:
        painter.drawPixmap(0, 0, pixmap)
    return np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), image.width()).copy()


def _contrast(window):
    """The commonest colour in a text's box is its background, and the one furthest from that is its ink."""
    areas = [widget.widget() for widget in _visible(window) if isinstance(widget, QScrollArea)]
    pictures = {
        root: _pixels(root.grab()) for root in [*reversed(areas), window]
    }  # A page, even where it is scrolled away.
    for widget in _visible(window):
        if not isinstance(widget, QLabel | QAbstractButton) or not widget.text().strip() or not widget.isEnabled():
            continue
        root = next(root for root in pictures if root.isAncestorOf(widget))
        inset = 0 if isinstance(widget, QLabel) else 5
        box = QRect(widget.mapTo(root, QPoint()), widget.size()).adjusted(inset, inset, -inset, -inset) & root.rect()
        patch = pictures[root][box.top() : box.bottom() + 1, box.left() : box.right() + 1]
        packed, counts = np.unique(patch, return_counts=True)
        colours = packed.view(np.uint8).reshape(-1, 4)[:, :3]
        if len(colours) > 1 and (ratio := contrast(colours, colours[counts.argmax()]).max()) < LEAST_CONTRAST:
            yield f"{_called(widget)} has a contrast of {ratio:.1f}"


def _keyboard(window):
    wanted = {control for control in _controls(window) if control.isEnabled() and not isinstance(control, Key)}
    reached = set()
    for _ in range(2 * len(wanted) + 2):
        window.focusNextChild()
        focus = QApplication.focusWidget()
        if focus is None or focus in reached:
            continue
        reached.add(focus)
        QApplication.processEvents()
        around = QRect(focus.mapTo(window, QPoint()), focus.size()).adjusted(-6, -6, 6, 6) & window.rect()
        focused = _pixels(window.grab(around))
        focus.clearFocus()
        changed = np.count_nonzero(focused != _pixels(window.grab(around))) if not around.isEmpty() else 0
        focus.setFocus()
        if changed < 2 * TARGET:
            yield f"{_called(focus)} does not show that it has the focus"
    for control in wanted - reached:
        if not isinstance(control, QRadioButton):  # Arrow keys move within a group of these.
            yield f"{_called(control)} cannot be reached with Tab"
