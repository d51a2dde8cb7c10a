"""The speaker's side of the dictionary, arranged for explaining new frames quickly."""

from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Floats, Ints, evenly, every_frame, smooth, unit_sum
from ownvoice.dsp.projection import Projection, discriminant, shared_space
from ownvoice.nmf.categorizing import Categorizing, fit_categorizing
from ownvoice.nmf.selection import category_shares, steadiest_path
from ownvoice.nmf.shortlist import Search, best_columns
from ownvoice.nmf.solver import Atoms, solve
from ownvoice.speaker.exemplars import Exemplars, category_bounds
from ownvoice.text.language import Language

SHORTLIST = 32  # Exemplars that a frame may mix. The time of converting grows with it.
ITERATIONS = 8  # A shortlist starts near its answer. More make the mix sparser and the wait longer.
_KEY_SIZE = 32  # Later directions of the shared space correlate least, and searching costs their number.
_PHONEME_WEIGHT = 6  # Of a one-hot label beside the helper's cepstra.
_LEAST_MIXTURES = 8  # So that a rare category still has about a mean for each phoneme.
_ODDS_WEIGHT = 0.4  # Against the squared distance between keys.
_LEAST_ODDS = -8.0  # So that the discriminant alone can never rule a phoneme out.
_HELPER_WEIGHT = 0.4  # Of their frames in the discriminant, against the speaker's.
_SHRINKAGE = 0.2  # A few minutes of speech cannot fill a covariance of 512 features.
_TEMPER = 0.5  # Neighbouring frames are alike, so the plain discriminant is far too sure.
_MOST_FRAMES_FITTED = 30_000  # Bounds the time and memory of building.


@dataclass(frozen=True)
class Activity:
    """Sparse activities: for each frame, which atoms it uses and their weights, which sum to one."""

    atoms: Ints  # (frames, picks)
    weights: Floats  # (frames, picks)


@dataclass(frozen=True)
class Contexts:
    """More about each exemplar, needed only while the dictionary is built."""

    speaker: Floats
    helper: Floats
    speaker_phonetic: Floats
    helper_phonetic: Floats


@dataclass(frozen=True)
class Query:
    """Frames to be explained."""

    frames: Floats  # Normalised segments.
    keys: Floats
    odds: Floats  # Each phoneme's log odds against the likeliest; all 0 without phonetic features.
    clarity: Floats  # Each phoneme's chance, judged by the helper's takes alone; likewise.


@dataclass(frozen=True)
class Matcher:
    band_weights: Floats  # Even out the bands, or the loud low ones alone would decide the divergence.
    atoms: Floats  # The exemplars' normalised segments.
    to_key: Projection  # From context features to the directions that predict the helper's sound.
    keys: Floats  # Of each exemplar.
    categorizing: Categorizing
    to_odds: Projection
    to_strangers_odds: Projection

    def normalise(self, segments: Floats) -> Floats:
        """Eq. 11 of 2013, after weighting the bands."""
        return unit_sum(segments * self.band_weights)

    def query(self, segments: Floats, context: Floats, phonetic: Floats) -> Query:
        odds = smooth(self.to_odds(phonetic), 1) * bool(phonetic.size)
        odds = np.maximum(odds - odds.max(axis=1, keepdims=True), _LEAST_ODDS)
        strangers = smooth(self.to_strangers_odds(phonetic), 1)
        clarity = smooth(unit_sum(np.exp(strangers - strangers.max(axis=1, keepdims=True))), 2) * bool(phonetic.size)
        return Query(self.normalise(segments), self.to_key(context), odds, clarity)


def fit_matcher(exemplars: Exemplars, contexts: Contexts, language: Language) -> Matcher:
    rows = evenly(len(exemplars.phoneme), _MOST_FRAMES_FITTED)
    labels = _PHONEME_WEIGHT * np.eye(len(language.phonemes), dtype=np.float32)[exemplars.phoneme[rows]]
    to_key, _ = shared_space(
        contexts.speaker[rows], np.hstack([contexts.helper[rows], labels]), size=_KEY_SIZE, shrinkage=300
    )
    band_weights = 1 / exemplars.segments[rows].mean(axis=0, dtype=np.float32)
    atoms = unit_sum(exemplars.segments * band_weights)
    categorizing = fit_categorizing(atoms, category_bounds(exemplars.phoneme, language), least_mixtures=_LEAST_MIXTURES)
    people = contexts.speaker_phonetic[rows], contexts.helper_phonetic[rows]
    classes = exemplars.phoneme[rows], len(language.phonemes)
    odds = [
        fit_phoneme_odds(*people, *classes, helper_share=share) for share in (_HELPER_WEIGHT / (1 + _HELPER_WEIGHT), 1)
    ]
    return Matcher(band_weights, atoms, to_key, to_key(contexts.speaker), categorizing, *odds)


