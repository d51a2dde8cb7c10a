"""What the front end makes of a recording."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ownvoice.arrays import Complex, Floats, Ints, Mask
from ownvoice.dsp.samples import WIDE_RATE, resample


@dataclass(frozen=True)
class Encoding:
    """A pretrained encoder's features for the speech and its margins. One row every 20 ms, and none in long pauses."""

    frame: Ints  # The 10 ms frame at the centre of each row.
    features: Floats

    def at(self, frames: Ints) -> Floats:
        """The features of any frames, drawn between the rows on either side."""
        if not self.features.size:
            return np.zeros((len(frames), self.features.shape[1]), dtype=np.float32)
        places = np.interp(frames, self.frame, np.arange(len(self.frame)))
        before, after = np.floor(places).astype(np.intp), np.ceil(places).astype(np.intp)
        return np.asarray((self.features[before].astype(np.float32) + self.features[after]) / 2)

    def shifted(self, frames: int) -> "Encoding":
        return Encoding(self.frame + frames, self.features)


# Stands in where an encoder is not installed: every frame has no features.
NO_ENCODING = Encoding(np.zeros(0, dtype=np.int32), np.zeros((0, 0), dtype=np.float16))


@dataclass(frozen=True, eq=False)
class Utterance:
    samples: Floats  # At `RATE`, which is what is analysed.
    recorded: Floats  # The same sound with the band that was recorded, up to `WIDE_RATE`.
    recorded_rate: int
    spectra: Complex
    bands: Floats
    speech: Mask
    audible: Mask  # The frames that must not be dropped: the speech, or all if noise could hide a word.
    level: float  # The RMS of the loud speech; 0 if there is no speech.
    noise: Floats  # The steady background's magnitude in each mel band.
    chunks: tuple[range, ...]  # The speech and its margins, a few seconds of frames each. They may overhang the ends.
    encodings: Mapping[str, Encoding]  # By the encoder's name.

    @cached_property
    def wideband(self) -> Floats:
        """The recorded sound at `WIDE_RATE`."""
        return resample(self.recorded, self.recorded_rate, WIDE_RATE)

    def encoding(self, name: str) -> Encoding:
        return self.encodings.get(name, NO_ENCODING)
