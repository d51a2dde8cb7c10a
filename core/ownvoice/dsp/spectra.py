"""Short-time spectra, their mel bands, and segments of neighbouring frames."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ownvoice.arrays import TINY, Complex, Floats, Ints, unit_sum
from ownvoice.dsp.samples import FRAMES_PER_SECOND, HOP, RATE, frame_count

FFT_SIZE = 512  # At `RATE`. At another rate every size is scaled, so that a bin and a frame mean the same.
BINS = FFT_SIZE // 2 + 1
BANDS = 48  # Fine enough to show formants, and too coarse to show most harmonics.
BIN_FREQUENCIES = np.linspace(0, RATE / 2, BINS)
WINDOW_SAMPLES = 400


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


def stft(samples: Floats, rate: int = RATE) -> Complex:
    """The spectrum of a 25 ms window around every frame: (frames, bins). The first `BINS` are the same at any rate."""
    padded = np.pad(samples.astype(np.float32, copy=False), len(_window(rate)) // 2)
    return window_spectra(padded, rate)[: frame_count(len(samples), rate)]


def window_spectra(samples: Floats, rate: int = RATE) -> Complex:
    """The spectra of the whole windows in `samples`, a frame apart."""
    windows = sliding_window_view(samples, len(_window(rate)))[:: rate // FRAMES_PER_SECOND]
    return np.fft.rfft(windows * _window(rate)).astype(np.complex64, copy=False)


def istft(spectra: Complex, sample_count: int, rate: int = RATE) -> Floats:
    """The samples whose `stft` is nearest to `spectra`."""
    window, hop = _window(rate), rate // FRAMES_PER_SECOND
    frames = np.fft.irfft(spectra, len(window)) * window
    weights = _overlap_add(np.broadcast_to(window**2, frames.shape), hop)
    wanted = slice(len(window) // 2, len(window) // 2 + sample_count)
    return np.asarray(_overlap_add(frames, hop)[wanted] / (weights[wanted] + TINY))


@cache
def _window(rate: int) -> Floats:
    size, length = FFT_SIZE * rate // RATE, WINDOW_SAMPLES * rate // RATE
    return np.pad(np.hanning(length + 1)[:-1] * RATE / rate, (size - length) // 2).astype(np.float32)


def _overlap_add(frames: Floats, hop: int) -> Floats:
    starts = range(0, frames.shape[1], hop)
    hops = np.zeros((len(frames) + len(starts), hop), dtype=np.float32)
    for shift, start in enumerate(starts):
        part = frames[:, start : start + hop]
        hops[shift : shift + len(frames), : part.shape[1]] += part
    return hops.ravel()


def mel_bands(spectra: Complex) -> Floats:
    """The RMS magnitude in each mel band: (frames, BANDS)."""
    return np.asarray(np.sqrt((spectra.real**2 + spectra.imag**2)[:, :BINS] @ _BINS_TO_BANDS))


def band_power(bands: Floats) -> Floats:
    """Each frame's power, in units where a steady signal gives its mean square."""
    return np.asarray(bands**2 @ _BAND_WIDTHS * (2 / (FFT_SIZE * float((_window(RATE) ** 2).sum()))))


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


def whisper_bands(samples: Floats) -> Floats:
    """Whisper's own input features: (frames, 80)."""
    windows = sliding_window_view(np.pad(samples, WINDOW_SAMPLES // 2, mode="reflect"), WINDOW_SAMPLES)[::HOP][:-1]
    power = np.abs(np.fft.rfft(windows * np.hanning(WINDOW_SAMPLES + 1)[:-1].astype(np.float32))) ** 2
    logs = np.log10(power @ _slaney_filters() + 1e-10)
    return np.asarray(np.maximum(logs, logs.max() - 8) / 4 + 1, dtype=np.float32)


@cache
def _slaney_filters() -> Floats:
    """Eighty triangles of equal area, spaced linearly below 1 kHz and logarithmically above."""
    mels = np.linspace(0, 15 + 27 * np.log(RATE / 2000) / np.log(6.4), 82)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * 6.4 ** ((mels - 15) / 27))
    triangles = interpolation(edges, np.fft.rfftfreq(WINDOW_SAMPLES, 1 / RATE))[1:-1]
    return np.asarray(triangles.T * 2 / (edges[2:] - edges[:-2]), dtype=np.float32)
