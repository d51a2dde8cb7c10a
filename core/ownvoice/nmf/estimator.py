"""Estimating frames while the speaker is still talking, so that little is left to do when they stop."""

import copy
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import numpy as np
import soxr

from ownvoice.arrays import Complex, Floats, Mask, decibels, evenly, join_rows, take_rows
from ownvoice.dsp.endpoints import find_endpoints
from ownvoice.dsp.samples import HOP, RATE, check_length, check_rate, frame_count, to_mono
from ownvoice.dsp.spectra import BANDS, BINS, FFT_SIZE, mel_bands, segments, window_spectra
from ownvoice.nmf.method import Estimate, Heard, Method
from ownvoice.nmf.noise import noise_frames
from ownvoice.progress import ignore_progress, in_parallel, one_blas_thread
from ownvoice.speaker.features import FLOOR, SEGMENT

_LEAST_CHUNK, _MOST_CHUNK = 60, 400  # Frames estimated at once.
_CHUNKS_AT_ONCE = 2  # Each takes about 100 MB.
_PAST, _FUTURE = 60, 20  # Frames of context around a chunk.
_TOLERANCE_DB = 2.0
_LAST_NOISE_TOLERANCE_DB = 6.0  # Once the speaker has stopped, estimating again keeps their partner waiting.
_NOISE_ATOMS, _LITERAL_NOISE_ATOMS = 24, 110


@dataclass(frozen=True)
class Scene:
    """What is known of the utterance as a whole, so far."""

    speech: Mask
    level: float
    noise: Floats
    noise_spectra: Floats

    def resembles(self, other: "Scene", noise_db: float) -> bool:
        change = decibels(self._noise_power()) - decibels(other._noise_power())
        return bool(abs(20 * np.log10(self.level / other.level)) < _TOLERANCE_DB and np.abs(change).mean() < noise_db)

    def _noise_power(self) -> Floats:
        """The median, or one breath among the noise frames would have the whole utterance estimated again."""
        typical = np.median(self.noise, axis=0) if len(self.noise) else 0
        return np.asarray(typical**2 + FLOOR**2)


@dataclass(frozen=True)
class Listened:
    samples: Floats
    spectra: Complex
    bands: Floats
    speech: Mask
    level: float  # 0 if there was no speech, and then there is no estimate.
    estimate: Estimate | None


@dataclass(frozen=True)
class _Chunk:
    frames: range
    scene: Scene
    estimate: Estimate


