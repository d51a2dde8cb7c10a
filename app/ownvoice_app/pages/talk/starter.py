"""What starts and ends an utterance: a held switch, two presses, or the voice itself."""

from PySide6.QtCore import QObject, Signal

from ownvoice.arrays import Floats
from ownvoice.frontend.detector import SpeechDetector
from ownvoice_app.pages.talk.conversation import Conversation, State
from ownvoice_app.shell.session import Session

_LEAD_SECONDS = 0.6  # Kept from before the press began: speech often starts before the hand arrives.


class Starter(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, session: Session, conversation: Conversation) -> None:
        super().__init__(parent)
        self.in_view = False
        self.paused = False  # Voice activation is off for now.
        self._session, self._conversation = session, conversation
        self._microphone = session.audio.microphone
        self._detector: SpeechDetector | None = None
        self.holding = False  # Whether letting go of the switch ends this utterance.
        self._microphone.block.connect(self._hear)
        self._microphone.opened.connect(self._start_afresh)
        session.switches.main.released.connect(self._release)
        session.preferences.changed.connect(self._start_afresh)
        conversation.changed.connect(self._follow)

    @property
    def mode(self) -> str:
        return self._session.preferences.value.start_mode

    def press(self) -> None:
        """The switch, or the button that stands for it."""
        conversation, held = self._conversation, self._session.switches.main.held
        if conversation.state is State.LISTENING:
            conversation.finish()
        elif self.mode == "voice":
            self.paused = not self.paused
            self._start_afresh()
            self.changed.emit()
        else:
            seconds = _LEAD_SECONDS + self._session.preferences.value.acceptance_ms / 1000
            self.holding = self.mode == "hold" and held and conversation.can_listen
            conversation.listen(self._microphone.recent(seconds))

    def _release(self) -> None:
        if self.holding:
            self._conversation.finish()

    def _follow(self) -> None:
        if self._conversation.state is not State.LISTENING:
            self.holding = False
            self._start_afresh()

    def _start_afresh(self) -> None:
        if self._conversation.state is not State.LISTENING:
            self._detector = None

    @property
    def _waiting_for_speech(self) -> bool:
        state, conversation = self._conversation.state, self._conversation
        # A partner's reply must not sweep the choices away, but with no hands at all nothing else could.
        free = state is State.READY or (state is State.CHOOSING and self._session.settings.hands_free)
        return free and self.mode == "voice" and self.in_view and not self.paused and conversation.can_listen

    def _hear(self, block: Floats) -> None:
        if self.holding and self._session.switches.main.in_grace:
            self._conversation.anticipate()
        elif self._conversation.state is State.LISTENING and self._detector:
            self._detector.feed(block)
            if self._detector.ended and not self._detector.full:
                self._conversation.finish()
        elif self._waiting_for_speech:
            pause = self._session.preferences.value.pause_ms / 1000
            self._detector = self._detector or SpeechDetector(self._microphone.rate, pause=pause)
            self._detector.feed(block)
            if self._detector.started:
                self._conversation.listen(self._detector.samples)
