"""Which consonants the speaker replaces or leaves out, and where in the word.

A classifier learns the helper's phonemes and names what the speaker said in the place of each. It also names the
helper's own, from takes that it has not met, which shows how often it makes the same mistake by itself.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import Literal

import numpy as np

from ownvoice.arrays import TINY, Floats, Ints, join_rows
from ownvoice.clinic.profile.tokens import CEPSTRA
from ownvoice.dsp.projection import discriminant
from ownvoice.dsp.spectra import cepstra
from ownvoice.frontend.utterance import Encoding
from ownvoice.intervals import Estimate, proportion
from ownvoice.speaker.dictionary import AnalysedPair
from ownvoice.speaker.exemplars import AlignedPair
from ownvoice.text.language import SILENCE, Language
from ownvoice.voice.manifest import Take

Position = Literal["initial", "medial", "final"]
POSITIONS: tuple[Position, ...] = ("initial", "medial", "final")
_FOLDS = 4  # More would learn from a little more, and take as much longer.
_SHRINKAGE = 0.3  # A voice has fewer examples than the encoder has features.
_POINTS = (0.25, 0.5, 0.75)  # Through a phoneme: its edges belong as much to its neighbours.
_FEWEST_TAKES = 2  # One take cannot show a habit.
_FALSE_DISCOVERY_RATE = 0.05  # About one in twenty of the likely patterns may be luck.


@dataclass(frozen=True)
class Pattern:
    meant: str
    position: Position
    said: str | None  # None for an omission.
    count: int
    chances: int
    helper_share: float  # How often the classifier says the same of the helper's consonant.
    likely: bool  # More often than the classifier's own mistakes explain, allowing for the many patterns tested.
    takes: tuple[Take, ...]


@dataclass(frozen=True)
class Accuracy:
    """The share of consonants in one position that were taken for what was meant."""

    position: Position
    speaker: Estimate
    helper: Estimate


@dataclass(frozen=True)
class _Slots:
    """Every phoneme of the helper's takes, with what the speaker said there."""

    pair: Ints
    meant: Ints
    neighbours: Ints  # (slots, 2).
    position: Ints  # Into POSITIONS.
    corrected: Ints  # The clinician's label for what the speaker said, or -1.
    speaker: Floats  # (slots, points, features).
    helper: Floats


def find_patterns(
    aligned: Sequence[AlignedPair], pairs: Sequence[AnalysedPair], language: Language
) -> tuple[tuple[Pattern, ...], tuple[Accuracy, ...]]:
    """The patterns, the surest first, and the accuracy in each position."""
    from scipy.special import bdtrc  # The binomial tail. scipy.stats would take a second longer to import.

    slots = join_rows([_slots(number, *both, language) for number, both in enumerate(zip(aligned, pairs, strict=True))])
    if (named := _classify(slots)) is None:
        return (), ()
    is_consonant = language.is_consonant[language.category_of]
    named[0] = np.where(slots.corrected >= 0, slots.corrected, named[0])
    # Where a consonant is left out, its place is filled by a vowel, a pause or the consonant beside it.
    omitted = (named != slots.meant) & (~is_consonant[named] | (named[..., None] == slots.neighbours).any(axis=-1))
    ours, theirs = np.where(omitted, SILENCE, named)
    tested = is_consonant[slots.meant]
    found, chances_of_luck = [], []
    for meant, position, said in np.unique(
        np.c_[slots.meant, slots.position, ours][tested & (ours != slots.meant)], axis=0
    ):
        places = (slots.meant == meant) & (slots.position == position)
        hits, control = places & (ours == said), theirs[slots.meant == meant] == said
        takes = tuple(pairs[number].takes.speaker for number in np.unique(slots.pair[hits]))
        # Laplace's rule, since a classifier that was right with a few of the helper's examples is not infallible.
        luck = bdtrc(len(takes) - 1, len(np.unique(slots.pair[places])), (control.sum() + 1) / (len(control) + 2))
        names = language.phonemes[meant], POSITIONS[position], language.phonemes[said] if said else None
        found.append(Pattern(*names, int(hits.sum()), int(places.sum()), float(control.mean()), False, takes))
        chances_of_luck.append(luck)
    order = np.argsort(chances_of_luck, kind="stable")
    # Benjamini and Hochberg's procedure.
    passed = np.sort(chances_of_luck) <= _FALSE_DISCOVERY_RATE * np.arange(1, len(order) + 1) / max(len(order), 1)
    patterns = tuple(
        replace(found[index], likely=bool(passed[rank:].any()))
        for rank, index in enumerate(order)
        if len(found[index].takes) >= _FEWEST_TAKES
        and found[index].count > found[index].helper_share * found[index].chances
    )
    accuracies = tuple(
        Accuracy(
            position, *(proportion(int((side == slots.meant)[rows].sum()), int(rows.sum())) for side in (ours, theirs))
        )
        for number, position in enumerate(POSITIONS)
        if (rows := tested & (slots.position == number)).any()
    )
    return patterns, accuracies


