"""Advice on a new take. It is only ever advice, and slow or unclear speech earns none."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from ownvoice.arrays import Floats, decibels
from ownvoice.clinic.recording.likeness import LEAST_PAIRS, MOST_PAIRS, last_pair_differs, sketch
from ownvoice.dsp.endpoints import Endpoints, find_endpoints
from ownvoice.dsp.samples import FRAMES_PER_SECOND, HOP
from ownvoice.dsp.spectra import band_power, mel_bands, stft
from ownvoice.errors import AudioError
from ownvoice.text.coverage import phonemes_in
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import Take

Advice = Literal["silent", "clipped", "noisy", "cut off", "wrong word"]

_CEILING, _CLIPPED_SHARE = 0.95, 0.015  # Of the peak, and of the speech. A few clipped samples do no harm.
_LEAST_SNR_DB = 18
_EDGE_FRAMES, _EDGE_DB = 5, 15  # Speech this near its full level at either end was still going on.
_ODD_LENGTH = 3.5  # Times longer or shorter than this person's pace would make it.
_OVERHEAD_PHONEMES = 3  # Any utterance takes about this long to start and end.


@dataclass(frozen=True)
class _Measured:
    seconds: float  # Of speech, without pauses.
    sketch: Floats


class TakeChecker:
    """Use it from one thread."""

    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._measured: dict[str, _Measured | None] = {}

    def check(self, take: Take) -> list[Advice]:
        advice = check_recording(self._voice.read_take(take))
        if not {"silent", "cut off"} & set(advice) and (self._odd_length(take) or self._unlike_partner(take)):
            advice.append("wrong word")
        return advice

    def _odd_length(self, take: Take) -> bool:
        earlier = [other for other in self._voice.manifest.usable_takes(take.role) if other.text != take.text]
        paces = list(filter(None, map(self._pace, earlier[-MOST_PAIRS:])))
        pace = self._pace(take)
        return bool(pace and len(paces) >= LEAST_PAIRS and abs(np.log(pace / np.median(paces))) > np.log(_ODD_LENGTH))

    def _pace(self, take: Take) -> float:
        measured, phonemes = self._measure(take), phonemes_in(take.text, self._voice.manifest.language)
        return measured.seconds / (len(phonemes) + _OVERHEAD_PHONEMES) if measured and phonemes else 0.0

    def _unlike_partner(self, take: Take) -> bool:
        manifest = self._voice.manifest
        ours = {other.text: other for other in manifest.usable_takes(take.role)} | {take.text: take}
        theirs = {t.text: t for t in manifest.usable_takes("helper" if take.role == "speaker" else "speaker")}
        if take.text not in theirs or not (self._measure(take) and self._measure(theirs[take.text])):
            return False
        texts = [*[text for text in ours if text in theirs and text != take.text][-MOST_PAIRS:], take.text]
        measured = [(self._measure(ours[text]), self._measure(theirs[text])) for text in texts]
        pairs = [(one.sketch, other.sketch) for one, other in measured if one and other]
        return len(pairs) > LEAST_PAIRS and last_pair_differs(pairs)

    def _measure(self, take: Take) -> _Measured | None:
        if take.id not in self._measured:
            try:
                self._measured[take.id] = self._analyse(take)
            except AudioError:
                return None  # Building names a damaged take.
        return self._measured[take.id]

    def _analyse(self, take: Take) -> _Measured | None:
        bands = mel_bands(stft(self._voice.read_take(take)))
        endpoints = find_endpoints(bands)
        seconds = float(endpoints.speech.sum()) / FRAMES_PER_SECOND
        return _Measured(seconds, sketch(bands, endpoints)) if seconds else None


def check_recording(samples: Floats) -> list[Advice]:
    """The faults of the recording itself, whatever was said."""
    bands = mel_bands(stft(samples))
    endpoints = find_endpoints(bands)
    if not endpoints.level:
        return ["silent"]
    faults: dict[Advice, bool] = {
        "clipped": _clipped_share(samples, endpoints) > _CLIPPED_SHARE,
        "cut off": _cut_off(bands, endpoints),
    }
    # A take cut off at both ends has no background to measure.
    faults["noisy"] = not faults["cut off"] and _snr(endpoints) < _LEAST_SNR_DB
    return [advice for advice, found in faults.items() if found]


def _clipped_share(samples: Floats, endpoints: Endpoints) -> float:
    """The take's own peak is the ceiling, since a preamplifier can clip well below full scale."""
    sizes = np.abs(samples)
    return float((sizes >= _CEILING * min(sizes.max(), 1)).sum() / (endpoints.speech.sum() * HOP))


def _snr(endpoints: Endpoints) -> float:
    return float(decibels(endpoints.level**2 / (band_power(endpoints.noise[None]) + 1e-20))[0])


def _cut_off(bands: Floats, endpoints: Endpoints) -> bool:
    excess = band_power(np.sqrt(np.maximum(bands**2 - 2 * endpoints.noise**2, 0)))
    strong = endpoints.speech & (decibels(excess / endpoints.level**2) > -_EDGE_DB)
    return bool(max(strong[:_EDGE_FRAMES].mean(), strong[-_EDGE_FRAMES:].mean()) > 0.5)
