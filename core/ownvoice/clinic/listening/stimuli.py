"""The sounds of a listening test.

A converted sound holds parts of many takes, the helper's too. So no file here is named after a take, and deleting
any take deletes them all. They are made again when next needed, unless a take that they came from is gone.
"""

import shutil
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

import numpy as np

from ownvoice.arrays import Floats
from ownvoice.clinic.listening.records import ORIGINAL, ListeningError, ListeningTest
from ownvoice.dsp.endpoints import find_endpoints
from ownvoice.dsp.files import write_wav
from ownvoice.dsp.loudness import fade_ends, limit
from ownvoice.dsp.samples import HOP, RATE, resample
from ownvoice.dsp.spectra import mel_bands, stft
from ownvoice.nmf.build import is_built
from ownvoice.progress import Progress, ignore_progress
from ownvoice.talk.converter import Converter
from ownvoice.text.identity import text_key
from ownvoice.voice.folder import Voice
from ownvoice.voice.heldout import holding_out
from ownvoice.voice.manifest import ROLES

LOUDNESS = -23.0  # LUFS, by ITU-R BS.1770.
REFERENCE = 2  # After a test's two conditions: the take as it was recorded.
_MARGIN = RATE // 5  # Room for a weak consonant that the endpoints missed.
_SHORTEST = RATE // 2  # The meter needs 400 ms.


def stimulus_path(voice: Voice, test: ListeningTest, item: int, side: int) -> Path:
    return _folder(voice, test) / f"sound-{item}-{side}.wav"


def has_stimuli(voice: Voice, test: ListeningTest) -> bool:
    return all(stimulus_path(voice, test, item, side).exists() for item in range(len(test.items)) for side in range(3))


def is_open(voice: Voice, test: ListeningTest) -> bool:
    """Whether the takes that it was made from are all still there, so that it can be heard."""
    return {*test.basis.takes, *(item.take for item in test.items)} <= {take.id for take in voice.manifest.takes}


def remove_stimuli(voice: Voice, test: ListeningTest) -> None:
    shutil.rmtree(_folder(voice, test), ignore_errors=True)


def prepare_stimuli(voice: Voice, test: ListeningTest, progress: Progress = ignore_progress) -> None:
    """Make the test's sounds, unless they are there."""
    try:
        if is_open(voice, test) and not has_stimuli(voice, test):
            for number, sounds in _stimuli(voice, test, progress):
                for side, samples in enumerate(sounds):
                    write_wav(stimulus_path(voice, test, number, side), match_loudness(_trim(samples)))
        # Read again: takes may have been deleted meanwhile.
        if not is_open(Voice.open(voice.path), test):
            raise ListeningError("takes that this test was made from have been deleted: make a new test")
    except BaseException:
        remove_stimuli(voice, test)
        raise


def match_loudness(samples: Floats) -> Floats:
    import pyloudnorm  # Slow to import.

    samples = np.pad(fade_ends(samples), (0, max(0, _SHORTEST - len(samples))))
    for _ in range(3):  # Limiting the peaks takes a little loudness away again.
        loudness = pyloudnorm.Meter(RATE).integrated_loudness(samples.astype(np.float64))
        gain = 10 ** ((LOUDNESS - loudness) / 20) if np.isfinite(loudness) else 0.5 / max(np.abs(samples).max(), 1e-6)
        samples = limit((samples * gain).astype(np.float32))
    return samples


def level_tone() -> Floats:
    """A hum as loud as the test's sounds and with no word in it, to set the volume by."""
    time = np.arange(round(1.5 * RATE)) / RATE
    hum = sum(np.sin(2 * np.pi * 196 * harmonic * time) / harmonic**1.5 for harmonic in range(1, 9))
    return match_loudness(0.1 * hum * np.sin(2 * np.pi * time) ** 2)


def _stimuli(voice: Voice, test: ListeningTest, progress: Progress) -> Iterator[tuple[int, list[Floats]]]:
    takes = {take.id: take for take in voice.manifest.takes}
    known = tuple(take for take in voice.manifest.takes if take.id in test.basis.takes)
    manifest = replace(voice.manifest, takes=known, corrections=test.basis.corrections)
    done = 0

    def report(*_: object) -> None:
        progress("Preparing the sounds", done, len(test.items))

    for fold in dict.fromkeys(item.fold for item in test.items):
        items = {number: item for number, item in enumerate(test.items) if item.fold == fold}
        free = {item.text for item in items.values() if item.free}
        entries = tuple(replace(entry, phrase=entry.phrase and entry.text not in free) for entry in manifest.entries)
        texts = {item.text for item in items.values() if fold is not None}
        # Check takes can meet the voice itself, whose recogniser is adapted, while it is still as it was tested.
        as_it_is = not texts and entries == manifest.entries and _is_unchanged(voice, test)
        with (
            nullcontext(voice) if as_it_is else holding_out(voice, replace(manifest, entries=entries), texts) as tested
        ):
            converters: dict[str, Converter] = {}
            for method in (condition for condition in test.conditions if condition != ORIGINAL):
                settings = replace(test.basis.settings, method=method, hands_free=False)
                converters[method] = Converter(tested, settings, progress=report)
                if method == "auto" and not converters[method].has_models:
                    raise ListeningError("testing recognition needs the speech models, which are not installed")
            for number, item in items.items():
                report()
                said = voice.read_take(takes[item.take])
                sides = [
                    _as_used(converters[name], said, item.text) if name in converters else said
                    for name in test.conditions
                ]
                yield number, [*sides, said]
                done += 1


def _is_unchanged(voice: Voice, test: ListeningTest) -> bool:
    takes = {take.id for role in ROLES for take in voice.manifest.usable_takes(role)}
    return takes == set(test.basis.takes) and voice.manifest.corrections == test.basis.corrections and is_built(voice)


def _as_used(converter: Converter, samples: Floats, text: str) -> Floats:
    """The speaker picks their text if it is among the choices, and otherwise says it as they said it.

    Every condition is played at one rate, or its bandwidth would give it away.
    """
    result = converter.convert(samples)
    if text_key(text) in map(text_key, result.candidates):
        result = converter.say(text, result)
    return resample(result.samples, result.rate, RATE)


def _trim(samples: Floats) -> Floats:
    """The same margin around every sound, so that the wait for it does not give its condition away."""
    span = find_endpoints(mel_bands(stft(samples))).span
    if span.start == span.stop:
        return samples
    return np.pad(fade_ends(samples), _MARGIN)[span.start * HOP : span.stop * HOP + 2 * _MARGIN]


def _folder(voice: Voice, test: ListeningTest) -> Path:
    return voice.derived / "listening" / test.id
