"""Telling the speaker's voice from other people's, by a model of their own takes.

Three cues are added, each in deviations of the speaker's own takes held out: how far the spectra are from the
speaker's for the same phonetic content, how far the pitch is from theirs, and how unlike the helper the speech is.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

import numpy as np

from ownvoice.arrays import TINY, Floats, Mask, evenly, join_rows, unit_length
from ownvoice.dsp.projection import Projection, discriminant, principal_axes
from ownvoice.dsp.samples import HOP
from ownvoice.dsp.spectra import band_power, cepstra, mel_bands, stft
from ownvoice.dsp.vocoder import PitchRange, track_pitch
from ownvoice.frontend.encoder import STRIDE, Encoder
from ownvoice.frontend.utterance import Encoding, Utterance
from ownvoice.models.encoders import WHISPER
from ownvoice.speaker.analysis import Analysis, analyse_takes, encode_take, excerpt_of
from ownvoice.speaker.features import FLOOR
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import ROLES


class Match(IntEnum):
    OTHER = 0  # Someone else.
    PROBABLE = 1  # Enough to answer: wrongly ignoring the speaker is the worse mistake.
    CLOSE = 2  # Enough to speak unasked: speaking for the partner is the worse one.


@dataclass(frozen=True)
class VerificationOptions:
    """Chosen on four TORGO speakers, against each other and five other voices."""

    takes: int = 80  # Of each person, and the
    frames: int = 300  # frames of each recording: they bound the time.
    fewest_takes: int = 10  # Fewer cannot show how much the speaker's voice varies.
    folds: int = 5
    axes: int = 128  # Of the phonetic features in which neighbours are found.
    neighbours: int = 8
    cepstra: int = 36  # The fine ones carry the voice, and the coarse ones the phoneme and the microphone.
    loud: float = 0.05  # In power, where loud speech has 1. Weaker frames say more about the room.
    steady_frames: int = 20  # An utterance shorter than this is judged more leniently, as its mean is less sure.
    # A day's takes vary less than a voice does: in log distance, in log F0, and as a share of the last cue.
    least_spread: tuple[float, ...] = (0.4, 0.06, 0.2)
    probable: float = -6.0  # The least total for each `Match`, in deviations.
    close: float = -2.5


OPTIONS = VerificationOptions()
_NAME = "voiceprint-1"  # Raise it whenever the same takes would give another.


@dataclass(frozen=True)
class _Sample:
    """The loud frames of one recording."""

    bands: Floats
    phonetic: Floats
    pitch: Floats  # The log F0 of those that are voiced.


@dataclass(frozen=True)
class Voiceprint:
    to_key: Projection
    keys: Floats
    bands: Floats
    against_helper: Projection
    pitch: float
    precision: Floats  # Of a recording's mean difference from the nearest of `bands`.
    usual: Floats  # Each cue's median in the speaker's own takes,
    spread: Floats  # and its deviation.
    helper_below: float  # The last cue alone rules out the helper, who is the likeliest partner.

    def match(self, utterance: Utterance) -> Match:
        cleaned = excerpt_of(utterance)
        samples = cleaned.samples[: 2 * OPTIONS.frames * HOP]
        bands, encoding = mel_bands(stft(samples)), utterance.encoding(WHISPER.name).shifted(-cleaned.first_frame)
        sample = _sample(bands, cleaned.speech[: len(bands)], track_pitch(samples, PitchRange()), encoding)
        cues = self.cues(sample, self.residuals(sample, utterance.noise / utterance.level))
        total = ((cues - self.usual) / self.spread).sum()
        return Match(
            int(cues[-1] >= self.helper_below) * sum(total > least for least in (OPTIONS.probable, OPTIONS.close))
        )

    def residuals(self, sample: _Sample, noise: Floats | float = 0.0) -> Floats:
        """Each frame's cepstra less those of the speaker's most similar frames, both as if heard over the `noise`."""
        similarity = unit_length(self.to_key(sample.phonetic)) @ self.keys.T
        nearest = np.argsort(-similarity, axis=1)[:, : OPTIONS.neighbours]
        ours, theirs = (np.log(bands + noise + FLOOR) for bands in (sample.bands, self.bands[nearest]))
        return cepstra(ours - theirs.mean(axis=1), OPTIONS.cepstra + 1)[:, 1:]

    def cues(self, sample: _Sample, residuals: Floats) -> Floats:
        """Each is larger the more like the speaker it is."""
        offset = residuals.mean(axis=0)
        distance = offset @ self.precision @ offset / (1 + OPTIONS.steady_frames / len(residuals))
        pitch = abs(np.median(sample.pitch) - self.pitch) if len(sample.pitch) else 0
        ours, theirs = self.against_helper(sample.phonetic.mean(axis=0))
        return np.array([-np.log(distance + TINY), -pitch, ours - theirs])


def open_voiceprint(voice: Voice, encoder: Encoder) -> Voiceprint | None:
    """As last built. If it is missing or damaged, it is built again."""
    return voice.kept(_NAME, Voiceprint) or build_voiceprint(voice, encoder)


def build_voiceprint(voice: Voice, encoder: Encoder) -> Voiceprint | None:
    """None if there are too few takes."""
    people = []
    for role in ROLES:
        takes = voice.manifest.usable_takes(role)
        takes = [takes[row] for row in evenly(len(takes), OPTIONS.takes)]
        analyses = analyse_takes(voice, takes)
        people.append([
            _sample(found.bands, found.speech, found.vocoder.f0, encoding.shifted(-found.first_frame))
            for take in takes
            if isinstance(found := analyses[take.id], Analysis)
            for encoding in [encode_take(voice, take, encoder).encoding]
        ])  # fmt: skip
    enough = len(people[0]) >= OPTIONS.fewest_takes and people[1]
    return voice.keep(_NAME, fit_voiceprint(*people)) if enough else None


def fit_voiceprint(speaker: Sequence[_Sample], helper: Sequence[_Sample]) -> Voiceprint:
    folds, theirs = OPTIONS.folds, join_rows(helper)
    models = [_fit([one for at, one in enumerate(speaker) if at % folds != fold], theirs) for fold in range(folds)]
    residuals = [models[at % folds].residuals(sample) for at, sample in enumerate(speaker)]
    # Half the variation between recordings, of which there are few, and half that between frames.
    scatters = [np.cov(rows.T) for rows in (np.concatenate(residuals), np.array([r.mean(axis=0) for r in residuals]))]
    precision = np.linalg.pinv(sum(scatter / (scatter.trace() + TINY) for scatter in scatters))
    models = [replace(model, precision=precision) for model in models]
    cues = np.array([models[at % folds].cues(sample, residuals[at]) for at, sample in enumerate(speaker)])
    lower, usual, upper = np.percentile(cues, [16, 50, 84], axis=0)
    spread = np.maximum((upper - lower) / 2, np.multiply(OPTIONS.least_spread, [1, 1, abs(usual[-1])])) + TINY
    helper_below = min(0.0, float(cues[:, -1].min()))
    return replace(_fit(speaker, theirs), precision=precision, usual=usual, spread=spread, helper_below=helper_below)


def _fit(speaker: Sequence[_Sample], helper: _Sample) -> Voiceprint:
    ours, unknown = join_rows(speaker), np.zeros(0)
    to_key = principal_axes(ours.phonetic, OPTIONS.axes)
    deviation, people = ours.phonetic.std(axis=0) + 1e-6, (ours.phonetic, helper.phonetic)
    labels = np.repeat([0, 1], list(map(len, people)))
    fitted = discriminant(np.concatenate(people) / deviation, labels, 2, shrinkage=0.2)
    against_helper = Projection(fitted.matrix / deviation[:, None], fitted.offset)
    pitch = float(np.median(ours.pitch)) if len(ours.pitch) else 0.0
    keys = unit_length(to_key(ours.phonetic))
    return Voiceprint(to_key, keys, ours.bands, against_helper, pitch, unknown, unknown, unknown, 0.0)


def _sample(bands: Floats, speech: Mask, f0: Floats, encoding: Encoding) -> _Sample:
    power = band_power(bands) * speech
    rows = np.flatnonzero(power >= min(OPTIONS.loud, power.max()))[: OPTIONS.frames : STRIDE]
    return _Sample(bands[rows], encoding.at(rows), np.log(f0[rows][f0[rows] > 0]))
