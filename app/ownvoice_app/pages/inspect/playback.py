"""Hearing the active track, and changing track without losing the place."""

from PySide6.QtCore import QObject, Signal

from ownvoice.clinic.inspection.timeline import NARROWEST, Span, Timeline, excerpt
from ownvoice.clinic.inspection.tracks import Track
from ownvoice_app.pages.inspect.desk import Desk


class Playback(QObject):
    moved = Signal()  # `position`, which is None in silence.

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.position: float | None = None  # On the timeline.
        self._desk, self._player = desk, desk.session.audio.output
        self._source: tuple[Timeline, Track, float] | None = None  # And where in the track the sound began.
        self._end = 0.0
        self._player.moved.connect(self._follow)
        self._player.finished.connect(self._finish)
        desk.track_changed.connect(self._carry_on)
        desk.tried.connect(self._play_or_carry_on)
        desk.changed.connect(self._stop_if_gone)

    def toggle(self) -> None:
        if self._source:
            self.stop()
        else:
            self._play(self._desk.place.to_play)

    def stop(self) -> None:
        if self._source:
            self._player.stop()

    def compare(self) -> None:
        """A/B: the other track, from the same place."""
        playing = self._source is not None
        self._desk.swap_tracks()
        if not playing:
            self.toggle()

    def _play(self, span: Span) -> None:
        shown, track = self._desk.shown, self._desk.track
        self.stop()
        if shown and track:
            start, end = shown.timeline.own_span(track, span)
            if end - start >= NARROWEST / 4:
                self._player.play(excerpt(track.sound.levelled, (start, end)))
                if self._player.playing:
                    self._source, self._end = (shown.timeline, track, start), span[1]
                    self._follow(0)

    def _carry_on(self) -> None:
        if self.position is not None:
            self._play((self.position, self._end))

    def _play_or_carry_on(self) -> None:
        place = self._desk.place
        self._play((place.selection or place.view) if self.position is None else (self.position, self._end))

    def _stop_if_gone(self) -> None:
        """A new conversion of the same recording lets the sound run on; another recording does not."""
        if self._source:
            was, shown = self._source[0].inspection.speaker, self._desk.shown
            if not shown or shown.inspection.speaker.sound is not was.sound:
                self.stop()

    def _follow(self, seconds: float) -> None:
        if self._source:
            timeline, track, start = self._source
            self.position = float(timeline.from_own(track, start + seconds))
            self.moved.emit()

    def _finish(self) -> None:
        if self._source:
            self._source = self.position = None
            self.moved.emit()
