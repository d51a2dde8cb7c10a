"""How likely the first choice is to be right, and whether something that means the opposite fits nearly as well."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Floats, Mask
from ownvoice.recognition.ranking import Candidate
from ownvoice.speaker.calibration import Calibration, fit_calibration
from ownvoice.text.language import language_table
from ownvoice.voice.manifest import Manifest

LEAST_TAKES, LEAST_TEXTS = 20, 10  # With fewer, the phoneme model is too rough to be a second opinion.
LEAST_EVIDENCE = f"at least {LEAST_TAKES} of the speaker's takes, of {LEAST_TEXTS} different texts"


@dataclass(frozen=True)
class Thresholds:
    sure: float = 0.7  # The chance at which a choice is marked. A wrong mark costs a glance.
    certain: float = 0.9  # And at which it may be spoken unasked.
    # The nats by which it must then lead, with no help from the list. With four TORGO speakers, lower ones spoke
    # "sleep" for "slip".
    unaided_lead: float = -1.0  # Over every other text.
    taught_lead: float = 2.0  # The same if the adapter learnt from it, and so leans towards it.
    opposite_lead: float = 3.0  # Over a text that means the opposite. For a mark, half of that will do.


THRESHOLDS = Thresholds()
USUAL = Calibration(np.ones(1), 0.0)
_USUAL_TRIALS = 8  # How many of this speaker's trials the usual curve is worth, at each of three points.
# Of the log odds of the first candidate, and of Whisper's log probability for it, which falls when the right text is
# not among the candidates at all. Fitted with the ranking's weights.
_SHARE_WEIGHT, _DECODER_WEIGHT = 0.85, 0.1


def has_enough_takes(manifest: Manifest) -> bool:
    """For hands-free."""
    texts = [pair.speaker.text for pair in manifest.pairs()]
    return len(texts) >= LEAST_TAKES and len(set(texts)) >= LEAST_TEXTS


def evidence(first: Candidate) -> float:
    """The log odds that it is right, for the usual speaker."""
    share = np.clip(first.share, 1e-4, 1 - 1e-4)
    return float(_SHARE_WEIGHT * np.log(share / (1 - share)) + _DECODER_WEIGHT * first.cues.decoder)


def calibrate(evidences: Floats, right: Mask) -> Calibration:
    """The usual curve, bent by this speaker's held-out takes."""
    points = np.repeat([-2.0, 0.0, 2.0], _USUAL_TRIALS)
    usual = np.tile((np.arange(_USUAL_TRIALS) + 0.5) / _USUAL_TRIALS, 3) < USUAL.chance(points[:, None])
    return fit_calibration(
        np.append(points, evidences)[:, None], np.append(usual, right), usual_weight=1, monotone=True
    )


def opposites(spoken: str, language: str) -> list[str]:
    """Texts that one small change makes from this one, and that mean something quite different."""
    return list(dict.fromkeys(filter(None, _changed(spoken, language))))


def is_filler(text: str, language: str) -> bool:
    return bool(re.fullmatch(language_table(language, "opposites")["fillers"], text.lower()))


def _changed(spoken: str, language: str) -> Iterator[str]:
    table, edge = language_table(language, "opposites"), r"(?:(?<![\w'])|(?![\w']))" if language == "en" else ""
    swaps = [(f"{edge}{old}{edge}", new) for pair in table["pairs"] for old, new in (pair, pair[::-1])]
    for pattern, replacement in [*swaps, *table["changes"]]:
        for match in re.finditer(pattern, spoken):
            yield spoken[: match.start()] + match.expand(replacement) + spoken[match.end() :]
