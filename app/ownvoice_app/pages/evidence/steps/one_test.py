"""One listening test: its listeners and its results. No word of it is shown, since the next listener may be near."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QLayout, QWidget

from ownvoice import Voice
from ownvoice.clinic.listening.records import ListeningTest, Sitting
from ownvoice.clinic.listening.remote import export_sitting
from ownvoice.clinic.listening.results import analyse_test
from ownvoice.clinic.listening.spreadsheet import save_answers, save_results
from ownvoice.clinic.listening.stimuli import is_open
from ownvoice.intervals import FEWEST_WORDS
from ownvoice.translation import tr
from ownvoice_app.pages.evidence.content.listening import results_blocks
from ownvoice_app.pages.evidence.content.names import title_of
from ownvoice_app.pages.evidence.content.script import script_for
from ownvoice_app.pages.evidence.steps.blocks_view import BlocksView
from ownvoice_app.pages.evidence.steps.step import Step
from ownvoice_app.widgets import Button, Card, Label, TextField, flow, row

if TYPE_CHECKING:
    from ownvoice_app.pages.evidence.page import EvidencePage

_LONGEST_NAME = 30


class OneTestStep(Step):
    def __init__(self, page: "EvidencePage", voice: Voice, test: ListeningTest) -> None:
        super().__init__(page, voice)
        self.test, self._is_open = test, is_open(voice, test)
        self.name = TextField(tr("New listener's name or code"), entered=self._add_here)
        self.name.setMaxLength(_LONGEST_NAME)
        self.results = BlocksView(self.session, lambda style: results_blocks(analyse_test(test), style))
        sheets = (
            Button(tr("Save results as CSV…"), self._save_results, icon="save"),
            Button(tr("Save answers as CSV…"), self._save_answers, icon="save"),
        )
        for sheet in sheets:
            sheet.setEnabled(any(sitting.answers for sitting in test.sittings))
        self.lay_out_below_tests(
            title_of(test),
            Card(Label(tr("Listeners"), "heading"), *map(self._line, test.sittings), *self._invitation()),
            Card(Label(tr("Results"), "heading"), self.results, flow(*sheets)),
            flow(Button(tr("Delete this test"), self._ask_to_delete, kind="danger", icon="delete")),
        )

    def _invitation(self) -> list[QWidget | QLayout]:
        bring = Button(tr("Import answers…"), partial(self.page.import_answers, self.shelf), icon="folder")
        if not self._is_open:
            return [Label(tr("Takes that this test was made from have been deleted: make a new test.")), flow(bring)]
        advice = tr("Give a person the same name in every test, and they will never be asked to make out a word twice.")
        if len(self.test.items) < FEWEST_WORDS:
            advice = tr("This test has too few takes for a clear result. Record more words, and make another.")
        here = Button(tr("Listen here"), self._add_here, kind="primary", icon="earphone")
        elsewhere = Button(tr("Export for a listener elsewhere…"), self._add_elsewhere, icon="save")
        return [Label(self.name.accessibleName()), self.name, Label(advice, "muted"), flow(here, elsewhere, bring)]

    def _line(self, sitting: Sitting) -> QLayout:
        state = tr("{listener}: {number} of {total} answered").format(
            listener=sitting.listener, number=len(sitting.answers), total=len(sitting.trials)
        )
        actions = [(tr("Remove"), partial(self._ask_to_remove, sitting))]
        if self._is_open and not sitting.finished:
            again = (tr("Export again…"), partial(self._ask_to_export, sitting))
            here = (tr("Carry on"), partial(self.page.show_listener, self.test, sitting))
            actions.insert(0, again if sitting.elsewhere else here)
        buttons = (Button(text, action, name=f"{text} {sitting.listener}") for text, action in actions)
        return row((Label(state), 1), *buttons)

    def _add_here(self) -> None:
        name = self.name.text()
        self.name.clear()  # So that a second press adds nobody.
        self.session.run(
            lambda _: self.shelf.add_listener(self.test, name),
            lambda added: self.page.show_listener(*added),
            owner=self,
        )

    def _add_elsewhere(self) -> None:
        name = self.name.text()

        def added(outcome: tuple[ListeningTest, Sitting]) -> None:
            self.page.show_test(outcome[0])
            if isinstance(step := self.page.step, OneTestStep):
                step._ask_to_export(outcome[1])

        self.session.run(lambda _: self.shelf.add_listener(self.test, name, elsewhere=True), added, owner=self)

    def _ask_to_export(self, sitting: Sitting) -> None:
        script, shelf, test = script_for(self.test, self.session.language), self.shelf, self.test

        def choose() -> None:
            self.page.save(
                tr("Export the test"),
                f"listening-test-{sitting.id[:6]}.html",
                lambda path, progress: export_sitting(shelf, test, sitting, script, path, progress),
            )

        warning = tr(
            "The file holds recordings of the speaker, and sounds made from the helper's. Send it only if both agree: "
            "deleting the voice does not reach it. It is for this one listener."
        )
        title = tr("Export the test for {listener}?").format(listener=sitting.listener)
        self.session.ask(title, warning, (tr("Export…"), choose))

    def _ask_to_remove(self, sitting: Sitting) -> None:
        def remove() -> None:
            self.session.run(lambda _: self.shelf.remove_listener(self.test, sitting), self.page.show_test, owner=self)

        title = tr("Remove {listener}?").format(listener=sitting.listener)
        self.session.ask(title, tr("Their answers are deleted for good."), (tr("Remove"), remove), danger=True)

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self.session.run(
                lambda _: self.shelf.remove(self.test), lambda _: self.page.show_section("tests"), owner=self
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
