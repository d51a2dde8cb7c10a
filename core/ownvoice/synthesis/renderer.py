"""The one renderer: filter the speaker's own waveform, synthesise what a filter cannot give, and blend."""

from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Complex, Floats, runs, take_rows, widen
from ownvoice.dsp.samples import HOP
from ownvoice.dsp.spectra import istft, stft
from ownvoice.dsp.vocoder import VocoderFrames, synthesise

_RUN_UP_FRAMES = 3


@dataclass(frozen=True)
class Plan:
    """One row a frame."""

    kept: Complex  # The speaker's spectra, already filtered.
    vocoder: VocoderFrames
    synthesised: Floats  # The share of each frame's power that comes from the vocoder.


def render(plan: Plan, sample_count: int) -> Floats:
    spectra = plan.kept * np.sqrt(1 - plan.synthesised)[:, None]
    for start, stop in runs(widen(plan.synthesised > 0, _RUN_UP_FRAMES)):
        sound = synthesise(take_rows(plan.vocoder, slice(start, stop)))
        sound = np.pad(sound, (0, (stop - start) * HOP - len(sound)))
        spectra[start:stop] += stft(sound)[: stop - start] * np.sqrt(plan.synthesised[start:stop, None])
    return istft(spectra, sample_count)
