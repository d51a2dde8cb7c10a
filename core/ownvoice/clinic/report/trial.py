"""Trying the voice on a few takes that it has not learnt from: for examples, and for a machine listener."""

from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import evenly
from ownvoice.clinic.inspection.inspector import any_speech, inspect_result
from ownvoice.clinic.listening.design import MOST_HELD_OUT
from ownvoice.clinic.report.blocks import Block, Example, Text
from ownvoice.clinic.report.names import CONDITIONS
from ownvoice.clinic.report.profile import MayQuote
from ownvoice.errors import AudioError
from ownvoice.progress import Progress, tracked
from ownvoice.settings import Settings
from ownvoice.talk.converter import Converter
from ownvoice.talk.result import Result
from ownvoice.translation import tr
from ownvoice.voice.folder import Voice
from ownvoice.voice.heldout import holding_out
from ownvoice.voice.manifest import Take

_MOST_TAKES = 12  # Each adds a conversion to the wait for a report.
_LEAST_CHANGE = 0.05  # Of the speech. Less than about one consonant in a sentence cannot be seen on a page.


@dataclass(frozen=True)
class Trial:
    results: dict[Take, Result]  # Converted as any speech.
    examples: list[Block]


def try_voice(voice: Voice, settings: Settings, may_quote: MayQuote, progress: Progress) -> Trial:
    manifest = voice.manifest
    takes = list(
        {pair.speaker.text: pair.speaker for pair in manifest.pairs() if pair.speaker.purpose != "learnt"}.values()
    )
    takes = [
        takes[place]
        for place in np.arange(len(takes))[evenly(len(takes), min(_MOST_TAKES, int(len(takes) * MOST_HELD_OUT)))]
    ]
    if not takes:
        return Trial({}, [Text(tr("The voice has too few pairs for this."))])
    with holding_out(voice, manifest, {take.text for take in takes}) as tested:
        converter, results = Converter(tested, any_speech(settings), progress=progress), {}
        for take in tracked(takes, "Drawing examples", progress):
            with suppress(AudioError):  # Building names a damaged take.
                results[take] = converter.convert(voice.read_take(take))
        changes = {
            take: one.frames.from_helper[one.frames.speech].mean() for take, one in results.items() if one.has_speech
        }
        examples: list[Block] = [
            Text(
                tr("Each was converted by a voice with no take of its text. They are the takes that changed most."),
                "muted",
            )
        ]
        for take in sorted(changes, key=changes.__getitem__)[-1:]:
            shown = {"auto": converter.say(take.text, results[take])}
            if changes[take] >= _LEAST_CHANGE:
                shown["selective"] = results[take]
            else:
                examples.append(
                    Text(tr("{way} changed too little in these takes to show.").format(way=tr(CONDITIONS["selective"])))
                )
            for way, result in shown.items():
                caption = tr(CONDITIONS[way]) + f": “{take.text}”" * may_quote(take.text)
                examples.append(
                    Example(caption, inspect_result(result, converter.dictionary.language, converter, take.text))
                )
    return Trial(results, examples)
