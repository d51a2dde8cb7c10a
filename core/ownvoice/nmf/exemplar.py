"""`exemplar` and `selective`: the aligned frames themselves are the dictionary."""

import numpy as np

from ownvoice.arrays import smooth
from ownvoice.dsp.projection import regression
from ownvoice.dsp.vocoder import ENVELOPE_POINTS
from ownvoice.nmf.cleaning import speech_share
from ownvoice.nmf.confidence import cues, recognise
from ownvoice.nmf.matcher import explain_freely, explain_selectively
from ownvoice.nmf.method import Estimate, Materials, Observation
from ownvoice.nmf.selection import category_shares
from ownvoice.nmf.targets import mix, read_target, target_table

_RESIDUAL_SHARE = 0.5  # More keeps more of the input's detail, and more of its distortion.


class ExemplarMethod:
    reads_phonetic = True

    def __init__(self, materials: Materials, *, selective: bool) -> None:
        self._dictionary = materials.dictionary
        self._selective = selective
        self._targets = target_table(materials)
        self._trend = regression(self._dictionary.matcher.keys, self._targets[:, :ENVELOPE_POINTS], shrinkage=100)

    def estimate(self, observation: Observation) -> Estimate:
        matcher, exemplars, language = self._dictionary.matcher, self._dictionary.exemplars, self._dictionary.language
        share = speech_share(observation, matcher)
        bands = observation.bands * share
        query = self._dictionary.query(bands, observation.phonetic)
        if self._selective:
            activity, evidence = explain_selectively(matcher, exemplars, language, query)
        else:
            activity = explain_freely(matcher, exemplars, query)
        shares = category_shares(
            activity.weights, language.category_of[exemplars.phoneme[activity.atoms]], len(language.categories)
        )
        phonemes, support = recognise(activity, evidence if self._selective else smooth(shares, 1), exemplars, language)

        rows = mix(self._targets, activity)
        # Residual compensation: the part of the input that the mix missed moves the target along the voice's trend.
        rows[:, :ENVELOPE_POINTS] += _RESIDUAL_SHARE * (query.keys - mix(matcher.keys, activity)) @ self._trend.matrix
        confidence = self._dictionary.calibration.chance(cues(support, language.category_of[phonemes], language))
        source = mix(exemplars.speaker.envelope, activity)
        clarity = query.clarity[np.arange(len(phonemes)), phonemes]
        return Estimate(read_target(rows), source, shares.argmax(axis=1), confidence, clarity, activity, share)
