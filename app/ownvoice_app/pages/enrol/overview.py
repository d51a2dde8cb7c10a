"""Where enrolment stands, and what is worth doing next."""

from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QBoxLayout, QGridLayout, QProgressBar, QWidget

from ownvoice import Voice
from ownvoice.clinic.recording.plan import PARTS, Part, Plan
from ownvoice.clinic.recording.session import offer_again
from ownvoice.clinic.report.names import PEOPLE, consent_warning
from ownvoice.enrolment.building import is_up_to_date
from ownvoice.enrolment.models import missing_models
from ownvoice.text.coverage import ENOUGH_EXAMPLES
from ownvoice.translation import tr
from ownvoice.voice.manifest import ROLES, Role
from ownvoice_app.pages.enrol.building import BuildScreen
from ownvoice_app.pages.enrol.consent import ConsentScreen
from ownvoice_app.pages.enrol.importing import ImportScreen
from ownvoice_app.pages.enrol.names import PART_REASONS, PART_TITLES
from ownvoice_app.pages.enrol.prompter import Prompter
from ownvoice_app.pages.enrol.recognition import RecognitionCard
from ownvoice_app.pages.enrol.screen import Screen
from ownvoice_app.shell.models import offer_models
from ownvoice_app.shell.scanning import buttons_in
from ownvoice_app.shell.session import Action
from ownvoice_app.widgets import Button, Card, Choice, JobProgress, Label, clear, column, flow, row

if TYPE_CHECKING:
    from ownvoice_app.pages.enrol.page import EnrolPage


