"""The noise dictionary of 2013, section 3.2.1, and the mask that its activities give."""

import numpy as np

from ownvoice.arrays import TINY, Floats, Ints, Mask, unit_sum, widen
from ownvoice.nmf.solver import Atoms, solve

SPEECH_PENALTY = 0.15  # Higher gives more of a frame to the unpenalised noise atoms.
_CLEARANCE_FRAMES = 5  # A segment's reach, so that no noise atom holds speech.
_LEAST_FRAMES = 15  # Fewer would describe a moment and not the room.


def noise_frames(bands: Floats, speech: Mask) -> Ints:
    """Frames before, between and after the speech. With no lead-in or pause, the quietest frames stand in."""
    clear = np.flatnonzero(~widen(speech, _CLEARANCE_FRAMES))
    if len(clear) < _LEAST_FRAMES:
        clear = np.sort(np.argsort(np.log(bands + TINY).sum(axis=1))[: 1 + len(bands) // 12])
    return clear


def separate(frames: Floats, speech: Floats, noise: Floats, *, iterations: int) -> tuple[Floats, Floats]:
    """Eqs. 9 to 13: the speech atoms' activity in `frames`, and the share of each feature that is noise."""
    parts = Atoms(speech, SPEECH_PENALTY), Atoms(unit_sum(noise))
    speech_activity, noise_activity = solve(frames, parts, iterations=iterations)
    speech_part, noise_part = parts[0].mix(speech_activity), parts[1].mix(noise_activity)
    return speech_activity, noise_part / (speech_part + noise_part + TINY)
