"""Each person's agreement to be recorded, and taking it back."""

from functools import partial
from typing import TYPE_CHECKING

from ownvoice import Voice
from ownvoice.translation import tr, tr_later
from ownvoice.voice.consent import give_consent, own_takes, withdraw_consent
from ownvoice.voice.manifest import ROLES, Role
from ownvoice_app.pages.enrol.names import PEOPLE
from ownvoice_app.pages.enrol.screen import Screen
from ownvoice_app.widgets import Button, Card, Label, clear, column, flow, row

if TYPE_CHECKING:
    from ownvoice_app.pages.enrol.page import EnrolPage

_STATEMENTS = {
    "speaker": tr_later(
        "I agree to be recorded. My takes will be kept on this computer and used to make my speech clearer."
        " Anyone who uses this computer's account can hear them."
    ),
    "helper": tr_later(
        "I agree to be recorded. My takes will be kept on this computer. Parts of my voice, and whole phrases"
        " that I record, will be heard in whatever the speaker chooses to say."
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

    def _card(self, role: Role) -> Card:
        manifest = self.voice.manifest
        given = next((c.given for c in manifest.consents if (c.role, c.scope) == (role, "recording")), "")
        title, buttons = tr(PEOPLE[role]), []
        if given:
            title = tr("{person}: agreed on {date}").format(person=title, date=given[:10])
        else:
            agree = partial(self.edit, partial(give_consent, self.voice, role), self._agreed)
            buttons.append(Button(tr(_AGREES[role]), agree, kind="primary", icon="check"))
        if given or own_takes(manifest, role):
            buttons.append(Button(tr(_WITHDRAWS[role]), partial(self._ask_to_withdraw, role), icon="undo"))
        return Card(Label(title, "heading"), Label(tr(_STATEMENTS[role])), flow(*buttons), kind="good" if given else "")

    def _agreed(self) -> None:
        self._fill()
        self._continue.setFocus()
        self.controls_changed()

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
                session.open_voice(voice)  # Drops the converter and the last result, which hold this person's sound.
            session.tell(tr("Consent was withdrawn and the takes were deleted."), good=True)

        if session.building:
            session.building.cancel()
        session.run(lambda _: withdraw_consent(voice, role), withdrawn)