class Overview(Screen):
    def __init__(self, page: "EnrolPage", voice: Voice) -> None:
        super().__init__(page, voice)
        self._plan: Plan | None = None
        self._built = False
        self._next, self._parts, self._coverage = Card(kind="accent"), Card(), Card()
        self._consent = Label(kind="warning")
        self._models = Button(tr("Get the speech models"), partial(offer_models, self.session), icon="save")
        self._models.setToolTip(
            tr("Recognising the speaker, saying typed text and catching wrong takes need the speech models.")
        )
        people = {"both": tr("Both, in turns")} | {role: tr(PEOPLE[role]) for role in ROLES}
        self._who = Choice(tr("Who is recording?"), people, page.habits.value.who, self._choose_people)
        self._progress = JobProgress()
        self._tools = flow(
            Button(tr("Build and listen"), partial(page.go, BuildScreen), icon="working"),
            Button(tr("Edit the phrases"), partial(self.session.go, "phrases"), icon="list"),
            Button(tr("Import"), partial(page.go, ImportScreen), icon="folder"),
            Button(tr("Consent"), partial(page.go, ConsentScreen), icon="person"),
            self._models,
        )
        who = flow(Label(tr("Who is recording?"), "heading", wrap=False), self._who)
        self._tables = row(
            (column(who, self._parts, self._tools, 1), 6),
            (column(RecognitionCard(self.session, voice), (self._coverage, 1)), 5),
        )
        self.setLayout(column(self._progress, self._consent, self._next, self._tables, 1))
        self._arrange()
        self.session.theme.changed.connect(self._arrange)
        for card in (self._next, self._parts, self._coverage, self._consent):
            card.hide()
        self.session.voice_edited.connect(self._refresh)
        self.session.building_changed.connect(self._refresh)

    def enter(self) -> None:
        self._refresh()

    def _arrange(self) -> None:
        stacked = self.session.theme.scale > 1
        self._tables.setDirection(QBoxLayout.Direction.TopToBottom if stacked else QBoxLayout.Direction.LeftToRight)

    def _refresh(self) -> None:
        voice = self.voice
        self._models.setVisible(bool(missing_models()))
        self._progress.track(self.session.building, tr("Building the voice"))
        self.session.run(lambda _: (Plan(voice.manifest), is_up_to_date(voice)), self._loaded, owner=self)

    def _loaded(self, state: tuple[Plan, bool]) -> None:
        if (shown := self._plan) and (shown.manifest, self._built) == (state[0].manifest, state[1]):
            return
        self._plan, self._built = state
        self._fill(state[0])
        if not self.session.scanner.active:
            self._next.findChildren(Button)[-1].setFocus()

    def _choose_people(self, who: str) -> None:
        self.page.habits.change(who=who)
        if self._plan:
            self._fill(self._plan)

    @property
    def _roles(self) -> tuple[Role, ...]:
        return tuple(role for role in ROLES if self.page.habits.value.who in (role, "both"))

    def _fill(self, plan: Plan) -> None:
        for card in (self._next, self._parts, self._coverage):
            clear(card.body)
            card.show()
        self._consent.setText(warning := consent_warning(plan.manifest))
        self._consent.setVisible(bool(warning))
        title, reason, (verb, action) = self._advice(plan)
        go = Button(verb, action, kind="primary", icon="next")
        self._next.body.addLayout(row((column(Label(title, "title"), Label(reason), gap=6), 1), go, gap=20))
        self._parts.body.addLayout(self._parts_table(plan))
        self._fill_coverage(plan)
        self.controls_changed()

    def _advice(self, plan: Plan) -> tuple[str, str, Action]:
        session = self.session
        if session.is_demo:
            reason = tr("Both of its people are made by a computer. To record real ones, set up a new voice.")
            return (
                tr("This is the synthetic demo voice"),
                reason,
                (tr("Go to the voices"), lambda: session.go("voices")),
            )
        if not all(map(plan.manifest.has_consent, self._roles)):
            reason = tr("Nobody is recorded until they agree. If one person is here alone, choose them below.")
            return tr("Next: consent"), reason, (tr("Ask for consent"), partial(self.page.go, ConsentScreen))
        part = plan.next_part(self._roles, date.today())
        if plan.manifest.usable_takes("speaker") and not self._built and part != "first words":
            reason = tr("There are new takes or phrases. Build the voice to hear what they add.")
            return tr("Next: build the voice"), reason, (tr("Build the voice"), partial(self.page.go, BuildScreen))
        if part:
            verb = tr("Carry on recording") if plan.tally(part, self._roles).recorded else tr("Start recording")
            title = tr("Next: {part}").format(part=tr(PART_TITLES[part]))
            return title, tr(PART_REASONS[part]), (verb, partial(self._record, part))
        reason = tr("If the other person still has takes to make, choose them below. You can also add phrases.")
        return tr("Nothing is left for today"), reason, (tr("Add phrases"), partial(session.go, "phrases"))

    def _parts_table(self, plan: Plan) -> QGridLayout:
        table = _table()
        allowed = all(map(plan.manifest.has_consent, self._roles)) and not self.session.is_demo
        for line, part in enumerate(PARTS):
            title, tally = tr(PART_TITLES[part]), plan.tally(part, self._roles)
            count = tr("{done} of {total} takes").format(done=tally.recorded, total=tally.total)
            pending = bool(plan.pending(part, self._roles))
            verb = tr("Try the skipped") if tally.skipped and not pending else tr("Record")
            start = Button(verb, partial(self._record if pending else self._retry, part), name=f"{verb}: {title}")
            start.setEnabled(allowed and tally.recorded < tally.total)
            cells = (
                Label(title, wrap=False),
                _bar(title, tally.recorded, tally.total),
                Label(count, wrap=False),
                start,
            )
            for place, cell in enumerate(cells):
                table.addWidget(cell, line, place)
        return table

    def _fill_coverage(self, plan: Plan) -> None:
        about = tr("Examples that both have recorded. Aim for {enough} of each.")
        self._coverage.body.addWidget(Label(tr("Coverage"), "heading"))
        self._coverage.body.addWidget(Label(about.format(enough=ENOUGH_EXAMPLES), "muted"))
        table = _table()
        for line, covered in enumerate(plan.coverage):
            name = tr(covered.category)
            verdict = tr("{count}: needs more") if covered.thin else tr("{count}: enough")
            table.addWidget(Label(name, wrap=False), line, 0)
            table.addWidget(_bar(name, min(covered.examples, ENOUGH_EXAMPLES), ENOUGH_EXAMPLES), line, 1)
            kind = "muted" if covered.thin else "good"
            table.addWidget(Label(verdict.format(count=covered.examples), kind, wrap=False), line, 2)
        self._coverage.body.addLayout(table)
        self._coverage.body.addStretch()

    def _record(self, part: Part) -> None:
        start = partial(self.page.go, partial(Prompter, part=part, roles=self._roles))
        if part == "check set" and self._plan and self._plan.speaker_recorded_on(date.today()):
            reason = tr("The speaker has enrolled takes today. A check set from the same day flatters the voice.")
            self.session.ask(tr("Better on another day"), reason, (tr("Record it today"), start))
        else:
            start()

    def _retry(self, part: Part) -> None:
        if self._plan:
            skipped = self._plan.skipped(part, self._roles)
            self.edit(partial(offer_again, self.voice, skipped), partial(self._record, part))

    def scan_targets(self) -> list[QWidget]:
        tools = [button for button in buttons_in(self) if button.parentWidget() is self]
        return [*buttons_in(self._next), self._who, self._parts, *tools, self._progress]


def _table() -> QGridLayout:
    """For rows of a name, a bar and a count."""
    table = QGridLayout()
    table.setHorizontalSpacing(16)
    table.setVerticalSpacing(6)
    table.setColumnStretch(1, 1)
    return table


def _bar(name: str, done: int, total: int) -> QProgressBar:
    bar = QProgressBar(textVisible=False, maximum=max(total, 1))
    bar.setValue(done)
    bar.setAccessibleName(name)
    return bar
