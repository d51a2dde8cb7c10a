"""A clear reader's phonemes as the speaker's voice would usually colour them."""

import numpy as np

from ownvoice.arrays import TINY, Floats, Ints, smooth
from ownvoice.dsp.vocoder import ENVELOPE_FREQUENCIES, envelope_level
from ownvoice.speaker.dictionary import Dictionary
from ownvoice.text.language import SILENCE

QUIETEST_VOICE = -1.8  # A log level. Below it a frame says more about the room than the voice.
_MATCHES = (0.25, 0.55)  # From a frame that is some other phoneme to one that surely is the one meant.
_PRIOR_FRAMES = 15  # About one token: a phoneme heard for less keeps mostly the reader's colour.
_REACH = 2  # In envelope points. Anything finer is a harmonic.
_CONSONANT_CHANGE = (-1.3, 0.7)  # In log magnitude: 11 dB weaker at most, so that each is still heard.
_LACKING_IN_WHISPER = np.interp(ENVELOPE_FREQUENCIES, [500, 1500], [1, 0])


class Timbre:
    def __init__(self, dictionary: Dictionary) -> None:
        exemplars, self._people, language = dictionary.exemplars, dictionary.people, dictionary.language
        ours, theirs = (side.envelope.astype(np.float32) for side in (exemplars.speaker, exemplars.helper))
        members = np.eye(len(language.phonemes), dtype=np.float32)[exemplars.phoneme].T

        voiced = language.is_sonorant[exemplars.phoneme] & (exemplars.speaker.f0 > 0) & (exemplars.helper.f0 > 0)
        voiced &= envelope_level(ours) > QUIETEST_VOICE
        change = shape(ours[voiced]) - shape(self._people.to_speaker_timbre(theirs[voiced]))
        # With no voiced frame to go by, the low band is the reader's: a whisper's is too weak to carry a pitch.
        colour = self._people.colour
        prior = _LACKING_IN_WHISPER * (np.average(colour, weights=1 - _LACKING_IN_WHISPER) - colour)
        self._colour = smooth((change.sum(axis=0) + _PRIOR_FRAMES * prior) / (len(change) + _PRIOR_FRAMES), _REACH)

        weights = members * well_said(dictionary.match)
        ratio = (weights @ np.exp(2 * ours) + TINY) / (weights @ np.exp(2 * theirs) + TINY)
        frames = weights.sum(axis=1, keepdims=True)
        consonants = smooth(np.log(ratio).T / 2, _REACH + 1).T * frames / (frames + _PRIOR_FRAMES)
        self._consonants = consonants.clip(*_CONSONANT_CHANGE) * ~language.is_sonorant[:, None]
        self._consonants[SILENCE] = 0

    def sonorants(self, envelopes: Floats) -> Floats:
        """Each envelope's shape, as if from the speaker's vocal tract and microphone."""
        return shape(self._people.to_speaker_timbre(envelopes) + self._colour)

    def consonant_change(self, phonemes: Ints) -> Floats:
        """From the reader's plosives and fricatives to the speaker's own, as they are when well said."""
        return smooth(self._consonants[phonemes], 1)


def well_said(match: Floats) -> Floats:
    """From 0 to 1: how far frames can stand for their phoneme."""
    return np.asarray(np.interp(match, _MATCHES, [0, 1]), dtype=np.float32)


def shape(envelopes: Floats) -> Floats:
    """Each envelope at a level of 1."""
    envelopes = envelopes.astype(np.float32)
    return np.asarray(envelopes - envelope_level(envelopes)[:, None])
