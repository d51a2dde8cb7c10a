"""WORLD analysis and synthesis, with envelopes kept as a few log values that are quick to mix."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pyworld
from numpy.lib.stride_tricks import sliding_window_view

from ownvoice.arrays import TINY, Floats, runs, unit_length, unit_sum
from ownvoice.dsp.samples import FRAMES_PER_SECOND, HOP, RATE
from ownvoice.dsp.spectra import interpolation, mel_spaced

ENVELOPE_POINTS = 80  # 23 Hz apart at the bottom and 240 Hz at the top: finer than any formant.
ENVELOPE_FREQUENCIES = mel_spaced(0, RATE / 2, ENVELOPE_POINTS)
WORLD_FFT_SIZE = 1024  # Three periods at 47 Hz, which is what the envelope is measured over.
_WORLD_FREQUENCIES = np.linspace(0, RATE / 2, WORLD_FFT_SIZE // 2 + 1)
_POINTS_TO_WORLD = interpolation(ENVELOPE_FREQUENCIES, _WORLD_FREQUENCIES)
_WORLD_TO_POINTS = np.linalg.pinv(_POINTS_TO_WORLD)
_POINT_WIDTHS = unit_sum(_POINTS_TO_WORLD.sum(axis=1))
_FRAME_MS = 1000 / FRAMES_PER_SECOND
_LEAST_PERIODICITY = 0.4  # A correlation. Higher would unvoice rough voices, and lower would voice whispers.
_RINGING_SAMPLES = RATE // 200  # A formant has died away after 5 ms, so what repeats later is the voice.
_CORRELATED_SAMPLES = 320  # One period of the deepest voice.
_LEAST_SURVEYED_FRAMES = 20  # One syllable.


@dataclass(frozen=True)
class PitchRange:
    """Where to look for one person's F0, in Hz."""

    low: float = 68.0  # Above mains hum, which would otherwise pass for a deep voice.
    high: float = 650.0


ANY_VOICE = PitchRange(48.0, 800.0)  # From creak to a small child. Trust it only in loud frames, where hum is drowned.


@dataclass(frozen=True)
class VocoderFrames:
    f0: Floats  # (frames,) in Hz; 0 where unvoiced.
    envelope: Floats  # (frames, ENVELOPE_POINTS): the natural log of the magnitude.
    aperiodicity: Floats  # (frames,) in dB at 3 kHz, WORLD's one band at this rate; 0 is pure noise.


def track_pitch(samples: Floats, pitch_range: PitchRange) -> Floats:
    """F0 of each frame in Hz, 0 where unvoiced."""
    signal = _for_world(samples)
    rough, times = pyworld.dio(
        signal, RATE, pitch_range.low, pitch_range.high, frame_period=_FRAME_MS, speed=2, allowed_range=0.15
    )
    f0 = np.asarray(pyworld.stonemask(signal, rough, times, RATE), dtype=np.float32)
    # DIO also finds a pitch in noise that a formant has shaped, such as a whisper.
    periodicity = _periodicity(samples, f0)
    for start, stop in runs(f0 > 0):
        f0[start:stop] *= np.median(periodicity[start:stop]) >= _LEAST_PERIODICITY
    return f0


def _periodicity(samples: Floats, f0: Floats) -> Floats:
    """In each voiced frame, the correlation of the waveform with itself a whole number of periods later."""
    voiced, periodicity = np.flatnonzero(f0), np.zeros(len(f0), dtype=np.float32)
    period = RATE / f0[voiced]
    lag = (period * np.ceil(_RINGING_SAMPLES / period)).round().astype(int)
    windows = sliding_window_view(np.pad(samples, WORLD_FFT_SIZE), _CORRELATED_SAMPLES)
    first = WORLD_FFT_SIZE + voiced * HOP - (_CORRELATED_SAMPLES + lag) // 2
    periodicity[voiced] = (unit_length(windows[first]) * unit_length(windows[first + lag])).sum(axis=1)
    return periodicity


def find_pitch_range(tracks: Iterable[Floats]) -> PitchRange:
    """One person's range, from F0 tracked over `ANY_VOICE` in their loud frames.

    It stops short of the octaves, where creak and the tracker's errors lie, and the median ignores them too.
    """
    f0 = np.concatenate([np.zeros(0), *tracks])
    if np.count_nonzero(f0) < _LEAST_SURVEYED_FRAMES:
        return PitchRange()
    middle = float(np.median(f0[f0 > 0]))
    return PitchRange(max(ANY_VOICE.low, 0.58 * middle), min(ANY_VOICE.high, 1.95 * middle))


def world_envelope(samples: Floats, f0: Floats) -> Floats:
    """The spectral envelope's magnitude in WORLD's own 513 bins."""
    power = pyworld.cheaptrick(_for_world(samples), _for_world(f0), _times(f0), RATE, fft_size=WORLD_FFT_SIZE)
    return np.asarray(np.sqrt(power), dtype=np.float32)


def reduce_envelope(magnitudes: Floats) -> Floats:
    """From 513 magnitudes a frame to ENVELOPE_POINTS logs."""
    return np.asarray(np.log(magnitudes + TINY) @ _WORLD_TO_POINTS)


def expand_envelope(envelope: Floats) -> Floats:
    """From ENVELOPE_POINTS logs a frame to 513 magnitudes."""
    return np.asarray(np.exp(envelope @ _POINTS_TO_WORLD))


def envelope_level(envelope: Floats) -> Floats:
    """The log of the RMS with which each frame would be synthesised."""
    return np.asarray(0.5 * np.log(np.exp(2 * envelope) @ _POINT_WIDTHS + TINY))


def measure_aperiodicity(samples: Floats, f0: Floats) -> Floats:
    full = pyworld.d4c(_for_world(samples), _for_world(f0), _times(f0), RATE, fft_size=WORLD_FFT_SIZE)
    return np.asarray(pyworld.code_aperiodicity(full, RATE)[:, 0], dtype=np.float32)


def analyse(samples: Floats, pitch_range: PitchRange, *, quick: bool = False) -> VocoderFrames:
    """`quick` leaves out the aperiodicity, which takes more than half of the time."""
    f0 = track_pitch(samples, pitch_range)
    if quick:
        return VocoderFrames(f0, reduce_envelope(world_envelope(samples, f0)), np.zeros_like(f0))
    aperiodicity = measure_aperiodicity(samples, f0)
    # D4C marks as pure noise the frames that DIO voiced by mistake.
    f0 = np.where(aperiodicity < -0.01, f0, np.float32(0))
    return VocoderFrames(f0, reduce_envelope(world_envelope(samples, f0)), aperiodicity)


def synthesise(frames: VocoderFrames) -> Floats:
    """HOP samples for each frame."""
    # WORLD takes anything above -0.5 dB for an unvoiced frame.
    coded = np.where(frames.f0 > 0, np.minimum(frames.aperiodicity, -1), 0)[:, None]
    aperiodicity = pyworld.decode_aperiodicity(_for_world(coded), RATE, WORLD_FFT_SIZE)
    power = _for_world(expand_envelope(frames.envelope)) ** 2 + TINY
    return np.asarray(pyworld.synthesize(_for_world(frames.f0), power, aperiodicity, RATE, _FRAME_MS), np.float32)


def _for_world(values: Floats) -> Floats:
    return np.ascontiguousarray(values, dtype=np.float64)


def _times(f0: Floats) -> Floats:
    return np.arange(len(f0)) / FRAMES_PER_SECOND
