"""The descriptions of a frame that matching uses. All start from mel bands at a speech level of 1."""

import numpy as np

from ownvoice.arrays import Floats, Ints
from ownvoice.dsp.spectra import cepstra, segments

SEGMENT = (-4, -2, 0, 2, 4)  # Five frames as in the papers, spread over 100 ms to hold a transition.
CONTEXT = (-10, -6, -3, -1, 0, 1, 3, 6, 10)  # Closer near the middle, where the phoneme itself is.
FLOOR = 0.03  # Detail below this belongs to the room, not the speaker.
_CEPSTRA = 24  # As is usual at 16 kHz.
_PHONETIC_WEIGHT = 1.5  # Against the cepstra. The larger side is shrunk less when the keys are fitted.


def segment_features(bands: Floats, rows: Ints | None = None) -> Floats:
    """Five frames of magnitudes, in which sounds add: what NMF explains."""
    return segments(bands + FLOOR, SEGMENT, rows)


def context_features(bands: Floats, phonetic: Floats, rows: Ints) -> Floats:
    """Cepstra across 200 ms and the rows' reduced `phonetic` features, which tell phonemes apart: the keys' source."""
    return np.hstack([segments(cepstra(np.log(bands + FLOOR), _CEPSTRA), CONTEXT, rows), phonetic * _PHONETIC_WEIGHT])


def helper_features(bands: Floats, rows: Ints) -> Floats:
    """What the keys are to predict."""
    return segments(cepstra(np.log(bands + FLOOR), 16), (-3, 0, 3), rows)