class Listener:
    """A chunk is estimated with the level and noise known at the time, and again if those turn out different."""

    def __init__(self, method: Method, rate: int, *, denoise: bool, literal: bool) -> None:
        check_rate(rate)
        self._method = method
        self._noise_atoms = (_LITERAL_NOISE_ATOMS if literal else _NOISE_ATOMS) if denoise else 0
        self._rate = rate
        self._resampler = soxr.ResampleStream(rate, RATE, 1) if rate != RATE else None
        self._fed = 0
        self._samples = [np.zeros(0, dtype=np.float32)]
        self._unframed = np.zeros(FFT_SIZE // 2, dtype=np.float32)
        self._spectra = [np.zeros((0, BINS), dtype=np.complex64)]
        self._bands = [np.zeros((0, BANDS), dtype=np.float32)]
        self._framed = self._looked_at = 0
        self._chunks: list[_Chunk] = []
        self._whole: Listened | None = None

    def feed(self, block: Floats) -> None:
        self.take_in(block)
        self.catch_up()

    def take_in(self, block: Floats) -> Floats:
        """The quick half of `feed`. Returns the block as mono at the working rate."""
        block = to_mono(block)
        check_length((self._fed + len(block)) / self._rate)
        self._fed += len(block)
        block = self._resampler.resample_chunk(block) if self._resampler else block.copy()
        self._samples.append(block)
        self._frame(block)
        return block

    def catch_up(self) -> None:
        # Looking at the whole utterance costs more as it grows, so a long one is looked at less often.
        if self._framed - self._looked_at >= max(_LEAST_CHUNK, self._framed // 30):
            self._looked_at = self._framed
            self._estimate_up_to(self._framed - _FUTURE, self._scene())

    def finish(self) -> Listened:
        self._whole = self._whole or self._hear_out()
        return self._whole

    def _hear_out(self) -> Listened:
        tail = (
            self._resampler.resample_chunk(np.zeros(0, np.float32), last=True)
            if self._resampler
            else np.zeros(0, np.float32)
        )
        self._samples.append(tail)
        self._frame(np.pad(tail, (0, FFT_SIZE // 2)))
        samples, scene = _joined(self._samples), self._scene()
        self._estimate_up_to(frame_count(len(samples)), scene, _LAST_NOISE_TOLERANCE_DB)
        estimate = join_rows([chunk.estimate for chunk in self._chunks]) if scene.level else None
        return Listened(samples, _joined(self._spectra), _joined(self._bands), scene.speech, scene.level, estimate)

    @property
    def frames(self) -> int:
        return self._framed

    def speech_end(self) -> int:
        """The frame after the last speech so far, or 0."""
        return find_endpoints(_joined(self._bands)).span.stop if self._framed else 0

    def so_far(self) -> Listened:
        """What `finish` would give now, but more can still be fed."""
        self._looked_at = self._framed
        twin = copy.copy(self)
        twin._samples, twin._spectra, twin._bands = [*self._samples], [*self._spectra], [*self._bands]
        twin._chunks, twin._resampler = [*self._chunks], None
        return twin.finish()

    def _frame(self, block: Floats) -> None:
        self._unframed = np.concatenate([self._unframed, block])
        if len(self._unframed) >= FFT_SIZE:
            spectra = window_spectra(self._unframed)
            self._unframed = self._unframed[len(spectra) * HOP :]
            self._spectra.append(spectra)
            self._bands.append(mel_bands(spectra))
            self._framed += len(spectra)

    def _scene(self) -> Scene:
        bands = _joined(self._bands)
        endpoints = find_endpoints(bands)
        clear, gain = noise_frames(bands, endpoints.speech), 1 / (endpoints.level or 1)
        rows = evenly(len(clear), self._noise_atoms)
        noise_spectra = np.abs(_joined(self._spectra)[clear[rows]]) * gain
        return Scene(endpoints.speech, endpoints.level, segments(bands[clear], SEGMENT, rows) * gain, noise_spectra)

    def _estimate_up_to(self, stop: int, scene: Scene, noise_db: float = _TOLERANCE_DB) -> None:
        if not scene.level:
            return
        chunks = {chunk.frames: chunk for chunk in self._chunks}
        wanted = [frames for frames, chunk in chunks.items() if not chunk.scene.resembles(scene, noise_db)]
        wanted += _divided(self._chunks[-1].frames.stop if chunks else 0, stop)
        estimate = partial(self._estimate, _joined(self._samples), _joined(self._bands), scene)
        with one_blas_thread():
            fresh = in_parallel(estimate, wanted, "", ignore_progress, most=_CHUNKS_AT_ONCE)
        self._chunks = list((chunks | {chunk.frames: chunk for chunk in fresh}).values())

    def _estimate(self, samples: Floats, bands: Floats, scene: Scene, frames: range) -> _Chunk:
        start = max(0, frames.start - _PAST)
        bands = bands[start : frames.stop + _FUTURE] / scene.level
        samples = samples[start * HOP : (start + len(bands)) * HOP - 1] / scene.level
        estimate = self._method.estimate(Heard(samples, bands, scene.noise, scene.noise_spectra))
        return _Chunk(frames, scene, take_rows(estimate, slice(frames.start - start, frames.stop - start)))


def _divided(start: int, stop: int) -> list[range]:
    """Chunks of one length, so that the cores finish together."""
    edges = np.linspace(start, stop, 1 + max(0, -(-(stop - start) // _MOST_CHUNK))).round().astype(int)
    return [range(*ends) for ends in pairwise(edges.tolist())]


def _joined(blocks: list[Floats]) -> Floats:
    """The blocks as one array, which also replaces them so that the next call is free."""
    if len(blocks) > 1:
        blocks[:] = [np.concatenate(blocks)]
    return blocks[0]
