"""Telling when speech starts and ends, as it arrives, by the one endpointer."""

from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Floats, runs
from ownvoice.dsp.endpoints import find_endpoints
from ownvoice.dsp.samples import FRAMES_PER_SECOND, MAX_TAKE_SECONDS
from ownvoice.dsp.spectra import BANDS, mel_bands
from ownvoice.frontend.framing import Framer


@dataclass(frozen=True)
class DetectorOptions:
    """In seconds, but for the last two."""

    lead: float = 1.5  # Kept before the first speech: a weak consonant may come well ahead of its vowel.
    waiting: float = 5.0  # All that is remembered until speech starts: enough to judge the room by.
    least_sound: float = 0.5  # Less than this cannot be told into speech and room.
    look_every: float = 0.06  # Trades processor time against how late the start is noticed.
    shortest: float = 0.14  # A knock is over sooner, and a syllable is not.
    patience: int = 2  # How much longer a pause may be while too little has been said.
    quietest: float = 3e-4  # An RMS of -70 dB. The endpointer ignores gain, and would start on a far-off voice.


DETECTOR = DetectorOptions()


class SpeechDetector:
    """Feed it blocks of any size. It waits for speech as long as it takes, in bounded memory.

    The speech has `ended` after `pause` seconds of quiet, or twice that if it is still shorter than `expected`
    seconds. With `keep_all`, as when a person starts and stops the take, nothing before the speech is dropped.
    """

    def __init__(self, rate: int, *, pause: float = 1.5, expected: float = 0.0, keep_all: bool = False) -> None:
        self.rate = rate
        self.started = self.ended = False
        self._pause, self._expected, self._keep_all = pause, expected, keep_all
        self._framer = Framer(rate)
        self._blocks: list[Floats] = [np.zeros(0, np.float32)]
        self._bands: list[Floats] = [np.zeros((0, BANDS), np.float32)]
        self._kept = self._since_look = 0  # In samples.
        self._wait = DETECTOR.least_sound
        self._lag = 0.0  # The seconds that resampling and framing hold back.

    @property
    def full(self) -> bool:
        return self._kept >= MAX_TAKE_SECONDS * self.rate

    @property
    def samples(self) -> Floats:
        """The take so far."""
        return np.concatenate(self._blocks)

    def feed(self, block: Floats) -> None:
        if self.full:
            return
        self._blocks.append(np.array(block, dtype=np.float32))
        self._bands.append(mel_bands(self._framer(self._blocks[-1])[1]))
        self._lag += len(block) / self.rate - len(self._bands[-1]) / FRAMES_PER_SECOND
        self._kept, self._since_look = self._kept + len(block), self._since_look + len(block)
        if self._since_look >= self._wait * self.rate:
            self._since_look, self._wait = 0, DETECTOR.look_every
            self._look()
        self.ended |= self.full

    def _look(self) -> None:
        bands = np.concatenate(self._bands)
        live = bands.any(axis=1)
        if not self.started:  # Beside the zeros of a muted or starting microphone, the room would pass for speech.
            bands = bands[live] if live.any() else bands[-1:]
        self._bands, found = [bands], find_endpoints(bands, held=False)
        span, seconds = found.span, len(bands) / FRAMES_PER_SECOND + self._lag
        if not self.started:
            lasts = any(stop - start >= DETECTOR.shortest * FRAMES_PER_SECOND for start, stop in runs(found.speech))
            self.started = found.level > DETECTOR.quietest and seconds >= DETECTOR.least_sound and lasts
            if self.started:
                self._keep_last(
                    self._kept if self._keep_all else seconds - span.start / FRAMES_PER_SECOND + DETECTOR.lead
                )
            else:
                self._bands = [bands[-round(DETECTOR.waiting * FRAMES_PER_SECOND) :]]
                self._keep_last(MAX_TAKE_SECONDS / 2 if self._keep_all else DETECTOR.waiting)
        if self.started:
            too_little = found.speech.sum() / FRAMES_PER_SECOND < self._expected
            left = self._pause * (DETECTOR.patience if too_little else 1) - (seconds - span.stop / FRAMES_PER_SECOND)
            # It cannot end any sooner than this, and a long utterance is costly to look at.
            self.ended, self._wait = left <= 0, min(left, self._pause)

    def _keep_last(self, seconds: float) -> None:
        self._blocks = [self.samples[-round(seconds * self.rate) :]]
        self._kept = len(self._blocks[0])
