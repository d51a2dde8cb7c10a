"""A voice's pairs, in the order in which they need a clinician's eye."""

import math
from dataclasses import dataclass

from ownvoice.speaker.dictionary import Dictionary
from ownvoice.voice.manifest import Manifest, Take


@dataclass(frozen=True)
class RankedPair:
    take: Take  # The speaker's.
    mismatch: float | None  # 0 is a perfect alignment and 1 is chance; None if the pair is not in the dictionary.
    excluded: bool
    corrected: bool


def worst_first(manifest: Manifest, dictionary: Dictionary) -> list[RankedPair]:
    """Pairs that building left out, then the rest from the worst aligned to the best, then those excluded."""
    table, corrections, helper = dictionary.pairs, manifest.corrections, manifest.helper_takes()
    costs = dict(zip(zip(table.speaker_take, table.helper_take, strict=True), table.cost.tolist(), strict=True))
    pairs = [
        RankedPair(
            take,
            costs.get((take.id, helper[take.text].id)),
            take.id in corrections.excluded,
            take.id in corrections.labels or helper[take.text].id in corrections.labels,
        )
        for take in manifest.takes
        if take.role == "speaker" and take.purpose != "check" and take.text in helper
    ]

    def place(pair: RankedPair) -> float:
        # One that has just been excluded keeps its place until the next build, so the list does not jump.
        if pair.mismatch is not None:
            return -pair.mismatch
        return math.inf if pair.excluded else -math.inf

    return sorted(pairs, key=place)
