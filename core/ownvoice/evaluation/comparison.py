"""Comparing methods by cross-validation: a text is converted with a dictionary that has no take of it."""

import time
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ownvoice.arrays import TINY, Floats, Ints, evenly, join_rows
from ownvoice.dsp.samples import HOP, RATE
from ownvoice.dsp.vocoder import PitchRange, reduce_envelope, track_pitch, world_envelope
from ownvoice.errors import AudioError, SettingsError, VoiceError
from ownvoice.evaluation.measures import mel_cepstral_distortion, sdir
from ownvoice.frontend.encoder import phonetic_encoder
from ownvoice.frontend.stream import analyse_recording
from ownvoice.nmf.dictionary import index_dictionary
from ownvoice.nmf.estimator import Estimator
from ownvoice.nmf.method import Materials, Method
from ownvoice.nmf.registry import ANY_SPEECH_METHODS, make_method
from ownvoice.progress import Progress, ignore_progress, tracked
from ownvoice.settings import Settings
from ownvoice.speaker.build import analyse_pairs
from ownvoice.speaker.dictionary import align_analysed
from ownvoice.speaker.exemplars import AlignedPair
from ownvoice.synthesis.any_speech import convert_speech
from ownvoice.text.language import load_language
from ownvoice.voice.folder import Voice

UNCONVERTED = "input"
_NOISE_LEAD_FRAMES = 50  # Noise alone, as before a press, for the noise dictionary.

MethodMaker = Callable[[Materials], Method]


@dataclass(frozen=True)
class Trial:
    """How to test."""

    timbre: str = "helper"  # Distances are to the helper's take, so this is the timbre that can close them.
    literal: bool = False
    folds: int = 4
    most_takes: int = 40
    noise: Floats | None = None  # Mixed into every tested take, at `snr` dB.
    snr: float = 15.0


@dataclass(frozen=True)
class Score:
    method: str
    sdir: float  # dB; higher is better, and the input has 0.
    mcd: float  # dB; lower is better.
    category_accuracy: float | None  # The share of speech frames given the aligned helper's category.
    time: float  # Seconds to convert a second of speech.


@dataclass(frozen=True)
class Comparison:
    timbre: str
    literal: bool
    folds: int
    takes: int
    scores: tuple[Score, ...]


@dataclass(frozen=True)
class _Frames:
    envelope: Floats
    category: Ints


def named_methods(names: Sequence[str] = ANY_SPEECH_METHODS) -> dict[str, MethodMaker]:
    def maker(name: str) -> MethodMaker:
        return lambda materials: make_method(replace(materials, settings=replace(materials.settings, method=name)))

    return {name: maker(name) for name in names}


def compare_methods(
    voice: Voice,
    trial: Trial | None = None,
    methods: Mapping[str, MethodMaker] | None = None,
    *,
    progress: Progress = ignore_progress,
) -> Comparison:
    """Each method's output, and the unconverted input, against the helper's take of the same text."""
    trial, methods, voice = trial or Trial(), methods or named_methods(), voice.for_converting()
    if trial.folds < 2 or trial.most_takes < 1:
        raise SettingsError(f"expected at least 2 folds and 1 take, got {trial.folds} and {trial.most_takes}")
    settings, language = Settings(timbre=trial.timbre, literal=trial.literal), load_language(voice.manifest.language)
    pairs, _ = analyse_pairs(voice, progress)
    texts, numbers = np.unique([pair.takes.speaker.text for pair in pairs], return_inverse=True)
    if len(texts) < 2:
        raise VoiceError("comparing methods needs pairs of at least two different texts")
    fold_of, aligned = numbers % trial.folds, align_analysed(pairs)
    # With few takes to test, they come from few folds: each fold costs a dictionary and its methods' training.
    tested = (
        np.argsort(fold_of, kind="stable")[: trial.most_takes]
        if trial.literal
        else evenly(len(pairs), trial.most_takes)
    )
    frames: dict[str, list[_Frames]] = defaultdict(list)
    truth, seconds = [], dict.fromkeys([UNCONVERTED, *methods], 0.0)
    for fold in tracked(np.unique(fold_of[tested]).tolist(), "Comparing methods", progress):
        dictionary = index_dictionary(
            [pair for pair, other in zip(pairs, fold_of, strict=True) if other != fold], language, ""
        )
        held_out = [
            (aligned[row], *_input(voice.read_take(pairs[row].takes.speaker), aligned[row], trial))
            for row in tested[fold_of[tested] == fold]
        ]
        for pair, samples, rows in held_out:
            speech = pair.speaker.speech
            truth.append(
                _Frames(
                    pair.helper.vocoder.envelope[pair.helper_frames()[speech]],
                    language.category_of[pair.speaker_phonemes()[speech]],
                )
            )
            frames[UNCONVERTED].append(_Frames(_envelope(samples)[rows], rows))
            seconds[UNCONVERTED] += len(samples) / RATE
        for name, make in methods.items():
            method = make(Materials(voice, dictionary, settings, keep_training=False))
            encoders = [encoder] if method.reads_phonetic and (encoder := phonetic_encoder()) else []
            for _, samples, rows in held_out:
                progress("Comparing methods", fold, trial.folds)
                started = time.perf_counter()
                utterance = analyse_recording(samples, encoders=encoders)
                estimate = Estimator(method, settings).estimate(utterance)
                speech_out, did = convert_speech(utterance, estimate, settings, dictionary)
                seconds[name] += time.perf_counter() - started
                frames[name].append(_Frames(_envelope(speech_out.samples)[rows], did.category[rows]))
    wanted, source = join_rows(truth), join_rows(frames[UNCONVERTED])

    def score(name: str) -> Score:
        got, converted = join_rows(frames[name]), name != UNCONVERTED
        return Score(
            name,
            sdir(source.envelope, got.envelope, wanted.envelope),
            mel_cepstral_distortion(got.envelope, wanted.envelope),
            float((got.category == wanted.category).mean()) if converted else None,
            seconds[name] / seconds[UNCONVERTED] if converted else 0.0,
        )

    return Comparison(trial.timbre, trial.literal, len(np.unique(fold_of)), len(tested), tuple(map(score, frames)))


def _input(take: Floats, pair: AlignedPair, trial: Trial) -> tuple[Floats, Ints]:
    """The take as it is to be converted, and which of its frames are the pair's speech."""
    rows = pair.speaker.first_frame + np.flatnonzero(pair.speaker.speech)
    if trial.noise is None:
        return take, rows
    if not trial.noise.any():
        raise AudioError("the noise recording is silent")
    speech_rms = take[rows[0] * HOP : rows[-1] * HOP].std()
    padded = np.pad(take, _NOISE_LEAD_FRAMES * HOP)
    noise = np.resize(np.roll(trial.noise, -len(take) * 7), len(padded))
    return padded + noise * np.float32(
        speech_rms / (noise.std() + TINY) * 10 ** (-trial.snr / 20)
    ), rows + _NOISE_LEAD_FRAMES


def _envelope(samples: Floats) -> Floats:
    return reduce_envelope(world_envelope(samples, track_pitch(samples, PitchRange())))
