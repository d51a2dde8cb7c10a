"""What a pretrained speech encoder hears. It tells sounds apart far better than spectra do, above all in noise."""

from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from ownvoice.arrays import Floats, Ints
from ownvoice.dsp.samples import HOP, frame_count
from ownvoice.models.downloads import ModelError
from ownvoice.models.encoders import WHISPER
from ownvoice.models.runtime import open_model, whisper_features

STEP = 2  # Frames in one of the encoder's steps.
_MOST_STEPS = 500  # Attention costs the square of the length.


def phonetic_model() -> Any | None:
    """None if it is not installed or is damaged: conversion then goes by the spectra alone."""
    try:
        return _opened(WHISPER.path, WHISPER.path.stat().st_mtime_ns)
    except (OSError, ModelError):
        return None


def phonetic_steps(model: Any | None, samples: Floats) -> Floats:
    """(steps, 512) from sound at a speech level of 1. With no model, there are no columns."""
    steps = -(-frame_count(len(samples)) // STEP)
    if model is None:
        return np.zeros((steps, 0), dtype=np.float16)
    by_step = np.pad(samples, (0, steps * STEP * HOP - len(samples))).reshape(steps, -1)
    pieces = np.array_split(by_step, -(-steps // _MOST_STEPS))
    return np.concatenate([whisper_features(model, piece.ravel()) for piece in pieces], dtype=np.float16)


def at_frames(steps: Floats, frames: Ints) -> Floats:
    """An even frame is a step's centre, and an odd one lies between two."""
    before, after = frames // STEP, np.minimum((frames + 1) // STEP, len(steps) - 1)
    return np.asarray((steps[before].astype(np.float32) + steps[after]) / 2)


@lru_cache(1)
def _opened(path: Path, modified: int) -> Any:
    return open_model(path, threads=2)
