"""What a page is, and which there are."""

from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ownvoice.translation import tr_later
from ownvoice_app.shell.scanning import Target, controls_in

if TYPE_CHECKING:
    from ownvoice_app.shell.session import Session

# Packages under `ownvoice_app.pages`, with their titles. Only the first one shown is imported at start-up.
PAGES = {
    "talk": tr_later("Talk"),
    "voices": tr_later("Voices"),
    "enrol": tr_later("Enrol"),
    "inspect": tr_later("Inspect"),
    "evidence": tr_later("Evidence"),
    "sound": tr_later("Sound check"),
    "settings": tr_later("Settings"),
}
SPEAKERS_PAGES = ("talk", "sound", "settings")
INNER_PAGES = ("phrases", "reading")  # Reached from another page, and not in the row of pages.


class Page(QWidget):
    """Made when first shown, and again after the language changes. The window scrolls it if it is too tall."""

    uses_switch = False  # With scanning off, whether the speaker's switch comes to `switch_pressed`.
    scrolls_with_scan = False  # Whether one-switch scanning scrolls the page. Always so where the switch is used.
    shows_build = False  # Whether the page shows a build's progress itself, in place of the window's bar.
    shows_adaptation = False  # The same for the adaptation of the recogniser. Implied by `shows_build`.
    fills_window = False  # Whether the row of pages and the bars are hidden. Emit `look_changed` when it changes.
    look_changed = Signal()

    def __init__(self, session: "Session") -> None:
        super().__init__()
        self.session = session

    def enter(self) -> None:
        """The page has come into view."""

    def leave(self) -> None:
        """The page is going out of view, or the window is closing. The microphone and playback stop next."""

    def switch_pressed(self) -> None:
        pass

    def switch_released(self) -> None:
        pass

    def defers_selection(self, target: Target | None) -> bool:
        """Whether the page takes over a press that would select `target`."""
        return False

    def key_typed(self, text: str) -> None:
        """A character that no control wanted."""

    def scan_targets(self) -> Sequence[Target]:
        """What scanning visits first, in order. The window adds the controls that this leaves out."""
        return controls_in(self)

    def holds_scan(self) -> bool:
        """Whether scanning stays on this page's targets, leaving out the message and the other pages."""
        return False


def create_page(name: str, session: "Session") -> Page:
    page: Page = import_module(f"ownvoice_app.pages.{name}").create(session)
    return page


def import_pages() -> None:
    """Makes no widget, so any thread can do it."""
    for name in (*PAGES, *INNER_PAGES):
        import_module(f"ownvoice_app.pages.{name}.page")
