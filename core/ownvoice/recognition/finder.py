"""Ranking the phrases for one stretch of speech, and the signs of whether the first is right."""

from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Floats, Ints, Mask, smooth, unit_length
from ownvoice.dsp.dtw import warp
from ownvoice.dsp.projection import Projection
from ownvoice.recognition.hypothesis import CHOICES as CHOICES
from ownvoice.recognition.phoneme_model import free_cost, string_cost, surprises
from ownvoice.recognition.phrasebook import Phrasebook
from ownvoice.recognition.templates import Templates
from ownvoice.text.language import SILENCE

SIGNS = 4
_SHORTLIST = 12
_PHONEME_WEIGHT = 0.06  # Brings a mean surprise to the scale of a cosine distance.
_OWN_WEIGHT = 0.4
_OWN_HANDICAP = 0.02  # Or a phrase that has been practised would crowd out its neighbours that have not.
_OWN_MOST_HARM = 0.03  # One poor take must not bury its phrase.
_LEAST_COHORT = 5  # Texts with takes by both people.
_WIDEST_MARGIN = 0.5  # About that between the right phrase and an unrelated one.


@dataclass(frozen=True)
class Query:
    """One row for each step of the speech."""

    costs: Floats  # Against each step of the templates.
    surprise: Floats  # For each phoneme.


@dataclass(frozen=True)
class Ranking:
    texts: Ints  # Rows of the phrasebook, best first, each sound once. Decoys are among them.
    distances: Floats


@dataclass(frozen=True)
class Finder:
    book: Phrasebook
    matrix: Floats  # From the principal space to the final one, where the templates are.
    templates: Templates
    phonemes: Projection

    def moved(self, steps: Floats) -> Floats:
        return unit_length(steps.astype(np.float32) @ self.matrix)

    def query(self, steps: Floats) -> Query:
        """`steps` are in the principal space."""
        steps = self.moved(steps)
        return Query(self.templates.costs(steps), surprises(self.phonemes, steps))

    def rank(self, query: Query, offered: Mask | None = None, *, hidden: Mask | None = None) -> Ranking:
        """Takes that are `hidden` are treated as absent."""
        templates, takes = self.templates, self.templates.takes
        visible = np.ones(len(takes.id), dtype=bool) if hidden is None else ~hidden
        helper, own = self._by_text(np.where(visible, templates.rough_distances(query.costs), np.inf))
        advantage = _own_advantage(helper, own)
        rough = _blend(helper, own + advantage)
        offered = self.book.offered if offered is None else offered
        order = np.argsort(rough, kind="stable")[: np.isfinite(rough).sum()]
        listed = np.union1d(order[:_SHORTLIST], order[offered[order]][: 2 * CHOICES])
        rows = np.flatnonzero(visible & np.isin(takes.text, listed))
        exact = np.full(len(visible), np.inf)
        if len(rows):
            exact[rows] = templates.distances(query.costs, rows)
        helper, own = self._by_text(exact)
        distances = _blend(helper, own + advantage)
        distances[listed] += [_PHONEME_WEIGHT * self._string_cost(query, text) for text in listed]
        # Of texts that sound alike, one that is offered stands for all.
        order = listed[np.lexsort((distances[listed], ~offered[listed]))]
        texts = order[np.unique(self.book.sound[order], return_index=True)[1]]
        texts = texts[np.argsort(distances[texts], kind="stable")]
        return Ranking(texts, distances[texts])

    def signs(self, query: Query, ranking: Ranking, *, hidden: Mask | None = None) -> Floats:
        """Each is larger the likelier it is that the first of the ranking is what was said.

        They are its nearness, its lead, its lead over any string of phonemes, and its worst moment.
        """
        takes, costs, text = self.templates.takes, query.costs, ranking.texts[0]
        best, rival = np.append(ranking.distances, np.inf)[:2]
        against = costs[:, self.templates.steps_of(self.templates.helper_row(text))]
        path = warp(against)
        others = ~takes.own if hidden is None else ~takes.own & ~hidden
        nearest = np.minimum.reduceat(costs, self.templates.starts, axis=1)[:, others].min(axis=1)
        spoken = 1 - np.exp(-query.surprise[:, SILENCE])  # A breath or a pause is no wrong word.
        excess = (against[path[:, 0], path[:, 1]] - nearest[path[:, 0]]) * spoken[path[:, 0]]
        lead = np.sqrt(min(rival - best, _WIDEST_MARGIN))
        fit = free_cost(query.surprise) - self._string_cost(query, text)
        return np.array([-best, lead, fit, -smooth(excess, 2).max()], dtype=np.float32)

    def _string_cost(self, query: Query, text: int) -> float:
        templates = self.templates
        return string_cost(query.surprise, templates.phonemes[templates.steps_of(templates.helper_row(text))])

    def _by_text(self, distances: Floats) -> tuple[Floats, Floats]:
        """The distance to the helper's take, and to the nearest of the speaker's own."""
        takes = self.templates.takes
        helper, own = np.full((2, len(self.book.text)), np.inf)
        helper[takes.text[~takes.own]] = distances[~takes.own]
        np.minimum.at(own, takes.text[takes.own], distances[takes.own])
        return helper, own


def _own_advantage(helper: Floats, own: Floats) -> float:
    """How much nearer this speech is to the speaker's takes than to the helper's, whatever the words."""
    both = np.isfinite(helper) & np.isfinite(own)
    return float(np.median(helper[both] - own[both])) + _OWN_HANDICAP if both.sum() >= _LEAST_COHORT else np.inf


def _blend(helper: Floats, own: Floats) -> Floats:
    both = np.isfinite(helper) & np.isfinite(own)
    blended = helper.copy()
    blended[both] += np.minimum(_OWN_WEIGHT * (own[both] - helper[both]), _OWN_MOST_HARM)
    return blended
