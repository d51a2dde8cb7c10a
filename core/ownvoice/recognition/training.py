"""Training a finder on templates that are in the principal space. It is quick enough to repeat for each learnt take."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from ownvoice.arrays import Ints, evenly, unit_length
from ownvoice.dsp.dtw import warp
from ownvoice.recognition.finder import Finder
from ownvoice.recognition.phoneme_model import fit_phonemes
from ownvoice.recognition.phrasebook import Phrasebook
from ownvoice.recognition.space import pair_space
from ownvoice.recognition.templates import Templates

_MOST_PAIRS = 1000


def matched_steps(templates: Templates) -> dict[int, Ints]:
    """By row, the steps of the speaker's takes beside those of the helper's that they meet."""
    takes, pairs = templates.takes, {}
    own = np.flatnonzero(takes.own)
    for row in own[evenly(len(own), _MOST_PAIRS)].tolist():
        sides = templates.steps_of(row), templates.steps_of(templates.helper_row(takes.text[row]))
        ours, theirs = (templates.steps.features[side].astype(np.float32) for side in sides)
        pairs[row] = warp(1 - ours @ theirs.T) + np.array([side.start for side in sides])
    return pairs


def train_finder(book: Phrasebook, templates: Templates, pairs: Iterable[Ints]) -> Finder:
    ours, theirs = np.concatenate([np.zeros((0, 2), dtype=int), *pairs]).T
    features = templates.steps.features.astype(np.float32)
    matrix = pair_space(features[ours], features[theirs])
    features = unit_length(features @ matrix)
    helper = np.flatnonzero(np.repeat(~templates.takes.own, templates.takes.length))
    phonemes = fit_phonemes(features[np.append(helper, ours)], templates.phonemes[np.append(helper, theirs)])
    return Finder(book, matrix, replace(templates, steps=replace(templates.steps, features=features)), phonemes)
