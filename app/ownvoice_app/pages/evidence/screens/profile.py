"""The articulation profile, and acting on its advice."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from ownvoice import Voice
from ownvoice.clinic.inspection.corrections import Corrector
from ownvoice.clinic.profile.articulation import Profile, articulation_profile
from ownvoice.clinic.profile.timing import Timing, time_takes
from ownvoice.clinic.recognised import Recognised
from ownvoice.clinic.report import profile as content
from ownvoice.clinic.report.blocks import Block, listed
from ownvoice.clinic.report.machine import recognition_blocks
from ownvoice.clinic.report.visits import visit_blocks
from ownvoice.progress import Progress
from ownvoice.translation import tr
from ownvoice_app.pages.evidence.screens.blocks_view import BlocksView
from ownvoice_app.pages.evidence.screens.screen import Screen
from ownvoice_app.report.measuring import measure_recognition
from ownvoice_app.shell.screens import order_tabs
from ownvoice_app.widgets import Button, Card, JobProgress, Label, column, flow
from ownvoice_app.widgets.layouts import Part

if TYPE_CHECKING:
    from ownvoice_app.pages.evidence.page import EvidencePage


class ProfileScreen(Screen):
    def __init__(self, page: "EvidencePage", voice: Voice) -> None:
        super().__init__(page, voice)
        self._progress, self._body = JobProgress(), column()
        self._advised: dict[str, bool] = {}  # Whether to replace each category that the profile is sure of.
        self._kept = Label()
        self._apply = Button(tr("Follow this advice"), self._apply_advice)
        self.lay_out_section("profile", Label(content.machine_note(), "muted"), self._progress, self._body)

    def enter(self) -> None:
        super().enter()
        voice = self.voice.frozen()

        def measure(progress: Progress) -> tuple[Profile | None, list[Timing], Recognised]:
            profile = articulation_profile(voice, progress) if voice.manifest.pairs() else None
            return profile, time_takes(voice, progress), measure_recognition(voice, progress)

        self._progress.track(self.session.run(measure, lambda found: self._show(*found), owner=self), tr("Measuring"))

    def _show(self, profile: Profile | None, timings: list[Timing], recognised: Recognised) -> None:
        def card(blocks: Callable[..., list[Block]], facts: object, *below: Part) -> None:
            self._body.addWidget(Card(BlocksView(self.session, partial(blocks, facts)), *below))

        if profile:
            self._advised = {one.name: one.advice == "replace" for one in profile.categories if one.advice != "unsure"}
            card(content.pattern_blocks, profile)
        card(content.timing_blocks, timings)
        card(recognition_blocks, recognised)
        card(partial(visit_blocks, timings, profile), recognised.cases)
        if profile:
            card(content.category_blocks, profile, self._kept, flow(self._apply))
            card(content.recording_blocks, profile, flow(Button(tr("Go to Enrol"), partial(self.session.go, "enrol"))))
            card(content.vowel_blocks, profile)
            card(content.consonant_blocks, profile)
        order_tabs(self)
        self._show_kept()

    def _show_kept(self) -> None:
        kept = self.voice.manifest.corrections.kept_categories
        some = tr("This voice never replaces: {categories}.").format(categories=listed([tr(name) for name in kept]))
        self._kept.setText(some if kept else tr("This voice may replace every category of consonants."))
        self._apply.setEnabled(any(replaced == (name in kept) for name, replaced in self._advised.items()))

    def _apply_advice(self) -> None:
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
