"""Which phrases this speaker is likely to have mistaken for each other."""

import numpy as np

from ownvoice.arrays import join_rows, unit_length
from ownvoice.recognition.finder import Finder
from ownvoice.recognition.templates import Templates
from ownvoice.recognition.trials import Trials

_ALIKE = 0.3  # Between two of the helper's takes, in the space that keeps only what this speaker tells apart.
_NARROW = 0.02  # A win by less than this could go the other way next time.
_NEIGHBOURS = 4


def confusable_pairs(finder: Finder, trials: Trials) -> list[tuple[int, int]]:
    """Rows of the phrasebook. Pairs that the speaker's own takes confused come first, then the most alike."""
    book, pairs = finder.book, {}
    for text, choices, distances, place in zip(
        trials.text, trials.choices, trials.distances, trials.place, strict=True
    ):
        if place > 0 or distances[1] - distances[0] < _NARROW:
            pairs[_pair(text, choices[int(place == 0)])] = 0.0
    helper = finder.templates.only(~finder.templates.takes.own & book.offered[finder.templates.takes.text])
    if len(helper.takes.id) > 1:
        # Comparing every two would take minutes on a long list; alike phrases have alike means.
        means = unit_length(np.add.reduceat(helper.steps.features, helper.starts))
        for row, near in enumerate(np.argsort(-means @ means.T, axis=1)[:, : _NEIGHBOURS + 1]):
            rivals = join_rows([Templates.of("", other, helper.encoding(other)) for other in near])
            distances = rivals.distances(rivals.costs(helper.encoding(row).features), np.arange(len(near)))
            for other, distance in zip(near, distances, strict=True):
                if distance < _ALIKE:
                    pairs.setdefault(_pair(helper.takes.text[row], helper.takes.text[other]), distance)
    return [
        (first, second)
        for first, second in sorted(pairs, key=pairs.__getitem__)
        if first >= 0 and book.offered[[first, second]].all() and book.sound[first] != book.sound[second]
    ]


def _pair(first: int, second: int) -> tuple[int, int]:
    return int(min(first, second)), int(max(first, second))
