"""Learning how a word is said from a recording of the helper.

Whisper spells what it hears in several ways. The reference voice says each, and they are ranked also by how like
the recording they sound, since a spelling that Whisper likes may be the very one that is misread.
"""

import re
from itertools import chain, zip_longest

import numpy as np

from ownvoice.arrays import TINY, Floats
from ownvoice.dsp.dtw import accumulate
from ownvoice.dsp.samples import FRAMES_PER_SECOND
from ownvoice.errors import AudioError
from ownvoice.frontend.encoder import STRIDE, open_encoder
from ownvoice.frontend.stream import analyse_recording
from ownvoice.frontend.utterance import Utterance
from ownvoice.models.encoders import WAV2VEC2
from ownvoice.progress import Progress, ignore_progress, tracked
from ownvoice.recognition.decoding import Decoding
from ownvoice.synthesis.reference import ReferenceVoice
from ownvoice.text.japanese import other_readings
from ownvoice.text.reading import Reading, read_text

LONGEST_WORD_SECONDS = 4
_GUESSES = 16  # More find a little more. Each takes about a tenth of a second.


def respellings_by_ear(
    word: str, samples: Floats, rate: int, language_code: str, progress: Progress = ignore_progress
) -> list[str]:
    """Ways to respell `word` as it was said, the nearest first. None need be right, so let a person hear them."""
    encoder, reader = open_encoder(WAV2VEC2), ReferenceVoice(language_code)
    recording = analyse_recording(samples, rate, [encoder])
    if not 0 < len(wanted := _features(recording)) * STRIDE <= LONGEST_WORD_SECONDS * FRAMES_PER_SECOND:
        raise AudioError(f"expected the word alone, said once in at most {LONGEST_WORD_SECONDS} seconds")
    is_japanese = language_code == "ja"
    decoding = Decoding.stock(recording, language_code)
    # The written word is a hint too: it has other readings, or it seldom misleads about its first letter.
    if is_japanese:
        hinted = other_readings(word, _GUESSES)
    else:
        hinted = list(decoding.complete([], word[0])) if re.match("[A-Za-z]", word) else []
    guesses = filter(None, chain.from_iterable(zip_longest(hinted, decoding.texts())))
    by_sound: dict[str, Reading] = {}
    for reading in (read_text(guess, language_code) for guess in guesses):
        if reading.sentences and not reading.unreadable:
            by_sound.setdefault(reading.ipa, reading)
    distances = {}
    for reading in tracked(list(by_sound.values())[:_GUESSES], "Learning the word", progress):
        said = reader.read(reading)
        cost = 1 - wanted @ _features(analyse_recording(said.samples, said.rate, [encoder])).T
        if cost.size:
            spelling = reading.words.replace(" ", "") if is_japanese else reading.text
            distances[spelling] = accumulate(cost)[-1, -1] / sum(cost.shape)
    if not distances:
        raise AudioError("the word could not be made out: try again, or respell it")
    likeliest, nearest = list(distances), sorted(distances, key=distances.__getitem__)
    return sorted(nearest, key=lambda guess: likeliest.index(guess) + nearest.index(guess))


def _features(utterance: Utterance) -> Floats:
    """Of unit length, from the start of the speech to its end."""
    speech = np.flatnonzero(utterance.speech)
    features = utterance.encoding(WAV2VEC2.name).at(np.arange(speech[0], speech[-1], STRIDE) if len(speech) else speech)
    return np.asarray(features / (np.linalg.norm(features, axis=1, keepdims=True) + TINY))
