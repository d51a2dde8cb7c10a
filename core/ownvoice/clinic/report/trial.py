"""Trying any-speech conversion on a few takes that it has not learnt from: for a machine listener, and an example."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from ownvoice.arrays import Floats, evenly
from ownvoice.clinic.inspection.inspector import Inspector, Subject, any_speech
from ownvoice.clinic.inspection.tracks import converted_track
from ownvoice.clinic.listening.design import MOST_HELD_OUT
from ownvoice.clinic.recognised import Case
from ownvoice.clinic.report.blocks import Block, Example, Text
from ownvoice.clinic.report.names import CONDITIONS
from ownvoice.clinic.report.profile import MayQuote
from ownvoice.errors import AudioError
from ownvoice.frontend.stream import analyse_recording
from ownvoice.models.whisper import installed_size
from ownvoice.progress import Progress, tracked
from ownvoice.recognition.decoding import Decoding
from ownvoice.settings import Settings
from ownvoice.speaker.build import fingerprint
from ownvoice.speaker.dictionary import Strings
from ownvoice.synthesis.speech import Frames, Speech
from ownvoice.talk.converter import Converter
from ownvoice.translation import tr
from ownvoice.voice.folder import Voice
from ownvoice.voice.heldout import holding_out
from ownvoice.voice.manifest import Take

_MOST_TAKES = 12  # Each adds a conversion and a decoding to the wait for a report.
_LEAST_CHANGE = 0.02  # Of the speech. Less than about one consonant in a sentence cannot be seen on a page.


@dataclass(frozen=True)
class Trial:
    examples: list[Block]
    unaided: Sequence[float] = ()  # The share of each take's words that the machine listener got right.
    converted: Sequence[float] = ()  # The same, after conversion.


@dataclass(frozen=True)
class _Converted:
    takes: Strings
    transcripts: Strings
    changed_most: str  # The take that the rest is about.
    samples: Floats
    rate: int
    frames: Frames


def try_voice(
    voice: Voice, settings: Settings, cases: Sequence[Case], may_quote: MayQuote, progress: Progress
) -> Trial:
    manifest, settings, by_id = voice.manifest, any_speech(settings), {case.take.id: case for case in cases}
    paired = {pair.speaker.text: pair.speaker for pair in manifest.pairs() if pair.speaker.purpose != "learnt"}
    pool = [take for take in paired.values() if take.id in by_id] or list(paired.values())
    count = min(_MOST_TAKES, int(len(paired) * MOST_HELD_OUT))
    takes = {pool[place].id: pool[place] for place in evenly(len(pool), count)} if count else {}
    size = installed_size()
    sources = fingerprint(manifest), manifest.corrections.kept_categories, settings, list(takes), size and size.name
    name, cache = f"report-{hashlib.sha256(repr(sources).encode()).hexdigest()[:20]}", voice.for_converting()
    if not (found := cache.kept(name, _Converted)):  # It is by far the slowest part of a report.
        if not takes or not (found := _convert(voice, settings, list(takes.values()), progress)):
            return Trial([Text(tr("The voice has too few pairs for this."))])
        cache.keep(name, found)
    tried = [
        (by_id[take], text) for take, text in zip(found.takes, found.transcripts.tolist(), strict=True) if take in by_id
    ]
    return Trial(
        _example(Converter(voice, settings, progress=progress), takes[found.changed_most], found, may_quote),
        [case.unaided_share for case, _ in tried],
        [case.share_right(text) for case, text in tried],
    )


def _convert(voice: Voice, settings: Settings, takes: list[Take], progress: Progress) -> _Converted | None:
    results, transcripts = {}, []
    with holding_out(voice, voice.manifest, {take.text for take in takes}) as tested:
        converter = Converter(tested, settings, progress=progress)
        for take in tracked(takes, "Drawing examples", progress):
            with suppress(AudioError):  # Building names a damaged take.
                if (result := converter.convert(voice.read_take(take))).has_speech:
                    results[take.id] = result
                    utterance = analyse_recording(result.samples, result.rate)
                    texts = Decoding.stock(utterance, voice.manifest.language).texts() if installed_size() else {}
                    transcripts.append(next(iter(texts), ""))
    if not results:
        return None
    take_id, result = max(results.items(), key=lambda item: _change(item[1].frames))
    return _Converted(np.array([*results]), np.array(transcripts), take_id, result.samples, result.rate, result.frames)


def _change(frames: Frames) -> float:
    return float(frames.replaced[frames.speech].mean())


def _example(converter: Converter, take: Take, found: _Converted, may_quote: MayQuote) -> list[Block]:
    subject = Subject(take, restored=converter.synthesiser.can_say(take.text))
    inspection = Inspector(converter, subject).inspect([])
    ways = {"words": tr(CONDITIONS["selective"]), "phrases": tr(CONDITIONS["auto"])}
    about = tr(
        "The take that conversion changed most. “Converted” is {words}, by a voice with no take of this text, and "
        "“Said as text” is {phrases}. Its sources are this utterance (now), the speaker's takes, the helper and the "
        "reference voice (ref)."
    )
    blocks: list[Block] = [Text(about.format(**ways), "muted")]
    if _change(found.frames) >= _LEAST_CHANGE:
        speech = Speech(found.samples, slice(None), found.rate)
        inspection = replace(
            inspection, tracks=(*inspection.tracks, converted_track(speech, found.frames, inspection.language))
        )
    else:
        blocks.append(Text(tr("{way} changed too little in these takes to show.").format(way=ways["words"])))
    return (
        [*blocks, Example(f"“{take.text}”" * may_quote(take.text), inspection)]
        if len(inspection.tracks) > 2
        else blocks[1:]
    )
