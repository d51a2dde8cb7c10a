"""The voice's listening tests, newest first."""

from functools import partial
from typing import TYPE_CHECKING

from ownvoice import Voice
from ownvoice.clinic.listening.records import ListeningTest
from ownvoice.clinic.report.names import title_of
from ownvoice.translation import tr
from ownvoice_app.pages.evidence.screens.screen import Screen
from ownvoice_app.widgets import Button, Card, Label, column, flow, row

if TYPE_CHECKING:
    from ownvoice_app.pages.evidence.page import EvidencePage


class AllTestsScreen(Screen):
    def __init__(self, page: "EvidencePage", voice: Voice) -> None:
        super().__init__(page, voice)
        tests, problems = self.store.tests()
        purpose = tr(
            "Only people can tell whether conversion helps. Make a blind test, and ask three or more listeners "
            "who do not know the words to take it, here or in a browser elsewhere."
        )
        bring = Button(tr("Import answers…"), partial(page.import_answers, self.store), icon="folder")
        bring.setEnabled(bool(tests))
        self.lay_out_section(
            "tests",
            Card(Label(purpose), flow(Button(tr("New test"), page.show_new_test, kind="primary", icon="plus"), bring)),
            *map(self._card, reversed(tests)),
            *(Card(Label(problem[:1].upper() + problem[1:]), kind="warning") for problem in problems),
        )

    def _card(self, test: ListeningTest) -> Card:
        title, finished = title_of(test), sum(participant.finished for participant in test.participants)
        facts = tr("Made on {date}. Takes: {takes}. Listeners finished: {finished} of {listeners}.").format(
            date=test.made[:10], takes=len(test.items), finished=finished, listeners=len(test.participants)
        )
        name = tr("Open {test}").format(test=title)
        opener = Button(tr("Open"), partial(self.page.show_test, test), name=name)
        opener.setAccessibleDescription(facts)
        return Card(row((column(Label(title, "heading"), Label(facts, "muted"), gap=2), 1), opener))
