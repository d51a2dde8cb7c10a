"""The time axis that an inspection's tracks share, and the place on it that is being looked at."""

from dataclasses import dataclass, replace

import numpy as np

from ownvoice.arrays import Floats
from ownvoice.clinic.inspection.tracks import Inspection, Track
from ownvoice.dsp.loudness import fade_ends

Span = tuple[float, float]
NARROWEST = 0.02  # Seconds: a few periods of the voice.
_MARGIN = 0.2  # Seconds shown around the speech.


@dataclass(frozen=True)
class Timeline:
    """Lined up, the axis is the speaker's time and other tracks stretch to fit it. Otherwise each keeps its own."""

    inspection: Inspection
    lined_up: bool = True

    @property
    def duration(self) -> float:
        tracks = self.inspection.tracks[: 1 if self.lined_up else None]
        return max(NARROWEST, *(track.audio.duration for track in tracks))

    @property
    def speech(self) -> Span:
        """What to show first: real takes have seconds of silence at either end."""
        times: list[float] = []
        for track in self.inspection.tracks[: 1 if self.lined_up else None]:
            frames = track.audio.endpoints.span
            if frames.stop:
                hop = track.audio.duration / len(track.audio.endpoints.speech)
                times += [frames.start * hop - _MARGIN, frames.stop * hop + _MARGIN]
        return max(min(times, default=0), 0), min(max(times, default=self.duration), self.duration)

    def to_own(self, track: Track, times: Floats | float) -> Floats:
        return track.clock.to_own(times) if self.lined_up else np.asarray(times)

    def from_own(self, track: Track, times: Floats | float) -> Floats:
        return track.clock.to_speaker(times) if self.lined_up else np.asarray(times)

    def to_speaker(self, track: Track, times: Floats | float) -> Floats:
        """The moments of the speaker's sound that `track` shows at these places."""
        return np.asarray(times) if self.lined_up else track.clock.to_speaker(times)

    def own_span(self, track: Track, span: Span) -> Span:
        start, end = np.clip(self.to_own(track, np.array(span)), 0, track.audio.duration).tolist()
        return start, end


def excerpt(samples: Floats, rate: int, span: Span) -> Floats:
    """Part of a sound, which starts and ends without a click."""
    return fade_ends(samples[round(span[0] * rate) : round(span[1] * rate)])


@dataclass(frozen=True)
class Place:
    """The stretch in view, the cursor and the selection, in seconds of a timeline that lasts `duration`."""

    duration: float
    view: Span
    cursor: float = 0.0
    anchor: float | None = None  # The selection runs from here to the cursor.
    frequency: float = 1000.0  # The cursor's, in Hz.

    @property
    def width(self) -> float:
        return self.view[1] - self.view[0]

    @property
    def selection(self) -> Span | None:
        if self.anchor is None or self.anchor == self.cursor:
            return None
        return min(self.anchor, self.cursor), max(self.anchor, self.cursor)

    @property
    def focus(self) -> float:
        """The moment that is read out: the middle of the selection, or the cursor."""
        return sum(self.selection) / 2 if self.selection else self.cursor

    @property
    def to_play(self) -> Span:
        """As in Praat: the selection, or from the cursor to the end of the view, or the view."""
        start, end = self.view
        return self.selection or (self.cursor if start <= self.cursor < end - NARROWEST else start, end)

    def showing(self, start: float, end: float) -> "Place":
        width = min(max(end - start, NARROWEST), self.duration)
        start = min(max((start + end - width) / 2, 0), self.duration - width)
        return replace(self, view=(start, start + width))

    def zoomed(self, factor: float, around: float | None = None) -> "Place":
        """Closer by `factor`. What stays still is `around`, or the cursor if that is in view, or the middle."""
        start, end = self.view
        if around is None:
            around = self.focus if start < self.focus < end else (start + end) / 2
        factor = min(factor, self.width / NARROWEST)
        return self.showing(around - (around - start) / factor, around + (end - around) / factor)

    def panned(self, views: float) -> "Place":
        return self.showing(self.view[0] + views * self.width, self.view[1] + views * self.width)

    def at(self, time: float, *, extend: bool = False) -> "Place":
        """With the cursor moved, and in view. `extend` selects up to it."""
        time = min(max(time, 0), self.duration)
        anchor = (self.cursor if self.anchor is None else self.anchor) if extend else None
        beyond = time - min(max(time, self.view[0]), self.view[1])
        place = self.panned(beyond / self.width + np.sign(beyond) / 10) if beyond else self
        return replace(place, cursor=time, anchor=anchor)

    def selecting(self, start: float, end: float) -> "Place":
        return self.at(start).at(end, extend=True)

    def within(self, duration: float) -> "Place":
        anchor = None if self.anchor is None else min(self.anchor, duration)
        return replace(self, duration=duration, cursor=min(self.cursor, duration), anchor=anchor).showing(*self.view)
