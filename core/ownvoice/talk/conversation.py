"""The way from an utterance, a key or a phrase to sound, and what can be done about it afterwards.

READY -> LISTENING -> WORKING -> CHOOSING -> WORKING -> SPEAKING -> READY. Speaking straight through skips CHOOSING,
and typing starts there. While a message is open, whatever else is done comes back to CHOOSING.
"""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from typing import Protocol

from ownvoice.arrays import Floats
from ownvoice.dsp.samples import RATE
from ownvoice.errors import OwnvoiceError
from ownvoice.talk.converter import Converter
from ownvoice.talk.learning import Learner
from ownvoice.talk.message import Message
from ownvoice.talk.playback import Clip, Playback, original_speech
from ownvoice.talk.result import Result
from ownvoice.talk.suggestions import recognised, suggest, with_spoken_word
from ownvoice.talk.tasks import Tasks
from ownvoice.text.everyday import retraction_phrase

LONGEST_SECONDS = 60  # So that a stuck switch cannot fill memory.
MOST_LINES = 100  # A line that was passed on as spoken holds its sound.
_TAP_SECONDS = 1.0  # With less than this, lead included, the press was not meant for speaking.


class State(Enum):
    READY = auto()
    LISTENING = auto()
    WORKING = auto()
    CHOOSING = auto()
    SPEAKING = auto()


class Remark(Enum):
    """Why the last utterance was not spoken."""

    NO_SPEECH = auto()
    TOO_LONG = auto()
    CUT_OFF = auto()
    GAP = auto()
    OTHER_VOICE = auto()


@dataclass(frozen=True, eq=False)
class Line:
    """Something that was said: a text, or the sound of an utterance that was passed on as spoken."""

    text: str
    clip: Clip | None = None


class Host(Protocol):
    """What a conversation needs of the program around it."""

    def play(self, clip: Clip) -> None:
        """Aloud. Call `Conversation.played` when it has ended."""

    def preview(self, clip: Clip) -> None:
        """For the speaker's ears alone."""

    def hush(self) -> None: ...
    def conversation_changed(self) -> None: ...
    def line_added(self, line: Line) -> None: ...
    def line_retracted(self, line: Line) -> None: ...
    def takes_changed(self) -> None: ...


@dataclass(frozen=True)
class Queues:
    """Three, so that rendering never holds up the choices, and writing to disk holds up neither."""

    recognising: Tasks
    rendering: Tasks
    storing: Tasks


