"""What starts and ends an utterance: a held switch, two presses, or the voice itself."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, Protocol

from ownvoice.arrays import Floats
from ownvoice.frontend.detector import SpeechDetector
from ownvoice.talk.conversation import Conversation, State

StartMode = Literal["hold", "toggle", "voice"]


class Microphone(Protocol):
    rate: int  # 0 while it is not open.

    def recent(self, seconds: float) -> Floats:
        """Up to `seconds` of what came just before now."""


@dataclass(frozen=True)
class TriggerOptions:
    mode: StartMode = "hold"
    pause: float = 1.5  # Seconds of quiet that end speech which started by itself.
    lead: float = 0.6  # Seconds kept from before a press: speech often starts before the hand arrives.
    acceptance: float = 0.0  # Seconds that a press has lasted by the time it is reported.
    long_press: float = 0.6  # Seconds that it has lasted since then when it is reported as long.


class Trigger:
    def __init__(self, conversation: Conversation, microphone: Microphone) -> None:
        self.options = TriggerOptions()
        self.armed = False  # Whether speech may start an utterance by itself.
        self.paused = False  # The speaker has turned that off for now.
        self.holding = False  # Whether letting go of the switch ends this utterance.
        self._conversation, self._microphone = conversation, microphone
        self._detector: SpeechDetector | None = None
        self._tap: Callable[[], object] | None = None

    @property
    def can_listen(self) -> bool:
        return self._microphone.rate > 0 and self._conversation.has_voice

    def start_or_finish(self, *, held: bool = False) -> None:
        """The Start button. `held` says that a switch is down on it."""
        if self._conversation.state is State.LISTENING:
            self._conversation.finish()
        elif self.options.mode == "voice" and not self._conversation.message:
            self.paused, self._detector = not self.paused, None
        else:
            self._listen(holding=held and self.options.mode == "hold")

    def switch_pressed(self) -> None:
        """The switch, when it is not scanning."""
        conversation = self._conversation
        if conversation.state in (State.WORKING, State.SPEAKING):
            interrupting = conversation.state is State.SPEAKING and self.options.mode == "hold"
            conversation.stop()
            if interrupting:
                self._listen(holding=True)
        elif conversation.state is State.CHOOSING and conversation.message and conversation.message.sure:
            choice = conversation.message.choices[0]
            self.defer(lambda: conversation.pick(choice))
        else:
            self.start_or_finish(held=True)

    def defer(self, tap: Callable[[], object]) -> None:
        """The press that has just begun does `tap` if it turns out short. A long one is another try at speaking."""
        self._conversation.preview_nothing()  # The microphone is deaf while anything sounds.
        self._tap = tap

    def switch_held(self) -> None:
        if self._tap:
            self._tap = None
            self._listen(holding=self.options.mode == "hold", earlier=self.options.long_press)

    def switch_released(self) -> None:
        tap, self._tap = self._tap, None
        if tap and self._conversation.state is State.CHOOSING:
            tap()
        elif self.holding:
            self._conversation.finish()
        self.holding = False

    def hear(self, block: Floats, *, letting_go: bool = False) -> None:
        """Every block from the microphone. While the switch is `letting_go`, its release is not certain yet."""
        conversation = self._conversation
        if conversation.state is State.LISTENING:
            conversation.hear(block)
            if self.holding and letting_go:
                conversation.anticipate()
            elif self._detector:
                self._detector.feed(block)
                if self._detector.ended and not self._detector.full:
                    conversation.finish()
        elif self._waits_for_speech:
            if not self._detector or self._detector.started or self._detector.rate != self._microphone.rate:
                self._detector = self._new_detector()
            self._detector.feed(block)
            if self._detector.started:
                self.holding = False
                conversation.listen(self._detector.samples, self._microphone.rate, unasked=True)
        else:
            self._detector = None

    @property
    def _waits_for_speech(self) -> bool:
        conversation = self._conversation
        # A remark to the partner must not sweep the choices away, but with no hands at all nothing else could.
        replaceable = conversation.hands_free and conversation.message and not conversation.message.editing
        free = conversation.state is State.READY or (conversation.state is State.CHOOSING and bool(replaceable))
        return free and self.options.mode == "voice" and self.armed and not self.paused and self.can_listen

    def _listen(self, *, holding: bool, earlier: float = 0.0) -> None:
        if self.can_listen:
            lead = self._microphone.recent(self.options.lead + self.options.acceptance + earlier)
            self.holding = holding
            self._detector = self._new_detector() if self.options.mode == "voice" else None
            if self._detector:
                self._detector.feed(lead)
            self._conversation.listen(lead, self._microphone.rate)

    def _new_detector(self) -> SpeechDetector:
        return SpeechDetector(self._microphone.rate, pause=self.options.pause)
