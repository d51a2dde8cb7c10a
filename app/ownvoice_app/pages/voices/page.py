"""The page that shows the list of voices, or one of the forms that it leads to."""

from ownvoice_app.pages.voices.home import Home
from ownvoice_app.shell.screens import MultiScreenPage


class VoicesPage(MultiScreenPage):
    def enter(self) -> None:
        self.show_screen(Home(self))
