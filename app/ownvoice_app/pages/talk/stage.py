"""The words for the partner to read, or until there are any, how to begin and what is still missing."""

from collections.abc import Callable
from functools import partial
from itertools import cycle

from ownvoice import read_audio
from ownvoice.enrolment.demo import demo_trials
from ownvoice.talk.conversation import Conversation
from ownvoice.translation import tr
from ownvoice_app.shell.models import offer_models, phrase_problem
from ownvoice_app.shell.session import Action, Session
from ownvoice_app.widgets import Card, row
from ownvoice_app.widgets.fitted import FittedLabel, Tile
from ownvoice_app.widgets.theme import TARGET


class Stage(Card):
    def __init__(self, session: Session, conversation: Conversation, retract: Callable[[], object]) -> None:
        super().__init__()
        self._session, self._conversation, self._retract = session, conversation, retract
        self._action: Action | None = None
        self._examples = cycle(demo_trials())
        self.caption = FittedLabel(kind="giant", centred=True)
        self._note = FittedLabel(kind="muted", centred=True)
        self.way_on = Tile("", self._act)
        self.setMinimumHeight(TARGET + 14)
        self.body.setContentsMargins(14, 6, 6, 6)
        self.body.addLayout(row((self.caption, 4), (self._note, 4), (self.way_on, 1)))

    @property
    def words(self) -> str:
        if self._session.audio.alarm.ringing:
            return tr("I need help")
        return tr("That's not what I said") if self._conversation.retracted else self._conversation.caption

    def refresh(self) -> None:
        self.set_kind("danger" if self._session.audio.alarm.ringing else "")
        self.caption.setText(self.words)
        self.caption.setVisible(bool(self.words))
        note, self._action = self._way_on()
        self._note.setText("" if self.words else note or self._introduction())
        self._note.setVisible(not self.words)
        self.way_on.setText(self._action[0] if self._action else "")
        self.way_on.set_kind("primary" if note and not self._conversation.has_voice else "")
        self.way_on.setVisible(bool(self._action))

    def _way_on(self) -> tuple[str, Action | None]:
        session, conversation = self._session, self._conversation
        if conversation.message and conversation.caption:  # An interjection, whose usual buttons are out of view.
            return "", (tr("That's not what I said"), self._retract)
        if session.loading or session.building or session.audio.alarm.ringing or conversation.message:
            return "", None
        if conversation.cancelled and (conversation.cancelled.start or conversation.cancelled.heard):
            return "", (tr("Bring back the message"), conversation.restore)
        if not session.voice:
            return tr("No voice is open."), (tr("Try the demo voice"), session.open_demo)
        if not session.voice.manifest.pairs():
            return tr("This voice is not recorded and built yet."), (tr("Go to Enrol"), partial(session.go, "enrol"))
        if session.converter_problem:
            return tr("The voice could not be loaded."), (tr("Build it again"), session.build)
        if not conversation.straight_through and (problem := phrase_problem(session)):
            return problem, (tr("Get the speech models"), partial(offer_models, session))
        if session.is_demo and not session.small:
            return "", (tr("Try a synthetic example"), self._try_example)
        return "", None

    def _introduction(self) -> str:
        if self._conversation.straight_through:
            way = tr("Say anything. Ownvoice says it again, with clearer consonants.")
        else:
            way = tr("Say anything, then pick it from the choices or repair it.")
        demo = tr("This voice is synthetic, so it is not fitted to your speech.")
        return f"{way}\n{demo}" if self._session.is_demo else way

    def _try_example(self) -> None:
        self._conversation.convert(partial(read_audio, next(self._examples)))

    def _act(self) -> None:
        if self._action:
            self._action[1]()
