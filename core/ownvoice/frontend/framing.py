"""Blocks of sound at any rate, as they arrive, to samples at the working rate and their spectra."""

import numpy as np
import soxr

from ownvoice.arrays import Complex, Floats
from ownvoice.dsp.samples import HOP, RATE, check_rate
from ownvoice.dsp.spectra import BINS, FFT_SIZE, window_spectra


class Resampler:
    def __init__(self, rate: int, new_rate: int) -> None:
        check_rate(rate)
        self._stream = soxr.ResampleStream(rate, new_rate, 1) if rate != new_rate else None

    def __call__(self, block: Floats, *, last: bool = False) -> Floats:
        """The `last` block also brings out the few milliseconds that the filter holds back."""
        return np.asarray(self._stream.resample_chunk(block, last=last)) if self._stream else block.copy()


class Framer:
    """Gives the same frames as `stft`, each as soon as its window is whole."""

    def __init__(self, rate: int) -> None:
        self._resample = Resampler(rate, RATE)
        self._unframed = np.zeros(FFT_SIZE // 2, dtype=np.float32)

    def __call__(self, block: Floats, *, last: bool = False) -> tuple[Floats, Complex]:
        samples = self._resample(block, last=last)
        self._unframed = np.concatenate([self._unframed, samples])
        spectra = _whole_windows(self._unframed)
        self._unframed = self._unframed[len(spectra) * HOP :]
        return samples, spectra

    def tail(self) -> Complex:
        """The frames that are still to come if only silence follows."""
        return _whole_windows(np.pad(self._unframed, (0, FFT_SIZE // 2)))


def _whole_windows(samples: Floats) -> Complex:
    return window_spectra(samples) if len(samples) >= FFT_SIZE else np.zeros((0, BINS), dtype=np.complex64)
