"""Reading whatever people record with, and writing WAV and FLAC."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from pathlib import Path
from typing import BinaryIO

import numpy as np
import soundfile

from ownvoice.arrays import Floats
from ownvoice.dsp.samples import MAX_SECONDS, RATE, WIDE_RATE, check_length, resample, to_mono
from ownvoice.errors import AudioError
from ownvoice.files import atomic_write

MAX_MEGABYTES = 500  # Ten minutes of 96 kHz stereo in 32 bits is 461.
_MOST_VALUES = 125_000_000  # As many, once decoded: a compressed file can hold far more than its size suggests.
_UNREADABLE = "it is damaged or not a sound file"

_Blocks = Iterator[tuple[Floats, int]]  # Each is (samples, channels), with its rate.


@dataclass(frozen=True)
class Recording:
    samples: Floats  # Mono float32.
    rate: int


def read_audio(path: Path | str, *, longest: int = MAX_SECONDS, rate: int = RATE) -> Floats:
    """Any sound file of up to `longest` seconds, as mono float32 at `rate`."""
    return read_recording(path, longest=longest, rate=rate).samples


def read_recording(path: Path | str, *, longest: int = MAX_SECONDS, rate: int | None = None) -> Recording:
    """The same, but by default with all of the band that is of use."""
    try:
        if Path(path).stat().st_size > MAX_MEGABYTES * 1_000_000:
            raise AudioError(f"it is larger than the limit of {MAX_MEGABYTES} MB")
        with Path(path).open("rb") as file:
            # Big-endian WAV is the one form that FFmpeg does not read in full.
            decode = _decode_big_endian if file.peek(4).startswith(b"RIFX") else _decode
            # A stream, such as a recorded call, may change its rate or its channels on the way.
            forms = groupby(_within_limits(decode(file), longest), lambda block: (block[1], block[0].shape[1]))
            parts = []
            for (own_rate, _), run in forms:
                rate = rate or (WIDE_RATE if own_rate > RATE else RATE)
                parts.append(resample(to_mono(np.concatenate([block for block, _ in run])), own_rate, rate))
        if not rate or not any(map(len, parts)):
            raise AudioError("it holds no sound")
        return Recording(np.concatenate(parts), rate)
    except OSError as error:
        raise AudioError(f"cannot read {path}: {error.strerror}") from error
    except AudioError as error:
        raise AudioError(f"cannot read {path}: {error}") from error


def _within_limits(blocks: _Blocks, longest: int) -> _Blocks:
    seconds, values = Fraction(), 0
    for sound, rate in blocks:
        seconds, values = seconds + Fraction(len(sound), rate), values + sound.size
        check_length(float(seconds), longest)
        if values > _MOST_VALUES:
            raise AudioError(f"decoded, it is larger than the limit of {MAX_MEGABYTES} MB")
        yield sound, rate


def _decode(file: BinaryIO) -> _Blocks:
    import av  # Slow to import, and the window opens without it.

    try:
        # Given an open file and no protocols, FFmpeg cannot follow a name or a playlist to the network.
        with av.open(file, "r", options={"protocol_whitelist": "none"}) as container:
            planar = av.AudioResampler(format="fltp")
            for frame in container.decode(audio=0) if container.streams.audio else ():
                yield from ((block.to_ndarray().T, block.sample_rate) for block in planar.resample(frame))
    except (av.FFmpegError, ValueError) as error:
        raise AudioError(_UNREADABLE) from error


def _decode_big_endian(file: BinaryIO) -> _Blocks:
    try:
        with soundfile.SoundFile(file) as sound:
            yield from ((block, sound.samplerate) for block in sound.blocks(RATE, dtype="float32", always_2d=True))
    except soundfile.SoundFileError as error:
        raise AudioError(_UNREADABLE) from error


def encode_flac(samples: Floats, rate: int) -> bytes:
    """24-bit FLAC, which holds all that a microphone delivers."""
    buffer = io.BytesIO()
    soundfile.write(buffer, np.clip(samples, -1, 1), rate, format="FLAC", subtype="PCM_24")
    return buffer.getvalue()


def write_wav(path: Path | str, samples: Floats, rate: int = RATE) -> None:
    buffer = io.BytesIO()
    soundfile.write(buffer, np.clip(samples, -1, 1), rate, format="WAV", subtype="PCM_16")
    with atomic_write(Path(path), durable=False) as file:
        file.write(buffer.getvalue())
