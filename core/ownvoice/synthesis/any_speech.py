"""The any-speech conversion's last steps: from estimated frames to the result."""

import numpy as np

from ownvoice.arrays import Floats
from ownvoice.dsp.loudness import finish_sound
from ownvoice.dsp.samples import FRAMES_PER_SECOND
from ownvoice.dsp.timing import change_tempo, cut, frames_to_keep
from ownvoice.nmf.estimator import Listened
from ownvoice.nmf.matcher import Activity
from ownvoice.nmf.method import Estimate
from ownvoice.settings import Settings
from ownvoice.speaker.dictionary import Dictionary
from ownvoice.synthesis import plans
from ownvoice.synthesis.renderer import Plan, render
from ownvoice.synthesis.replacement import replaced_share
from ownvoice.talk.result import Frames, Result, spoken_part


def speak(listened: Listened, settings: Settings, dictionary: Dictionary) -> Result:
    estimate, speech = listened.estimate, listened.speech
    if estimate is None:
        return _silence(listened)
    plan, replaced = _plan(listened, estimate, settings, dictionary)
    keep = frames_to_keep(speech, settings.longest_pause)
    samples = finish_sound(change_tempo(cut(render(plan, len(listened.samples)), keep), settings.tempo))
    frames = Frames(
        speech=speech,
        category=estimate.category * speech,
        replaced=replaced,
        confidence=estimate.confidence,
        activity=estimate.activity,
        noise=listened.bands * (1 - estimate.speech_share),
        output_time=np.subtract(np.cumsum(keep), keep) / (FRAMES_PER_SECOND * settings.tempo),
    )
    return Result(samples, listened.samples, frames, spoken_part(frames))


def _plan(listened: Listened, estimate: Estimate, settings: Settings, dictionary: Dictionary) -> tuple[Plan, Floats]:
    kept, speech, people = listened.spectra / listened.level, listened.speech, dictionary.people
    if settings.literal:
        plan = plans.literal_plan(kept, listened.samples, estimate, people, helper_pitch=settings.timbre == "helper")
        return plan, estimate.target.helper_share
    noise = plans.noise_level(listened.bands / listened.level, estimate.speech_share)
    if settings.denoise:
        kept = plans.cleaned(kept, noise, estimate.speech_share, speech)
    if settings.timbre == "helper":
        return plans.helper_plan(kept, estimate, speech, people), speech.astype(np.float32)
    replaced = replaced_share(kept, estimate, speech, dictionary, settings.strength, noise)
    return plans.own_plan(kept, estimate, replaced), replaced


def _silence(listened: Listened) -> Result:
    count = len(listened.speech)
    zeros = np.zeros(count, dtype=np.float32)
    activity = Activity(np.zeros((count, 0), dtype=np.intp), np.zeros((count, 0), dtype=np.float32))
    times = np.arange(count) / FRAMES_PER_SECOND
    frames = Frames(listened.speech, np.zeros(count, dtype=np.intp), zeros, zeros, activity, listened.bands, times)
    return Result(np.zeros_like(listened.samples), listened.samples, frames, slice(0, 0))
