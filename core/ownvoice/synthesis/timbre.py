"""The helper's vowels as the speaker's voice would usually colour them."""

import numpy as np

from ownvoice.arrays import Floats, smooth
from ownvoice.dsp.spectra import interpolation
from ownvoice.dsp.vocoder import ENVELOPE_FREQUENCIES, envelope_level
from ownvoice.speaker.analysis import Analysis
from ownvoice.speaker.dictionary import Dictionary

_QUIETEST = -1.8  # A log level. Below it a frame says more about the room than the voice.
_PRIOR_FRAMES = 60  # A phoneme heard for less than this takes most of its colour from the others.
_COLOUR_REACH = 12  # In envelope points. Narrower peaks would be heard as formants.
_TRACT_BY_PITCH = 0.2  # Between two voices, formants go as about this power of the pitch.
# Where the speaker's F1 and F2 lie is partly the disorder's doing, so those move only half-way.
_STRETCH_SHARE = np.interp(ENVELOPE_FREQUENCIES, [2200, 3000], [0.5, 1])


class Timbre:
    def __init__(self, dictionary: Dictionary) -> None:
        exemplars, self._people, self._language = dictionary.exemplars, dictionary.people, dictionary.language
        speaker, helper = exemplars.speaker, exemplars.helper
        usable = self._language.is_sonorant[exemplars.phoneme] & (speaker.f0 > 0) & (helper.f0 > 0)
        usable &= envelope_level(speaker.envelope.astype(np.float32)) > _QUIETEST
        members = np.eye(len(self._language.phonemes), dtype=np.float32)[exemplars.phoneme[usable]]
        ours = shape(speaker.envelope[usable])
        self._usual = _by_phoneme(members, ours)
        change = ours - shape(_stretched(helper.envelope[usable], self._people.stretch))
        self._colour = smooth(change.sum(axis=0) / max(len(change), 1), _COLOUR_REACH)

    def of_helper(self, take: Analysis) -> Floats:
        """The shape of each frame's envelope."""
        return shape(_stretched(take.vocoder.envelope, self._people.stretch) + self._colour)

    def of_stranger(self, take: Analysis, pitch: float) -> Floats:
        """The same for a voice that no pair describes, such as a stand-in's, given its log pitch."""
        stretch = self._people.stretch * np.exp(_TRACT_BY_PITCH * (self._people.helper_pitch.mean - pitch))
        shapes = shape(_stretched(take.vocoder.envelope, stretch))
        weights = self._language.is_sonorant[take.phonemes] * np.exp(envelope_level(take.vocoder.envelope))
        change = weights @ (self._usual[take.phonemes] - shapes) / (weights.sum() + 1e-6)
        return shape(shapes + smooth(change, _COLOUR_REACH))


def shape(envelopes: Floats) -> Floats:
    """Each envelope at a level of 1."""
    envelopes = envelopes.astype(np.float32)
    return np.asarray(envelopes - envelope_level(envelopes)[:, None])


def _stretched(envelopes: Floats, factor: float) -> Floats:
    moved = interpolation(ENVELOPE_FREQUENCIES * factor**_STRETCH_SHARE, ENVELOPE_FREQUENCIES)
    return np.asarray(envelopes.astype(np.float32) @ moved)


def _by_phoneme(members: Floats, frames: Floats) -> Floats:
    overall = frames.sum(axis=0) / max(len(frames), 1)
    return np.asarray((members.T @ frames + _PRIOR_FRAMES * overall) / (members.sum(axis=0)[:, None] + _PRIOR_FRAMES))
