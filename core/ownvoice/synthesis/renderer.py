"""The one renderer: filter a real waveform, synthesise what a filter cannot give, and blend."""

from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Complex, Floats, runs, take_rows, widen
from ownvoice.dsp.samples import HOP, RATE
from ownvoice.dsp.spectra import BIN_FREQUENCIES, BINS, interpolation, istft, stft
from ownvoice.dsp.vocoder import ENVELOPE_FREQUENCIES, VocoderFrames, synthesise

_RUN_UP_FRAMES = 3  # A window's length, so that the vocoder is already sounding when it fades in.
_POINTS_TO_BINS = interpolation(ENVELOPE_FREQUENCIES, BIN_FREQUENCIES)
_LAST_MEASURED_BIN = int(np.searchsorted(BIN_FREQUENCIES, 7000))  # Above it, analysis sees the resampler's slope.


@dataclass(frozen=True)
class Plan:
    """One row a frame."""

    kept: Complex  # A waveform's spectra, already filtered. Their width sets the rate.
    vocoder: VocoderFrames
    synthesised: Floats  # The share of each frame's power that comes from the vocoder, which stops at 8 kHz.

    @property
    def rate(self) -> int:
        return RATE * (int(self.kept.shape[1]) - 1) // (BINS - 1)


def render(plan: Plan, sample_count: int) -> Floats:
    spectra = plan.kept.astype(np.complex64)
    spectra[:, :BINS] *= np.sqrt(1 - plan.synthesised)[:, None]
    for start, stop in runs(widen(plan.synthesised > 0, _RUN_UP_FRAMES)):
        samples = synthesise(take_rows(plan.vocoder, slice(start, stop)))
        samples = np.pad(samples, (0, (stop - start) * HOP - len(samples)))
        spectra[start:stop, :BINS] += stft(samples)[: stop - start] * np.sqrt(plan.synthesised[start:stop, None])
    return istft(spectra, sample_count, plan.rate)


def filtered(spectra: Complex, gains: Floats) -> Complex:
    """`gains` are for the analysed band. Wider spectra go on with the gain at its top."""
    if spectra.shape[1] > BINS:
        gains = gains[:, np.minimum(np.arange(spectra.shape[1]), _LAST_MEASURED_BIN)]
    return np.asarray(spectra * gains, dtype=np.complex64)


def reshaped(spectra: Complex, change: Floats) -> Complex:
    """Add `change` to the log envelope. A larger boost than 17 dB would bring up only noise."""
    return filtered(spectra, np.exp(np.minimum(change, 2).astype(np.float32) @ _POINTS_TO_BINS))
