"""The any-speech conversion's last stage: from estimated frames to the result."""

import numpy as np

from ownvoice.arrays import Complex, Floats
from ownvoice.dsp.loudness import fade_ends, finish_sound, limit
from ownvoice.dsp.samples import FRAMES_PER_SECOND, RATE, WIDE_RATE
from ownvoice.dsp.spectra import stft
from ownvoice.dsp.timing import change_tempo, cut, frames_to_keep
from ownvoice.frontend.utterance import Utterance
from ownvoice.nmf.method import Estimate
from ownvoice.settings import Settings
from ownvoice.speaker.dictionary import Dictionary
from ownvoice.synthesis import plans
from ownvoice.synthesis.renderer import Plan, render
from ownvoice.synthesis.replacement import replaced_share
from ownvoice.synthesis.speech import Frames, Speech

_LEAD_SECONDS, _TAIL_SECONDS = 0.03, 0.1  # Played around the speech. A lead is a wait, and a tail is not.


def convert_speech(
    utterance: Utterance, estimate: Estimate | None, settings: Settings, dictionary: Dictionary
) -> tuple[Speech, Frames]:
    if estimate is None:
        return _unchanged(utterance), Frames.unconverted(utterance)
    speech = utterance.speech
    plan, replaced = _plan(utterance, estimate, settings, dictionary)
    keep = frames_to_keep(utterance.audible, settings.longest_pause)
    rate = plan.rate
    samples = cut(render(plan, len(utterance.samples) * rate // RATE), keep, rate)
    samples = finish_sound(change_tempo(samples, settings.tempo, rate))
    frames = Frames(
        speech=speech,
        category=estimate.category * speech,
        replaced=replaced,
        confidence=estimate.confidence,
        activity=estimate.activity,
        noise=utterance.bands * (1 - estimate.speech_share),
        output_time=np.subtract(np.cumsum(keep), keep) / (FRAMES_PER_SECOND * settings.tempo),
    )
    first, last = frames.output_time[utterance.audible][[0, -1]] + (-_LEAD_SECONDS, _TAIL_SECONDS)
    return Speech(samples, slice(max(0, int(first * rate)), int(last * rate)), rate), frames


def _unchanged(utterance: Utterance) -> Speech:
    """No speech was found, but a loud background may hide some."""
    if not utterance.audible.any():
        return Speech(np.zeros_like(utterance.samples), slice(0, 0))
    return Speech(fade_ends(limit(utterance.recorded)), slice(0, len(utterance.recorded)), utterance.recorded_rate)


def _recorded_band(utterance: Utterance) -> Complex:
    if utterance.recorded_rate <= RATE:
        return utterance.spectra
    return stft(utterance.wideband, WIDE_RATE).take(np.arange(len(utterance.spectra)), axis=0, mode="clip")


def _plan(utterance: Utterance, estimate: Estimate, settings: Settings, dictionary: Dictionary) -> tuple[Plan, Floats]:
    kept, speech, people = _recorded_band(utterance) / utterance.level, utterance.speech, dictionary.people
    if settings.literal:
        plan = plans.literal_plan(kept, utterance.samples, estimate, people, helper_pitch=settings.timbre == "helper")
        return plan, estimate.target.helper_share
    noise = plans.noise_level(utterance.bands / utterance.level, estimate.speech_share)
    if settings.denoise:
        kept = plans.cleaned(kept, noise, estimate.speech_share, utterance.audible)
    if settings.timbre == "helper":
        return plans.helper_plan(kept, estimate, speech, people), speech.astype(np.float32)
    replaced = replaced_share(kept, estimate, speech, dictionary, settings.strength, noise)
    return plans.own_plan(kept, estimate, replaced), replaced
