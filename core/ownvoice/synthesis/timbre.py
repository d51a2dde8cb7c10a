"""A clear reader's phonemes as the speaker's voice would usually colour them."""

import numpy as np

from ownvoice.arrays import TINY, Floats, Ints, smooth
from ownvoice.dsp.spectra import interpolation
from ownvoice.dsp.vocoder import ENVELOPE_FREQUENCIES, envelope_level
from ownvoice.speaker.dictionary import Dictionary
from ownvoice.text.language import SILENCE

QUIETEST_VOICE = -1.8  # A log level. Below it a frame says more about the room than the voice.
_MATCHES = (0.25, 0.55)  # From a frame that is some other phoneme to one that surely is the one meant.
_PRIOR_FRAMES = 15  # About one token: a phoneme heard for less keeps mostly the reader's colour.
_REACH = 2  # In envelope points. Anything finer is a harmonic.
_BROAD_REACH = 12  # Where formants tell vowels apart, a narrower peak would be heard as one.
_VOWEL_BAND = np.interp(ENVELOPE_FREQUENCIES, [500, 800, 3000, 4000], [0, 1, 1, 0])
# Where the speaker's F1 and F2 lie is partly the disorder's doing, so those move less.
_STRETCH_SHARE = np.interp(ENVELOPE_FREQUENCIES, [2200, 3000], [0.7, 1])
_MOST_APERIODICITY = -3.0  # In dB at 3 kHz: half noise.
_CONSONANT_CHANGE = (-1.3, 0.7)  # In log magnitude: 11 dB weaker at most, so that each is still heard.
_MOST_SOFTENING = -0.45  # 4 dB, for a consonant that stays the reader's.
_OVERLAPS = (0.55, 0.75)  # For "s": 0.3 to 0.65 in three voices that distort it, and about 0.8 in two that do not.
FAIR_OVERLAP = sum(_OVERLAPS) / 2
_FRICTION_BAND = np.where(ENVELOPE_FREQUENCIES > 1000, 0, -20)
_LACKING_IN_WHISPER = np.interp(ENVELOPE_FREQUENCIES, [500, 1500], [1, 0])


class Timbre:
    def __init__(self, dictionary: Dictionary) -> None:
        exemplars, self._people, language = dictionary.exemplars, dictionary.people, dictionary.language
        ours, theirs = (side.envelope.astype(np.float32) for side in (exemplars.speaker, exemplars.helper))
        moved = ENVELOPE_FREQUENCIES * self._people.stretch**_STRETCH_SHARE
        self._stretch = interpolation(moved, ENVELOPE_FREQUENCIES)
        members = np.eye(len(language.phonemes), dtype=np.float32)[exemplars.phoneme].T

        voiced = language.is_sonorant[exemplars.phoneme] & (exemplars.speaker.f0 > 0) & (exemplars.helper.f0 > 0)
        voiced &= envelope_level(ours) > QUIETEST_VOICE
        # A breathy or rough voice stays so, as far as leaves its vowels clear.
        self.aperiodicity = min(
            np.median(exemplars.speaker.aperiodicity[voiced]) if voiced.any() else 0, _MOST_APERIODICITY
        )
        change = shape(ours[voiced]) - shape(theirs[voiced] @ self._stretch)
        # With no voiced frame to go by, the low band is the reader's: a whisper's is too weak to carry a pitch.
        prior = self._people.colour - np.average(self._people.colour, weights=1 - _LACKING_IN_WHISPER)
        colour = (change.sum(axis=0) + _PRIOR_FRAMES * prior * (1 - _LACKING_IN_WHISPER)) / (
            len(change) + _PRIOR_FRAMES
        )
        self._colour = _VOWEL_BAND * smooth(colour, _BROAD_REACH) + (1 - _VOWEL_BAND) * smooth(colour, _REACH)

        weights = members * well_said(dictionary.match)
        own, clear = (np.log(weights @ np.exp(2 * side) + TINY) / 2 for side in (ours, theirs))
        # A consonant that they always distort lends only its softness, and never its colour.
        made = np.interp(self.overlap(own, clear), _OVERLAPS, [0, 1])[:, None]
        softness = envelope_level(own + _FRICTION_BAND) - envelope_level(clear + _FRICTION_BAND)
        colours = smooth((own - clear).T, _REACH + 1).T.clip(*_CONSONANT_CHANGE)
        consonants = made * colours + (1 - made) * softness.clip(_MOST_SOFTENING, 0)[:, None]
        frames = weights.sum(axis=1, keepdims=True)
        self._consonants = consonants * frames / (frames + _PRIOR_FRAMES) * ~language.is_sonorant[:, None]
        self._consonants[SILENCE] = 0

    def sonorants(self, envelopes: Floats) -> Floats:
        """Each envelope's shape, as if from the speaker's vocal tract and microphone."""
        return shape(envelopes @ self._stretch + self._colour)

    def overlap(self, own: Floats, clear: Floats) -> Floats:
        """From 0 to 1: how far the friction of two envelopes lies in the same place (Bhattacharyya's coefficient)."""
        own, clear = (shape(side + _FRICTION_BAND) for side in (own, self._people.to_speaker_friction(clear)))
        return np.asarray(np.exp(2 * envelope_level((own + clear) / 2)))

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
