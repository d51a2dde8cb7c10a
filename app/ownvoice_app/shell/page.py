"""What a page is, and which there are."""

from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from ownvoice.translation import tr_later
from ownvoice_app.shell.scanning import buttons_in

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


class Page(QWidget):
    """Made when first shown, and again after the language changes. The window scrolls it if it is too tall."""

    uses_switch = False  # With scanning off, whether the speaker's switch comes to `switch_pressed`.
    scrolls_with_scan = False  # Whether one-switch scanning scrolls the page. Always so where the switch is used.
    shows_build = False  # Whether the page shows a build's progress itself, in place of the window's bar.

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

    def scan_targets(self) -> Sequence[QWidget]:
        """What scanning visits, in order: buttons, and containers as groups. Hidden and disabled ones are skipped."""
        return buttons_in(self)

    def holds_scan(self) -> bool:
        """Whether scanning stays on this page's targets, leaving out the message and the other pages."""
        return False


def create_page(name: str, session: "Session") -> Page:
    page: Page = import_module(f"ownvoice_app.pages.{name}").create(session)
    return page


def import_pages() -> None:
    """Makes no widget, so any thread can do it."""
    for name in PAGES:
        import_module(f"ownvoice_app.pages.{name}.page")
