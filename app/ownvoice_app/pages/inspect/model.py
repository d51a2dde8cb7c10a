"""What is being inspected, how it is shown and where the user is in it. Every part of the page reads this."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from ownvoice import Result, Settings, read_audio
from ownvoice.clinic.inspection.inspector import Inspector, Subject, any_speech
from ownvoice.clinic.inspection.timeline import Place, Timeline
from ownvoice.clinic.inspection.tracks import Inspection, Track
from ownvoice.nmf.registry import ANY_SPEECH_METHODS
from ownvoice.progress import Progress
from ownvoice.translation import tr
from ownvoice.voice.manifest import Take
from ownvoice_app.plots import Look, measure
from ownvoice_app.shell.jobs import Job
from ownvoice_app.shell.remembered import Remembered
from ownvoice_app.shell.session import Session


@dataclass(frozen=True)
class Shown:
    """What is on the screen. It lags what was asked for while that is being worked out."""

    subject: Subject
    title: str
    inspection: Inspection
    look: Look

    @property
    def timeline(self) -> Timeline:
        return Timeline(self.inspection, self.look.lined_up)


class ViewModel(QObject):
    changed = Signal()  # `shown`.
    moved = Signal()  # `place`, or the active track.
    track_changed = Signal()
    asked = Signal()  # The subject, the methods or the trial settings. They are not shown yet.
    working = Signal()  # `job`.
    tried = Signal()  # What `try_settings` asked for is shown, and should be heard.

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.session = session
        self.look = Remembered("inspect", Look, self)
        self.subject: Subject | None = None
        self.shown: Shown | None = None
        self.place = Place(1, (0, 1))
        self.trial = session.settings  # Tried here without changing how the speaker talks.
        self.methods: tuple[str, ...] = ()
        self.job: Job | None = None
        self._title = ""
        self._active, self._other = "speaker", ""
        self._inspector: Inspector | None = None
        self._outdated = self._play_when_shown = False
        self._offset: float | None = None
        self.look.changed.connect(self.refresh)

    @property
    def track(self) -> Track | None:
        """The one that is played, read out and corrected."""
        return (self.shown.inspection.track(self._active) or self.shown.inspection.speaker) if self.shown else None

    @property
    def own_time(self) -> float:
        """The moment in focus, in the active track's own sound."""
        return float(self.shown.timeline.to_own(self.track, self.place.focus)) if self.shown and self.track else 0.0

    def open_pair(self, take: Take, offset: float | None = None) -> None:
        """`offset` is where to put the cursor, in seconds from the start of the take's labels."""
        self._open(Subject(take), take.text)
        self._offset = offset

    def open_case(self, take: Take) -> None:
        """A take of the speaker's, with its text as Ownvoice would say it."""
        self._open(Subject(take, restored=True), take.text)

    def open_result(self, result: Result) -> None:
        self._open(Subject.of_result(result), tr("Last utterance"))

    def open_file(self, path: Path) -> None:
        self.session.run(
            lambda _: read_audio(path), lambda samples: self._open(Subject(samples=samples), path.name), owner=self
        )

    def close(self) -> None:
        self.subject = self.shown = self._inspector = None
        self.methods, self.trial, self._outdated = (), self.session.settings, False
        if self.job:
            self.job.cancel()
        self.asked.emit()
        self.changed.emit()

    def set_text(self, text: str) -> None:
        """Say what a recording says, to see the helper's take of it."""
        if self.subject:
            self.subject = replace(self.subject, text=text)
            self.refresh()

    def set_method(self, method: str, shown: bool) -> None:
        chosen = {*self.methods, method} if shown else set(self.methods) - {method}
        if chosen or (self.subject and self.subject.has_own_track):
            self.methods = tuple(name for name in ANY_SPEECH_METHODS if name in chosen)
            if self.job and not shown:
                self.job.cancel()  # It may be training that method.
        self.refresh()

    def try_settings(self, **fields: Any) -> None:
        self.trial, self._play_when_shown = replace(self.trial, **fields), True
        self.methods = self.methods or (self._usual_method,)
        self.refresh()

    def go(self, place: Place) -> None:
        if place != self.place:
            self.place = place
            self.moved.emit()

    def activate(self, key: str) -> None:
        if self.track and key != self.track.key:
            self._active, self._other = key, self.track.key
            self.track_changed.emit()
            self.moved.emit()

    def shift_track(self, direction: int) -> None:
        if self.shown and self.track:
            tracks = self.shown.inspection.tracks
            self.activate(tracks[min(max(tracks.index(self.track) + direction, 0), len(tracks) - 1)].key)

    def swap_tracks(self) -> None:
        """Go back to the track that was active before: at first, between the speaker and the conversion."""
        if self.shown and self.track:
            tracks = self.shown.inspection.tracks
            keys = [track.key for track in tracks if track is not self.track]
            self.activate(next(key for key in (self._other, "speaker", keys[-1]) if key in keys))

    def show_at_once(self, track: Track) -> None:
        """Show corrected labels without waiting for the refresh that carries them to the other tracks."""
        if self.shown:
            self.shown = replace(self.shown, inspection=self.shown.inspection.with_track(track))
            self.changed.emit()

    def refresh(self) -> None:
        """One job runs at a time. Whatever is asked for meanwhile is done by the next."""
        self._outdated = True
        self.asked.emit()
        converter, subject = self.session.words_converter, self.subject
        if self.job or not converter or not subject:
            return
        if not self._inspector or (self._inspector.converter, self._inspector.subject) != (converter, subject):
            self._inspector = Inspector(converter, subject)
        variants = [replace(self.trial, method=method, literal=False) for method in self.methods]
        work = partial(_inspect, self._inspector, variants, self._title, self.look.value)
        self._outdated = False
        self.job = self.session.run(work, self._show, owner=self)
        self.job.ended.connect(self._end)
        self.working.emit()

    @property
    def _usual_method(self) -> str:
        return any_speech(self.session.settings).method

    def _open(self, subject: Subject, title: str) -> None:
        self.subject, self._title, self._offset, self._play_when_shown = subject, title, None, False
        self.methods = () if subject.has_own_track else self.methods or (self._usual_method,)
        self.refresh()

    def _show(self, shown: Shown) -> None:
        if self._outdated:
            return
        before, self.shown, timeline = self.shown, shown, shown.timeline
        if before and _same_recording(before.subject, shown.subject):
            self.place = self.place.within(timeline.duration)
        else:
            self.place = Place(timeline.duration, (0, 1), timeline.speech[0]).showing(*timeline.speech)
        if self._offset is not None and (labels := shown.inspection.speaker.phonemes):
            self.place, self._active = self.place.at(labels[0].start + self._offset), "speaker"
        play, self._offset, self._play_when_shown = self._play_when_shown, None, False
        if play and self.methods and self._active not in self.methods:
            self._active, self._other = self.methods[0], self._active
        self.changed.emit()
        if play:
            self.tried.emit()

    def _end(self) -> None:
        self.job = None
        if self._outdated:
            self.refresh()
        elif self.shown:  # After a failure or a cancellation, the controls go back to what is shown.
            self.subject, self._title, self._play_when_shown = self.shown.subject, self.shown.title, False
            tracks = self.shown.inspection.tracks[3 if self.subject.has_own_track else 2 :]
            self.methods = tuple(track.key for track in tracks)
            self.asked.emit()
        self.working.emit()


def _inspect(inspector: Inspector, variants: list[Settings], title: str, look: Look, progress: Progress) -> Shown:
    inspection = inspector.inspect(variants, progress)
    measure(inspection, look)
    return Shown(inspector.subject, title, inspection, look)


def _same_recording(one: Subject, other: Subject) -> bool:
    return one.take == other.take and one.samples is other.samples
