"""Making a listening test."""

from typing import TYPE_CHECKING

from ownvoice import Voice
from ownvoice.clinic.listening.design import design_test
from ownvoice.clinic.listening.records import CONDITIONS, KINDS, ORIGINAL, PAIRED, Kind, ListeningTest
from ownvoice.clinic.report import names
from ownvoice.models.encoders import models_ready
from ownvoice.translation import tr
from ownvoice_app.pages.evidence.screens.screen import Screen
from ownvoice_app.widgets import Button, Card, Choice, Dropdown, Label, flow, row

if TYPE_CHECKING:
    from ownvoice_app.pages.evidence.page import EvidencePage

_SIZES = (10, 20, 50)  # From a quick look to the usual length of a test of words.


class NewTestScreen(Screen):
    def __init__(self, page: "EvidencePage", voice: Voice) -> None:
        super().__init__(page, voice)
        offered = {name: tr(names.CONDITIONS[name]) for name in CONDITIONS if name != "auto" or models_ready()}
        self._offered, self._own_choice = offered, False
        self.kind = Choice(tr("Kind of test"), {kind: tr(names.KINDS[kind]) for kind in KINDS}, "typed", self._suggest)
        self.first = Dropdown(tr("What to compare"), offered, ORIGINAL, self._chosen)
        self.second = Dropdown(tr("Compare with"), offered, "selective", self._chosen)
        self.most = Choice(tr("Most takes"), {size: str(size) for size in _SIZES}, None, self._chosen)
        self._purpose = Label("", "muted")
        self._make = Button(tr("Make the test"), self._start, kind="primary")
        self._problem = Label(tr("Choose two different things to compare."), "warning")
        note = tr(
            "Check takes come first. Any other take is converted by a dictionary built without its text. "
            "The voice's settings of the moment are used."
        )
        self.lay_out_below_tests(
            tr("New test"),
            Card(
                Label(tr("Kind of test"), "heading"),
                self.kind,
                self._purpose,
                Label(tr("What to compare"), "heading"),
                row((self.first, 1), (self.second, 1)),
                self._problem,
                Label(tr("Most takes"), "heading"),
                self.most,
                Label(note, "muted"),
                flow(self._make),
            ),
        )
        self._suggest("typed")

    def _suggest(self, kind: Kind) -> None:
        """Against the original, a paired test is no contest: nothing is more like the speaker than they are."""
        self._purpose.setText(tr(names.PURPOSES[kind]))
        if not self._own_choice:
            self.first.set_options(self._offered, "gmm" if kind in PAIRED else ORIGINAL)
            self.most.set_value(50 if kind in ("typed", "chosen") else 20)
        self._check()

    def _chosen(self, _: object) -> None:
        self._own_choice = True
        self._check()

    def _check(self) -> None:
        self._make.setEnabled(self.first.value != self.second.value)
        self._problem.setVisible(not self._make.isEnabled())

    def _start(self) -> None:
        page, store, manifest, settings = self.page, self.store, self.voice.manifest, self.session.settings
        kind, conditions, size = self.kind.value, (self.first.value, self.second.value), self.most.value

        def made(test: ListeningTest) -> None:
            page.conclude(self, test, tr("The test is ready. Takes: {takes}.").format(takes=len(test.items)))

        page.work(
            tr("Making the test"),
            lambda progress: store.add(design_test(manifest, kind, conditions, size, settings), progress),
            made,
        )
