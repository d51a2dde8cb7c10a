"""What happens from the start of an utterance to the end of its sound, and what can be done about it after."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

import numpy as np
from PySide6.QtCore import QObject, Signal

from ownvoice import Converter, Result
from ownvoice.arrays import Floats
from ownvoice.dsp.samples import RATE
from ownvoice.text.everyday import help_phrase, retraction_phrase
from ownvoice.translation import tr
from ownvoice_app.audio.system import silence_message
from ownvoice_app.audio.tones import falling_tone
from ownvoice_app.pages.talk.alarm import Alarm
from ownvoice_app.pages.talk.capture import Capture
from ownvoice_app.pages.talk.learning import Learner
from ownvoice_app.pages.talk.offer import Offer, original_speech
from ownvoice_app.pages.talk.worker import Worker
from ownvoice_app.shell.session import Session

_TAP_SAMPLES = RATE // 2  # With less than this, the press was only to stop the sound.
_INAUDIBLE = 1e-3  # Whatever comes before the first louder sample is only delay.


class State(Enum):
    READY = auto()
    LISTENING = auto()
    WORKING = auto()
    CHOOSING = auto()
    SPEAKING = auto()
    CALLING = auto()


class Conversation(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self.state = State.READY
        self.caption = ""  # For the partner to read.
        self.remark = ""  # For the speaker: why the last utterance was not spoken.
        self.offer: Offer | None = None  # The last utterance, and what it might be.
        self.said: Result | None = None
        self._session = session
        self._audio = audio = session.audio
        self._capture: Capture | None = None
        self._after_speaking = State.READY
        self._worker = Worker(self)
        self._learner = Learner(self, session)
        self._alarm = Alarm(self, audio.output)
        self._worker.failed.connect(self._fail)
        audio.microphone.block.connect(self._hear)
        audio.microphone.failed.connect(self._lose_microphone)
        audio.output.finished.connect(self._spoken)
        session.voice_changed.connect(self._forget)

    @property
    def can_listen(self) -> bool:
        return self._audio.microphone.is_open and self._session.words_converter is not None

    def listen(self, lead: Floats) -> None:
        """Start an utterance with `lead`, the sound from just before."""
        if (converter := self._converter) and self.can_listen:
            self._halt()
            self._capture = Capture(self._worker, converter, self._audio.microphone.rate)
            self._capture.feed(lead)
            self._enter(State.LISTENING)

    def anticipate(self) -> None:
        """The utterance is probably about to end, so convert what there is of it."""
        if self._capture:
            self._capture.anticipate()

    def finish(self, doubt: str = "") -> None:
        """End the utterance. With a `doubt` about it, nothing is spoken until the speaker says so."""
        if capture := self._capture:
            self._capture = None
            capture.finish(partial(self._converted, capture.converter, doubt))
            self._enter(State.WORKING)

    def convert(self, read: Callable[[], Floats]) -> None:
        """A recording, in place of the microphone."""
        if converter := self._converter:
            self._halt()
            self._worker.do(lambda: converter.convert(read()), partial(self._converted, converter, ""))
            self._enter(State.WORKING)

    def pick(self, text: str | None) -> None:
        """Speak one of the choices, or with None the utterance as it was said."""
        if self.state is not State.CHOOSING or not (offer := self.offer):
            return
        self._audio.private.stop()
        if not offer.when_ready(text, partial(self._picked, offer)):
            self._enter(State.WORKING)

    def preview(self, text: str | None) -> None:
        if self.state is State.CHOOSING and self.offer and self._audio.has_private:
            self._audio.private.stop()
            self.offer.when_ready(text, lambda result: self._audio.private.play(result.samples[result.spoken]))

    def say(self, text: str) -> None:
        """A phrase from the board."""
        if converter := self._session.converter:
            self._halt()
            self._worker.do(partial(converter.say, text), self._speak_phrase)
            self._enter(State.WORKING)

    def repeat(self) -> None:
        if said := self.said:
            self.caption = said.said or ""
            self._play(said.samples[said.spoken])

    def play_original(self) -> None:
        if self.offer:
            self._play(original_speech(self.offer.heard), self.state if self.state is State.CHOOSING else State.READY)

    def retract(self) -> None:
        """Tell the partner that the last thing said was wrong, learn nothing from it, and offer the other choices."""
        wrong, self.said = self.said, None
        self._learner.undo()
        self.caption = tr("That's not what I said")
        others = bool(wrong and wrong.said and self.offer and self.offer.strike(wrong.said))
        then = State.CHOOSING if others else State.READY
        if (converter := self._session.converter) and (text := _on_list(converter, retraction_phrase)):
            self._halt()
            self._worker.do(
                lambda: np.concatenate([falling_tone(), converter.say(text).samples]), partial(self._play, then=then)
            )
            self._enter(State.WORKING)
        else:
            self._play(falling_tone(), then)

    def call_for_help(self) -> None:
        self._halt()
        self.caption = tr("I need help")
        self._alarm.start()
        self._enter(State.CALLING)
        if (converter := self._session.converter) and (text := _on_list(converter, help_phrase)):
            self._worker.do(lambda: converter.say(text).samples, self._alarm.add_words)

    def stop(self) -> None:
        """Whatever is going on."""
        if self.state is State.CALLING:
            self.caption = ""
        self._halt()
        self._enter(State.READY)

    @property
    def _wants_phrases(self) -> bool:
        return self._session.preferences.value.way == "phrases"

    @property
    def _converter(self) -> Converter | None:
        return (self._wants_phrases and self._session.converter) or self._session.words_converter

    def _hear(self, block: Floats) -> None:
        if self._capture:
            self._capture.feed(block)
            if self._capture.full:
                self.finish(tr("Listening stopped at its limit of one minute."))

    def _lose_microphone(self) -> None:
        self.finish(tr("The microphone stopped part of the way through."))

    def _converted(self, converter: Converter, doubt: str, result: Result) -> None:
        """The choices are said by the converter that found them: a build may have replaced it meanwhile."""
        if not result.has_speech:
            self._enter(State.READY, doubt or self._why_no_speech(result.original))
            return
        session = self._session
        self._learner.settle()
        self.offer = Offer(self._worker, converter, result)
        self.caption, self.said = "", None
        if not doubt and not self._wants_phrases:
            self._speak(self.offer.heard)
        elif not doubt and result.said and session.settings.hands_free:
            self._speak(result)
        else:
            session.set_result(self.offer.heard)
            self._enter(State.CHOOSING, doubt)

    def _why_no_speech(self, heard: Floats) -> str:
        if self._audio.microphone.silent:
            return silence_message()
        return tr("No speech was heard. Try again.") if len(heard) > _TAP_SAMPLES else ""

    def _picked(self, offer: Offer, result: Result) -> None:
        self._speak(result)
        if result.said:
            self._learner.learn(offer.converter, result.said, offer.heard)

    def _speak_phrase(self, result: Result) -> None:
        self._learner.settle()
        self.offer = None
        self._speak(result)

    def _speak(self, result: Result) -> None:
        self.said = result
        self.repeat()
        if result.has_speech:
            self._session.set_result(result)

    def _play(self, samples: Floats, then: State = State.READY) -> None:
        self._halt()
        self._audio.output.play(samples[np.argmax(np.abs(samples) > _INAUDIBLE) :])
        self._after_speaking = then
        self._enter(State.SPEAKING)

    def _spoken(self, _: bool) -> None:
        if self.state is State.SPEAKING:
            self._enter(self._after_speaking)

    def _fail(self, problem: str) -> None:
        if self.state is not State.CALLING:
            self.stop()
        self._session.complain(problem)

    def _forget(self) -> None:
        self._learner.settle()
        self.caption, self.offer, self.said = "", None, None
        self.stop()

    def _halt(self) -> None:
        """Every caller enters a state next, so the views need not hear of this one."""
        self.state, self._capture = State.READY, None
        self._worker.drop()
        self._alarm.stop()
        self._audio.stop()

    def _enter(self, state: State, remark: str = "") -> None:
        self.state, self.remark = state, remark
        if state is State.CHOOSING and self.offer:
            self.offer.prepare()
        self.changed.emit()


def _on_list(converter: Converter, phrase_for: Callable[[str], str]) -> str | None:
    """A language's stock phrase, if this voice can say it."""
    text = phrase_for(converter.voice.manifest.language)
    return text if converter.repertoire().find(text) else None
