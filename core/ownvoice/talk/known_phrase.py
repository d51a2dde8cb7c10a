"""The result of saying a phrase."""

from collections.abc import Sequence
from dataclasses import replace

from ownvoice.dsp.loudness import finish_sound
from ownvoice.dsp.timing import change_tempo
from ownvoice.frontend.encoding import could_be_phrases
from ownvoice.settings import Settings
from ownvoice.synthesis.prosody import Delivery
from ownvoice.talk.repertoire import Repertoire
from ownvoice.talk.result import NOTHING_HEARD, Result


def say_phrases(repertoire: Repertoire, rows: Sequence[int], heard: Result | None, settings: Settings) -> Result:
    heard = heard and (heard.any_speech or heard)
    delivery = Delivery(heard.original, heard.steps) if heard and could_be_phrases(heard.frames.speech) else None
    sound = repertoire.sound(rows, delivery, as_helper=settings.timbre == "helper")
    samples = finish_sound(change_tempo(sound, settings.tempo))
    return replace(
        heard or NOTHING_HEARD,
        samples=samples,
        spoken=slice(0, len(samples)),
        said=repertoire.name(rows),
        any_speech=heard,
    )
