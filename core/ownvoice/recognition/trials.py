"""Testing the finder on takes whose text is known."""

from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Floats, Ints, Mask
from ownvoice.recognition.finder import CHOICES, SIGNS, Finder
from ownvoice.speaker.dictionary import Strings


@dataclass(frozen=True)
class Trials:
    """A row for each take. It is tried as a listed phrase, and again as if its text were not on the list."""

    take: Strings
    text: Ints
    choices: Ints  # (takes, CHOICES): rows of the phrasebook, or -1.
    distances: Floats  # (takes, CHOICES)
    place: Ints  # Of its own text among the choices, or CHOICES if it is not there.
    first_is_right: Mask  # Counting decoys.
    first_is_offered: Mask
    signs: Floats
    unlisted_signs: Floats


def _rows(count: int) -> tuple[Ints, Floats]:
    return np.full((count, CHOICES), -1), np.full((count, CHOICES), np.inf)


NO_TRIALS = Trials(
    np.zeros(0, str), np.zeros(0, int), *_rows(0), np.zeros(0, int), *np.zeros((2, 0), bool), *np.zeros((2, 0, SIGNS))
)


def try_take(finder: Finder, take_id: str, text: int, steps: Floats) -> Trials:
    book, takes = finder.book, finder.templates.takes
    query, itself = finder.query(steps), takes.id == take_id
    offered = book.offered | (np.arange(len(book.text)) == text)
    ranking = finder.rank(query, offered, hidden=itself)
    shown = np.flatnonzero(offered[ranking.texts])[:CHOICES]
    choices, distances = _rows(1)
    choices[0, : len(shown)], distances[0, : len(shown)] = ranking.texts[shown], ranking.distances[shown]
    right = book.sound[ranking.texts] == book.sound[text]
    unlisted = itself | (book.sound[takes.text] == book.sound[text])
    others = finder.rank(query, hidden=unlisted)
    # On a list of one there is nothing to mistake it for, and no evidence either way.
    unlisted_signs = finder.signs(query, others, hidden=unlisted) if len(others.texts) else np.zeros(SIGNS)
    return Trials(
        take=np.array([take_id]),
        text=np.array([text]),
        choices=choices,
        distances=distances,
        place=np.append(np.flatnonzero(right[shown]), CHOICES)[:1],
        first_is_right=right[:1],
        first_is_offered=offered[ranking.texts[:1]],
        signs=finder.signs(query, ranking, hidden=itself)[None],
        unlisted_signs=unlisted_signs[None],
    )
