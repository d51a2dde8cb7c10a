"""Whether two takes are of the same text, judged against this speaker's and this helper's other pairs.

Nothing here knows what typical speech is like. If a speaker's right takes cannot be told from wrong ones,
no take is doubted.
"""

from collections.abc import Sequence

import numpy as np

from ownvoice.arrays import TINY, Floats, smooth, unit_length
from ownvoice.dsp.dtw import accumulate, warp
from ownvoice.dsp.endpoints import Endpoints
from ownvoice.dsp.projection import shared_space
from ownvoice.dsp.spectra import cepstra, segments

LEAST_PAIRS, MOST_PAIRS = 5, 20
_FRAMES = 32  # Every take is stretched to this length, so slowness counts for nothing.
_CEPSTRA, _FLOOR, _CONTEXT = 13, 0.03, (-2, 0, 2)
_STALL = 0.1
# In deviations of the wrong pairings' costs: from their mean, and from this speaker's usual right pairing.
_DOUBT, _BEYOND_USUAL = 0.0, 2.5


def sketch(bands: Floats, endpoints: Endpoints) -> Floats:
    """(_STEPS, features) from a take's mel bands."""
    cleaned = np.sqrt(np.maximum(bands[endpoints.speech] ** 2 - 2 * endpoints.noise**2, 0)) / endpoints.level
    frames = cepstra(np.log(cleaned + _FLOOR), _CEPSTRA).astype(np.float32)
    smoothed = smooth(frames, len(frames) // _FRAMES // 2 + 1)
    return segments(smoothed[np.linspace(0, len(frames) - 1, _FRAMES).round().astype(int)], _CONTEXT)


def last_pair_differs(pairs: Sequence[tuple[Floats, Floats]]) -> bool:
    """Whether the last pair of sketches is no more alike than takes of different texts, and unlike the other pairs."""
    ours, theirs = _in_shared_space(*(_standardised(np.stack(side)) for side in zip(*pairs, strict=True)))
    cost = 1 - np.einsum("aif,bjf->iabj", unit_length(ours), unit_length(theirs), optimize=True)
    totals = accumulate(cost, stall=_STALL)[-1, ..., -1]
    wrong = ~np.eye(len(pairs), dtype=bool)
    for axis in (0, 1):  # Some takes are near to everything, and some far.
        totals = totals - totals.mean(axis=axis, where=wrong, keepdims=True)
    *usual, last = np.diag(totals) / (totals[wrong].std() + TINY)
    return bool(last > max(_DOUBT, np.median(usual) + _BEYOND_USUAL))


def _standardised(sketches: Floats) -> Floats:
    centred = sketches - sketches.mean(axis=(0, 1))
    return np.asarray(centred / np.sqrt(centred.std(axis=(0, 1)) + 1e-6))


def _in_shared_space(ours: Floats, theirs: Floats) -> tuple[Floats, Floats]:
    """It is learnt without the last pair, which is on trial."""
    matched = []
    for one, other in zip(ours[:-1], theirs[:-1], strict=True):
        path = warp(1 - unit_length(one) @ unit_length(other).T, stall=_STALL)
        matched.append(np.stack([one[path[:, 0]], other[path[:, 1]]]))
    maps = shared_space(*np.concatenate(matched, axis=1), size=20, shrinkage=1000)
    return maps[0](ours), maps[1](theirs)
