"""The feature vectors that templates are matched on: both encoders' features of the speech, without its pauses."""

from collections.abc import Sequence

import numpy as np

from ownvoice.arrays import Mask, widen
from ownvoice.dsp.samples import FRAMES_PER_SECOND
from ownvoice.frontend.encoder import STRIDE, Encoder
from ownvoice.frontend.utterance import Encoding
from ownvoice.speaker.analysis import encode_take
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import Take

POOLED_FRAMES = 4  # In one vector. Finer ones find phrases no better.
LONGEST_SPEECH_SECONDS = 40  # More than this is no phrase, nor a row of them.
NOTHING = Encoding(np.zeros(0, dtype=np.int32), np.zeros((0, 512 + 768), dtype=np.float16))


def speech_vectors(encodings: Sequence[Encoding], speech: Mask) -> Encoding:
    if not 0 < speech.sum() <= LONGEST_SPEECH_SECONDS * FRAMES_PER_SECOND:
        return NOTHING
    frames = np.flatnonzero(widen(speech, POOLED_FRAMES))[::POOLED_FRAMES].astype(np.int32)
    pooled = [(encoding.at(frames) + encoding.at(frames + STRIDE)) / 2 for encoding in encodings]
    return Encoding(frames + STRIDE, np.hstack(pooled).astype(np.float16))


def take_vectors(voice: Voice, take: Take, encoders: Sequence[Encoder]) -> Encoding:
    encoded = [encode_take(voice, take, encoder) for encoder in encoders]
    return speech_vectors([each.encoding for each in encoded], encoded[0].speech)
