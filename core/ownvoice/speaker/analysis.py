"""What is measured in one take. It is kept on disk, so no take is analysed twice."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from ownvoice.arrays import Floats, Ints, Mask, smooth
from ownvoice.dsp.endpoints import Endpoints, find_endpoints
from ownvoice.dsp.samples import HOP, frame_count
from ownvoice.dsp.spectra import BANDS_TO_BINS, istft, mel_bands, stft
from ownvoice.dsp.vocoder import PitchRange, VocoderFrames, analyse, find_pitch_range, track_pitch
from ownvoice.errors import AlignmentError, AudioError
from ownvoice.frontend.phonetic import phonetic_steps
from ownvoice.models import encoders as models
from ownvoice.progress import Progress, ignore_progress, in_parallel
from ownvoice.speaker.features import FLOOR
from ownvoice.speaker.labelling import label_frames, labels_to_frames
from ownvoice.text.language import SILENCE, Language, load_language
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import Role, Take

_VERSION = 5  # Raise it whenever the same take would give another analysis.
MARGIN_FRAMES = 12
_PITCH_SURVEY_TAKES = 12
_NOISE_GAIN_FLOOR = 0.1


@dataclass(frozen=True)
class Excerpt:
    """The speech of a recording with a short margin, cleaned of steady noise and scaled to a level of 1."""

    first_frame: int  # Where it starts in the recording.
    samples: Floats
    speech: Mask


@dataclass(frozen=True)
class Analysis:
    """The frames of a take's excerpt."""

    first_frame: int
    speech: Mask
    bands: Floats
    vocoder: VocoderFrames
    phonemes: Ints  # Found for the helper's takes only; the speaker's come from alignment.


@dataclass(frozen=True)
class _Heard:
    steps: Floats


def excerpt(samples: Floats) -> Excerpt:
    spectra = stft(samples)
    bands = mel_bands(spectra)
    endpoints = find_endpoints(bands)
    if not endpoints.level:
        raise AudioError("it holds no speech")
    start = max(0, endpoints.span.start - MARGIN_FRAMES)
    frames = slice(start, endpoints.span.stop + MARGIN_FRAMES)
    gains = _noise_gains(bands[frames], endpoints) @ BANDS_TO_BINS / endpoints.level
    cleaned = istft(spectra[frames] * gains, (len(gains) - 1) * HOP)
    return Excerpt(start, cleaned, endpoints.speech[frames])


def analyse_excerpt(heard: Excerpt, pitch_range: PitchRange) -> Analysis:
    """The frames of any excerpt, with no phoneme labels."""
    vocoder = analyse(heard.samples, pitch_range)
    vocoder = replace(vocoder, f0=vocoder.f0 * heard.speech)  # WORLD calls hum voiced.
    unlabelled = np.full(frame_count(len(heard.samples)), SILENCE, dtype=np.int16)
    return Analysis(heard.first_frame, heard.speech, mel_bands(stft(heard.samples)), vocoder, unlabelled)


def analyse_takes(
    voice: Voice, takes: list[Take], progress: Progress = ignore_progress
) -> dict[str, Analysis | AudioError | AlignmentError]:
    """By take id, each take's analysis with the clinician's labels applied, or why it has none."""
    language = load_language(voice.manifest.language)
    stored = {take.id: voice.kept(_stored_name(take), Analysis) for take in takes}
    roles = sorted({take.role for take in takes if stored[take.id] is None})
    ranges = dict(
        zip(roles, in_parallel(partial(survey_pitch, voice), roles, "Finding pitch ranges", progress), strict=True)
    )

    def attempt(take: Take) -> Analysis | AudioError | AlignmentError:
        try:
            analysis = stored[take.id] or voice.keep(
                _stored_name(take), _analyse_take(voice, take, language, ranges[take.role])
            )
            if labels := voice.manifest.corrections.labels.get(take.id):
                frames = range(analysis.first_frame, analysis.first_frame + len(analysis.speech))
                analysis = _labelled(analysis, labels_to_frames(labels, language, frames))
        except (AudioError, AlignmentError) as error:
            return error
        return analysis

    outcomes = in_parallel(attempt, takes, "Analysing takes", progress)
    return {take.id: outcome for take, outcome in zip(takes, outcomes, strict=True)}


def hear_take(voice: Voice, take: Take, analysis: Analysis, model: Any | None) -> Floats:
    """The phonetic steps of a take's excerpt. The encoder hears it uncleaned, as it will hear conversation."""
    length = (len(analysis.speech) - 1) * HOP
    if model is None:
        return phonetic_steps(None, np.zeros(length, dtype=np.float32))
    name = f"{_stored_name(take)}-phonetic-{models.VERSION}"
    if not (heard := voice.kept(name, _Heard)):
        samples = voice.read_take(take)
        samples = samples / find_endpoints(mel_bands(stft(samples))).level
        heard = voice.keep(name, _Heard(phonetic_steps(model, samples[analysis.first_frame * HOP :][:length])))
    return heard.steps


def survey_pitch(voice: Voice, role: Role) -> PitchRange:
    """One person's F0 range, from their first takes: later ones do not move it, so nothing is analysed again."""
    takes = sorted(voice.manifest.usable_takes(role), key=lambda take: take.synthetic)
    tracks = []
    for take in takes[:_PITCH_SURVEY_TAKES]:
        try:
            heard = excerpt(voice.read_take(take))
        except AudioError:
            continue  # Reported when the take itself is analysed.
        tracks.append(track_pitch(heard.samples, PitchRange())[heard.speech])
    return find_pitch_range(tracks)


def _analyse_take(voice: Voice, take: Take, language: Language, pitch_range: PitchRange) -> Analysis:
    heard = excerpt(voice.read_take(take))
    # A synthetic stand-in need not share the helper's range.
    analysis = analyse_excerpt(heard, PitchRange() if take.synthetic else pitch_range)
    if take.role == "speaker":
        return analysis
    return _labelled(analysis, label_frames(heard.samples, take.text, language, heard.speech))


def _labelled(analysis: Analysis, phonemes: Ints) -> Analysis:
    """Labels also settle what is speech: a cough or a stray syllable has none."""
    if not phonemes.any():
        raise AlignmentError("it does not sound like the text")
    return replace(analysis, phonemes=phonemes, speech=phonemes != SILENCE)


def _noise_gains(bands: Floats, endpoints: Endpoints) -> Floats:
    power = smooth(bands**2, 2) + endpoints.noise**2 * 1e-3
    # Noise that is already below the features' floor is left: removing it would take speech with it.
    least = np.clip(FLOOR * endpoints.level / endpoints.noise, _NOISE_GAIN_FLOOR, 1)
    return np.asarray(np.sqrt(np.maximum(1 - 2 * endpoints.noise**2 / power, least**2)))


def _stored_name(take: Take) -> str:
    return f"takes/{take.id}-{_VERSION}"
