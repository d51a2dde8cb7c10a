"""Running a method over an utterance chunk by chunk, so that little is left to do when the speaker stops."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ownvoice.arrays import Floats, decibels, evenly, join_rows, take_rows
from ownvoice.dsp.samples import HOP
from ownvoice.dsp.spectra import segments
from ownvoice.frontend.utterance import Utterance
from ownvoice.models.encoders import WHISPER
from ownvoice.nmf.method import Estimate, Method, Observation
from ownvoice.nmf.noise import noise_frames
from ownvoice.progress import ignore_progress, in_parallel, one_blas_thread
from ownvoice.settings import Settings
from ownvoice.speaker.features import FLOOR, SEGMENT


@dataclass(frozen=True)
class EstimatorOptions:
    context: int = 20  # Frames on each side of a chunk: as far as the features and their smoothing reach.
    at_once: int = 2  # Chunks, each of which takes about 100 MB.
    level_db: float = 2.0  # A chunk is estimated again if the level turns out this different,
    noise_db: float = 2.0  # or the noise,
    last_noise_db: float = 6.0  # but once the speaker has stopped, estimating again keeps their partner waiting.
    noise_atoms: int = 24  # Trades time against how varied a background can be explained.
    literal_noise_atoms: int = 110  # As in the 2013 paper.


ESTIMATOR = EstimatorOptions()


@dataclass(frozen=True)
class _Background:
    """What is known of the utterance as a whole, so far."""

    level: float
    noise: Floats
    noise_spectra: Floats

    def resembles(self, other: "_Background", noise_db: float) -> bool:
        louder, noisier = 20 * np.log10(self.level / other.level), self._noise_db() - other._noise_db()
        return bool(abs(louder) < ESTIMATOR.level_db and np.abs(noisier).mean() < noise_db)

    def _noise_db(self) -> Floats:
        """The median, or one breath among the noise frames would have the whole utterance estimated again."""
        return decibels(np.asarray((np.median(self.noise, axis=0) if len(self.noise) else 0) ** 2 + FLOOR**2))


class Estimator:
    """For one utterance. Long pauses hold nothing to convert, and are passed over."""

    def __init__(self, method: Method, settings: Settings) -> None:
        self._method = method
        atoms = ESTIMATOR.literal_noise_atoms if settings.literal else ESTIMATOR.noise_atoms
        self._noise_atoms = atoms * settings.denoise
        self._done: dict[range, tuple[_Background, Estimate]] = {}

    def advance(self, utterance: Utterance, noise_db: float = ESTIMATOR.noise_db) -> None:
        """Do early some of the work of `estimate`."""
        if not utterance.chunks:
            return
        background, done = self._background(utterance), self._done
        chunks = _inside(utterance)
        stale = [chunk for chunk in chunks if chunk not in done or not done[chunk][0].resembles(background, noise_db)]
        with one_blas_thread():
            work = partial(self._estimate, utterance, background)
            fresh = in_parallel(work, stale, "", ignore_progress, most=ESTIMATOR.at_once)
        done |= {chunk: (background, estimate) for chunk, estimate in zip(stale, fresh, strict=True)}
        self._done = {chunk: done[chunk] for chunk in chunks}

    def estimate(self, utterance: Utterance) -> Estimate | None:
        """A row for every frame, or None if there is no speech."""
        if not utterance.chunks:
            return None
        self.advance(utterance, ESTIMATOR.last_noise_db)
        frames, rows = np.unique(np.concatenate([*self._done]), return_index=True)
        wanted = np.arange(len(utterance.speech))
        nearest = np.interp(wanted, frames, np.arange(len(frames))).round().astype(np.intp)
        whole = take_rows(join_rows([estimate for _, estimate in self._done.values()]), rows[nearest])
        passed_over = frames[nearest] != wanted
        if not (margins := ~passed_over & ~utterance.speech).any():
            return whole
        usual = np.median(whole.speech_share[margins], axis=0)
        return replace(whole, speech_share=np.where(passed_over[:, None], usual, whole.speech_share))

    def _background(self, utterance: Utterance) -> _Background:
        clear = noise_frames(utterance.bands, utterance.speech)
        rows, level = evenly(len(clear), self._noise_atoms), utterance.level
        noise = segments(utterance.bands[clear], SEGMENT, rows)
        return _Background(level, noise / level, np.abs(utterance.spectra[clear[rows]]) / level)

    def _estimate(self, utterance: Utterance, background: _Background, chunk: range) -> Estimate:
        start = max(0, chunk.start - ESTIMATOR.context)
        bands = utterance.bands[start : chunk.stop + ESTIMATOR.context] / background.level
        samples = utterance.samples[start * HOP : (start + len(bands)) * HOP - 1] / background.level
        phonetic = utterance.encoding(WHISPER.name).at(start + np.arange(len(bands)))
        observation = Observation(samples, bands, phonetic, background.noise, background.noise_spectra)
        return take_rows(self._method.estimate(observation), slice(chunk.start - start, chunk.stop - start))


def _inside(utterance: Utterance) -> list[range]:
    return [range(max(chunk.start, 0), min(chunk.stop, len(utterance.speech))) for chunk in utterance.chunks]
