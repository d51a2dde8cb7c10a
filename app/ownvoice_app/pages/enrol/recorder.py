"""The microphone's side of a sitting: when a take starts, when it ends, and saving it."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Literal

from PySide6.QtCore import QObject, Signal

from ownvoice import Voice
from ownvoice.arrays import Floats
from ownvoice.clinic.recording.plan import Part
from ownvoice.clinic.recording.sitting import Sitting
from ownvoice.frontend.detector import SpeechDetector
from ownvoice.translation import tr
from ownvoice.voice.manifest import Role, Take
from ownvoice_app.pages.enrol.step import Habits
from ownvoice_app.shell.jobs import Job
from ownvoice_app.shell.remembered import Remembered
from ownvoice_app.shell.session import Session

State = Literal["working", "ready", "waiting", "hearing", "unsaved", "done"]
_BEFORE_PRESS_SECONDS = 0.5
_HELPER_PAUSE_SECONDS = 1.0


class Recorder(QObject):
    changed = Signal()
    break_due = Signal()
    gone_astray = Signal()

    def __init__(self, parent: QObject, session: Session, habits: Remembered[Habits]) -> None:
        super().__init__(parent)
        self.sitting: Sitting | None = None
        self.state: State = "working"
        self._session, self._habits = session, habits
        self._microphone, self._output = session.audio.microphone, session.audio.output
        self._detector: SpeechDetector | None = None
        self._unsaved: Callable[[Sitting], object] | None = None
        self._paused = self._closed = False
        self._microphone.block.connect(self._hear)
        self._microphone.opened.connect(self._listen_if_hands_free)
        self._microphone.failed.connect(self._interrupt)

    def open(self, voice: Voice, part: Part, roles: Collection[Role]) -> None:
        def opened(sitting: Sitting) -> None:
            self.sitting = sitting
            self._prompt()

        self._microphone.open()
        self._output.open()
        self._session.run(lambda _: Sitting(voice, part, roles), opened, owner=self)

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
        elif self.state == "hearing" or (self.state == "waiting" and manual):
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

    def act(self, change: Callable[[Sitting], object]) -> None:
        """Skip, redo or undo. Never in the middle of a take, where a stray press would lose it."""
        if self.state in ("ready", "waiting", "done"):
            self._change(change)

    def play(self, take: Take | None) -> None:
        if take and self.sitting and self.state != "hearing":
            voice = self.sitting.voice
            self._session.run(lambda _: voice.read_take(take), self._sound, owner=self)

    def _sound(self, samples: Floats) -> None:
        if self.state != "hearing" and not self._closed:  # The microphone is deaf while anything plays.
            self._output.play(samples)

    def _prompt(self) -> None:
        if self._closed or not (sitting := self.sitting):
            return
        self._become("ready" if sitting.prompt else "done")
        if sitting.break_due():
            self.break_due.emit()
        if sitting.astray and self._habits.value.control == "voice":
            self._paused = True
            self.gone_astray.emit()
        if self._habits.value.cue:
            self.play(sitting.cue)
        self._listen_if_hands_free()

    def _listen_if_hands_free(self) -> None:
        if self.state == "ready" and self._habits.value.control == "voice" and not (self._paused or self._closed):
            self._listen(0)

    def _listen(self, earlier_seconds: float) -> None:
        if not (self.sitting and self.sitting.prompt and self._microphone.is_open):
            return
        habits = self._habits.value
        pause = habits.pause_ms / 1000 if self.sitting.prompt.role == "speaker" else _HELPER_PAUSE_SECONDS
        self._detector = SpeechDetector(
            self._microphone.rate, pause=pause, expected=self.sitting.least_seconds, keep_all=habits.control == "manual"
        )
        self._become("waiting")
        self._hear(self._microphone.recent(earlier_seconds))

    def _hear(self, block: Floats) -> None:
        if detector := self._detector:
            detector.feed(block)
            if detector.full or (detector.ended and self._habits.value.control != "manual"):
                self._save()
            elif detector.started and self.state == "waiting":
                self._become("hearing")

    def _interrupt(self) -> None:
        if self.state == "hearing":
            self._save(interrupted=True)
        elif self.state == "waiting":
            self._detector = None
            self._become("ready")

    def _save(self, *, interrupted: bool = False) -> None:
        if not (detector := self._detector) or not (sitting := self.sitting):
            return

        def save() -> None:
            if "cut off" in sitting.save(detector.samples, detector.rate).advice and interrupted:
                sitting.redo()

        if len(detector.samples):
            attempt = self._session.unsaved.hold(save)
            self._unsaved = lambda _: attempt()
            self._change(self._unsaved)

    def _change(self, change: Callable[[Sitting], object]) -> None:
        if sitting := self.sitting:
            self._detector = None
            self._output.stop()
            self._session.tell("")
            self._become("working")
            job = self._run(partial(change, sitting))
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
        self._become("unsaved" if self._unsaved else "ready" if self.sitting and self.sitting.prompt else "done")

    def _become(self, state: State) -> None:
        self.state = state
        self.changed.emit()
