"""From an utterance to the choices offered: single phrases, or several said in a row."""

from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from ownvoice.arrays import take_rows
from ownvoice.frontend.stream import CHUNKING
from ownvoice.frontend.utterance import Encoding
from ownvoice.recognition.confidence import SURE, Confidence
from ownvoice.recognition.finder import Finder, Ranking
from ownvoice.recognition.hypothesis import CHOICES
from ownvoice.recognition.vectors import POOLED_FRAMES

_MOST_STRETCHES = 4  # In one phrase of a row. The whole utterance is always tried as one phrase too.
_EXTRA_PHRASE_COST = 1.0  # In summed distance. Short words fit anything a little, so a row must fit clearly better.

Span = tuple[int, int]  # Steps of the utterance.


@dataclass(frozen=True)
class Choice:
    texts: tuple[int, ...]  # Rows of the phrasebook, in the order said.
    spans: tuple[Span, ...]
    cost: float
    chance: float = 0.0


@dataclass(frozen=True)
class Choices:
    best_first: tuple[Choice, ...] = ()
    sure: bool = False  # Of the first.


def choose(finder: Finder, confidence: Confidence, utterance: Encoding) -> Choices:
    if not len(utterance.frame) or not finder.book.offered.any():
        return Choices()
    query = finder.query(utterance.features)
    pauses = np.flatnonzero(np.diff(utterance.frame) >= 2 * (CHUNKING.margin - POOLED_FRAMES)) + 1
    edges = [0, *pauses.tolist(), len(utterance.frame)]
    whole = (0, len(utterance.frame))
    spans = {(start, stop) for at, start in enumerate(edges) for stop in edges[at + 1 :][:_MOST_STRETCHES]} | {whole}
    rankings = {span: finder.rank(take_rows(query, slice(*span))) for span in spans}
    options = {span: _options(finder, span, ranking) for span, ranking in rankings.items()}
    if not options[whole]:
        return Choices()
    row = _best_row(edges, options)
    choices = sorted({*_variations([options[span] for span in row]), *options[whole]}, key=lambda choice: choice.cost)
    shown = choices[:CHOICES]
    if options[whole][0] not in shown:  # A slow speaker's one phrase must not be crowded out by rows.
        shown[-1] = options[whole][0]
    chance = min(
        finder.book.offered[rankings[span].texts[0]]
        * float(confidence.chance(finder.signs(take_rows(query, slice(*span)), rankings[span])))
        for span in row
    )
    return Choices((replace(shown[0], chance=chance), *shown[1:]), chance >= SURE)


def _options(finder: Finder, span: Span, ranking: Ranking) -> list[Choice]:
    return [
        Choice((int(text),), (span,), float(distance) * (span[1] - span[0]) + _EXTRA_PHRASE_COST)
        for text, distance in zip(ranking.texts, ranking.distances, strict=True)
        if finder.book.offered[text]
    ][:CHOICES]


def _best_row(edges: list[int], options: dict[Span, list[Choice]]) -> list[Span]:
    """The cheapest way to divide the utterance at its pauses."""
    best: dict[int, tuple[float, list[int]]] = {0: (0.0, [0])}
    for stop in edges[1:]:
        best[stop] = min(
            (cost + options[start, stop][0].cost, [*cuts, stop])
            for start, (cost, cuts) in best.items()
            if (start, stop) in options
        )
    return list(pairwise(best[edges[-1]][1]))


def _variations(parts: list[list[Choice]]) -> list[Choice]:
    """The best row, and those that differ from it in one phrase."""
    firsts = [options[0] for options in parts]
    rows = [[*firsts[:at], option, *firsts[at + 1 :]] for at, options in enumerate(parts) for option in options]
    return [
        Choice(
            tuple(part.texts[0] for part in row), tuple(part.spans[0] for part in row), sum(part.cost for part in row)
        )
        for row in rows
    ]
