"""One recording, and what is measured in it for display. Nothing is measured until it is asked for."""

from functools import cached_property

import numpy as np

from ownvoice.arrays import TINY, Floats
from ownvoice.clinic.acoustics import formant_ceiling, track_formants, track_intensity
from ownvoice.clinic.inspection.spectrogram import Spectrogram, Window, make_spectrogram
from ownvoice.dsp.endpoints import Endpoints, find_endpoints
from ownvoice.dsp.loudness import SPEECH_LEVEL, limit
from ownvoice.dsp.samples import RATE, resample
from ownvoice.dsp.spectra import mel_bands, stft
from ownvoice.dsp.vocoder import PitchRange, track_pitch
from ownvoice.speaker.alignment import Spoken

_LOUDEST_GAIN_WITHOUT_SPEECH = 1.0  # An empty room is not turned up to the level of speech.


class Recording:
    def __init__(self, samples: Floats, pitch_range: PitchRange | None = None, rate: int = RATE) -> None:
        self.full_band, self.rate = samples, rate  # What is played and saved.
        self.samples = resample(samples, rate, RATE)  # What is measured.
        self.duration = len(samples) / rate
        self._pitch_range = pitch_range or PitchRange()
        self._spectrograms: dict[Window, Spectrogram] = {}

    @cached_property
    def bands(self) -> Floats:
        return mel_bands(stft(self.samples))

    @cached_property
    def endpoints(self) -> Endpoints:
        return find_endpoints(self.bands)

    @cached_property
    def spoken(self) -> Spoken | None:
        """What it is aligned by, if it holds speech."""
        found = self.endpoints
        return Spoken(self.bands / found.level, found.speech) if found.speech.any() else None

    @cached_property
    def levelled(self) -> Floats:
        """At the one loudness at which every sound is drawn and played, since the louder of two seems the clearer."""
        gain = SPEECH_LEVEL / self.endpoints.level if self.endpoints.level else _LOUDEST_GAIN_WITHOUT_SPEECH
        return limit(self.full_band * np.float32(gain))

    @cached_property
    def peak(self) -> float:
        return float(np.abs(self.levelled).max(initial=TINY))

    @cached_property
    def f0(self) -> Floats:
        """Each frame's, in Hz; 0 where there is no voiced speech."""
        speech = self.endpoints.speech
        if not speech.any():
            return np.zeros(len(speech), dtype=np.float32)
        return np.asarray(track_pitch(self.samples, self._pitch_range)[: len(speech)] * speech)

    @cached_property
    def formants(self) -> Floats:
        """(frames, 4): F1 to F4 in Hz, and NaN where there is no voiced speech."""
        formants, voiced = np.full((len(self.f0), 4), np.nan), np.flatnonzero(self.f0)
        if len(voiced):
            formants[voiced] = track_formants(self.samples, voiced, formant_ceiling(self.f0))[:, :4]
        return formants

    @cached_property
    def intensity(self) -> Floats:
        """Each frame's, in dB, at the loudness at which it was recorded."""
        return track_intensity(self.samples, np.arange(len(self.bands)))

    def measures(self, frames: slice) -> dict[str, float]:
        """The medians of F0, F1 to F4 and intensity, for those that the frames have."""
        tracks = {"F0": np.where(self.f0 > 0, self.f0, np.nan), "intensity": self.intensity}
        tracks |= {f"F{number}": formant for number, formant in enumerate(self.formants.T, 1)}
        return {
            name: float(np.nanmedian(one[frames])) for name, one in tracks.items() if np.isfinite(one[frames]).any()
        }

    def spectrogram(self, window: Window) -> Spectrogram:
        if window not in self._spectrograms:
            self._spectrograms[window] = make_spectrogram(resample(self.levelled, self.rate, RATE), window)
        return self._spectrograms[window]
