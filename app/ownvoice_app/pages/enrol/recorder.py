"""The microphone's side of a recording session: when a take starts, when it ends, and saving it."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Literal

from PySide6.QtCore import QObject, Signal

from ownvoice import Voice
from ownvoice.arrays import Floats
from ownvoice.clinic.recording.plan import Part
from ownvoice.clinic.recording.session import RecordingSession
from ownvoice.frontend.detector import SpeechDetector
from ownvoice.translation import tr
from ownvoice.voice.manifest import Role, Take
from ownvoice_app.pages.enrol.screen import Habits
from ownvoice_app.shell.jobs import Job
from ownvoice_app.shell.remembered import Remembered
from ownvoice_app.shell.session import Session

State = Literal["working", "ready", "waiting", "recording", "unsaved", "done"]
_BEFORE_PRESS_SECONDS = 0.5  # People start to speak as they press.
_HELPER_PAUSE_SECONDS = 1.0  # Longer than a clear speaker pauses at a comma.


class Recorder(QObject):
    changed = Signal()
    break_due = Signal()
    gone_astray = Signal()

    def __init__(self, parent: QObject, session: Session, habits: Remembered[Habits]) -> None:
        super().__init__(parent)
        self.recording: RecordingSession | None = None
        self.state: State = "working"
        self._session, self._habits = session, habits
        self._microphone, self._output = session.audio.microphone, session.audio.output
        self._detector: SpeechDetector | None = None
        self._unsaved: Callable[[RecordingSession], object] | None = None
        self._paused = self._closed = False
        self._microphone.block.connect(self._feed)
        self._microphone.opened.connect(self._listen_if_automatic)
        self._microphone.failed.connect(self._interrupt)

    def open(self, voice: Voice, part: Part, roles: Collection[Role]) -> None:
        def opened(recording: RecordingSession) -> None:
            self.recording = recording
            self._prompt()

        self._microphone.open()
        self._output.open()
        self._session.run(lambda _: RecordingSession(voice, part, roles), opened, owner=self)

    def close(self) -> None:
        """A take that is under way is saved."""
        self._closed = True
        if self.state == "unsaved":
            self.press()
        else:
            self._interrupt()

    def press(self) -> None:
        """The one control that the speaker needs: start, stop or pause, as the state has it."""
        manual = self._habits.value.control == "manual"
        if self.state == "ready":
            self._paused = False
            self._output.stop()
            self._listen(_BEFORE_PRESS_SECONDS)
        elif self.state == "recording" or (self.state == "waiting" and manual):
            self._save()
        elif self.state == "waiting":
            self.pause()
        elif self.state == "unsaved" and self._unsaved:
            self._change(self._unsaved)

    def pause(self) -> None:
        self._paused = True
        if self.state == "waiting":
            self._detector = None
            self._become("ready")

    def act(self, change: Callable[[RecordingSession], object]) -> None:
        """Skip, redo or undo. Never in the middle of a take, where a stray press would lose it."""
        if self.state in ("ready", "waiting", "done"):
            self._change(change)

    def play(self, take: Take | None) -> None:
        if take and self.recording and self.state != "recording":
            voice = self.recording.voice
            self._session.run(lambda _: voice.read_take(take), self._play_samples, owner=self)

    def _play_samples(self, samples: Floats) -> None:
        if self.state != "recording" and not self._closed:  # The microphone is deaf while anything plays.
            self._output.play(samples)

    def _prompt(self) -> None:
        if self._closed or not (recording := self.recording):
            return
        self._become("ready" if recording.prompt else "done")
        if recording.break_due():
            self.break_due.emit()
        if recording.astray and self._habits.value.control == "voice":
            self._paused = True
            self.gone_astray.emit()
        if self._habits.value.cue:
            self.play(recording.cue)
        self._listen_if_automatic()

    def _listen_if_automatic(self) -> None:
        if self.state == "ready" and self._habits.value.control == "voice" and not (self._paused or self._closed):
            self._listen(0)

    def _listen(self, earlier_seconds: float) -> None:
        if not (self.recording and self.recording.prompt and self._microphone.is_open):
            return
        habits = self._habits.value
        pause = habits.pause_ms / 1000 if self.recording.prompt.role == "speaker" else _HELPER_PAUSE_SECONDS
        self._detector = SpeechDetector(
            self._microphone.rate,
            pause=pause,
            expected=self.recording.least_seconds,
            keep_all=habits.control == "manual",
        )
        self._become("waiting")
        self._feed(self._microphone.recent(earlier_seconds))

    def _feed(self, block: Floats) -> None:
        if detector := self._detector:
            detector.feed(block)
            if detector.full or (detector.ended and self._habits.value.control != "manual"):
                self._save()
            elif detector.started and self.state == "waiting":
                self._become("recording")

    def _interrupt(self) -> None:
        if self.state == "recording":
            self._save(interrupted=True)
        elif self.state == "waiting":
            self._detector = None
            self._become("ready")

    def _save(self, *, interrupted: bool = False) -> None:
        if not (detector := self._detector) or not (recording := self.recording):
            return

        if len(detector.samples):
            attempt = self._session.unsaved.hold(
                partial(recording.save, detector.samples, detector.rate, interrupted=interrupted)
            )
            self._unsaved = lambda _: attempt()
            self._change(self._unsaved)

    def _change(self, change: Callable[[RecordingSession], object]) -> None:
        if recording := self.recording:
            self._detector = None
            self._output.stop()
            self._session.tell("")
            self._become("working")
            job = self._run(partial(change, recording))
            job.succeeded.connect(self._changed)
            job.failed.connect(self._failed)

    def _run(self, change: Callable[[], object]) -> Job:
        """The job outlasts the page. If it then fails, its message keeps the take and offers to save it again."""
        session = self._session

        def failed(problem: str) -> None:
            again = (tr("Save again"), partial(self._run, change)) if self._closed and self._unsaved else None
            session.complain(problem, again)

        job = session.run(lambda _: change(), failed=failed)
        job.ended.connect(session.voice_edited)
        return job

    def _changed(self) -> None:
        self._unsaved = None
        self._prompt()

    def _failed(self) -> None:
        self._become("unsaved" if self._unsaved else "ready" if self.recording and self.recording.prompt else "done")

    def _become(self, state: State) -> None:
        self.state = state
        self.changed.emit()
