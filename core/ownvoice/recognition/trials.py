"""Testing the recogniser on the speaker's own takes that it has not learnt from."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass, replace

import msgspec
import numpy as np

from ownvoice.errors import AudioError
from ownvoice.frontend.encoder import open_encoder
from ownvoice.frontend.stream import analyse_recording
from ownvoice.models.encoders import MODELS
from ownvoice.models.whisper import Size, installed_size
from ownvoice.progress import Progress, tracked
from ownvoice.recognition.adapters import Adapted, held_out_takes, read_adapted, stored_name
from ownvoice.recognition.build import fingerprint, train_phoneme_model
from ownvoice.recognition.confidence import evidence
from ownvoice.recognition.decoder import open_whisper
from ownvoice.recognition.decoding import Decoding
from ownvoice.recognition.errors import word_error_rate
from ownvoice.recognition.interpretation import Interpretation, speaker_model
from ownvoice.recognition.pronunciation import pronounce
from ownvoice.speaker.analysis import encode_take
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import Manifest, Take


@dataclass(frozen=True)
class Outcome:
    candidates: tuple[str, ...]
    right: bool  # Of the first.
    evidence: float
    sure: bool
    certain: bool


@dataclass(frozen=True)
class Trial:
    take: str
    text: str  # What was meant.
    check: bool  # A check take, which nothing ever learns from. The others are held out for the test.
    stock: str  # What Whisper writes as published, with no list.
    offered: Outcome
    unlisted: Outcome  # Had its text been on no list.


@dataclass(frozen=True)
class HeldOutErrors:
    """Mean word error rates from 0 to 1, each take counting once."""

    stock: float
    first: float
    best: float  # Of the three choices.


@dataclass(frozen=True)
class _Stored:
    json: str


def run_trials(voice: Voice, progress: Progress) -> tuple[Trial, ...]:
    """They are kept, and run again when the adapter, the phrases or the takes have changed."""
    if not (size := installed_size()):
        return ()
    manifest, adapted = voice.manifest, read_adapted(voice, size)
    held_out = [take for take in held_out_takes(manifest) if not adapted.has_met(take)]
    checks = [take for take in manifest.takes if (take.role, take.purpose) == ("speaker", "check")]
    takes = [*{take.text: take for take in held_out}.values(), *checks]
    takes = [take for take in takes if take.id not in manifest.corrections.excluded]
    phrases = [entry.text for entry in manifest.entries if entry.phrase]
    name = _name(size, adapted, fingerprint(manifest), takes, phrases)
    if not (stored := voice.kept(name, _Stored)):
        without = replace(manifest, takes=tuple(take for take in manifest.takes if take not in held_out))
        stored = _Stored(msgspec.json.encode(_try(voice, without, takes, progress)).decode())
        for place in (name, _name(size, adapted)):
            voice.keep(place, stored)
    return msgspec.json.decode(stored.json, type=tuple[Trial, ...])


def stored_trials(voice: Voice) -> tuple[Trial, ...]:
    """Some that were run on the present adapter, if any were, though the phrases may have changed since."""
    size = installed_size()
    stored = size and voice.kept(_name(size, read_adapted(voice, size)), _Stored)
    return msgspec.json.decode(stored.json, type=tuple[Trial, ...]) if stored else ()


def held_out_errors(voice: Voice) -> HeldOutErrors | None:
    """From `stored_trials`, so it decodes nothing."""
    language = voice.manifest.language
    rows = [
        [word_error_rate(trial.text, text, language) for text in (trial.stock, *(trial.offered.candidates or [""]))]
        for trial in stored_trials(voice)
    ]
    return HeldOutErrors(*np.mean([(*row[:2], min(row[1:])) for row in rows], axis=0).tolist()) if rows else None


def _try(voice: Voice, manifest: Manifest, takes: list[Take], progress: Progress) -> list[Trial]:
    whisper, language, texts = open_whisper(manifest.language), manifest.language, {take.text for take in takes}
    phonemes = train_phoneme_model(voice, manifest, progress)
    unlisted = replace(manifest, entries=tuple(entry for entry in manifest.entries if entry.text not in texts))
    speakers = [speaker_model(voice, each, phonemes, tested=True) for each in (manifest, unlisted)]
    trials = []
    for take in tracked(takes, "Testing the recogniser", progress):
        with suppress(AudioError):  # Building reports it.
            utterance = analyse_recording(voice.read_take(take))
            encodings = {model.name: encode_take(voice, take, open_encoder(model)).encoding for model in MODELS}
            utterance = replace(utterance, encodings=encodings)
            decoding = Decoding(whisper, speakers[0].adapter, utterance)
            stock = decoding if speakers[0].adapter is whisper.stock else Decoding.stock(utterance, language)
            outcomes = [_outcome(Interpretation(each, utterance, decoding), take.text, language) for each in speakers]
            written = next(iter(stock.texts()), "")
            trials.append(Trial(take.id, take.text, take.purpose == "check", written, *outcomes))
    return trials


def _outcome(interpretation: Interpretation, text: str, language: str) -> Outcome:
    found = interpretation.recognition()
    if not (texts := tuple(hypothesis.text for hypothesis in found.hypotheses)):
        return Outcome((), right=False, evidence=0.0, sure=False, certain=False)
    right = pronounce(texts[0], language) == pronounce(text, language)
    return Outcome(texts, right, evidence(interpretation.ranked[0]), found.sure, found.certain)


def _name(size: Size, adapted: Adapted, *sources: object) -> str:
    digest = hashlib.sha256(adapted.tested.tobytes() + repr(sources).encode()).hexdigest()[:20]
    return f"{stored_name(size, 'trials')}-{digest}"
