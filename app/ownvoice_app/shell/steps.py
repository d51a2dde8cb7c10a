"""The old names of `screens`, until the pages have moved over."""

from ownvoice_app.shell.page import Page
from ownvoice_app.shell.screens import MultiScreenPage, order_tabs

__all__ = ["SteppedPage", "order_tabs"]


class SteppedPage(MultiScreenPage):
    show_step = MultiScreenPage.show_screen

    @property
    def step(self) -> Page | None:
        return self.shown
