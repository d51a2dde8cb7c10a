"""Deciding what to keep, filter and synthesise, given a method's estimate."""

import numpy as np

from ownvoice.arrays import TINY, Complex, Floats, Mask, neighbourhoods, smooth, widen
from ownvoice.dsp.samples import HOP
from ownvoice.dsp.spectra import BANDS_TO_BINS, BINS, band_power, istft
from ownvoice.dsp.vocoder import VocoderFrames, analyse, envelope_level, track_pitch
from ownvoice.nmf.method import Estimate
from ownvoice.speaker.people import People
from ownvoice.synthesis.renderer import Plan, filtered, reshaped

_TOLERABLE_NOISE = 0.03  # -30 dB. Taking fainter noise away costs more speech than it reveals.
_LEAST_GAIN = 0.3  # Within speech. A deeper mask removes more noise, and weak consonants with it.
_PAUSE_GAIN = 0.05  # Quiet, but not the dead silence that sounds like a fault.
_CLOSURE_FRAMES = 14  # A burst may lie this far from what was found to be speech.
_HISS_SOFTENING = 0.5  # In log level. A consonant as loud as the helper's stands out from the speaker's own.


def presence(speech: Mask, pause_gain: float = _PAUSE_GAIN) -> Floats:
    """A gain that is 1 in speech and falls gently in the pauses."""
    return np.asarray(pause_gain ** (1 - smooth(widen(speech, 8).astype(np.float32), 8)), dtype=np.float32)


def noise_level(bands: Floats, speech_share: Floats) -> float:
    """The background's RMS, where the speech has 1."""
    return float(np.sqrt(band_power(bands * (1 - speech_share)).mean()))


def cleaned(spectra: Complex, noise: float, speech_share: Floats, speech: Mask) -> Complex:
    """Mask the noise, and quieten the pauses only as far as is still needed.

    Noise that starts and stops with each word sounds like a consonant, so faint noise is left even.
    """
    wanted = min(1.0, _TOLERABLE_NOISE / (noise + TINY))
    least = max(wanted, _LEAST_GAIN)
    gains = np.maximum(smooth(speech_share, 1), least) @ BANDS_TO_BINS
    # The mask lets the loudest moments of babble through, so there is a second gate, too far off to cut a weak burst.
    pauses = presence(speech, wanted / least) * presence(widen(speech, _CLOSURE_FRAMES), wanted / least)
    return filtered(spectra, gains * pauses[:, None])


def own_plan(kept: Complex, estimate: Estimate, replaced: Floats) -> Plan:
    target = estimate.target
    envelope = smooth(target.envelope, 1)
    change = np.clip(envelope - smooth(estimate.source_envelope, 1), -3, 2) * replaced[:, None]
    hiss = np.clip((0.5 - smooth(target.voicing, 1)) / 0.25, 0, 1) * replaced
    silent = np.zeros(len(kept), dtype=np.float32)
    vocoder = VocoderFrames(silent, envelope - _HISS_SOFTENING, silent)
    return Plan(reshaped(kept, change), vocoder, hiss)


def helper_plan(kept: Complex, estimate: Estimate, speech: Mask, people: People) -> Plan:
    target = estimate.target
    tracked = track_pitch(istft(kept[:, :BINS], (len(kept) - 1) * HOP), people.speaker_pitch.range) * speech
    voiced = smooth(target.voicing, 1) > 0.5
    f0 = people.to_helper_pitch(continuous_pitch(tracked, voiced, people.speaker_pitch.mean)) * voiced
    envelope = _sharpened(smooth(target.envelope, 1)) + np.log(presence(speech))[:, None]
    return Plan(kept, VocoderFrames(f0, envelope, smooth(target.aperiodicity, 2)), np.ones(len(kept), dtype=np.float32))


def literal_plan(kept: Complex, samples: Floats, estimate: Estimate, people: People, *, helper_pitch: bool) -> Plan:
    """As in both papers: everything is resynthesised, with the input's own voicing and aperiodicity."""
    said = analyse(samples, people.speaker_pitch.range)
    f0 = people.to_helper_pitch(said.f0) if helper_pitch else said.f0
    return Plan(
        kept[:, :BINS], VocoderFrames(f0, estimate.target.envelope, said.aperiodicity), np.ones(len(kept), np.float32)
    )


def continuous_pitch(f0: Floats, trusted: Mask, usual: float) -> Floats:
    """F0 in every frame, drawn through the trusted ones that agree with their neighbours."""
    known = np.flatnonzero((f0 > 0) & trusted)
    if not len(known):
        return np.full(len(f0), np.exp(usual), dtype=np.float32)
    logs = np.log(f0[known])
    local = np.median(neighbourhoods(logs, 12), axis=-1)
    logs = np.where(np.abs(logs - local) < 0.25, logs, local)
    return np.asarray(np.exp(smooth(np.interp(np.arange(len(f0)), known, logs), 2)), dtype=np.float32)


def _sharpened(envelope: Floats) -> Floats:
    """Give back the contrast that averaging exemplars takes from the formants, at the same level."""
    detail = envelope - smooth(envelope.T, 12).T
    sharp = envelope + 0.2 * detail
    return np.asarray(sharp + (envelope_level(envelope) - envelope_level(sharp))[:, None])
