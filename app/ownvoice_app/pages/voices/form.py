"""What the page's small forms share."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ownvoice.progress import Progress
from ownvoice.translation import tr
from ownvoice_app.shell.jobs import Job
from ownvoice_app.shell.page import Page
from ownvoice_app.shell.screens import MultiScreenPage
from ownvoice_app.shell.session import Outcome
from ownvoice_app.widgets import Button, Card, JobProgress, Label, column, flow, row
from ownvoice_app.widgets.layouts import Part


class Form(Page):
    def __init__(self, page: MultiScreenPage, title: str, verb: str) -> None:
        super().__init__(page.session)
        self.page = page
        self._title = title
        self._job: Job | None = None
        self._progress = JobProgress()
        self._submit = Button(verb, self.submit, kind="primary")
        self._back = Button(tr("Back"), page.enter, icon="back")

    def lay_out(self, first: QWidget, *parts: Part) -> None:
        """`first` gets the focus."""
        card = Card(Label(self._title, "title"), *parts, flow(self._submit, self._back), self._progress)
        card.body.setContentsMargins(28, 24, 28, 24)
        self.setLayout(column(row(1, (card, 6), 1), 1))
        self._first = first

    def enter(self) -> None:
        self._first.setFocus()

    def submit(self) -> None:
        raise NotImplementedError

    def run(self, work: Callable[[Progress], Outcome], done: Callable[[Outcome], object]) -> None:
        """One job at a time, however often a shaky hand presses."""
        if self._job and self._job.running:
            return
        self.session.tell("")
        self._job = self.session.run(work, done, owner=self)
        self._progress.track(self._job, self._title)

    def finish(self, news: str) -> None:
        self.page.enter()
        self.session.tell(news, good=True)
