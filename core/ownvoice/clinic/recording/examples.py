"""A before and after to hear once a voice is built."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from ownvoice.arrays import Floats
from ownvoice.dsp.endpoints import find_endpoints
from ownvoice.dsp.samples import HOP
from ownvoice.dsp.spectra import mel_bands, stft
from ownvoice.errors import AudioError, VoiceError
from ownvoice.talk.converter import Converter
from ownvoice.voice.manifest import Manifest, Take

_MARGIN_FRAMES = 20


@dataclass(frozen=True)
class Example:
    take: Take
    before: Floats
    after: Floats  # Converted as any speech.
    phrase: Floats | None  # Said as a known phrase, if it is one.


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
            measured = converter.convert(converter.voice.read_take(take))
            if measured.has_speech:
                said = converter.say(take.text, measured) if take.text in converter.phrases else None
                phrase = said.samples if said else None
                return Example(take, _spoken(measured.original), measured.samples[measured.spoken], phrase)
    raise VoiceError("none of the speaker's takes holds speech")


def _spoken(samples: Floats) -> Floats:
    span = find_endpoints(mel_bands(stft(samples))).span
    return samples[max(span.start - _MARGIN_FRAMES, 0) * HOP : (span.stop + _MARGIN_FRAMES) * HOP]
