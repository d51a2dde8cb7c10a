"""Distances between aligned log envelopes, (frames, ENVELOPE_POINTS)."""

import numpy as np

from ownvoice.arrays import TINY, Floats, unit_sum
from ownvoice.dsp.spectra import cepstra
from ownvoice.dsp.vocoder import ENVELOPE_POINTS, expand_envelope

_ORDER = 24  # The usual one for mel-cepstral distortion at 16 kHz.


def sdir(source: Floats, converted: Floats, target: Floats) -> float:
    """Spectral distortion improvement ratio in dB: eq. 16 of 2013, turned so that an improvement is positive."""
    before, after, wanted = (unit_sum(expand_envelope(envelope)) for envelope in (source, converted, target))
    return float(10 * np.log10((((wanted - before) ** 2).sum() + TINY) / (((wanted - after) ** 2).sum() + TINY)))


def mel_cepstral_distortion(envelope: Floats, target: Floats) -> float:
    """The mean over frames in dB, from coefficients 1 to 24: the level does not count."""
    difference = cepstra(envelope - target, _ORDER + 1)[:, 1:] * np.sqrt(2 / ENVELOPE_POINTS)
    return float(10 / np.log(10) * np.sqrt(2) * np.linalg.norm(difference, axis=1).mean())
