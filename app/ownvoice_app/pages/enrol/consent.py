"""Each person's consent to each use of their voice, and taking it back."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from ownvoice import Voice
from ownvoice.clinic.report import names
from ownvoice.translation import tr, tr_later
from ownvoice.voice.agreement import SCOPES, Consent, Scope
from ownvoice.voice.consent import (
    MAX_NAME_LENGTH,
    own_takes,
    record_consents,
    stop_learning,
    stop_sharing,
    withdraw_consent,
)
from ownvoice.voice.manifest import ROLES, Role, timestamp
from ownvoice_app.pages.enrol.screen import Screen
from ownvoice_app.widgets import Button, Card, Choice, Label, TextField, clear, column, flow, row
from ownvoice_app.widgets.layouts import Part

if TYPE_CHECKING:
    from ownvoice_app.pages.enrol.page import EnrolPage

_STATEMENTS: dict[tuple[Role, Scope], str] = {
    ("speaker", "recording"): tr_later(
        "I agree to be recorded. My takes will be kept on this computer and used to make my speech clearer."
        " Anyone who uses this computer's account can hear them."
    ),
    ("helper", "recording"): tr_later(
        "I agree to be recorded. My takes will be kept on this computer. Parts of my voice, and whole phrases"
        " that I record, will be heard in whatever the speaker chooses to say."
    ),
    ("speaker", "learning"): tr_later(
        "I agree that what I say in conversation, and confirm, is kept on this computer"
        " and used to recognise me better."
    ),
    **dict.fromkeys(
        [(role, "sharing") for role in ROLES],
        tr_later(
            "I agree that recordings of my voice, without my name, are sent to listeners elsewhere for listening tests."
            " A file that has been sent cannot be taken back."
        ),
    ),
}
_AGREES = {"speaker": tr_later("The speaker agrees"), "helper": tr_later("The helper agrees")}
_WITHDRAWS = {"speaker": tr_later("The speaker withdraws"), "helper": tr_later("The helper withdraws")}


class ConsentScreen(Screen):
    def __init__(self, page: "EnrolPage", voice: Voice) -> None:
        super().__init__(page, voice)
        self._cards = column()
        self._continue = Button(tr("Continue"), page.show_overview, icon="next")
        about = tr(
            "Read each person their part. Nobody is recorded until they agree, and someone who is not here can"
            " agree on another day. Either can withdraw at any time, which deletes their takes."
        )
        self.setLayout(column(Label(tr("Consent"), "title"), Label(about), self._cards, row(self._continue, 1), 1))
        self._fill()

    def _fill(self) -> None:
        clear(self._cards)
        for role in ROLES:
            self._cards.addWidget(self._card(role))
        self._continue.set_kind("primary" if all(map(self.voice.manifest.has_consent, ROLES)) else "")
        self.controls_changed()

    def _card(self, role: Role) -> Card:
        manifest = self.voice.manifest
        given = {consent.scope: consent for consent in manifest.consents if consent.role == role}
        card = Card(Label(tr(names.PEOPLE[role]), "heading"), kind="good" if "recording" in given else "")
        for scope in SCOPES[role] if "recording" in given else SCOPES[role][:1]:
            title, buttons = tr(names.SCOPES[scope]), []
            if scope not in given:
                agree = partial(self.page.go, partial(ConsentForm, role=role, scope=scope))
                is_first = scope == "recording"
                name = "" if is_first else f"{tr(_AGREES[role])}: {title}"
                buttons.append(Button(tr(_AGREES[role]), agree, kind="primary" * is_first, icon="check", name=name))
            if scope == "recording" and (given or own_takes(manifest, role)):
                buttons.append(Button(tr(_WITHDRAWS[role]), partial(self._ask_to_withdraw, role), icon="undo"))
            elif scope in given:
                stop = (
                    partial(stop_learning, self.voice)
                    if scope == "learning"
                    else partial(stop_sharing, self.voice, role)
                )
                name = f"{tr(_WITHDRAWS[role])}: {title}"
                buttons.append(
                    Button(tr(_WITHDRAWS[role]), partial(self.edit, stop, self._fill), icon="undo", name=name)
                )
            state = names.describe_consent(given[scope]) if scope in given else tr("None recorded")
            card.body.addLayout(row((column(Label(title), Label(state, "muted"), gap=0), 1), column(*buttons)))
        return card

    def _ask_to_withdraw(self, role: Role) -> None:
        detail = tr(
            "This person's takes ({takes}) are deleted for good, with all that was made from them and the listening"
            " tests. The voice cannot be used until they are replaced. The other person's takes stay."
        )
        self.session.ask(
            tr(_WITHDRAWS[role]),
            detail.format(takes=len(own_takes(self.voice.manifest, role))),
            (tr("Withdraw and delete the takes"), partial(self._withdraw, role)),
            danger=True,
        )

    def _withdraw(self, role: Role) -> None:
        session, voice = self.session, self.voice

        def withdrawn(_: object) -> None:
            if session.voice is voice:
                session.open_voice(voice)  # Drops the converter and the last result, which hold this person's speech.
            session.tell(tr("Consent was withdrawn and the takes were deleted."), good=True)

        for job in filter(None, (session.building, session.adapting)):
            job.cancel()
        session.run(lambda _: withdraw_consent(voice, role), withdrawn)


class ConsentForm(Screen):
    """One person's consent to one thing: the statement to read to them, and who agreed, when and how."""

    def __init__(self, page: "EnrolPage", voice: Voice, role: Role, scope: Scope) -> None:
        super().__init__(page, voice)
        earlier = next((one for one in voice.manifest.consents if one.role == role), Consent(role, scope, ""))
        self._blank = Consent(role, scope, timestamp())
        self.name = TextField(tr("Their name or code"), earlier.name)
        self.day = TextField(tr("Date (year-month-day)"), self._blank.given[:10])
        methods = {method: tr(name) for method, name in names.METHODS.items()}
        self.method = Choice(tr("How they agreed"), methods, earlier.method or "spoken", lambda _: None)
        self.witness = TextField(tr("Witness, for someone who cannot sign"))
        self.proxy = TextField(tr("Proxy, if someone agreed on their behalf"))
        for field in (self.name, self.witness, self.proxy):
            field.setMaxLength(MAX_NAME_LENGTH)

        def line(*fields: TextField | Choice) -> Part:
            return row(*((column(Label(one.accessibleName(), "muted"), one, gap=2), 1) for one in fields))

        card = Card(
            Label(f"{tr(names.PEOPLE[role])}: {tr(names.SCOPES[scope])}", "title"),
            Label(tr(_STATEMENTS[role, scope]), "heading"),
            line(self.name, self.day),
            line(self.method),
            line(self.witness, self.proxy),
            flow(
                Button(tr("Record the consent"), self._record, kind="primary", icon="check"),
                Button(tr("Back"), self._back, icon="back"),
            ),
        )
        self.setLayout(column(card, 1))

    def enter(self) -> None:
        self.name.setFocus()

    def _record(self) -> None:
        blank, day = self._blank, self.day.text().strip()
        name, witness, proxy = (field.text().strip() for field in (self.name, self.witness, self.proxy))
        given = blank.given if day == blank.given[:10] else day
        consent = replace(blank, given=given, name=name, method=self.method.value, witness=witness, proxy=proxy)
        self.edit(partial(record_consents, self.voice, [consent]), self._back)

    def _back(self) -> None:
        self.page.go(ConsentScreen)