def fit_phoneme_odds(speaker: Floats, helper: Floats, phonemes: Ints, count: int, *, helper_share: float) -> Projection:
    """From the speaker's phonetic features to each phoneme's log odds, given aligned frames of the two people.

    These features differ little between people, so the helper's frames teach it too. Taught by them alone, it judges
    as a stranger would, who knows the speaker's voice but only the helper's articulation.
    """
    means = [side.mean(axis=0, dtype=np.float32) for side in (speaker, helper)]
    deviation = speaker.astype(np.float32).std(axis=0) + 1e-6
    frames = np.concatenate([speaker - means[0], helper - means[1]]) / deviation
    weights = np.repeat(np.array([1 - helper_share, helper_share], dtype=np.float32), len(phonemes))
    fitted = discriminant(frames, np.tile(phonemes, 2), count, shrinkage=_SHRINKAGE, weights=weights)
    matrix = _TEMPER * fitted.matrix / deviation[:, None]
    prior = np.log1p(np.bincount(phonemes, minlength=count), dtype=np.float32)
    return Projection(matrix, prior + _TEMPER * fitted.offset - means[0] @ matrix)


def explain(matcher: Matcher, frames: Floats, shortlist: Ints) -> Activity:
    """Eq. 14 of 2014: each of the normalised `frames` as a mix of its shortlisted exemplars."""
    atoms = Atoms(matcher.atoms[shortlist])
    return Activity(shortlist, unit_sum(solve(frames, [atoms], iterations=ITERATIONS)[0]))


def explain_freely(matcher: Matcher, exemplars: Exemplars, query: Query) -> Activity:
    """Draw on exemplars of any category."""
    return explain(matcher, query.frames, _search(matcher, exemplars, query).best(SHORTLIST, 0, len(matcher.keys)))


def explain_selectively(
    matcher: Matcher, exemplars: Exemplars, language: Language, query: Query
) -> tuple[Activity, Floats]:
    """Select a category for each frame and draw on that sub-dictionary alone. Also gives each category's evidence."""
    count = len(language.categories)
    frames, search = query.frames, _search(matcher, exemplars, query)
    coarse = solve(frames[::2], [Atoms(matcher.categorizing.atoms)], iterations=3 * ITERATIONS)[0]
    # The categorizing dictionary's few means are blunt, so the nearest exemplars vote too.
    near = search.best(SHORTLIST, 0, len(matcher.keys))
    free = explain(matcher, frames, near)
    votes = category_shares(free.weights, language.category_of[exemplars.phoneme[near]], count)
    shares = every_frame(category_shares(coarse, matcher.categorizing.category, count), len(frames))
    evidence = unit_sum(smooth((votes + 0.01) * (shares + 0.01) ** 0.25, 1))
    bounds = category_bounds(exemplars.phoneme, language)
    chosen = steadiest_path(np.where(np.diff(bounds) > 0, np.log(evidence), -np.inf), change_cost=1)
    shortlist = np.empty_like(near)
    for category in np.unique(chosen):
        start, stop = bounds[category : category + 2]
        shortlist[chosen == category] = search.best(SHORTLIST, start, stop, chosen == category)
    return explain(matcher, frames, shortlist), evidence


def likeliest_phonemes(activity: Activity, exemplars: Exemplars, language: Language) -> tuple[Ints, Floats]:
    """Each frame's most active phoneme, and its share of the activity around that frame."""
    shares = smooth(category_shares(activity.weights, exemplars.phoneme[activity.atoms], len(language.phonemes)), 2)
    return shares.argmax(axis=1), shares.max(axis=1)


def strongest(activity: Floats) -> Activity:
    """The largest of dense activities, (frames, atoms), for views to show."""
    atoms = best_columns(activity, min(SHORTLIST, activity.shape[1]))
    return Activity(atoms, unit_sum(np.take_along_axis(activity, atoms, axis=1)))


def _search(matcher: Matcher, exemplars: Exemplars, query: Query) -> Search:
    return Search(query.keys, _ODDS_WEIGHT * query.odds, matcher.keys, exemplars.phoneme)