class Conversation:
    """Use it from one thread. If a task fails, call `stop`: the message is kept."""

    def __init__(self, host: Host, queues: Queues) -> None:
        self.converter: Converter | None = None
        self.words_converter: Converter | None = None  # It recognises nothing, so it loads and runs sooner.
        self.straight_through = False  # Whether an utterance is passed on with no choices.
        self.state = State.READY
        self.remark: Remark | None = None
        self.message: Message | None = None
        self.cancelled: Message | None = None
        self.heard: Result | None = None  # The last utterance.
        self.said: Playback | None = None  # What `repeat` says.
        self.caption = ""  # For the partner to read.
        self.retracted = False  # Whether the last thing done was to take back what was said.
        self.result: Result | None = None  # The last utterance, with what was made of it.
        self.lines: deque[Line] = deque(maxlen=MOST_LINES)
        self._host, self._recognising, self._rendering = host, queues.recognising, queues.rendering
        self._storing = queues.storing
        self._learner = Learner(queues.storing, host.takes_changed)
        self._capture: _Capture | None = None
        self._playing: tuple[Playback, int] | None = None
        self._prepared: dict[str, Playback] = {}  # The choices, rendered while the speaker reads them.
        self._source: Message | None = None  # What `said` was picked from.
        self._untaught = ""
        self._line: Line | None = None  # The one that `said` added.

    @property
    def has_voice(self) -> bool:
        return bool(self.converter or self.words_converter)

    @property
    def hands_free(self) -> bool:
        return bool(self.converter and self.converter.settings.hands_free)

    # Speaking to it

    def listen(self, lead: Floats, rate: int, *, unasked: bool = False) -> None:
        """Start an utterance with the sound from just before. One that starts `unasked` may be someone else's."""
        if converter := self._converter_for(unasked):
            self._halt()
            self._capture = _Capture(converter, rate, unasked)
            self._enter(State.LISTENING)
            self.hear(lead)

    def hear(self, block: Floats) -> None:
        if capture := self._capture:
            capture.seconds += len(block) / capture.rate
            self._recognising.do(partial(capture.stream.feed, block))
            if capture.seconds >= LONGEST_SECONDS:
                self.finish(Remark.TOO_LONG)

    def note_gap(self) -> None:
        """Some of the utterance was lost on its way, and with it perhaps a "not"."""
        if self._capture:
            self._capture.doubt = Remark.GAP

    def anticipate(self) -> None:
        """The utterance is probably about to end, so convert what there is of it."""
        if self._capture:
            self._recognising.do(self._capture.stream.anticipate)

    def finish(self, doubt: Remark | None = None) -> None:
        """End the utterance. With a `doubt` about it, nothing is spoken until the speaker says so."""
        if capture := self._capture:
            self._capture = None
            self._recognising.do(
                capture.stream.finish, partial(self._converted, capture.unasked, doubt or capture.doubt)
            )
            self._enter(State.WORKING)

    def convert(self, read: Callable[[], Floats]) -> None:
        """A recording, in place of the microphone."""
        if converter := self._converter_for(unasked=False):
            self._halt()
            self._recognising.do(lambda: converter.convert(read()), partial(self._converted, False, None))
            self._enter(State.WORKING)

    # Making the message

    def type(self, start: str) -> None:
        """The message now begins so. It opens one if there is none."""
        self._revise((self.message or Message()).with_start(start))

    def search(self) -> None:
        self._revise(Message(editing=True, searching=True))

    def keep_before(self, choice: str, place: int) -> None:
        """The word at `place` is the first wrong one of a choice."""
        if self.message:
            self._revise(self.message.kept_before(choice, place))

    def cancel(self) -> None:
        self.message, self.cancelled = None, self.message
        self.stop()

    def restore(self) -> None:
        """Bring back the message that was cancelled: typing it may have taken minutes."""
        if self.cancelled:
            self._open(replace(self.cancelled, sure=False))
            self.stop()

    # Saying it

    def pick(self, text: str) -> None:
        """Say the message as this text: a choice, or what was typed."""
        if (message := self.message) and text.strip() and (playback := self._playback_for(text.strip())):
            self._say(playback, message)

    def pick_as_spoken(self) -> None:
        if self.message and self.message.heard:
            self._say(Playback.rendered("", self.message.heard), self.message)

    def preview(self, text: str) -> None:
        """Play a choice privately, or with no text the utterance as it was spoken."""
        heard = self.message.heard if self.message else None
        playback = self._playback_for(text) if text else heard and Playback.rendered("", heard)
        if playback and self.state is State.CHOOSING:
            self.preview_nothing()
            self._with_clip(playback, 0, lambda clip: self._host.preview(clip) if clip else None)
            self._prepare_choices()

    def preview_nothing(self) -> None:
        if self.state is State.CHOOSING:
            self._rendering.drop()
            self._host.hush()

    def say(self, text: str) -> None:
        """A phrase, or an interjection. An open message stays open."""
        if converter := self.converter or self.words_converter:
            self._say(Playback(text, partial(converter.stream, text)))

    def say_again(self, line: Line) -> None:
        if line.clip:
            self._say(Playback.rendered("", line.clip))
        else:
            self.say(line.text)

    def repeat(self) -> None:
        if self.said:
            self.caption, self.retracted = self.said.text, False
            self._play(self.said)

    def play_original(self) -> None:
        if self.heard:
            self._play(Playback.rendered("", original_speech(self.heard)))

    def retract(self, tone: Clip) -> None:
        """Tell the partner that the last thing said was wrong, learn nothing from it, and offer the other choices."""
        wrong, source, converter = self.said, self._source, self.converter or self.words_converter
        self.said, self._source, self.caption, self.retracted = None, None, "", True
        self._untaught = ""
        self._learner.undo()
        if self._line in self.lines and self._line:
            self.lines.remove(self._line)
            self._host.line_retracted(self._line)
        unrecognised = source.heard if source and not source.choices and not source.editing else None
        if wrong and source and (not unrecognised or self._recognises):
            self._open(source.without(wrong.text))
        self._play(Playback("", partial(_retraction, tone, converter)))
        if (
            unrecognised and self.converter and self._recognises
        ):  # It went straight through, so its choices are still to be found.
            self._recognising.do(partial(recognised, unrecognised, self.converter), self._revised)

    def played(self) -> None:
        if self._playing:
            playback, number = self._playing
            self._playing = None
            self._with_clip(playback, number + 1, partial(self._play_clip, playback, number + 1))

    def stop(self) -> None:
        """Drop the utterance or the sound. The message and what `repeat` says are kept."""
        self._halt()
        self._rest()

    def render_afresh(self) -> None:
        """The voice has changed, and perhaps with it how a word is read."""
        self._prepared = {}

    def forget(self) -> None:
        """For another voice."""
        self._learner.settle()
        self.lines.clear()
        self.heard = self.said = self.result = self._source = self.message = None
        self.caption, self.retracted, self._prepared, self._untaught = "", False, {}, ""
        self.cancel()

    @property
    def _recognises(self) -> bool:
        return bool(self.converter and self.converter.has_models)

    def _converter_for(self, unasked: bool) -> Converter | None:
        """Only the one that recognises can tell whose voice it is, or give a word for a repair."""
        quick = self.straight_through and not unasked and not self.message
        return (self.words_converter if quick else self.converter) or self.converter or self.words_converter

    def _converted(self, unasked: bool, doubt: Remark | None, result: Result) -> None:
        heard = result.any_speech or result
        on_purpose = not unasked and len(result.original) > _TAP_SECONDS * RATE
        if not result.has_speech and not (on_purpose and result.utterance.audible.any()):  # Noise may be hiding it.
            self._rest(doubt or (Remark.NO_SPEECH if on_purpose else None))
        elif unasked and not result.is_speaker:
            self._rest(Remark.OTHER_VOICE)
        elif unasked and not result.candidates and not self.straight_through and self._recognises:
            self._rest(Remark.NO_SPEECH)  # A cough must not leave "Just speak" waiting for a press.
        elif self.message and self.message.editing and (self.message.start or self.message.heard):
            self._revise(self.message, partial(with_spoken_word, result.candidates))
        else:
            message = Message(heard, result.candidates, sure=bool(result.sure and result.candidates and not doubt))
            self.heard = self.result = heard
            if not doubt and self.straight_through and not self.message:
                self._say(Playback.rendered("", heard), message)
            elif not doubt and result.said and result.is_speaker and self.hands_free:
                self._say(Playback.rendered(result.said, result), message, confirmed=False)
            else:
                self.caption, self.retracted = "", False
                self._open(message)
                self._rest(doubt)

    def _teach_predictor(self) -> None:
        """Only once the talk has moved on, since it cannot unlearn what is taken back."""
        text, self._untaught = self._untaught, ""
        if text and (converter := self.converter or self.words_converter):
            self._storing.do(lambda: converter.predictor.learn(text))

    def _open(self, message: Message) -> None:
        self._teach_predictor()
        self.message, self.cancelled, self._prepared = message, None, {}

    def _revise(self, message: Message, revise: Callable[[Message, Converter], Message] = suggest) -> None:
        if self.state is not State.SPEAKING:  # The next message can be typed while the last one sounds.
            self._halt()
            self.state = State.CHOOSING
        if not self.message:
            self._open(message)
        self.message = message
        self._recognising.drop()
        if converter := self.converter or self.words_converter:
            self._recognising.do(partial(revise, message, converter), self._revised)
        self._enter(self.state)

    def _revised(self, message: Message) -> None:
        self.message = message
        self._prepared = {text: playback for text, playback in self._prepared.items() if text in message.choices}
        self._host.conversation_changed()

    def _playback_for(self, text: str) -> Playback | None:
        converter = self.converter or self.words_converter
        if self.message and converter and text not in self._prepared:
            self._prepared[text] = Playback(text, partial(converter.stream, text, self.message.heard))
        return self._prepared.get(text)

    def _prepare_choices(self) -> None:
        """Not while editing, when they change with every key."""
        for text in self.message.choices if self.message and not self.message.editing else ():
            if playback := self._playback_for(text):
                self._rendering.do(playback.prepare)

    def _say(self, playback: Playback, source: Message | None = None, *, confirmed: bool = True) -> None:
        """Nothing changes until there is sound, so a text that cannot be read leaves its message open."""

        def begin(clip: Clip | None) -> None:
            self._learner.settle()
            self._teach_predictor()
            self.cancelled, self._untaught = None, playback.text
            self.said, self._source, self.caption, self.retracted = playback, source, playback.text, False
            self._line = Line(playback.text, None if playback.text else clip)
            self.lines.append(self._line)
            self._host.line_added(self._line)
            if source:
                self.message, self._prepared = None, {}
            if source and source.heard:
                self.result = playback.result
                if confirmed and playback.text and self.converter:
                    self._learner.learn(self.converter, playback.text, source.heard)
            self._play_clip(playback, 0, clip)

        self._play(playback, begin)

    def _play(self, playback: Playback, begin: Callable[[Clip | None], object] | None = None) -> None:
        self._halt()
        if not playback.is_ready(0):
            self._enter(State.WORKING)
        self._with_clip(playback, 0, begin or partial(self._play_clip, playback, 0))

    def _with_clip(self, playback: Playback, number: int, use: Callable[[Clip | None], object]) -> None:
        if playback.is_ready(number):
            use(playback.clip(number))
        else:
            self._rendering.do(partial(playback.clip, number), use)

    def _play_clip(self, playback: Playback, number: int, clip: Clip | None) -> None:
        if clip:
            self._host.play(clip)
            self._playing = playback, number
            self._rendering.do(partial(playback.prepare, number + 1))
            self._enter(State.SPEAKING)
        else:
            self._rest()

    def _halt(self) -> None:
        """Every caller enters a state next, so the host need not hear of this."""
        self._capture = self._playing = None
        self._recognising.drop()
        self._rendering.drop()
        self._host.hush()

    def _rest(self, remark: Remark | None = None) -> None:
        self._prepare_choices()
        self._enter(State.CHOOSING if self.message else State.READY, remark)

    def _enter(self, state: State, remark: Remark | None = None) -> None:
        self.state, self.remark = state, remark
        self._host.conversation_changed()


class _Capture:
    def __init__(self, converter: Converter, rate: int, unasked: bool) -> None:
        self.stream, self.rate, self.unasked, self.seconds = converter.start(rate), rate, unasked, 0.0
        self.doubt: Remark | None = None


def _retraction(tone: Clip, converter: Converter | None) -> Iterator[Result | Clip]:
    yield tone
    if converter:
        with suppress(OwnvoiceError):  # With no reference voice, the tone and the caption say it.
            yield from converter.stream(retraction_phrase(converter.voice.manifest.language))
