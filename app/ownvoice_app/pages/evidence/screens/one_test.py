"""One listening test: its listeners and its results. No word of it is shown, since the next listener may be near."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QLayout, QWidget

from ownvoice import Voice
from ownvoice.clinic.listening.records import ListeningTest, Participant
from ownvoice.clinic.listening.remote import export_test
from ownvoice.clinic.listening.results import analyse_test
from ownvoice.clinic.listening.script import script_for
from ownvoice.clinic.listening.spreadsheet import save_answers, save_results
from ownvoice.clinic.listening.stimuli import is_open
from ownvoice.clinic.report.listening import results_blocks
from ownvoice.clinic.report.names import title_of
from ownvoice.intervals import FEWEST_WORDS
from ownvoice.translation import tr
from ownvoice.voice.consent import missing_consents
from ownvoice_app.pages.evidence.screens.blocks_view import BlocksView
from ownvoice_app.pages.evidence.screens.screen import Screen
from ownvoice_app.shell.saving import ask_where, saved_message
from ownvoice_app.widgets import Button, Card, Label, TextField, flow, row

if TYPE_CHECKING:
    from ownvoice_app.pages.evidence.page import EvidencePage

_LONGEST_NAME = 30  # Fits beside its buttons at 200% text.


class OneTestScreen(Screen):
    def __init__(self, page: "EvidencePage", voice: Voice, test: ListeningTest) -> None:
        super().__init__(page, voice)
        self.test, self._is_open = test, is_open(voice, test)
        self.name = TextField(tr("New listener's name or code"), entered=self._add_here)
        self.name.setMaxLength(_LONGEST_NAME)
        self.results = BlocksView(self.session, lambda: results_blocks(analyse_test(test)))
        sheets = (
            Button(tr("Save results as CSV…"), self._save_results, icon="save"),
            Button(tr("Save answers as CSV…"), self._save_answers, icon="save"),
        )
        for sheet in sheets:
            sheet.setEnabled(any(participant.answers for participant in test.participants))
        self.lay_out_below_tests(
            title_of(test),
            Card(Label(tr("Listeners"), "heading"), *map(self._line, test.participants), *self._invitation()),
            Card(Label(tr("Results"), "heading"), self.results, flow(*sheets)),
            flow(Button(tr("Delete this test"), self._ask_to_delete, kind="danger", icon="delete")),
        )

    def _invitation(self) -> list[QWidget | QLayout]:
        bring = Button(tr("Import answers…"), partial(self.page.import_answers, self.store), icon="folder")
        if not self._is_open:
            return [Label(tr("Takes that this test was made from have been deleted: make a new test.")), flow(bring)]
        advice = tr("Give a person the same name in every test, and they will never be asked to make out a word twice.")
        if len(self.test.items) < FEWEST_WORDS:
            advice = tr("This test has too few takes for a clear result. Record more words, and make another.")
        here = Button(tr("Listen here"), self._add_here, kind="primary", icon="earphone")
        elsewhere = Button(tr("Export for a listener elsewhere…"), self._add_elsewhere, icon="save")
        return [Label(self.name.accessibleName()), self.name, Label(advice, "muted"), flow(here, elsewhere, bring)]

    def _line(self, participant: Participant) -> QLayout:
        state = tr("{listener}: {number} of {total} answered").format(
            listener=participant.listener, number=len(participant.answers), total=len(participant.trials)
        )
        actions = [(tr("Remove"), partial(self._ask_to_remove, participant))]
        if self._is_open and not participant.finished:
            again = (tr("Export again…"), partial(self._ask_to_export, participant))
            here = (tr("Carry on"), partial(self.page.show_listener, self.test, participant))
            actions.insert(0, again if participant.elsewhere else here)
        buttons = (Button(text, action, name=f"{text} {participant.listener}") for text, action in actions)
        return row((Label(state), 1), *buttons)

    def _add_here(self) -> None:
        name = self.name.text()
        self.name.clear()  # So that a second press adds nobody.
        self.session.run(
            lambda _: self.store.add_listener(self.test, name),
            lambda added: self.page.show_listener(*added),
            owner=self,
        )

    def _add_elsewhere(self) -> None:
        name = self.name.text()
        self.session.run(lambda _: self.store.plan_listener(self.test, name), self._ask_to_export, owner=self)

    def _ask_to_export(self, participant: Participant) -> None:
        page, script, store, test = self.page, script_for(self.test, self.session.language), self.store, self.test
        if missing_consents(self.voice.manifest, "sharing"):
            refusal = tr("Consent to sending recordings to outside listeners is not recorded.")
            self.session.complain(refusal, (tr("Go to Enrol"), partial(self.session.go, "enrol")))
            return

        def export(path: Path) -> None:
            work = partial(export_test, store, test, participant, script, path)
            page.work(tr("Export the test"), work, lambda _: page.conclude(self, test, saved_message(path)))

        warning = tr(
            "The file holds recordings of the speaker, and sounds made from the helper's. Deleting the voice does not "
            "reach it. It is for this one listener."
        )
        choose = partial(
            ask_where, self.session, page, tr("Export the test"), f"listening-test-{participant.id[:6]}.html", export
        )
        title = tr("Export the test for {listener}?").format(listener=participant.listener)
        self.session.ask(title, warning, (tr("Export…"), choose))

    def _ask_to_remove(self, participant: Participant) -> None:
        def remove() -> None:
            self.session.run(
                lambda _: self.store.remove_listener(self.test, participant), self.page.show_test, owner=self
            )

        title = tr("Remove {listener}?").format(listener=participant.listener)
        self.session.ask(title, tr("Their answers are deleted for good."), (tr("Remove"), remove), danger=True)

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self.session.run(
                lambda _: self.store.remove(self.test), lambda _: self.page.show_section("tests"), owner=self
            )

        detail = tr("Its sounds and every listener's answers are deleted for good. The voice's takes stay.")
        self.session.ask(tr("Delete this test?"), detail, (tr("Delete"), delete), danger=True)

    def _save_results(self) -> None:
        def write(path: Path, _: object) -> None:
            save_results(path, analyse_test(self.test))

        self.page.save(tr("Save the results"), f"results-{self.test.made[:10]}.csv", write)

    def _save_answers(self) -> None:
        name = f"answers-{self.test.made[:10]}.csv"
        self.page.save(tr("Save the answers"), name, lambda path, _: save_answers(path, self.test))
