"""The working form of sound: mono float32 at 16 kHz, in frames 10 ms apart."""

import numpy as np
import soxr

from ownvoice.arrays import Floats
from ownvoice.errors import AudioError

RATE = 16000
WIDE_RATE = 24000  # Of what is played. "s", "sh" and "f" differ up to about 11 kHz.
HOP = 160
FRAMES_PER_SECOND = RATE // HOP
MAX_SECONDS = 600  # Bounds the memory of converting.
MAX_TAKE_SECONDS = 60  # Aligning a pair costs the product of its lengths.
LOWEST_RATE, HIGHEST_RATE = 4000, 768000  # Far beyond those of telephones and of studios.


def frame_count(sample_count: int, rate: int = RATE) -> int:
    """Frame i is centred on sample i * HOP, as in WORLD."""
    return sample_count * FRAMES_PER_SECOND // rate + 1


def check_rate(rate: float) -> None:
    if not LOWEST_RATE <= rate <= HIGHEST_RATE:
        raise AudioError(f"expected a sample rate from {LOWEST_RATE} to {HIGHEST_RATE} Hz, got {rate}")


def check_length(seconds: float, longest: int = MAX_SECONDS) -> None:
    if seconds > longest:
        limit = f"{longest // 60} minutes" if longest >= 120 else f"{longest} seconds"
        raise AudioError(f"the recording is longer than the limit of {limit}")


def to_mono(samples: Floats) -> Floats:
    """Float32 samples from (samples,) or (samples, channels), floating point or integer.

    The liveliest channel is taken: a mean would halve a lone live channel and cancel inverted ones.
    """
    samples = np.asarray(samples)
    if samples.ndim not in (1, 2) or samples.dtype.kind not in "fiu":
        raise AudioError(
            f"expected numbers shaped (samples,) or (samples, channels), got {samples.dtype} {samples.shape}"
        )
    if samples.dtype.kind in "iu":
        limits = np.iinfo(samples.dtype)
        half = (limits.max - limits.min + 1) / 2
        samples = (samples.astype(np.float32) - (limits.min + half)) / half
    if not np.isfinite(samples).all():
        raise AudioError("the recording holds values that are not finite numbers")
    if samples.ndim == 2:
        samples = max(samples.T, key=liveliness) if samples.size else samples.ravel()
    return np.ascontiguousarray(samples, dtype=np.float32)


def liveliness(samples: Floats) -> float:
    """How far the power above the lowest frequencies comes and goes, as it does in speech and not in hum or hiss."""
    change = np.diff(samples, prepend=samples[:1]).astype(np.float32)
    size = min(len(change), 4096)  # Several cycles of mains hum at any usual rate.
    power = change[: len(change) // size * size].reshape(-1, size) ** 2 @ np.hanning(size) / size
    return float(np.ptp(power) + 1e-3 * power.mean())  # Among steady channels, the loudest.


def resample(samples: Floats, rate: float, new_rate: float = RATE) -> Floats:
    check_rate(rate)
    return samples if rate == new_rate else np.asarray(soxr.resample(samples, rate, new_rate))
