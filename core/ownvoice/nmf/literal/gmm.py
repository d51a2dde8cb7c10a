"""The GMM baseline at the settings of 2014: 64 mixtures on cepstra with deltas and delta-deltas."""

import numpy as np

from ownvoice.arrays import Floats, unit_sum
from ownvoice.dsp.spectra import cepstra, segments
from ownvoice.dsp.vocoder import ENVELOPE_POINTS, expand_envelope, reduce_envelope
from ownvoice.nmf.gmm import MixtureMap, train_mixture_map
from ownvoice.nmf.literal.frames import envelopes, exemplar_features, literal_estimate, target_envelopes
from ownvoice.nmf.matcher import strongest
from ownvoice.nmf.method import Estimate, Materials, Observation
from ownvoice.nmf.targets import origins_and_categories
from ownvoice.speaker.people import Pitch

_MIXTURES = 64  # As published.
_CEPSTRA = 25  # Order 24, as is usual at 16 kHz.


class LiteralGmm:
    reads_phonetic = False

    def __init__(self, materials: Materials) -> None:
        self._pitch = materials.dictionary.people.speaker_pitch
        self._map = materials.trained("literal-gmm", MixtureMap, lambda: _train(materials))

    def estimate(self, observation: Observation) -> Estimate:
        rows, posterior = self._map(_dynamic_cepstra(observation.samples, self._pitch))
        envelope, helper_share, categories = np.split(rows, [ENVELOPE_POINTS, ENVELOPE_POINTS + 1], axis=1)
        shapes = unit_sum(expand_envelope(envelope - envelope.max(axis=1, keepdims=True)))
        category = categories.argmax(axis=1)
        return literal_estimate(
            observation, self._pitch, shapes, category, helper_share[:, 0].clip(0, 1), strongest(posterior)
        )


def _train(materials: Materials) -> MixtureMap:
    target = np.hstack([reduce_envelope(target_envelopes(materials)), origins_and_categories(materials)])
    source = exemplar_features(materials, "speaker", _dynamic_cepstra)
    return train_mixture_map(source, target, mixtures=_MIXTURES, progress=materials.progress)


def _dynamic_cepstra(samples: Floats, pitch: Pitch) -> Floats:
    """74 values: everything but the static level."""
    before, now, after = np.split(
        segments(cepstra(reduce_envelope(envelopes(samples, pitch)), _CEPSTRA), (-1, 0, 1)), 3, axis=1
    )
    return np.hstack([now[:, 1:], (after - before) / 2, after - 2 * now + before])
