"""Reading whatever people record with, and writing WAV and FLAC."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import soundfile

from ownvoice.arrays import Floats
from ownvoice.dsp.samples import MAX_SECONDS, RATE, WIDE_RATE, check_length, liveliness, resample, to_mono
from ownvoice.errors import AudioError
from ownvoice.files import MAKER, atomic_write

MAX_MEGABYTES = 500  # Ten minutes of 96 kHz stereo in 32 bits is 461.
_MOST_VALUES = 125_000_000  # As many, once decoded: a compressed file can hold far more than its size suggests.
_MOST_TRACKS = 8  # Screen recorders write up to six. Each is decoded, so this bounds the time.
_UNREADABLE = "it is damaged or not a sound file"

_Blocks = Iterator[tuple[Floats, int]]  # Each is (samples, channels), with its rate.


@dataclass(frozen=True)
class Recording:
    samples: Floats  # Mono float32.
    rate: int
    damaged: tuple[float, ...] = ()  # The times, in seconds, at which something that could not be decoded was skipped.


@dataclass(frozen=True)
class _Track:
    blocks: _Blocks
    damaged: list[float]  # It fills as the blocks are read.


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
            tracks = _decode_big_endian(file) if file.peek(4).startswith(b"RIFX") else _decode(file)
            found = [recording for track in tracks if len((recording := _gather(track, longest, rate)).samples)]
        if not found:
            raise AudioError("it holds no sound")
        return found[0] if len(found) == 1 else max(found, key=lambda recording: liveliness(recording.samples))
    except OSError as error:
        raise AudioError(f"cannot read {path}: {error.strerror}") from error
    except AudioError as error:
        raise AudioError(f"cannot read {path}: {error}") from error


def _gather(track: _Track, longest: int, rate: int | None) -> Recording:
    parts = [np.zeros(0, dtype=np.float32)]
    # A stream, such as a recorded call, may change its rate or its channels on the way.
    for (own_rate, _), run in groupby(
        _within_limits(track.blocks, longest), lambda block: (block[1], block[0].shape[1])
    ):
        rate = rate or (WIDE_RATE if own_rate > RATE else RATE)
        parts.append(resample(to_mono(np.concatenate([block for block, _ in run])), own_rate, rate))
    samples, rate = np.concatenate(parts), rate or RATE
    if track.damaged and not len(samples):
        raise AudioError(_UNREADABLE)
    return Recording(samples, rate, tuple(track.damaged))


def _within_limits(blocks: _Blocks, longest: int) -> _Blocks:
    seconds, values = Fraction(), 0
    for block, rate in blocks:
        seconds, values = seconds + Fraction(len(block), rate), values + block.size
        check_length(float(seconds), longest)
        if values > _MOST_VALUES:
            raise AudioError(f"decoded, it is larger than the limit of {MAX_MEGABYTES} MB")
        yield block, rate


def _decode(file: BinaryIO) -> Iterator[_Track]:
    """Each audio track. As in a player, a packet that cannot be decoded is skipped."""
    import av  # Slow to import, and the window opens without it.

    def opened() -> Any:
        file.seek(0)
        try:
            # Given an open file and no protocols, FFmpeg cannot follow a name or a playlist to the network.
            return av.open(file, "r", options={"protocol_whitelist": "none"}, metadata_errors="replace")
        except (av.FFmpegError, ValueError) as error:
            raise AudioError(_UNREADABLE) from error

    def blocks(container: Any, number: int, damaged: list[float]) -> _Blocks:
        seconds, packets = 0.0, container.demux(audio=number)
        planar = av.AudioResampler(format="fltp")
        while True:
            try:
                if (packet := next(packets, None)) is None:
                    return
                frames = [block for frame in packet.decode() for block in planar.resample(frame)]
            except (av.FFmpegError, ValueError):
                damaged += [seconds] * (seconds not in damaged[-1:])
                continue
            for frame in frames:
                seconds += frame.samples / frame.sample_rate
                yield frame.to_ndarray().T, frame.sample_rate

    for number in range(_MOST_TRACKS):
        with opened() as container:
            count, damaged = len(container.streams.audio), list[float]()
            if count:
                yield _Track(blocks(container, number, damaged), damaged)
        if number + 1 >= count:
            return


def _decode_big_endian(file: BinaryIO) -> Iterator[_Track]:
    try:
        with soundfile.SoundFile(file) as opened:
            blocks = opened.blocks(RATE, dtype="float32", always_2d=True)
            yield _Track(((block, opened.samplerate) for block in blocks), [])
    except soundfile.SoundFileError as error:
        raise AudioError(_UNREADABLE) from error


def encode_flac(samples: Floats, rate: int) -> bytes:
    """24-bit FLAC, which holds all that a microphone delivers."""
    buffer = io.BytesIO()
    soundfile.write(buffer, np.clip(samples, -1, 1), rate, format="FLAC", subtype="PCM_24")
    return buffer.getvalue()


def write_wav(path: Path | str, samples: Floats, rate: int = RATE) -> None:
    buffer = io.BytesIO()
    with soundfile.SoundFile(buffer, "w", rate, 1, "PCM_16", format="WAV") as wav:
        wav.software = MAKER
        wav.write(np.clip(samples, -1, 1))
    with atomic_write(Path(path), durable=False) as file:
        file.write(buffer.getvalue())
