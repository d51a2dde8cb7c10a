"""The unit W: the time that WORLD takes to analyse and resynthesise the same audio on the same machine."""

import time

import numpy as np
import pyworld

from ownvoice.dsp.samples import RATE


def seconds(work):
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def world_seconds(samples):
    signal = np.ascontiguousarray(samples, dtype=np.float64)
    return seconds(lambda: pyworld.synthesize(*pyworld.wav2world(signal, RATE), RATE))
