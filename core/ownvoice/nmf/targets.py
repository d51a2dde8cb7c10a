"""The target dictionary: the helper's frames, or the combined dictionary of 2014, section 3.2."""

import numpy as np

from ownvoice.arrays import Floats, Mask, smooth, unit_sum, weighted_rows
from ownvoice.dsp.vocoder import ENVELOPE_POINTS
from ownvoice.nmf.confidence import cues
from ownvoice.nmf.dictionary import IndexedDictionary
from ownvoice.nmf.matcher import Activity
from ownvoice.nmf.method import Estimate, Materials, Target
from ownvoice.nmf.selection import category_shares

# WORLD's aperiodicity says nothing in unvoiced frames, so they take a breathy vowel's.
_UNVOICED_APERIODICITY = -3.0
_TARGET_COLUMNS = ENVELOPE_POINTS + 3


def from_helper(materials: Materials) -> Mask:
    """Which exemplars have the helper's frame as their target; the rest have the speaker's own."""
    language, phonemes = materials.dictionary.language, materials.dictionary.exemplars.phoneme
    replaced = language.is_consonant & ~np.isin(language.categories, materials.kept_categories)
    # An "h" is only breath through the next vowel, so one from another word is heard as "k" or "f".
    breath = np.array([language.aligner_phones[phoneme] == ["HH"] for phoneme in language.phonemes])
    replaced = replaced[language.category_of] & (~breath | materials.settings.literal)
    return np.asarray(replaced[phonemes] | (materials.settings.timbre == "helper"))


def target_table(materials: Materials) -> Floats:
    """A row for each exemplar. Any weighted mean of rows can be read with `read_target`."""
    dictionary, chosen = materials.dictionary, from_helper(materials)
    speaker, helper = dictionary.exemplars.speaker, dictionary.exemplars.helper
    table = np.empty((len(chosen), _TARGET_COLUMNS), dtype=np.float32)
    table[:, :ENVELOPE_POINTS] = np.where(chosen[:, None], helper.envelope, speaker.envelope)
    if materials.settings.timbre == "own":
        language, people = dictionary.language, dictionary.people
        noisy = language.is_obstruent[language.category_of[dictionary.exemplars.phoneme]]
        table[chosen & ~noisy, :ENVELOPE_POINTS] = people.to_speaker_timbre(helper.envelope[chosen & ~noisy])
        table[chosen & noisy, :ENVELOPE_POINTS] = people.to_speaker_friction(helper.envelope[chosen & noisy])
    voiced = np.where(chosen, helper.f0, speaker.f0) > 0
    aperiodicity = np.where(voiced, np.where(chosen, helper.aperiodicity, speaker.aperiodicity), _UNVOICED_APERIODICITY)
    table[:, ENVELOPE_POINTS:] = np.stack([voiced, aperiodicity, chosen], axis=1)
    return table


def read_target(rows: Floats) -> Target:
    voicing, aperiodicity, helper_share = rows[:, ENVELOPE_POINTS:].T
    return Target(rows[:, :ENVELOPE_POINTS], voicing.clip(0, 1), np.minimum(aperiodicity, 0), helper_share.clip(0, 1))


def mix(table: Floats, activity: Activity) -> Floats:
    return weighted_rows(table, activity.atoms, activity.weights)


def description_table(materials: Materials) -> Floats:
    """The target table, then the speaker's envelope and phoneme: all that a method without exemplars must predict."""
    exemplars, language = materials.dictionary.exemplars, materials.dictionary.language
    phonemes = np.eye(len(language.phonemes), dtype=np.float32)[exemplars.phoneme]
    return np.hstack([target_table(materials), exemplars.speaker.envelope, phonemes])


def read_description(rows: Floats, activity: Activity, speech_share: Floats, dictionary: IndexedDictionary) -> Estimate:
    target, source, phonemes = np.split(rows, [_TARGET_COLUMNS, _TARGET_COLUMNS + ENVELOPE_POINTS], axis=1)
    phonemes, language = unit_sum(smooth(np.maximum(phonemes, 0), 2)), dictionary.language
    categories = category_shares(phonemes, language.category_of, len(language.categories))
    category = categories.argmax(axis=1)
    confidence = dictionary.calibration.chance(cues(phonemes.max(axis=1) * categories.max(axis=1), category, language))
    return Estimate(
        read_target(target), source, category, confidence, np.zeros_like(confidence), activity, speech_share
    )


def origins_and_categories(materials: Materials) -> Floats:
    """For each exemplar, 1 if its target is the helper's, then its category as ones and zeros."""
    language, phonemes = materials.dictionary.language, materials.dictionary.exemplars.phoneme
    categories = np.eye(len(language.categories), dtype=np.float32)[language.category_of[phonemes]]
    return np.hstack([from_helper(materials)[:, None], categories])
