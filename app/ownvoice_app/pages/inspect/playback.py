"""Hearing the active track, and changing track without losing the place."""

from PySide6.QtCore import QObject, Signal

from ownvoice.clinic.inspection.timeline import NARROWEST, Span, Timeline, excerpt
from ownvoice.clinic.inspection.tracks import Track
from ownvoice_app.pages.inspect.model import ViewModel


class Playback(QObject):
    moved = Signal()  # `position`, which is None in silence.

    def __init__(self, model: ViewModel) -> None:
        super().__init__(model)
        self.position: float | None = None  # On the timeline.
        self._model, self._player = model, model.session.audio.output
        self._source: tuple[Timeline, Track, float] | None = None  # And where in the track the sound began.
        self._end = 0.0
        self._player.moved.connect(self._sync)
        self._player.finished.connect(self._finish)
        model.track_changed.connect(self._carry_on)
        model.tried.connect(self._play_or_carry_on)
        model.changed.connect(self._stop_if_gone)

    def toggle(self) -> None:
        if self._source:
            self.stop()
        else:
            self._play(self._model.place.to_play)

    def stop(self) -> None:
        if self._source:
            self._player.stop()

    def compare(self) -> None:
        """A/B: the other track, from the same place."""
        playing = self._source is not None
        self._model.swap_tracks()
        if not playing:
            self.toggle()

    def _play(self, span: Span) -> None:
        shown, track = self._model.shown, self._model.track
        self.stop()
        if shown and track:
            start, end = shown.timeline.own_span(track, span)
            if end - start >= NARROWEST / 4:
                self._player.play(excerpt(track.audio.levelled, track.audio.rate, (start, end)), track.audio.rate)
                if self._player.playing:
                    self._source, self._end = (shown.timeline, track, start), span[1]
                    self._sync(0)

    def _carry_on(self) -> None:
        if self.position is not None:
            self._play((self.position, self._end))

    def _play_or_carry_on(self) -> None:
        place = self._model.place
        self._play((place.selection or place.view) if self.position is None else (self.position, self._end))

    def _stop_if_gone(self) -> None:
        """A new conversion of the same recording lets the sound run on; another recording does not."""
        if self._source:
            was, shown = self._source[0].inspection.speaker, self._model.shown
            if not shown or shown.inspection.speaker.audio is not was.audio:
                self.stop()

    def _sync(self, seconds: float) -> None:
        if self._source:
            timeline, track, start = self._source
            self.position = float(timeline.from_own(track, start + seconds))
            self.moved.emit()

    def _finish(self) -> None:
        if self._source:
            self._source = self.position = None
            self.moved.emit()
