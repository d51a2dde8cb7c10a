"""A voice's adapter as it is stored, and which takes teach and test it."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Floats
from ownvoice.models.whisper import Size
from ownvoice.speaker.dictionary import Strings
from ownvoice.text.identity import text_key
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import Manifest, Take

_VERSION = 1  # Raise it whenever an adapter would no longer fit the encoder or its input.
_HELD_OUT_EVERY = 5  # Fewer would teach the adapter more, and tell less about it.
_MOST_HELD_OUT = 60  # Texts. Each is decoded three times.


@dataclass(frozen=True)
class Adapted:
    """The outcome of adapting. Both sets of weights are empty if the stock model has not been beaten."""

    considered: Strings  # The ids of the takes that there were at the last attempt.
    taught: Strings  # Those that `weights` learnt from.
    weights: Floats
    held_out: Strings  # Those of `taught` that `tested` never met.
    tested: Floats  # The adapter as it was before its last epoch. It stands for `weights` in every test.

    def has_met(self, take: Take) -> bool:
        return take.id in self.taught and take.id not in self.held_out


_NO_TAKES, _NO_WEIGHTS = np.zeros(0, str), np.zeros(0, np.float16)
STOCK = Adapted(_NO_TAKES, _NO_TAKES, _NO_WEIGHTS, _NO_TAKES, _NO_WEIGHTS)


def read_adapted(voice: Voice, size: Size) -> Adapted:
    return voice.kept(stored_name(size, "adapter"), Adapted) or STOCK


def stored_name(size: Size, kind: str) -> str:
    """Like all that is computed from several takes, the file is deleted when any take is."""
    return f"recognition/{kind}-{size.name}-{_VERSION}"


def ids(takes: Sequence[Take]) -> Strings:
    return np.array([take.id for take in takes], dtype=str)


def held_out_takes(manifest: Manifest) -> list[Take]:
    """All the speaker's takes of a fifth of their texts. Chosen by hash, so they stay much the same as takes come."""
    takes = manifest.usable_takes("speaker")
    texts = sorted({take.text for take in takes}, key=lambda text: hashlib.sha256(text_key(text).encode()).digest())
    chosen = texts[: min(-(-len(texts) // _HELD_OUT_EVERY), _MOST_HELD_OUT)]
    return [take for take in takes if take.text in chosen]
