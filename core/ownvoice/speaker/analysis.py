"""What is measured in one take. It is kept on disk, so no take is analysed twice."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ownvoice.arrays import Floats, Ints, Mask, smooth
from ownvoice.dsp.samples import HOP, frame_count
from ownvoice.dsp.spectra import BANDS_TO_BINS, band_power, istft, mel_bands, stft
from ownvoice.dsp.vocoder import ANY_VOICE, PitchRange, VocoderFrames, analyse, find_pitch_range, track_pitch
from ownvoice.errors import AlignmentError, AudioError, VoiceError
from ownvoice.frontend.encoder import Encoder
from ownvoice.frontend.stream import analyse_recording
from ownvoice.frontend.utterance import Encoding, Utterance
from ownvoice.models import encoders as models
from ownvoice.progress import Progress, ignore_progress, in_parallel
from ownvoice.speaker.features import FLOOR
from ownvoice.speaker.labelling import label_frames, labels_to_frames
from ownvoice.text.language import SILENCE, Language
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import Role, Take
from ownvoice.voice.pronunciations import language_of

_VERSION = 6  # Raise it whenever the same take would give another analysis.
_ENCODING_VERSION = 5  # Likewise, for the front end's encoding of it.
MARGIN_FRAMES = 12  # Covers the widest context that a frame's features take in.
_PITCH_SURVEY_TAKES = 12  # Each is tracked twice, and a median needs no more.
_LOUD_POWER = 0.05  # 13 dB under loud speech. Pitch in weaker frames may be hum.
_NOISE_GAIN_FLOOR = 0.1  # Deeper cuts leave warbling remnants.


@dataclass(frozen=True)
class Excerpt:
    """The speech of a recording with a short margin, cleaned of steady noise and scaled to a level of 1."""

    first_frame: int  # Where it starts in the recording.
    samples: Floats
    speech: Mask
    gains: Floats  # What the recording's spectra were multiplied by.


@dataclass(frozen=True)
class Analysis:
    """The frames of a take's excerpt."""

    first_frame: int
    speech: Mask
    bands: Floats
    vocoder: VocoderFrames
    phonemes: Ints  # Found for the helper's takes only; the speaker's come from alignment.


@dataclass(frozen=True)
class EncodedTake:
    encoding: Encoding
    speech: Mask


def excerpt(samples: Floats) -> Excerpt:
    return excerpt_of(analyse_recording(samples))


def excerpt_of(utterance: Utterance) -> Excerpt:
    if not utterance.level:
        raise AudioError("it holds no speech")
    first, last = np.flatnonzero(utterance.speech)[[0, -1]].tolist()
    frames = slice(max(0, first - MARGIN_FRAMES), last + 1 + MARGIN_FRAMES)
    gains = _noise_gains(utterance.bands[frames], utterance) @ BANDS_TO_BINS / utterance.level
    cleaned = istft(utterance.spectra[frames] * gains, (len(gains) - 1) * HOP)
    return Excerpt(frames.start, cleaned, utterance.speech[frames], gains)


def analyse_excerpt(cleaned: Excerpt, pitch_range: PitchRange, *, quick: bool = False) -> Analysis:
    """The frames of any excerpt, with no phoneme labels."""
    vocoder = analyse(cleaned.samples, pitch_range, quick=quick)
    vocoder = replace(vocoder, f0=vocoder.f0 * cleaned.speech)  # WORLD calls hum voiced.
    unlabelled = np.full(frame_count(len(cleaned.samples)), SILENCE, dtype=np.int16)
    return Analysis(cleaned.first_frame, cleaned.speech, mel_bands(stft(cleaned.samples)), vocoder, unlabelled)


def analyse_takes(
    voice: Voice, takes: list[Take], progress: Progress = ignore_progress
) -> dict[str, Analysis | AudioError | AlignmentError]:
    """By take id, each take's analysis with the clinician's labels applied, or why it has none."""
    language = language_of(voice)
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
                analysis = labelled(analysis, labels_to_frames(labels, language, frames))
        except (AudioError, AlignmentError) as error:
            return error
        return analysis

    outcomes = in_parallel(attempt, takes, "Analysing takes", progress)
    return {take.id: outcome for take, outcome in zip(takes, outcomes, strict=True)}


def encode_take(voice: Voice, take: Take, encoder: Encoder) -> EncodedTake:
    """By the same path as conversation, uncleaned. It is kept on disk, so no take is encoded twice."""
    name = f"takes/{take.id}-{_ENCODING_VERSION}-{encoder.name}-{models.VERSION}"
    if kept := voice.kept(name, EncodedTake):
        return kept
    utterance = analyse_recording(voice.read_take(take), encoders=[encoder])
    return voice.keep(name, EncodedTake(utterance.encoding(encoder.name), utterance.speech))


def helper_analysis(voice: Voice, take: Take) -> Analysis:
    analysis = analyse_takes(voice.for_converting(), [take])[take.id]
    if not isinstance(analysis, Analysis):
        raise VoiceError(f'cannot use the helper\'s take of "{take.text}": {analysis}')
    return analysis


def survey_pitch(voice: Voice, role: Role) -> PitchRange:
    """One person's F0 range, from their first takes: later ones do not move it, so nothing is analysed again."""
    takes = sorted(voice.manifest.usable_takes(role), key=lambda take: take.synthetic)
    tracks = []
    for take in takes[:_PITCH_SURVEY_TAKES]:
        try:
            cleaned = excerpt(voice.read_take(take))
        except AudioError:
            continue  # Reported when the take itself is analysed.
        tracks.append(track_loud_pitch(cleaned))
    return find_pitch_range(tracks)


def track_loud_pitch(cleaned: Excerpt) -> Floats:
    """F0 in the loud frames of a voice whose range is not known."""
    return np.asarray(
        track_pitch(cleaned.samples, ANY_VOICE)[band_power(mel_bands(stft(cleaned.samples))) > _LOUD_POWER]
    )


def _analyse_take(voice: Voice, take: Take, language: Language, pitch_range: PitchRange) -> Analysis:
    cleaned = excerpt(voice.read_take(take))
    # A synthetic stand-in need not share the helper's range.
    analysis = analyse_excerpt(cleaned, PitchRange() if take.synthetic else pitch_range)
    if take.role == "speaker":
        return analysis
    return labelled(analysis, label_frames(cleaned.samples, take.text, language, cleaned.speech))


def labelled(analysis: Analysis, phonemes: Ints) -> Analysis:
    """Labels also settle what is speech: a cough or a stray syllable has none."""
    if not phonemes.any():
        raise AlignmentError("it does not sound like the text")
    return replace(analysis, phonemes=phonemes, speech=phonemes != SILENCE)


def _noise_gains(bands: Floats, utterance: Utterance) -> Floats:
    power = smooth(bands**2, 2) + utterance.noise**2 * 1e-3
    # Noise that is already below the features' floor is left: removing it would take speech with it.
    least = np.clip(FLOOR * utterance.level / utterance.noise, _NOISE_GAIN_FLOOR, 1)
    return np.asarray(np.sqrt(np.maximum(1 - 2 * utterance.noise**2 / power, least**2)))


def _stored_name(take: Take) -> str:
    return f"takes/{take.id}-{_VERSION}"
