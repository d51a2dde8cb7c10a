"""Where the speech is in a take that also holds silence, hum, clicks, babble and pauses."""

from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import TINY, Floats, Mask, decibels, neighbourhoods, runs, smooth, widen
from ownvoice.dsp.spectra import BAND_FREQUENCIES, band_power

_QUIET_SHARE = 0.1
_ABOVE_NOISE_DB = 3.5
# From hiss to babble: the background's restlessness, and the contrast that it never reaches by itself, all in dB.
# What is more restless than babble is no background: it is a word with no silence around it.
_RESTLESSNESS = (1.6, 2.8, 4.8, 5.8)
_FORMANT_CONTRAST = (8.0, 20.5, 20.5, 15.0)
_BROAD_CONTRAST = (8.0, 13.0, 13.0, 8.0)
_FORMANT_BANDS = 12
_WEAKEST_SOUND_DB = 45
_WEAKEST_SYLLABLE_DB = 24
_CLICK_REACH = 4  # A median over 90 ms forgets anything shorter than half of that.
_CLOSURE_FRAMES = 18  # The longest silence between a stop's burst and its syllable.
_LEAST_LEAD_FRAMES = 12
_SPEECH_BANDS = BAND_FREQUENCIES < 4000


@dataclass(frozen=True)
class Endpoints:
    speech: Mask  # One value a frame. Pauses are false, wherever they are.
    noise: Floats  # The steady background's magnitude in each mel band.
    level: float  # The RMS of the loud speech; 0 if there is no speech.

    @property
    def span(self) -> slice:
        """The frames from the first speech to the last."""
        frames = np.flatnonzero(self.speech)
        return slice(int(frames[0]), int(frames[-1]) + 1) if len(frames) else slice(0, 0)


def find_endpoints(bands: Floats) -> Endpoints:
    """Find the speech in mel bands, (frames, BANDS). The result does not depend on the recording's gain."""
    power = smooth(bands**2, 2)
    noise, restlessness = _background(power)
    contrast = decibels(np.maximum(power / noise, 1))
    cleaned = np.sqrt(np.maximum(bands**2 - 2 * noise, 0))
    excess = band_power(cleaned)
    broad = _lasting(contrast[:, _SPEECH_BANDS].mean(axis=1))
    # Vowels are strong below 1 kHz and breaths are not.
    sonority = _lasting(decibels(band_power(cleaned * (BAND_FREQUENCIES < 1000))))
    # Babble swings by several times its restlessness. Under very clear speech, what seems restless is speech.
    swing = restlessness * float(np.clip((40 - broad.max()) / 10, 0, 1))
    # A weak "s" rises above the noise in the top bands alone, so the best quarter of the spectrum decides.
    audible = contrast.reshape(len(bands), 4, -1).mean(axis=2).max(axis=1) > max(_ABOVE_NOISE_DB, 2.2 * swing)
    audible &= decibels(smooth(excess, 1)) > sonority.max() - _WEAKEST_SOUND_DB
    syllables = (
        audible & (sonority > sonority.max() - _WEAKEST_SYLLABLE_DB) & (broad > min(3 * swing, 0.55 * broad.max()))
    )
    if not syllables.any() or not _stands_out(contrast, restlessness):
        return Endpoints(np.zeros(len(bands), dtype=bool), np.sqrt(noise), 0.0)
    return Endpoints(_around(syllables, audible), np.sqrt(noise), float(np.sqrt(np.percentile(excess[syllables], 80))))


def _stands_out(contrast: Floats, restlessness: float) -> bool:
    """Whether anything is more than the background. In loud noise only a vowel's strongest bands rise above it."""
    ranked = np.sort(contrast[:, _SPEECH_BANDS], axis=1)
    return any(
        _lasting(bands.mean(axis=1)).max() >= np.interp(restlessness, _RESTLESSNESS, needed)
        for bands, needed in ((ranked, _BROAD_CONTRAST), (ranked[:, -_FORMANT_BANDS:], _FORMANT_CONTRAST))
    )


def _around(syllables: Mask, audible: Mask) -> Mask:
    """The syllables, the weaker sounds that belong to them, and the closures between."""
    near = widen(syllables, _CLOSURE_FRAMES)
    speech = np.zeros(len(audible), dtype=bool)
    for start, stop in runs(audible & widen(syllables, 2 * _CLOSURE_FRAMES)):
        speech[start:stop] = near[start:stop].any()
    # In a recording cut close at both ends, what passed for the noise was partly the weakest speech.
    at_both_ends = speech[:_LEAST_LEAD_FRAMES].any() and speech[-_LEAST_LEAD_FRAMES:].any()
    cut_close = at_both_ends or len(speech) <= 3 * _LEAST_LEAD_FRAMES
    for start, stop in runs(~speech):
        closure = start > 0 and stop < len(speech) and stop - start <= _CLOSURE_FRAMES
        speech[start:stop] = closure or (cut_close and stop - start <= 2 * _CLOSURE_FRAMES)
    return speech


def _lasting(values: Floats) -> Floats:
    """What lasts longer than a click. The cut at either end of a recording is a click too."""
    padded = np.pad(values, _CLICK_REACH, mode="minimum")
    return np.asarray(np.median(neighbourhoods(padded, _CLICK_REACH), axis=-1)[_CLICK_REACH:-_CLICK_REACH])


def _background(power: Floats) -> tuple[Floats, float]:
    """The quietest frames' mean power in each band, and their deviation in dB: near 1 for hiss, 3 for babble."""
    floor = power.max() * 1e-9 + TINY
    loudness = np.log(power + floor).mean(axis=1)
    live = power.max(axis=1) > floor  # A little digital silence says nothing about the room.
    if live.mean() < 0.8:
        live[:] = True
    quietest, quiet = (live & (loudness <= limit) for limit in np.quantile(loudness[live], [_QUIET_SHARE, 0.25]))
    noise = power[quietest].mean(axis=0) + floor
    return noise, float(decibels(power[quiet] + 0.1 * noise)[:, _SPEECH_BANDS].std(axis=0).mean())
