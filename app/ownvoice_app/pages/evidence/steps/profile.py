"""The articulation profile, and acting on its advice."""

from functools import partial
from typing import TYPE_CHECKING

from ownvoice import Voice
from ownvoice.clinic.inspection.corrections import Corrector
from ownvoice.clinic.profile.articulation import Profile, articulation_profile
from ownvoice.translation import tr
from ownvoice_app.pages.evidence.content import profile as content
from ownvoice_app.pages.evidence.content.blocks import listed
from ownvoice_app.pages.evidence.steps.blocks_view import BlocksView
from ownvoice_app.pages.evidence.steps.step import Step
from ownvoice_app.shell.steps import order_tabs
from ownvoice_app.widgets import Button, Card, JobProgress, Label, column, flow

if TYPE_CHECKING:
    from ownvoice_app.pages.evidence.page import EvidencePage


class ProfileStep(Step):
    def __init__(self, page: "EvidencePage", voice: Voice) -> None:
        super().__init__(page, voice)
        self._progress, self._body = JobProgress(), column()
        self._advised: dict[str, bool] = {}  # Whether to replace each category that the profile is sure of.
        self._kept = Label()
        self._follow = Button(tr("Follow this advice"), self._follow_advice)
        self.lay_out_section("profile", Label(content.machine_note(), "muted"), self._progress, self._body)

    def enter(self) -> None:
        super().enter()
        job = self.session.run(partial(articulation_profile, self.voice.frozen()), self._show, owner=self)
        self._progress.follow(job, tr("Measuring"))

    def _show(self, profile: Profile) -> None:
        session = self.session
        self._advised = {one.name: one.advice == "replace" for one in profile.categories if one.advice != "unsure"}
        for card in (
            Card(BlocksView(session, partial(content.category_blocks, profile)), self._kept, flow(self._follow)),
            Card(
                BlocksView(session, lambda _: content.recording_blocks(profile)),
                flow(Button(tr("Go to Enrol"), partial(session.go, "enrol"))),
            ),
            Card(BlocksView(session, partial(content.vowel_blocks, profile))),
            Card(BlocksView(session, lambda _: content.consonant_blocks(profile))),
            Card(BlocksView(session, partial(content.change_blocks, profile))),
        ):
            self._body.addWidget(card)
        order_tabs(self)
        self._show_kept()

    def _show_kept(self) -> None:
        kept = self.voice.manifest.corrections.kept_categories
        some = tr("This voice never replaces: {categories}.").format(categories=listed([tr(name) for name in kept]))
        self._kept.setText(some if kept else tr("This voice may replace every category of consonants."))
        self._follow.setEnabled(any(replaced == (name in kept) for name, replaced in self._advised.items()))

    def _follow_advice(self) -> None:
        kept = self.voice.manifest.corrections.kept_categories
        undo = partial(self._set_replaced, {name: name not in kept for name in self._advised})
        self._set_replaced(self._advised)
        self.session.tell(tr("Conversion now follows the profile's advice."), (tr("Undo"), undo), good=True)

    def _set_replaced(self, categories: dict[str, bool]) -> None:
        session, corrector = self.session, Corrector(self.voice)

        def correct(_: object) -> None:
            for name, replaced in categories.items():
                corrector.set_replaced(name, replaced)

        job = session.run(correct, lambda _: session.reload())
        job.ended.connect(session.voice_edited)
        job.ended.connect(self._show_kept)
