"""Gives the library's conversation its threads, its microphone and its loudspeakers."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from ownvoice import Result
from ownvoice.arrays import Floats
from ownvoice.talk.conversation import MOST_LINES, Conversation, Line, Queues, Remark
from ownvoice.talk.playback import Clip
from ownvoice.talk.trigger import Trigger, TriggerOptions
from ownvoice.talk.ways import Way, better_way
from ownvoice.translation import tr
from ownvoice.voice.documents import read_document
from ownvoice.voice.history import History, remember, take_back
from ownvoice_app.shell.models import offer_models, phrase_problem
from ownvoice_app.shell.session import Session
from ownvoice_app.shell.worker import Worker


class Host(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self._session = session
        self._audio = audio = session.audio
        self._in_view = False
        self._shared: Result | None = None  # Inspect may have put another in its place since.
        self.workers = Worker(self), Worker(self)
        self.conversation = conversation = Conversation(self, Queues(*self.workers, session.storing))
        self.trigger = Trigger(conversation, audio.microphone)
        session.said_so_far = lambda: tuple(line.text for line in conversation.lines if line.text)
        for worker in self.workers:
            worker.failed.connect(self._fail)
        audio.microphone.block.connect(self._hear)
        audio.microphone.failed.connect(self._lose_microphone)
        audio.microphone.overflowed.connect(self._note_gap)
        audio.output.finished.connect(self._played)
        audio.alarm.changed.connect(self._give_way_to_alarm)
        session.switches.main.held_long.connect(self._held)
        session.switches.main.released.connect(self._released)
        session.voice_edited.connect(self._render_afresh)
        session.voice_changed.connect(self._open_voice)
        for changed in (session.converter_changed, session.preferences.changed):
            changed.connect(self._configure)
        self._open_voice()

    @property
    def way(self) -> Way:
        """Until there are results to judge by, choices are the safer way: nothing unclear is passed on."""
        converter = self.conversation.converter
        return self._session.preferences.value.way or ("phrases" if converter and converter.has_models else "words")

    def set_in_view(self, in_view: bool) -> None:
        self._in_view = in_view
        self._configure()

    def play(self, clip: Clip) -> None:
        self._session.speak(clip.samples, clip.rate)

    def preview(self, clip: Clip) -> None:
        # Until both are open, they may still turn out to be one device.
        if self._audio.has_private and self._audio.private.is_open and self._audio.output.is_open:
            self._audio.private.play(clip.samples, clip.rate)

    def hush(self) -> None:
        self._audio.stop()

    def conversation_changed(self) -> None:
        if (result := self.conversation.result) and result is not self._shared:
            self._shared = result
            self._session.set_result(result)
        self.changed.emit()

    def line_added(self, line: Line) -> None:
        if line.text and self._session.voice:
            self._session.storing.do(partial(remember, self._session.voice, line.text))

    def line_retracted(self, line: Line) -> None:
        if line.text and self._session.voice:
            self._session.storing.do(partial(take_back, self._session.voice, line.text))

    def takes_changed(self) -> None:
        self._session.voice_edited.emit()
        self._session.adapt(asked=False)

    def _configure(self) -> None:
        session, conversation, preferences = self._session, self.conversation, self._session.preferences.value
        undecided = not preferences.way and not conversation.heard  # Never in the middle of a conversation.
        if undecided and session.converter and (way := better_way(session.converter)):
            session.preferences.change(way=way)
        # Between a build and its loading, the old ones go on serving.
        if session.words_converter or not session.loading:
            conversation.words_converter = session.words_converter
        if session.converter or not session.loading:
            conversation.converter = session.converter
        conversation.straight_through = self.way == "words"
        self.trigger.armed = self._in_view and not self._audio.alarm.ringing
        self.trigger.options = TriggerOptions(
            preferences.start_mode,
            pause=preferences.pause_ms / 1000,
            acceptance=preferences.acceptance_ms / 1000,
            long_press=preferences.long_press_ms / 1000,
        )
        self.changed.emit()

    def _open_voice(self) -> None:
        conversation, voice = self.conversation, self._session.voice
        conversation.converter = conversation.words_converter = None
        conversation.forget()
        self._configure()

        def recall(history: History) -> None:
            if voice is self._session.voice and not conversation.lines:
                conversation.lines.extend(map(Line, history.sentences[-MOST_LINES:]))
                self.changed.emit()

        if voice:
            self._session.run(lambda _: read_document(voice, History), recall, owner=self)

    def _give_way_to_alarm(self) -> None:
        if self._audio.alarm.ringing:
            self.conversation.stop()
        self._configure()

    # Qt disconnects these when the page goes. It would not do that for the conversation's own methods.

    def _hear(self, block: Floats) -> None:
        self.trigger.hear(block, letting_go=self._session.switches.main.in_grace)

    def _lose_microphone(self) -> None:
        self.conversation.finish(Remark.CUT_OFF)

    def _render_afresh(self) -> None:
        self.conversation.render_afresh()

    def _note_gap(self) -> None:
        self.conversation.note_gap()

    def _played(self) -> None:
        self.conversation.played()

    def _held(self) -> None:
        self.trigger.switch_held()

    def _released(self) -> None:
        self.trigger.switch_released()

    def _fail(self, problem: str) -> None:
        self.conversation.stop()
        get = tr("Get the speech models"), partial(offer_models, self._session)
        self._session.complain(problem, get if phrase_problem(self._session) else None)
