"""How well this speaker is recognised, on takes held out, and what more recording would bring."""

from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from ownvoice.dsp.samples import FRAMES_PER_SECOND
from ownvoice.errors import AudioError
from ownvoice.frontend.encoder import open_encoder
from ownvoice.models.encoders import WHISPER, models_ready
from ownvoice.models.whisper import installed_size
from ownvoice.progress import Progress, ignore_progress
from ownvoice.recognition.adapters import read_adapted
from ownvoice.recognition.confidence import has_enough_takes
from ownvoice.recognition.errors import word_error_rate
from ownvoice.recognition.trials import Outcome, run_trials
from ownvoice.speaker.analysis import encode_take
from ownvoice.voice.folder import Voice

_LEAST_FOR_FORECAST = 8  # Tested takes. With fewer, one lucky word would swing it.
_FIRST_GAIN_SECONDS = 30.0  # Where the learning curve starts to fall. It is assumed, not measured.


@dataclass(frozen=True)
class Case:
    take: str
    text: str  # What was meant.
    stock: str  # What Whisper writes as published.
    candidates: tuple[str, ...]
    sure: bool
    certain: bool  # Hands-free would have spoken the first.
    check: bool
    unlisted: Outcome  # The same, had the text been on no list.


@dataclass(frozen=True)
class RecognitionAccuracy:
    """Errors are mean word error rates from 0 to 1, with the list's help left out. None is unknown."""

    cases: tuple[Case, ...]
    model: str
    adapted: bool
    phrases: int
    hands_free_ready: bool
    speech_seconds: float
    stock_error: float
    error: float
    error_with_double: float | None  # A rough forecast, for twice as much speech.


def recognition_accuracy(voice: Voice, progress: Progress = ignore_progress) -> RecognitionAccuracy | None:
    """None without the pretrained models, or with no take of the speaker's. The voice is not changed."""
    voice, size, manifest = voice.for_converting(), installed_size(), voice.manifest
    if not size or not models_ready() or not (trials := run_trials(voice, progress)):
        return None
    firsts = [(trial.text, trial.stock, next(iter(trial.unlisted.candidates), "")) for trial in trials]
    rates = [[word_error_rate(meant, text, manifest.language) for text in texts] for meant, *texts in firsts]
    stock, error = np.mean(rates, axis=0).tolist()
    adapted, seconds = bool(read_adapted(voice, size).weights.size), _speech_seconds(voice)
    return RecognitionAccuracy(
        tuple(
            Case(t.take, t.text, t.stock, t.offered.candidates, t.offered.sure, t.offered.certain, t.check, t.unlisted)
            for t in trials
        ),
        size.name,
        adapted,
        sum(entry.phrase for entry in manifest.entries),
        has_enough_takes(manifest),
        seconds,
        stock,
        error,
        forecast(stock, error, seconds) if adapted and len(trials) >= _LEAST_FOR_FORECAST else None,
    )


def forecast(stock_error: float, error: float, seconds: float) -> float | None:
    """The error with twice the speech, on a power law through the errors with no speech and with `seconds` of it."""
    if not 0 < error < stock_error:
        return None
    now, then = (np.log1p(amount / _FIRST_GAIN_SECONDS) for amount in (seconds, 2 * seconds))
    return float(stock_error * (error / stock_error) ** (then / now))


def _speech_seconds(voice: Voice) -> float:
    frames, encoder = 0, open_encoder(WHISPER)
    for take in voice.manifest.usable_takes("speaker"):
        with suppress(AudioError):
            frames += int(encode_take(voice, take, encoder).speech.sum())
    return frames / FRAMES_PER_SECOND
