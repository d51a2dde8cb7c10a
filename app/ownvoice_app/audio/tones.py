"""Sounds that need no voice."""

from collections.abc import Sequence

import numpy as np

from ownvoice.arrays import Floats
from ownvoice.dsp.samples import RATE


def _notes(frequencies: Sequence[float], seconds: float, peak: float) -> Floats:
    time = np.arange(round(seconds * RATE)) / RATE
    shape = np.minimum(1, time / 0.01) * (1 - time / seconds)
    notes = [shape * (np.sin(2 * np.pi * f * time) + 0.3 * np.sin(4 * np.pi * f * time)) for f in frequencies]
    return (peak / 1.3 * np.concatenate(notes)).astype(np.float32)


def chime() -> Floats:
    return _notes((523, 659, 784), 0.25, 0.3)


def alarm() -> Floats:
    return _notes((988, 784) * 2, 0.25, 0.9)


def falling_tone() -> Floats:
    return _notes((494, 370), 0.2, 0.4)
