"""Outdated: use `Encoding.at`."""

from ownvoice.arrays import Floats, Ints
from ownvoice.frontend.utterance import Encoding


def at_frames(steps: Encoding, frames: Ints) -> Floats:
    return steps.at(frames)
