"""The track of a text that was said for an utterance, lined up with that utterance phoneme by phoneme."""

from dataclasses import replace

import numpy as np

from ownvoice.clinic.inspection.clock import Clock
from ownvoice.clinic.inspection.recording import Recording
from ownvoice.clinic.inspection.tiers import Tier, fitted, tier_from_frames
from ownvoice.clinic.inspection.tracks import Inspection, Track
from ownvoice.speaker.alignment import align_pairs
from ownvoice.synthesis.speech import Origin, Speech
from ownvoice.text.language import Language
from ownvoice.voice.manifest import Label


def said_track(speech: Speech, original: Recording, language: Language) -> Track:
    """Its clock is synthesis's own match with the utterance or, where it made none, that of their spectra."""
    track = Track("phrase", Recording(speech.samples, rate=speech.rate))
    path = np.zeros((0, 2), dtype=np.intp)
    if made := speech.provenance:
        origins = tier_from_frames(made.origin, [origin.name.lower() for origin in Origin])
        track = replace(track, origins=origins).labelled(tier_from_frames(made.phoneme, language.phonemes), language)
        matched = np.flatnonzero((made.utterance_frame >= 0) & (made.phoneme > 0))
        path = np.c_[made.utterance_frame[matched], matched]
    if not len(path) and original.spoken and track.audio.spoken:
        path = align_pairs([(original.spoken, track.audio.spoken)])[0].path
    return replace(track, clock=Clock.from_path(path)) if len(path) else track


def with_said(inspection: Inspection, said: Track, text: str) -> Inspection:
    """Add the track. An enrolled take keeps its labels, which can be corrected; other speech gets the track's."""
    speaker, *others = inspection.tracks
    if said.phonemes and text == inspection.text:
        if not speaker.editable:
            speaker = speaker.labelled(_carried(said, len(speaker.audio.bands)), inspection.language)
            others = [_lined_up(track, speaker) for track in others]
        said = _lined_up(said, speaker)
    return replace(inspection, tracks=(speaker, *others, said))


def _carried(track: Track, frames: int) -> Tier:
    ends = track.clock.to_speaker(np.array([(label.start, label.end) for label in track.phonemes])).tolist()
    return fitted(
        [Label(start, end, label.phoneme) for (start, end), label in zip(ends, track.phonemes, strict=True)],
        range(frames),
    )


def _lined_up(track: Track, speaker: Track) -> Track:
    return replace(track, clock=Clock.from_tiers(speaker.phonemes, track.phonemes) or track.clock)
