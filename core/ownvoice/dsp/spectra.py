"""Short-time spectra, their mel bands, and segments of neighbouring frames."""

from collections.abc import Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ownvoice.arrays import TINY, Complex, Floats, Ints, unit_sum
from ownvoice.dsp.samples import HOP, RATE, frame_count

FFT_SIZE = 512
BINS = FFT_SIZE // 2 + 1
BANDS = 48
BIN_FREQUENCIES = np.linspace(0, RATE / 2, BINS)
_WINDOW = np.pad(np.hanning(401)[:-1], (FFT_SIZE - 400) // 2).astype(np.float32)


def mel_spaced(low: float, high: float, count: int) -> Floats:
    """Frequencies in Hz, evenly spaced in mel."""
    return np.asarray(700 * np.expm1(np.linspace(np.log1p(low / 700), np.log1p(high / 700), count)))


def interpolation(known: Floats, wanted: Floats) -> Floats:
    """The matrix M for which `values @ M` moves values from the `known` frequencies to the `wanted` ones."""
    return np.array([np.interp(wanted, known, row) for row in np.eye(len(known))], dtype=np.float32)


_BAND_EDGES = mel_spaced(60, RATE / 2, BANDS + 2)
BAND_FREQUENCIES = _BAND_EDGES[1:-1]
BANDS_TO_BINS = interpolation(BAND_FREQUENCIES, BIN_FREQUENCIES)
_BINS_TO_BANDS = unit_sum(interpolation(_BAND_EDGES, BIN_FREQUENCIES)[1:-1]).T
# How many bins each band stands for. Rumble and mains hum, below 120 Hz, count for nothing.
_BAND_WIDTHS = (BANDS_TO_BINS.sum(axis=1) * (BAND_FREQUENCIES > 120)).astype(np.float32)


def stft(samples: Floats) -> Complex:
    """The spectrum of a 25 ms window around every frame: (frames, BINS)."""
    return window_spectra(np.pad(samples.astype(np.float32, copy=False), FFT_SIZE // 2))[: frame_count(len(samples))]


def window_spectra(samples: Floats) -> Complex:
    """The spectra of the whole windows in `samples`, HOP apart."""
    return np.fft.rfft(sliding_window_view(samples, FFT_SIZE)[::HOP] * _WINDOW).astype(np.complex64, copy=False)


def istft(spectra: Complex, sample_count: int) -> Floats:
    """The samples whose `stft` is nearest to `spectra`."""
    frames = np.fft.irfft(spectra, FFT_SIZE) * _WINDOW
    weights = _overlap_add(np.broadcast_to(_WINDOW**2, frames.shape))
    wanted = slice(FFT_SIZE // 2, FFT_SIZE // 2 + sample_count)
    return np.asarray(_overlap_add(frames)[wanted] / (weights[wanted] + TINY))


def _overlap_add(frames: Floats) -> Floats:
    starts = range(0, FFT_SIZE, HOP)
    hops = np.zeros((len(frames) + len(starts), HOP), dtype=np.float32)
    for shift, start in enumerate(starts):
        part = frames[:, start : start + HOP]
        hops[shift : shift + len(frames), : part.shape[1]] += part
    return hops.ravel()


def mel_bands(spectra: Complex) -> Floats:
    """The RMS magnitude in each mel band: (frames, BANDS)."""
    return np.asarray(np.sqrt((spectra.real**2 + spectra.imag**2) @ _BINS_TO_BANDS))


def band_power(bands: Floats) -> Floats:
    """Each frame's power, in units where a steady signal gives its mean square."""
    return np.asarray(bands**2 @ _BAND_WIDTHS * (2 / (FFT_SIZE * float((_WINDOW**2).sum()))))


def segments(frames: Floats, offsets: Sequence[int], rows: Ints | None = None) -> Floats:
    """Segment features: for each of `rows` (default all), the frames at `offsets` from it, side by side."""
    centres = np.arange(len(frames)) if rows is None else rows
    picked = frames[np.clip(centres[..., None] + np.asarray(offsets), 0, len(frames) - 1)]
    return np.asarray(picked.reshape(*centres.shape, len(offsets) * frames.shape[1]))


def cepstra(log_spectra: Floats, count: int) -> Floats:
    """The first `count` coefficients of each frame's orthonormal cosine transform."""
    size = log_spectra.shape[-1]
    basis = np.cos(np.outer(np.arange(size) + 0.5, np.arange(count)) * np.pi / size)
    return np.asarray(log_spectra @ (basis / np.linalg.norm(basis, axis=0)).astype(np.float32))
