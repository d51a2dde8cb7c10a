"""For a consonant or a category: how far from the helper, how consistent, and what it is mistaken for."""

import warnings
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ownvoice.arrays import TINY, Floats, Ints, Mask
from ownvoice.clinic.profile.tokens import Tokens, by_take
from ownvoice.intervals import Estimate, mean
from ownvoice.text.language import Language

# dB. The consonant categories of two clear speakers were found to differ by less than this.
FAR = 4.0
ENOUGH_EXAMPLES = 5
A_VOWEL = "a vowel"
_UNSTEADY = 1.25
_FOLDS = 4
_FEWEST_MISTAKES = 3
_MORE_THAN_HELPER = 0.15

Advice = Literal["replace", "keep", "unsure"]


@dataclass(frozen=True)
class Sound:
    """A consonant, or a category."""

    name: str
    category: str
    examples: int
    distance: Estimate | None  # dB.
    variation: float | None  # The speaker's spread from one saying to the next, over the helper's. Lower is steadier.
    mistaken_for: tuple[str, float] | None  # A consonant, a category or A_VOWEL, and the share taken for it.

    @property
    def is_unsteady(self) -> bool:
        return (self.variation or 0) > _UNSTEADY

    @property
    def advice(self) -> Advice:
        """An unsteady sound can be near on average and still be wrong each time."""
        if not self.distance or not self.distance.interval:
            return "unsure"
        low, high = self.distance.interval
        return "replace" if low > FAR else "keep" if high < FAR and not self.is_unsteady else "unsure"


def describe_sounds(tokens: Tokens, distances: Floats, language: Language) -> tuple[tuple[Sound, ...], ...]:
    """Every consonant category, and every consonant."""
    categories = np.array(language.categories)[language.category_of]
    is_consonant = language.is_consonant[language.category_of]
    recognised = _recognise(tokens)

    def describe(names: Ints) -> tuple[Sound, ...]:
        """`names` gives the sound that each phoneme belongs to."""
        heard_as = np.where(is_consonant, names, A_VOWEL)
        sounds = []
        for name, category in dict(
            zip(names[is_consonant].tolist(), categories[is_consonant].tolist(), strict=True)
        ).items():
            rows = names[tokens.phoneme] == name
            takes = by_take(distances[rows], tokens.pair[rows])
            distance = _not_below_zero(mean(takes)) if len(takes) else None
            mistake = _mistake(name, *heard_as[recognised[:, rows]])
            sounds.append(Sound(name, category, int(rows.sum()), distance, _variation(tokens, rows), mistake))
        return tuple(sounds)

    return describe(categories), describe(np.array(language.phonemes))


def _not_below_zero(found: Estimate) -> Estimate:
    ends = found.interval
    return Estimate(max(found.value, 0), ends and (max(ends[0], 0), max(ends[1], 0)))


def _variation(tokens: Tokens, rows: Mask) -> float | None:
    groups = [rows & (tokens.phoneme == phoneme) for phoneme in np.unique(tokens.phoneme[rows])]
    speaker, helper = (
        sum(side[group].var(axis=0).sum() * group.sum() for group in groups) for side in (tokens.speaker, tokens.helper)
    )
    return float(np.sqrt(speaker / helper)) if rows.sum() - len(groups) >= ENOUGH_EXAMPLES - 1 and helper > 0 else None


def _recognise(tokens: Tokens) -> Ints:
    """What a classifier of the helper's phonemes takes each token for: the speaker's, and the helper's own.

    It never meets the take that it judges. With too little to learn from, every token is taken for itself.
    """
    from sklearn.discriminant_analysis import LinearDiscriminantAnalysis  # Slow to import.

    speaker, helper = tokens.speaker, tokens.helper
    if tokens.helper_phonetic.shape[1]:  # It hears through the difference between two voices far better.
        sides = tokens.speaker_phonetic, tokens.helper_phonetic
        speaker, helper = ((side - side.mean(axis=0)) / (side.std(axis=0) + TINY) for side in sides)
    recognised = np.stack([tokens.phoneme] * 2)
    for fold in np.unique(tokens.pair % _FOLDS):
        known = tokens.pair % _FOLDS != fold
        kinds = len(np.unique(tokens.phoneme[known]))
        if kinds > 1 and known.sum() > 2 * kinds:
            model = LinearDiscriminantAnalysis(solver="lsqr", shrinkage=0.3, priors=np.full(kinds, 1 / kinds))
            with warnings.catch_warnings(action="ignore"):  # About phonemes with a single example.
                model.fit(helper[known], tokens.phoneme[known])
            recognised[:, ~known] = [model.predict(side[~known]) for side in (speaker, helper)]
    return recognised


def _mistake(name: str, speaker: Ints, helper: Ints) -> tuple[str, float] | None:
    """The commonest mistake that the classifier does not also make with the helper."""
    rivals, counts = np.unique(speaker[speaker != name], return_counts=True)
    for place in np.argsort(-counts, kind="stable"):
        share = counts[place] / len(speaker)
        if counts[place] >= _FEWEST_MISTAKES and share - (helper == rivals[place]).mean() >= _MORE_THAN_HELPER:
            return str(rivals[place]), float(share)
    return None
