"""Running a pretrained speech encoder. Its features tell phonemes apart far better than spectra, above all in noise."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from ownvoice.arrays import TINY, Floats
from ownvoice.dsp.samples import HOP
from ownvoice.dsp.spectra import WINDOW_SAMPLES, whisper_bands
from ownvoice.models.downloads import ModelError
from ownvoice.models.encoders import MODELS, WHISPER, Model
from ownvoice.models.runtime import open_model

STRIDE = 2  # Frames to a row of either encoder's output.
WHISPER_LEVEL = 0.1  # The RMS of speech in an ordinary recording, such as Whisper was trained on.


@dataclass(frozen=True)
class Encoder:
    """Safe to use from several threads."""

    name: str
    session: Any

    def encode(self, samples: Floats) -> Floats:
        """(rows, features) from a whole number of strides, 30 s at most, at a speech level of 1."""
        if self.name == WHISPER.name:
            inputs = whisper_bands(samples * WHISPER_LEVEL).T
        else:
            overhang = (WINDOW_SAMPLES - STRIDE * HOP) // 2
            inputs = np.pad((samples - samples.mean()) / (samples.std() + TINY), overhang)[None]
        return np.asarray(self.session.run(None, {"input": inputs[None]})[0], dtype=np.float16)


def open_encoder(model: Model) -> Encoder:
    try:
        return _opened(model.name, model.path, model.path.stat().st_mtime_ns)
    except OSError as error:
        raise ModelError("the speech models are not installed: run `ownvoice models --download`") from error


def phonetic_encoder() -> Encoder | None:
    """The one that conversion reads. None if it is missing or damaged: conversion then goes by the spectra alone."""
    with suppress(ModelError):
        return open_encoder(WHISPER)
    return None


@lru_cache(len(MODELS))
def _opened(name: str, path: Path, modified: int) -> Encoder:
    return Encoder(name, open_model(path, threads=2))
