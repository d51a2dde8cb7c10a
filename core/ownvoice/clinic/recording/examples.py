"""A before and after to hear once a voice is built."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from ownvoice.arrays import Mask
from ownvoice.dsp.samples import HOP
from ownvoice.errors import AudioError, VoiceError
from ownvoice.synthesis.speech import Speech
from ownvoice.talk.converter import Converter
from ownvoice.voice.manifest import Manifest, Take

_MARGIN_FRAMES = 20  # Room for a weak consonant that the endpoints missed.


@dataclass(frozen=True)
class Example:
    take: Take
    before: Speech
    after: Speech  # Converted as any speech.
    said: Speech | None  # Said as its text, if that can be done.


def example_takes(manifest: Manifest) -> list[Take]:
    """Check takes first, since the voice has not learnt from them. Among each kind, phrases first."""
    checks = [take for take in manifest.takes if take.purpose == "check" and take.role == "speaker"]
    phrases = {entry.text for entry in manifest.entries if entry.phrase}
    takes = [*checks, *(pair.speaker for pair in manifest.pairs())]
    return sorted(takes, key=lambda take: (take.purpose != "check", take.text not in phrases))


def make_example(converter: Converter, takes: Iterable[Take]) -> Example:
    """From the first of the takes that holds speech."""
    converter = converter.with_settings(replace(converter.settings, hands_free=False))
    for take in takes:
        with suppress(AudioError):
            result = converter.convert(converter.voice.read_take(take))
            if result.has_speech:
                before = Speech(result.original, _spoken(result.utterance.speech))
                said = converter.say(take.text, result).speech if converter.synthesiser.can_say(take.text) else None
                return Example(take, before, result.speech, said)
    raise VoiceError("none of the speaker's takes holds speech")


def _spoken(speech: Mask) -> slice:
    first, last = np.flatnonzero(speech)[[0, -1]]
    return slice(max(first - _MARGIN_FRAMES, 0) * HOP, (last + _MARGIN_FRAMES) * HOP)
