"""The middle of the page: the words for the partner, the spectrograms, or what is still missing."""

from functools import partial
from itertools import cycle

from ownvoice import read_audio
from ownvoice.enrolment.demo import demo_trials
from ownvoice.translation import tr
from ownvoice_app.pages.talk.conversation import Conversation, State
from ownvoice_app.pages.talk.spectrograms import BeforeAndAfter
from ownvoice_app.shell.models import offer_models, phrase_problem
from ownvoice_app.shell.session import Action, Session
from ownvoice_app.widgets import Button, Card, Label, row

_LONGEST_HUGE_CAPTION = 80


class Stage(Card):
    def __init__(self, session: Session, conversation: Conversation) -> None:
        super().__init__()
        self._session, self._conversation = session, conversation
        self._action: Action | None = None
        self._examples = cycle(demo_trials())
        self.caption = Label(kind="huge", centred=True)
        self.spectrograms = BeforeAndAfter(session.theme)
        self._note = Label(kind="muted", centred=True)
        self.way_on = Button("", self._act)
        for part in (self.caption, self.spectrograms, self._note):
            self.body.addWidget(part, 1)
        self.body.addLayout(row(1, self.way_on, 1))

    def refresh(self) -> None:
        conversation, said = self._conversation, self._conversation.said
        caption = conversation.caption
        self.set_kind("danger" if conversation.state is State.CALLING else "")
        self.caption.setText(caption)
        self.caption.set_kind("huge" if len(caption) <= _LONGEST_HUGE_CAPTION else "large")
        self.caption.setVisible(bool(caption))
        wanted = not caption and self._session.preferences.value.spectrograms
        pictured = said if wanted and said and said.has_speech else None  # A phrase from the board has no "before".
        self.spectrograms.setVisible(bool(pictured))
        if pictured:
            self.spectrograms.present(pictured)
        note, self._action = self._next_step()
        self._note.setText(note or ("" if caption or pictured else self._introduction()))
        self._note.setVisible(bool(self._note.text()))
        self.way_on.setText(self._action[0] if self._action else "")
        self.way_on.set_kind("primary" if note else "")
        self.way_on.setVisible(bool(self._action))

    def _next_step(self) -> tuple[str, Action | None]:
        session = self._session
        state, offer = self._conversation.state, self._conversation.offer
        if state is State.CHOOSING and offer and not offer.choices:
            return phrase_problem(session) or tr("No phrase is on offer."), None
        if session.loading or session.building or state in (State.CALLING, State.CHOOSING):
            return "", None
        if not session.voice:
            return tr("No voice is open."), (tr("Try the demo voice"), session.open_demo)
        if not session.voice.manifest.pairs():
            note = tr("This voice needs words recorded by both the speaker and the helper.")
            return note, (tr("Record them"), partial(session.go, "enrol"))
        if session.converter_problem:
            return tr("The voice could not be loaded."), (tr("Build it again"), session.build)
        if session.preferences.value.way == "phrases" and (problem := phrase_problem(session)):
            return problem, (tr("Get the speech models"), partial(offer_models, session))
        if session.is_demo:
            return "", (tr("Try a synthetic example"), self._try_example)
        return "", None

    def _introduction(self) -> str:
        ways = {
            "words": tr("Say anything. Ownvoice says it again, with clearer consonants."),
            "phrases": tr("Say one of your phrases, then pick it from the choices."),
        }
        demo = tr("This voice is synthetic, so it is not fitted to your speech.")
        return ways[self._session.preferences.value.way] + ("\n" + demo if self._session.is_demo else "")

    def _try_example(self) -> None:
        path = next(self._examples)
        self._conversation.convert(lambda: read_audio(path))

    def _act(self) -> None:
        if self._action:
            self._action[1]()
