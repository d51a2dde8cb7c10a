"""Advice on a new take. It is only ever advice, and slow or unclear speech earns none."""

from contextlib import suppress
from typing import Literal

import numpy as np

from ownvoice.arrays import Floats, decibels
from ownvoice.dsp.endpoints import Endpoints, find_endpoints
from ownvoice.dsp.samples import FRAMES_PER_SECOND, HOP
from ownvoice.dsp.spectra import band_power, mel_bands, stft
from ownvoice.enrolment.verification import is_doubted
from ownvoice.errors import AudioError
from ownvoice.models.whisper import installed_size
from ownvoice.text.coverage import phonemes_in
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import Take

Advice = Literal["silent", "clipped", "noisy", "cut off", "wrong word"]

# These were chosen on the takes named in docs/clinician-guide.md, for few false alarms.
_CEILING, _CLIPPED_SHARE = 0.95, 0.015  # Of the peak, and of the speech. A few clipped samples do no harm.
_LEAST_SNR_DB = 18  # Trades weak consonants lost in noise against needless retakes.
_EDGE_FRAMES, _EDGE_DB = 5, 15  # Speech this near its full level at either end was still going on.
_ODD_LENGTH = 3.5  # Times longer or shorter than this person's pace would make it.
_OVERHEAD_PHONEMES = 3  # Any utterance takes about this long to start and end.
_FEWEST_PACES, _MOST_PACES = 5, 20  # Enough for a median, and recent enough to allow for tiring.


class TakeChecker:
    """Use it from one thread."""

    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._paces: dict[Take, float] = {}

    def check(self, take: Take) -> list[Advice]:
        advice = check_recording(self._voice.read_take(take))
        if not {"silent", "cut off"} & set(advice) and (
            is_doubted(self._voice, take) if installed_size() else self._odd_length(take)
        ):
            advice.append("wrong word")
        return advice

    def _odd_length(self, take: Take) -> bool:
        """Without the speech models, this is all that shows a wrong text."""
        earlier = [other for other in self._voice.manifest.usable_takes(take.role) if other.text != take.text]
        paces, pace = list(filter(None, map(self._pace, earlier[-_MOST_PACES:]))), self._pace(take)
        return bool(pace and len(paces) >= _FEWEST_PACES and abs(np.log(pace / np.median(paces))) > np.log(_ODD_LENGTH))

    def _pace(self, take: Take) -> float:
        """Seconds of speech for each phoneme; 0 if that is not known."""
        if take not in self._paces and (phonemes := phonemes_in(take.text, self._voice.manifest.language)):
            with suppress(AudioError):  # Building names a damaged take.
                speech = find_endpoints(mel_bands(stft(self._voice.read_take(take)))).speech
                self._paces[take] = speech.sum() / FRAMES_PER_SECOND / (len(phonemes) + _OVERHEAD_PHONEMES)
        return self._paces.get(take, 0.0)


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
