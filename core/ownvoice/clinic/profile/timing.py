"""Speaking rate and pauses."""

from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import runs
from ownvoice.dsp.samples import FRAMES_PER_SECOND
from ownvoice.progress import Progress, ignore_progress
from ownvoice.recognition.errors import is_sentence
from ownvoice.speaker.analysis import Analysis, analyse_takes
from ownvoice.text.coverage import phonemes_in
from ownvoice.text.language import load_language
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import Take

SHORTEST_PAUSE = 0.25  # Seconds: the usual limit in studies of pausing, above a plosive's closure.


@dataclass(frozen=True)
class Timing:
    take: Take
    is_sentence: bool  # A lone word's rate says little about running speech.
    syllables: int
    seconds: float  # From the first speech to the last.
    pauses: tuple[float, ...]

    @property
    def speaking_rate(self) -> float:
        return self.syllables / self.seconds

    @property
    def articulation_rate(self) -> float:
        return self.syllables / (self.seconds - sum(self.pauses))


def _count_syllables(text: str, language_code: str) -> int:
    language = load_language(language_code)
    vowels = {name for name, of in zip(language.phonemes, language.category_of, strict=True) if language.is_vowel[of]}
    return sum(phoneme in vowels for phoneme in phonemes_in(text, language_code))


def time_takes(voice: Voice, progress: Progress = ignore_progress) -> list[Timing]:
    """Every take of the speaker's that holds speech, and the helper's takes of the same texts."""
    manifest = voice.manifest
    takes = [*manifest.usable_takes("speaker"), *dict.fromkeys(pair.helper for pair in manifest.pairs())]
    analyses, timings = analyse_takes(voice.for_converting(), takes, progress), []
    for take in takes:
        analysis, syllables = analyses[take.id], _count_syllables(take.text, manifest.language)
        if isinstance(analysis, Analysis) and syllables:
            edges = np.ravel(list(runs(analysis.speech))) / FRAMES_PER_SECOND
            pauses = tuple(gap for gap in np.diff(edges)[1::2].tolist() if gap >= SHORTEST_PAUSE)
            timings.append(
                Timing(take, is_sentence(take.text, manifest.language), syllables, float(edges[-1] - edges[0]), pauses)
            )
    return timings
