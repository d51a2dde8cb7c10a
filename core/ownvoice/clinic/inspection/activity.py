"""Reading a conversion's activities: which enrolled words a frame was built from, and the matrix as a whole."""

from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Floats, Ints
from ownvoice.dsp.samples import FRAMES_PER_SECOND
from ownvoice.nmf.matcher import likeliest_phonemes
from ownvoice.nmf.selection import category_shares
from ownvoice.speaker.dictionary import Dictionary
from ownvoice.speaker.exemplars import category_bounds
from ownvoice.synthesis.speech import Frames

ROWS_PER_CATEGORY, _MOST_ROWS = 12, 128  # About a row for each pixel of the plot.
_LEAST_SHARE = 0.01  # Less would be shown as 0%.


@dataclass(frozen=True)
class Source:
    """One enrolled pair's part in a frame."""

    text: str
    take: str  # The id of the speaker's take.
    phoneme: str  # Of its exemplar with the most weight, in IPA.
    offset: float  # Where that exemplar is, in seconds from the start of the take's labels.
    share: float


def sources(frames: Frames, frame: int, dictionary: Dictionary) -> list[Source]:
    """The pairs whose exemplars make up a frame, the largest share first."""
    if not 0 <= frame < len(frames.speech) or not frames.speech[frame]:
        return []
    exemplars, pairs = dictionary.exemplars, dictionary.pairs
    atoms, weights = frames.activity.atoms[frame], frames.activity.weights[frame]
    shares = np.bincount(exemplars.pair[atoms], weights)
    found = []
    for pair in np.argsort(-shares, kind="stable")[: np.count_nonzero(shares >= _LEAST_SHARE)]:
        atom = atoms[np.where(exemplars.pair[atoms] == pair, weights, -1).argmax()]
        phoneme = dictionary.language.ipa[dictionary.language.phonemes[exemplars.phoneme[atom]]]
        offset = int(exemplars.speaker_frame[atom]) / FRAMES_PER_SECOND
        found.append(Source(str(pairs.text[pair]), str(pairs.speaker_take[pair]), phoneme, offset, float(shares[pair])))
    return found


def recognised_phonemes(frames: Frames, dictionary: Dictionary) -> Ints:
    phonemes, _ = likeliest_phonemes(frames.activity, dictionary.exemplars, dictionary.language)
    return np.asarray(phonemes * frames.speech)


def activity_matrix(frames: Frames, dictionary: Dictionary | None) -> Floats:
    """(frames, rows) of weight, with neighbouring atoms sharing a row and nothing in the pauses.

    With the dictionary whose exemplars the atoms are, each category has `ROWS_PER_CATEGORY` rows.
    """
    atoms = frames.activity.atoms.astype(np.int64)
    if dictionary:
        bounds = category_bounds(dictionary.exemplars.phoneme, dictionary.language)
        category = np.searchsorted(bounds, atoms, side="right") - 1
        within = (atoms - bounds[category]) * ROWS_PER_CATEGORY // np.diff(bounds)[category]
        rows, count = category * ROWS_PER_CATEGORY + within, (len(bounds) - 1) * ROWS_PER_CATEGORY
    else:
        atom_count = int(atoms.max(initial=0)) + 1
        count = min(atom_count, _MOST_ROWS)
        rows = atoms * count // atom_count
    return np.asarray(category_shares(frames.activity.weights, rows, count) * frames.speech[:, None])
