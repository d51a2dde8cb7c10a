"""What enrolment's screens share."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta

from ownvoice import Voice
from ownvoice.translation import tr
from ownvoice_app.shell.page import Page
from ownvoice_app.shell.screens import order_tabs
from ownvoice_app.widgets import Button, Label, row
from ownvoice_app.widgets.layouts import Part

if TYPE_CHECKING:
    from ownvoice_app.pages.enrol.page import EnrolPage


@dataclass(frozen=True)
class Habits:
    """How these people like to record."""

    who: Literal["both", "speaker", "helper"] = "both"
    # Not "voice" at first: whatever is said in the room would become a take.
    control: Literal["press", "voice", "manual"] = "press"
    cue: bool = False  # Play the helper's take before each of the speaker's.
    pause_ms: Annotated[int, Meta(ge=500, le=10000)] = 2000  # The silence that ends one of the speaker's takes.


class Screen(Page):
    def __init__(self, page: "EnrolPage", voice: Voice) -> None:
        super().__init__(page.session)
        self.page, self.voice = page, voice

    def heading(self, title: str) -> Part:
        return row(Button(tr("Back"), self.page.show_overview, icon="back"), (Label(title, "title"), 1), gap=20)

    def controls_changed(self) -> None:
        order_tabs(self)
        self.session.scanner.restart()

    def edit(self, change: Callable[[], object], done: Callable[[], object]) -> None:
        """Change the voice off the GUI thread. The other pages hear of it even if this screen has gone."""
        job = self.session.run(lambda _: change())
        job.ended.connect(self.session.voice_edited)
        job.succeeded.connect(lambda _: done() if self.page.shown is self else None)
