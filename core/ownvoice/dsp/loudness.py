"""One loudness for everything that Ownvoice says, with no clipping."""

import numpy as np

from ownvoice.arrays import TINY, Floats, neighbourhoods, smooth

SPEECH_LEVEL = 0.12  # The RMS of loud speech: about -18 dBFS.
_CEILING = 0.95  # Leaves room for the peaks that resampling adds.
_BLOCK = 80  # 5 ms: about one pitch period.
_RAMP_BLOCKS = 4  # A quicker change of gain would be heard as a click.


def limit(samples: Floats) -> Floats:
    """Turn the sound down smoothly, and only around peaks that would clip."""
    if not len(samples) or np.abs(samples).max() <= _CEILING:
        return samples
    peaks = np.abs(np.pad(samples, (0, -len(samples) % _BLOCK))).reshape(-1, _BLOCK).max(axis=1)
    # The minimum reaches one block further than the smoothing, so no gain exceeds what its block allows.
    allowed = neighbourhoods(np.minimum(1, _CEILING / (peaks + TINY)), _RAMP_BLOCKS + 1).min(axis=-1)
    gains = np.interp(np.arange(len(samples)), (np.arange(len(peaks)) + 0.5) * _BLOCK, smooth(allowed, _RAMP_BLOCKS))
    return np.asarray(samples * gains, dtype=np.float32)


def fade_ends(samples: Floats, length: int = _BLOCK) -> Floats:
    """Start and end at zero, so that playing it never clicks."""
    distance = np.minimum(np.arange(len(samples)), np.arange(len(samples))[::-1])
    return np.asarray(samples * np.minimum(distance / length, 1), dtype=np.float32)


def finish_sound(samples: Floats) -> Floats:
    """From a speech level of 1 to what is played."""
    return fade_ends(limit(samples * np.float32(SPEECH_LEVEL)))
