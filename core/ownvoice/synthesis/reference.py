"""The synthetic reference voice, which reads any text at the time of speaking.

In English it is a Piper voice. In Japanese it is Mei, the voice that comes with Open JTalk.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from ownvoice.arrays import TINY, Floats, Ints
from ownvoice.dsp.samples import FRAMES_PER_SECOND, WIDE_RATE, resample
from ownvoice.errors import AlignmentError
from ownvoice.speaker.labelling import align_words
from ownvoice.synthesis.piper import ENGLISH_VOICE, Piper, Timed
from ownvoice.text.japanese.engine import open_jtalk
from ownvoice.text.language import SILENCE, load_language
from ownvoice.text.spoken import Reading, Sentence

_MARGIN_FRAMES = 10  # Of silence on each side of a sentence.
_AUDIBLE = 0.03  # Of the peak: 30 dB down.
_PEAK = 0.5  # Leaves room for filtering.


def reference_ready(language_code: str = "en") -> bool:
    return language_code == "ja" or ENGLISH_VOICE.ready()


@dataclass(frozen=True)
class Rendition:
    samples: Floats
    rate: int
    phonemes: Ints  # For each frame of 10 ms.
    words: Ints  # For each frame, the word's place among the reading's spoken words; -1 in silence.


class ReferenceVoice:
    """A text always sounds the same. Several threads may read at once."""

    def __init__(self, language_code: str = "en") -> None:
        self._language = load_language(language_code)
        self._speak = self._speak_japanese if language_code == "ja" else _opened(ENGLISH_VOICE.graph_path).speak

    def read(self, text: Sentence | Reading | str, tempo: float = 1.0) -> Rendition:
        """The work grows with the length, so read a paragraph by its sentences to start it soon."""
        reading = self._language.read(text) if isinstance(text, str) else text
        sentences = (reading,) if isinstance(reading, Sentence) else reading.require_readable().sentences
        samples, phonemes, words, first_word = [], [], [], 0
        for sentence in sentences:
            part = _framed(self._speak(sentence, tempo))
            samples.append(part.samples)
            phonemes.append(part.phonemes)
            words.append(np.where(part.words < 0, -1, part.words + first_word))
            first_word += len(sentence.words)
        # Frames are centred on their times, so there is one more than fit between the ends.
        labels = (np.append(np.concatenate(parts), np.int16(end)) for parts, end in ((phonemes, SILENCE), (words, -1)))
        return Rendition(np.concatenate(samples), part.rate, *labels)

    def _speak_japanese(self, sentence: Sentence, tempo: float) -> Timed:
        """The engine does not tell its durations, so they are found by alignment."""
        samples, rate = open_jtalk().synthesize(list(sentence.labels), speed=tempo)
        samples = np.asarray(samples / 2**15, dtype=np.float32)
        try:
            ways = [list(word.pronunciations) for word in sentence.words]
            phonemes, words = align_words(resample(samples, rate), ways, self._language)
            ends = (np.arange(len(phonemes)) + 0.5) / FRAMES_PER_SECOND
        except AlignmentError:  # It must still speak: its phonemes share the sound equally.
            said = [(self._language.phonemes.index(p), at) for at, w in enumerate(sentence.words) for p in w.phonemes]
            phonemes, words = np.array([(SILENCE, -1), *said, (SILENCE, -1)]).T
            first, last = np.flatnonzero(np.abs(samples) >= _AUDIBLE * np.abs(samples).max())[[0, -1]]
            ends = np.append(np.linspace(first, last, len(said) + 1), len(samples)) / rate
        return Timed(resample(samples, rate, WIDE_RATE), WIDE_RATE, ends, phonemes, words)


@cache
def _opened(_where: Path) -> Piper:
    return ENGLISH_VOICE.open()


def _framed(timed: Timed) -> Rendition:
    """With the same silence on each side, whatever the engine gave, and labels for an even number of frames."""
    hop = timed.rate / FRAMES_PER_SECOND  # At 22,050 Hz only two hops are a whole number of samples.
    padded = np.pad(timed.samples, round(2 * _MARGIN_FRAMES * hop))
    times = (np.arange(int(len(padded) / hop)) - 2 * _MARGIN_FRAMES) / FRAMES_PER_SECOND
    ends = np.array([0, *timed.ends, np.inf])
    stretch = np.searchsorted(np.maximum.accumulate(ends), times)
    phonemes, words = np.pad(timed.phonemes, 1)[stretch], np.pad(timed.words, 1, constant_values=-1)[stretch]
    audible = np.flatnonzero(np.abs(padded) >= _AUDIBLE * np.abs(padded).max())[[0, -1]] / hop
    edges = [*audible, *np.flatnonzero(phonemes != SILENCE)[[0, -1]]]
    first, last = int(min(edges)), int(max(edges))
    start, stop = max(0, first - _MARGIN_FRAMES) // 2 * 2, min(len(times), last + _MARGIN_FRAMES + 2) // 2 * 2
    samples = padded[round(start * hop) : round(stop * hop)]
    labels = (values[start:stop].astype(np.int16) for values in (phonemes, words))
    return Rendition(_PEAK / (np.abs(samples).max() + TINY) * samples, timed.rate, *labels)
