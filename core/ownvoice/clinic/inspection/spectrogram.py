"""Spectrograms for the eye. They are kept at several scales, so any view costs the same however long the sound."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ownvoice.arrays import Floats, Ints, decibels
from ownvoice.dsp.samples import RATE

Window = Literal["broad", "narrow"]
# Hann windows with the bandwidths of Praat's 5 ms and 30 ms settings: (length, hop, FFT size) in samples.
_WINDOWS = {"broad": (96, 16, 256), "narrow": (512, 64, 1024)}
_SCALES = 10  # The coarsest shows ten minutes in about a thousand columns.
_BLOCK = 4 * 2 ** (_SCALES - 1)  # Columns analysed at once, which bounds memory.
_QUIETEST_DB, _STEPS_PER_DB = -115.0, 2  # A level is stored in one byte.


@dataclass(frozen=True)
class Spectrogram:
    scales: tuple[Ints, ...]  # Each is (columns, bins), with half as many columns as the one before.
    hop: float  # Seconds between the first scale's columns.
    peak: float  # The level of the loudest sound that lasts, in dB.

    def levels(self, edges: Floats, frequencies: Floats) -> Floats:
        """The level in dB between each two `edges` (seconds) at each frequency (Hz). NaN outside the sound."""
        # The median width ignores the pauses that lining up squeezes into a few columns.
        width = float(np.median(np.diff(edges))) / self.hop
        scale = int(np.clip(np.ceil(np.log2(max(width, 1))), 0, len(self.scales) - 1))
        table, places = self.scales[scale], (edges[:-1] + edges[1:]) / (2 * self.hop)
        columns = _between_rows(table, (places + 0.5) / 2**scale - 0.5)
        steps = _between_rows(columns.T, frequencies * (table.shape[1] - 1) / (RATE / 2)).T
        steps[(places < -0.5) | (places > len(self.scales[0]) - 0.5)] = np.nan
        return np.asarray(steps / _STEPS_PER_DB + _QUIETEST_DB)


def emphasis(frequencies: Floats) -> Floats:
    """Praat's pre-emphasis in dB: 6 an octave, without which consonants are too faint to see."""
    return np.asarray(20 * np.log10(np.maximum(frequencies, 250) / 1000), dtype=np.float32)


def make_spectrogram(samples: Floats, window: Window) -> Spectrogram:
    length, hop, size = _WINDOWS[window]
    taper = np.hanning(length + 1)[:-1].astype(np.float32)
    weights = 10 ** (emphasis(np.fft.rfftfreq(size, 1 / RATE)) / 10) * (2 / taper.sum()) ** 2
    frames = sliding_window_view(np.pad(samples.astype(np.float32), length // 2), length)[::hop]
    parts: list[list[Ints]] = [[] for _ in range(_SCALES)]
    for start in range(0, len(frames), _BLOCK):
        spectra = np.fft.rfft(frames[start : start + _BLOCK] * taper, size)
        power = (spectra.real**2 + spectra.imag**2) * weights
        for part in parts:
            part.append(np.clip((decibels(power) - _QUIETEST_DB) * _STEPS_PER_DB + 0.5, 0, 255).astype(np.uint8))
            power = np.concatenate([power, power[-1:]]) if len(power) % 2 else power
            power = (power[::2] + power[1::2]) / 2
    scales = tuple(np.concatenate(part) for part in parts)
    peak = np.percentile(scales[2].max(axis=1), 99.5)  # A click must not dim everything else.
    return Spectrogram(scales, hop / RATE, float(peak) / _STEPS_PER_DB + _QUIETEST_DB)


def _between_rows(table: Floats, places: Floats) -> Floats:
    places = np.clip(places, 0, len(table) - 1)
    before = places.astype(np.intp)
    share = (places - before).astype(np.float32)[:, None]
    return np.asarray(table[before] * (1 - share) + table[np.minimum(before + 1, len(table) - 1)] * share)
