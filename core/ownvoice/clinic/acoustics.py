"""Formants and intensity, measured as Praat measures them, so that a clinician can compare the figures."""

import numpy as np
import soxr
from numpy.lib.stride_tricks import sliding_window_view

from ownvoice.arrays import Floats, Ints, decibels
from ownvoice.dsp.samples import FRAMES_PER_SECOND, RATE

# All of these are Praat's standard settings.
_FORMANTS = 5
_FORMANT_WINDOW = 0.05  # Seconds of a Gaussian, which is effectively half as long.
_EMPHASIS_FROM_HZ = _MARGIN_HZ = 50
_INTENSITY_WINDOW, _KAISER_BETA = 0.064, 20
_THRESHOLD_OF_HEARING = 2e-5  # Pascals, with full scale taken as one.
_WOMEN_FROM_HZ = 165  # Between men's and women's usual F0.


def formant_ceiling(f0: Floats) -> int:
    """The frequency that five formants lie below: Praat's advice for a man or for a woman, chosen by the pitch."""
    return 5000 if f0.any() and np.median(f0[f0 > 0]) < _WOMEN_FROM_HZ else 5500


def track_formants(samples: Floats, frames: Ints, ceiling: int) -> Floats:
    """(frames, 5) in Hz, rising, by Burg's linear prediction. NaN where there are fewer."""
    rate = 2 * ceiling
    narrow = soxr.resample(samples.astype(np.float64), RATE, rate)
    narrow[1:] -= np.exp(-2 * np.pi * _EMPHASIS_FROM_HZ / rate) * narrow[:-1]
    windows = _windows(narrow, rate, _FORMANT_WINDOW, frames)
    coefficients = _burg(windows * np.exp(-12 * np.linspace(-1, 1, windows.shape[1]) ** 2), 2 * _FORMANTS)
    companions = np.tile(np.eye(2 * _FORMANTS, k=-1), (len(frames), 1, 1))
    companions[:, 0] = -coefficients
    hertz = np.angle(np.linalg.eigvals(companions)) / np.pi * ceiling
    return np.sort(np.where((hertz > _MARGIN_HZ) & (hertz < ceiling - _MARGIN_HZ), hertz, np.nan))[:, :_FORMANTS]


def track_intensity(samples: Floats, frames: Ints) -> Floats:
    """In dB. Only differences mean anything, since no microphone is calibrated."""
    windows = _windows(samples, RATE, _INTENSITY_WINDOW, frames)
    weights = np.kaiser(windows.shape[1], _KAISER_BETA)
    power = (windows - windows.mean(axis=1, keepdims=True)) ** 2 @ (weights / weights.sum())
    return np.maximum(decibels(power / _THRESHOLD_OF_HEARING**2), 0)


def _windows(samples: Floats, rate: int, seconds: float, frames: Ints) -> Floats:
    half = round(seconds * rate / 2)
    centres = np.minimum(frames * rate // FRAMES_PER_SECOND, len(samples))
    return np.asarray(sliding_window_view(np.pad(samples, half), 2 * half)[centres])


def _burg(windows: Floats, order: int) -> Floats:
    """(windows, order): the coefficients of each prediction-error filter, after its leading 1."""
    forward, backward, coefficients = windows, windows, np.zeros((len(windows), 0))
    for _ in range(order):
        forward, backward = forward[:, 1:], backward[:, :-1]
        energy = (forward**2 + backward**2).sum(axis=1, keepdims=True)
        reflection = -2 * (forward * backward).sum(axis=1, keepdims=True) / np.where(energy > 0, energy, 1)
        coefficients = np.hstack([coefficients + reflection * coefficients[:, ::-1], reflection])
        forward, backward = forward + reflection * backward, backward + reflection * forward
    return coefficients
