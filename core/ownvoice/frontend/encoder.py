"""Running the pretrained encoders on a few seconds of speech."""

import numpy as np

from ownvoice.arrays import TINY, Floats
from ownvoice.dsp.samples import HOP
from ownvoice.models.encoders import WAV2VEC2, WHISPER
from ownvoice.models.runtime import open_model, whisper_features

STEP = 4  # Frames of 10 ms in one step of the encoding. Finer steps find phrases no better.
FEATURES = 768 + 512
_WINDOW = 400


class Encoder:
    """Safe to use from several threads."""

    def __init__(self, *, threads: int = 2) -> None:
        self._wav2vec2, self._whisper = (open_model(model.path, threads) for model in (WAV2VEC2, WHISPER))

    def encode(self, samples: Floats) -> Floats:
        """(steps, FEATURES) from a whole number of steps of sound, at a speech level of 1."""
        standard = np.pad((samples - samples.mean()) / (samples.std() + TINY), (_WINDOW - 2 * HOP) // 2)
        features = np.hstack(
            [
                self._wav2vec2.run(None, {"input": standard[None, None]})[0],
                whisper_features(self._whisper, samples),
            ]
        )
        return np.asarray(features.reshape(-1, STEP // 2, FEATURES).mean(axis=1), dtype=np.float16)
