"""Trying the voice on a few takes that it has not learnt from: for examples, and for a machine listener."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import evenly
from ownvoice.clinic.inspection.inspector import any_speech, inspect_result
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
from ownvoice.speaker.dictionary import Strings
from ownvoice.talk.converter import Converter
from ownvoice.talk.result import Result
from ownvoice.translation import tr
from ownvoice.voice.folder import Voice
from ownvoice.voice.heldout import holding_out
from ownvoice.voice.manifest import Take

_MOST_TAKES = 12  # Each adds a conversion and a decoding to the wait for a report.
_LEAST_CHANGE = 0.05  # Of the speech. Less than about one consonant in a sentence cannot be seen on a page.


@dataclass(frozen=True)
class Trial:
    examples: list[Block]
    unaided: Sequence[float] = ()  # The share of each take's words that the machine listener got right.
    converted: Sequence[float] = ()  # The same, after conversion as any speech.


@dataclass(frozen=True)
class _Transcripts:
    texts: Strings


def try_voice(
    voice: Voice, settings: Settings, cases: Sequence[Case], may_quote: MayQuote, progress: Progress
) -> Trial:
    manifest, by_take = voice.manifest, {case.take: case for case in cases}
    paired = {pair.speaker.text: pair.speaker for pair in manifest.pairs() if pair.speaker.purpose != "learnt"}
    pool = [take for take in paired.values() if take in by_take] or list(paired.values())
    if not (count := min(_MOST_TAKES, int(len(paired) * MOST_HELD_OUT))):
        return Trial([Text(tr("The voice has too few pairs for this."))])
    takes = [pool[place] for place in np.arange(len(pool))[evenly(len(pool), count)]]
    with holding_out(voice, manifest, {take.text for take in takes}) as tested:
        converter, results = Converter(tested, any_speech(settings), progress=progress), {}
        for take in tracked(takes, "Drawing examples", progress):
            with suppress(AudioError):  # Building names a damaged take.
                results[take] = converter.convert(voice.read_take(take))
        examples = _examples(converter, results, may_quote)
    tried = [by_take[take] for take in results if take in by_take]
    texts = _transcribe(voice.for_converting(), [results[case.take] for case in tried], progress)
    converted = [case.share_right(text) for case, text in zip(tried, texts, strict=True)]
    return Trial(examples, [case.unaided_share for case in tried], converted)


def _examples(converter: Converter, results: dict[Take, Result], may_quote: MayQuote) -> list[Block]:
    """Each way of talking on the take that conversion changed most."""
    changes = {
        take: one.frames.from_helper[one.frames.speech].mean() for take, one in results.items() if one.has_speech
    }
    if not changes:
        return [Text(tr("The voice has too few pairs for this."))]
    take = max(changes, key=changes.__getitem__)
    blocks: list[Block] = [
        Text(tr("The take that changed most, converted by a voice with no take of its text."), "muted")
    ]
    shown = {"auto": converter.say(take.text, results[take])} if converter.synthesiser.can_say(take.text) else {}
    if changes[take] >= _LEAST_CHANGE:
        shown["selective"] = results[take]
    else:
        blocks.append(
            Text(tr("{way} changed too little in these takes to show.").format(way=tr(CONDITIONS["selective"])))
        )
    for way, result in shown.items():
        caption = tr(CONDITIONS[way]) + f": “{take.text}”" * may_quote(take.text)
        blocks.append(Example(caption, inspect_result(result, converter.dictionary.language, converter, take.text)))
    return blocks


def _transcribe(voice: Voice, results: Sequence[Result], progress: Progress) -> list[str]:
    """By the stock recogniser. They are kept, since this is the slowest part of a report."""
    if not results or not (size := installed_size()):
        return [""] * len(results)
    name = (
        f"transcripts-{size.name}-{hashlib.sha256(b''.join(one.samples.tobytes() for one in results)).hexdigest()[:20]}"
    )
    if not (kept := voice.kept(name, _Transcripts)):
        utterances = (
            analyse_recording(one.samples, one.rate) for one in tracked(results, "Drawing examples", progress)
        )
        texts = [next(iter(Decoding.stock(one, voice.manifest.language).texts()), "") for one in utterances]
        kept = voice.keep(name, _Transcripts(np.array(texts)))
    return list(kept.texts.tolist())
