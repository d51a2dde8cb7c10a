"""`gmm`: the joint-density Gaussian mixture that both papers compare with (Stylianou et al., 1998)."""

import warnings
from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Floats, evenly, unit_sum
from ownvoice.dsp.spectra import BANDS, cepstra
from ownvoice.dsp.vocoder import ENVELOPE_POINTS
from ownvoice.nmf.matcher import strongest
from ownvoice.nmf.method import Estimate, Materials, Observation
from ownvoice.nmf.targets import description_table, read_description
from ownvoice.progress import Progress
from ownvoice.speaker.features import FLOOR, SEGMENT, segment_features

_MIXTURES = 16  # A quarter of the papers', to train in seconds.
_FRAMES_PER_MIXTURE = 200  # A few for each dimension, or a full covariance is singular.
_TRAINING_FRAMES = 15_000  # Bounds the time of training.
_CEPSTRA = 25  # Order 24, as is usual at 16 kHz.
_VARIANCE_FLOOR = 0.02  # Keeps a mixture from collapsing on digital silence.


@dataclass(frozen=True)
class MixtureMap:
    """For each mixture: the source's Gaussian, and the target's regression on the whitened source."""

    log_scale: Floats
    source_mean: Floats
    whitening: Floats
    target_mean: Floats
    slope: Floats

    def __call__(self, source: Floats) -> tuple[Floats, Floats]:
        """The expected target of each frame, and each mixture's posterior."""
        white = (source - self.source_mean[:, None]) @ self.whitening
        likelihood = self.log_scale - 0.5 * (white**2).sum(axis=-1).T
        posterior = unit_sum(np.exp(likelihood - likelihood.max(axis=1, keepdims=True)))
        return np.einsum("fm,mfd->fd", posterior, self.target_mean[:, None] + white @ self.slope), posterior


def train_mixture_map(source: Floats, target: Floats, *, mixtures: int, progress: Progress) -> MixtureMap:
    """The mixture is fitted jointly to the source and the cepstra of the envelope that `target` starts with."""
    from sklearn.mixture import GaussianMixture

    progress("Fitting the mixture", 0, 1)
    joint = np.hstack([source, cepstra(target[:, :ENVELOPE_POINTS], _CEPSTRA)]).astype(np.float64)
    count = max(1, min(mixtures, len(joint) // _FRAMES_PER_MIXTURE))
    with warnings.catch_warnings(action="ignore"):  # It gains nothing from converging fully.
        mixture = GaussianMixture(count, reg_covar=_VARIANCE_FLOOR, max_iter=12, random_state=0).fit(joint)
    size = source.shape[1]
    whitening = np.linalg.inv(np.linalg.cholesky(mixture.covariances_[:, :size, :size])).transpose(0, 2, 1)
    shares, source_mean = unit_sum(mixture.predict_proba(joint).T), mixture.means_[:, :size]
    target_mean = shares @ target
    slope = np.array(
        [
            ((source - mean) @ white * share[:, None]).T @ (target - centre)
            for mean, white, share, centre in zip(source_mean, whitening, shares, target_mean, strict=True)
        ]
    )
    log_scale = np.log(mixture.weights_) + np.linalg.slogdet(whitening)[1]
    progress("Fitting the mixture", 1, 1)
    return MixtureMap(*(part.astype(np.float32) for part in (log_scale, source_mean, whitening, target_mean, slope)))


class GmmMethod:
    """It has no activities to tell noise from speech with, so it does not clean its input."""

    reads_phonetic = False

    def __init__(self, materials: Materials) -> None:
        self._dictionary = materials.dictionary
        self._map = materials.trained("gmm", MixtureMap, lambda: _train(materials))

    def estimate(self, observation: Observation) -> Estimate:
        rows, posterior = self._map(_with_deltas(segment_features(observation.bands)))
        return read_description(rows, strongest(posterior), np.ones_like(observation.bands), self._dictionary)


def _train(materials: Materials) -> MixtureMap:
    exemplars = materials.dictionary.exemplars
    rows = evenly(len(exemplars.pair), _TRAINING_FRAMES)
    source, target = _with_deltas(exemplars.segments[rows]), description_table(materials)[rows]
    return train_mixture_map(source, target, mixtures=_MIXTURES, progress=materials.progress)


def _with_deltas(segments: Floats) -> Floats:
    logs = np.log(np.maximum(segments.astype(np.float32), FLOOR)).reshape(-1, len(SEGMENT), BANDS)
    _, before, now, after, _ = cepstra(logs, _CEPSTRA).transpose(1, 0, 2)
    return np.hstack([now, (after - before) / 2])
