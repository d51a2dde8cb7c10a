"""Taking the noise out of a stretch of input before it is matched."""

import numpy as np

from ownvoice.arrays import Floats, every_frame, smooth
from ownvoice.dsp.spectra import BANDS
from ownvoice.nmf.matcher import Matcher
from ownvoice.nmf.method import Observation
from ownvoice.nmf.noise import separate
from ownvoice.speaker.features import FLOOR, SEGMENT, segment_features

_ITERATIONS = 30  # More give a sharper mask and a longer wait.


def speech_share(observation: Observation, matcher: Matcher) -> Floats:
    """The share of each band's magnitude that is speech, by NMF over the categorizing and noise dictionaries."""
    if not len(observation.noise):
        return np.ones_like(observation.bands)
    typical = 1.2 * np.median(observation.noise.reshape(-1, BANDS), axis=0) + 1e-9
    if typical.max() <= FLOOR:
        return np.ones_like(observation.bands)
    frames = matcher.normalise(segment_features(observation.bands)[::2])  # A segment spans the frames between.
    _, share = separate(
        frames, matcher.categorizing.atoms, (observation.noise + FLOOR) * matcher.band_weights, iterations=_ITERATIONS
    )
    share = every_frame(share.reshape(-1, len(SEGMENT), BANDS)[:, len(SEGMENT) // 2], len(observation.bands))
    # Unpenalised noise atoms also soak up speech that resembles them: the noise is no louder than it was alone.
    bands = np.sqrt(smooth(observation.bands**2, 1)) + 1e-6
    noise = np.clip(share * bands, 0.5 * typical, 2 * typical)
    return np.asarray(np.maximum(1 - noise / bands, np.minimum(FLOOR / typical, 1)))
