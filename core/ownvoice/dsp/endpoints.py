"""Where the speech is in a take that also holds silence, hum, clicks, babble and pauses."""

from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import TINY, Floats, Mask, decibels, neighbourhoods, runs, smooth, widen
from ownvoice.dsp.spectra import BAND_FREQUENCIES, band_power


@dataclass(frozen=True)
class EndpointOptions:
    """Levels are in dB, and lengths in frames. They were chosen on TORGO's recordings, clean and in three noises."""

    quiet_share: float = 0.1  # Of the frames, taken for the background. More would take in weak speech.
    above_noise: float = 3.5  # Steady hiss does not swing this far, and a weak "s" does.
    # From hiss to babble: the background's restlessness, and the contrast that it never reaches by itself.
    # What is more restless than babble is no background: it is a word with no silence around it.
    restlessness: tuple[float, ...] = (1.6, 2.8, 4.8, 5.8)
    formant_contrast: tuple[float, ...] = (8.0, 20.5, 20.5, 15.0)
    broad_contrast: tuple[float, ...] = (8.0, 13.0, 13.0, 8.0)
    formant_bands: int = 12  # About as many as a vowel's formants fill.
    babble: float = 2.0  # Rain and traffic are less restless than this.
    masking: float = 25.0  # With speech less far than this above the noise, soft words were seen to be missed.
    weakest_consonant: float = 45.0  # Below the loudest vowel. Weaker sound is an echo or a breath.
    weakest_syllable: float = 24.0  # Likewise: trades a soft word against a far-off voice.
    click_reach: int = 4  # A median over 90 ms forgets anything shorter than half of that.
    closure: int = 18  # The longest silence between a stop's burst and its syllable.
    least_lead: int = 12  # With less before and after the speech, the recording was cut close.
    held_flutter: float = 1.5  # From frame to frame, noise changes by 3 dB and a held vowel by under 1.
    held_level: float = -45.0  # Of full scale. With no background to go by, a fainter steady tone is a machine's.


OPTIONS = EndpointOptions()
_SPEECH_BANDS = BAND_FREQUENCIES < 4000


@dataclass(frozen=True)
class Endpoints:
    speech: Mask  # One value a frame. Pauses are false, wherever they are.
    noise: Floats  # The steady background's magnitude in each mel band.
    level: float  # The RMS of the loud speech; 0 if there is no speech.
    masked: bool = False  # The background could hide a word, so what is not `speech` must not be dropped.

    @property
    def span(self) -> slice:
        """The frames from the first speech to the last."""
        frames = np.flatnonzero(self.speech)
        return slice(int(frames[0]), int(frames[-1]) + 1) if len(frames) else slice(0, 0)


def find_endpoints(bands: Floats, *, held: bool = True) -> Endpoints:
    """Find the speech in mel bands, (frames, BANDS). With `held`, one vowel from end to end is speech too.

    But for that, the result does not depend on the recording's gain.
    """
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
    audible = contrast.reshape(len(bands), 4, -1).mean(axis=2).max(axis=1) > max(OPTIONS.above_noise, 2.2 * swing)
    audible &= decibels(smooth(excess, 1)) > sonority.max() - OPTIONS.weakest_consonant
    syllables = (
        audible & (sonority > sonority.max() - OPTIONS.weakest_syllable) & (broad > min(3 * swing, 0.55 * broad.max()))
    )
    if not syllables.any() or not _stands_out(contrast, restlessness):
        if held and _is_held_vowel(bands):
            return whole_as_speech(bands)
        in_babble = OPTIONS.babble < restlessness and band_power(bands).mean() > 10 ** (OPTIONS.held_level / 10)
        return Endpoints(np.zeros(len(bands), dtype=bool), np.sqrt(noise), 0.0, bool(in_babble))
    loud = np.percentile(excess[syllables], 80)
    masked = loud < band_power(np.sqrt(noise)) * 10 ** (OPTIONS.masking / 10)
    return Endpoints(_around(syllables, audible), np.sqrt(noise), float(np.sqrt(loud)), bool(masked))


def whole_as_speech(bands: Floats) -> Endpoints:
    """For a recording in which no background can be told from the speech."""
    level = float(np.sqrt(np.percentile(band_power(bands), 80)))
    return Endpoints(np.ones(len(bands), dtype=bool), np.full(bands.shape[1], level * 1e-3, dtype=np.float32), level)


def _is_held_vowel(bands: Floats) -> bool:
    """Loud, as steady as only a periodic sound is, and strongest among the formants, where mains hum is not."""
    formants = (BAND_FREQUENCIES > 250) & (BAND_FREQUENCIES < 3000)
    power, levels = band_power(bands * formants).mean(), decibels(bands[:, formants] ** 2)
    loud = power > max(10 ** (OPTIONS.held_level / 10), band_power(bands).mean() / 5)
    # Three frames apart, two windows no longer overlap.
    return bool(
        loud and len(bands) > OPTIONS.closure and np.median(abs(levels[3:] - levels[:-3])) < OPTIONS.held_flutter
    )


def _stands_out(contrast: Floats, restlessness: float) -> bool:
    """Whether anything is more than the background. In loud noise only a vowel's strongest bands rise above it."""
    ranked = np.sort(contrast[:, _SPEECH_BANDS], axis=1)
    return any(
        _lasting(bands.mean(axis=1)).max() >= np.interp(restlessness, OPTIONS.restlessness, needed)
        for bands, needed in (
            (ranked, OPTIONS.broad_contrast),
            (ranked[:, -OPTIONS.formant_bands :], OPTIONS.formant_contrast),
        )
    )


def _around(syllables: Mask, audible: Mask) -> Mask:
    """The syllables, the weaker sounds that belong to them, and the closures between."""
    near = widen(syllables, OPTIONS.closure)
    speech = np.zeros(len(audible), dtype=bool)
    for start, stop in runs(audible & widen(syllables, 2 * OPTIONS.closure)):
        speech[start:stop] = near[start:stop].any()
    # In a recording cut close at both ends, what passed for the noise was partly the weakest speech.
    at_both_ends = speech[: OPTIONS.least_lead].any() and speech[-OPTIONS.least_lead :].any()
    cut_close = at_both_ends or len(speech) <= 3 * OPTIONS.least_lead
    for start, stop in runs(~speech):
        closure = start > 0 and stop < len(speech) and stop - start <= OPTIONS.closure
        speech[start:stop] = closure or (cut_close and stop - start <= 2 * OPTIONS.closure)
    return speech


def _lasting(values: Floats) -> Floats:
    """What lasts longer than a click. The cut at either end of a recording is a click too."""
    padded = np.pad(values, OPTIONS.click_reach, mode="minimum")
    return np.asarray(
        np.median(neighbourhoods(padded, OPTIONS.click_reach), axis=-1)[OPTIONS.click_reach : -OPTIONS.click_reach]
    )


def _background(power: Floats) -> tuple[Floats, float]:
    """The quietest frames' mean power in each band, and their deviation in dB: near 1 for hiss, 3 for babble."""
    floor = power.max() * 1e-9 + TINY
    loudness = np.log(power + floor).mean(axis=1)
    live = power.max(axis=1) > floor  # A little digital silence says nothing about the room.
    if live.mean() < 0.8:
        live[:] = True
    quietest, quiet = (live & (loudness <= limit) for limit in np.quantile(loudness[live], [OPTIONS.quiet_share, 0.25]))
    noise = power[quietest].mean(axis=0) + floor
    return noise, float(decibels(power[quiet] + 0.1 * noise)[:, _SPEECH_BANDS].std(axis=0).mean())
