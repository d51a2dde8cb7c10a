"""Synthetic sounds and simple measures that several tests use."""

import numpy as np

from ownvoice.dsp.samples import RATE


def vowel(seconds, f0=150.0, level=0.1):
    times = np.arange(int(seconds * RATE)) / RATE
    harmonics = np.arange(1, int(3500 / f0))
    strengths = sum(1 / (1 + ((harmonics * f0 - formant) / 120) ** 2) for formant in (600, 1200, 2500)) + 1 / harmonics
    sound = strengths @ np.sin(2 * np.pi * f0 * np.outer(harmonics, times))
    return (level * sound / sound.std()).astype(np.float32)


def silence(seconds):
    return np.zeros(int(seconds * RATE), dtype=np.float32)


def hiss(count, level, seed=0):
    return np.random.default_rng(seed).normal(0, level, count).astype(np.float32)


def babble(recordings, count, level):
    """Many overlapping talkers, made from recordings played backwards."""
    stream = np.concatenate(list(recordings))[::-1]
    starts = np.random.default_rng(0).integers(len(stream), size=16)
    crowd = sum(np.resize(np.roll(stream, start), count) for start in starts)
    return (level * crowd / crowd.std()).astype(np.float32)


def rms_db(samples):
    return 10 * np.log10(np.mean(np.square(samples, dtype=np.float64)) + 1e-20)


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
