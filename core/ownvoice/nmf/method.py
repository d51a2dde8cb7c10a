"""What every method takes and gives."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from ownvoice.arrays import Floats, Ints, Record
from ownvoice.nmf.dictionary import IndexedDictionary
from ownvoice.nmf.matcher import Activity
from ownvoice.progress import Progress, ignore_progress
from ownvoice.settings import Settings
from ownvoice.voice.folder import Voice


@dataclass(frozen=True)
class Observation:
    """A stretch of input, scaled to a speech level of 1."""

    samples: Floats
    bands: Floats
    phonetic: Floats  # The encoder's features of each frame. No columns if it did not run.
    noise: Floats  # Segments of mel bands from outside the speech; none if denoising is off.
    noise_spectra: Floats  # The same frames' STFT magnitudes.


@dataclass(frozen=True)
class Target:
    """What frames should sound like: a dictionary's rows, or a mix of them."""

    envelope: Floats
    voicing: Floats  # 0 to 1.
    aperiodicity: Floats
    helper_share: Floats  # How much of it comes from the helper's takes, 0 to 1.


@dataclass(frozen=True)
class Estimate:
    """One row a frame."""

    target: Target
    source_envelope: Floats  # The same mix of the speaker's side: the input, as the dictionary explains it.
    category: Ints
    confidence: Floats  # The chance that the phoneme was recognised rightly.
    clarity: Floats  # The chance that someone used to the helper would hear it as that phoneme; 0 if unknown.
    activity: Activity
    speech_share: Floats  # (frames, BANDS): how much of each band's magnitude is speech, not noise.


class Method(Protocol):
    reads_phonetic: bool

    def estimate(self, observation: Observation) -> Estimate: ...


@dataclass(frozen=True)
class Materials:
    """What a method is made from."""

    voice: Voice
    dictionary: IndexedDictionary
    settings: Settings
    progress: Progress = ignore_progress
    keep_training: bool = True

    def trained(self, name: str, kind: type[Record], train: Callable[[], Record]) -> Record:
        """A method's extra training, run on first use and then read from the cache."""
        if not self.keep_training:
            return train()
        kept = np.packbits(np.isin(self.dictionary.language.categories, self.kept_categories)).tobytes().hex()
        key = f"methods/{name}-{self.settings.timbre}-{kept}-{self.dictionary.fingerprint}"
        voice = self.voice.for_converting()
        return voice.kept(key, kind) or voice.keep(key, train())

    @property
    def kept_categories(self) -> tuple[str, ...]:
        return self.voice.manifest.corrections.kept_categories