def _slots(number: int, aligned: AlignedPair, pair: AnalysedPair, language: Language) -> _Slots:
    labels, path = aligned.helper.phonemes, aligned.alignment.path
    starts = np.flatnonzero(np.diff(labels, prepend=-1))
    meant, lengths = labels[starts].astype(np.intp), np.diff(starts, append=len(labels))
    theirs = starts[:, None] + (lengths[:, None] * _POINTS).astype(np.intp)
    # The middle of the speaker's frames that each of those meets.
    first, last = np.searchsorted(path[:, 1], theirs), np.searchsorted(path[:, 1], theirs, side="right") - 1
    ours = path[np.clip((first + last) // 2, 0, len(path) - 1), 0]

    def features(encoding: Encoding, envelope: Floats, frames: Ints) -> Floats:
        """The encoder hears through the difference between two voices far better than spectra do."""
        rows = encoding.at(frames.ravel()) if encoding.features.size else cepstra(envelope[frames.ravel()], CEPSTRA)
        return rows.reshape(*frames.shape, -1)

    padded, corrected = np.pad(meant, 1), aligned.speaker.phonemes
    return _Slots(
        pair=np.full(len(meant), number),
        meant=meant,
        neighbours=np.c_[padded[:-2], padded[2:]],
        position=_positions(meant, pair.takes.speaker.text, language),
        corrected=corrected[ours[:, 1]] if corrected.any() else np.full(len(meant), -1),
        speaker=features(pair.speaker_encoding, aligned.speaker.vocoder.envelope, ours),
        helper=features(pair.helper_encoding, aligned.helper.vocoder.envelope, theirs),
    )


def _positions(labels: Ints, text: str, language: Language) -> Ints:
    """A consonant before a word's first vowel is initial, and one after its last is final."""
    spelt, positions = [], []
    for word, *_ in language.pronounce(text):
        numbers = [language.phonemes.index(phoneme) for phoneme in word]
        before = np.cumsum(language.is_vowel[language.category_of[numbers]])
        spelt += numbers
        positions += np.where(before == 0, 0, np.where(before == before[-1], 2, 1)).tolist()
    # The labels may be of another pronunciation than the usual one.
    found = np.ones(len(labels), dtype=np.intp)
    for kind, start, stop, first, last in SequenceMatcher(None, labels.tolist(), spelt, autojunk=False).get_opcodes():
        if kind in ("equal", "replace"):
            found[start:stop] = np.take(positions[first:last], range(stop - start), mode="clip")
    return found


def _classify(slots: _Slots) -> Ints | None:
    """(2, slots): the phoneme that the speaker's and the helper's are taken for. None with too little to learn from."""
    sides = [(side - side.mean(axis=(0, 1))) / (side.std(axis=(0, 1)) + TINY) for side in (slots.speaker, slots.helper)]
    named, folds = np.zeros((2, len(slots.meant)), dtype=np.intp), slots.pair % _FOLDS
    for fold in np.unique(folds):
        known = folds != fold
        kinds, labels = np.unique(slots.meant[known], return_inverse=True)
        if known.sum() <= 2 * len(kinds):
            return None
        examples = np.concatenate(sides[1][known])
        model = discriminant(examples, np.repeat(labels, len(_POINTS)), len(kinds), shrinkage=_SHRINKAGE)
        named[:, ~known] = [kinds[model(side[~known].mean(axis=1)).argmax(axis=1)] for side in sides]
    return named
