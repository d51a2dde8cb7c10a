"""The papers' full-size features, for the dictionary's exemplars and for the input."""

from collections.abc import Callable

import numpy as np

from ownvoice.arrays import TINY, Floats, Ints, unit_sum
from ownvoice.dsp.spectra import segments, stft
from ownvoice.dsp.vocoder import reduce_envelope, track_pitch, world_envelope
from ownvoice.nmf.matcher import Activity
from ownvoice.nmf.method import Estimate, Materials, Observation, Target
from ownvoice.nmf.targets import from_helper
from ownvoice.progress import tracked
from ownvoice.speaker.analysis import excerpt
from ownvoice.speaker.people import Pitch
from ownvoice.voice.manifest import Role

Feature = Callable[[Floats, Pitch], Floats]


def envelopes(samples: Floats, pitch: Pitch) -> Floats:
    """513 bins; WORLD stands in for STRAIGHT."""
    return world_envelope(samples, track_pitch(samples, pitch.range))


def envelope_segments(samples: Floats, pitch: Pitch) -> Floats:
    """The source feature of 2014: five consecutive envelopes, 2,565 values."""
    return segments(envelopes(samples, pitch), (-2, -1, 0, 1, 2))


def magnitudes(samples: Floats, pitch: Pitch) -> Floats:
    """The source feature of 2013: 257 STFT magnitudes."""
    return np.abs(stft(samples))


def exemplar_features(materials: Materials, role: Role, feature: Feature) -> Floats:
    """`feature` for one person's side of every exemplar, computed afresh from the takes."""
    dictionary, exemplars = materials.dictionary, materials.dictionary.exemplars
    take_ids, frames, pitch = (
        (dictionary.pairs.speaker_take, exemplars.speaker_frame, dictionary.people.speaker_pitch)
        if role == "speaker"
        else (dictionary.pairs.helper_take, exemplars.helper_frame, dictionary.people.helper_pitch)
    )
    takes = {take.id: take for take in materials.voice.manifest.takes}
    table = np.empty(0, dtype=np.float32)
    for pair in tracked(range(len(take_ids)), f"Reading the {role}'s takes", materials.progress):
        values = feature(excerpt(materials.voice.read_take(takes[take_ids[pair]])).samples, pitch)
        if not pair:
            table = np.empty((len(frames), values.shape[1]), dtype=np.float32)
        table[exemplars.pair == pair] = values[frames[exemplars.pair == pair]]
    return table


def target_envelopes(materials: Materials) -> Floats:
    """The helper's envelopes, or the combined dictionary's, each summing to one (2013, eq. 14)."""
    table, own = exemplar_features(materials, "helper", envelopes), ~from_helper(materials)
    if own.any():
        table[own] = exemplar_features(materials, "speaker", envelopes)[own]
    return unit_sum(table)


def literal_estimate(
    observation: Observation, pitch: Pitch, shapes: Floats, category: Ints, helper_share: Floats, activity: Activity
) -> Estimate:
    """Eq. 15 of 2013: the target `shapes` take the input's magnitude. Voicing is not estimated."""
    source = envelopes(observation.samples, pitch)
    envelope = reduce_envelope(shapes * source.sum(axis=1, keepdims=True) + TINY)
    ones = np.ones(len(shapes), dtype=np.float32)
    target = Target(envelope, ones, 0 * ones, helper_share)
    return Estimate(
        target, reduce_envelope(source), category, ones, 1 - ones, activity, np.ones_like(observation.bands)
    )
