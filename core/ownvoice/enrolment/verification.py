"""Whether a take says its text.

The stock recogniser scores the text against its own best guess. That margin is measured against how unlikely the text
is in the same take played backwards, which has its voice, room and length but no words: so a rare or long text is not
doubted for being so. The speaker, whom that recogniser hardly understands, is also compared with the helper.
"""

import hashlib
from collections.abc import Collection
from dataclasses import dataclass, replace

import numpy as np

from ownvoice.arrays import TINY, Floats, unit_length
from ownvoice.dsp.dtw import accumulate
from ownvoice.errors import AudioError
from ownvoice.frontend.encoder import phonetic_encoder
from ownvoice.frontend.stream import analyse_recording
from ownvoice.models.downloads import ModelError
from ownvoice.models.whisper import installed_size
from ownvoice.progress import Progress, ignore_progress, tracked
from ownvoice.recognition.decoding import Decoding
from ownvoice.speaker.analysis import encode_take
from ownvoice.speaker.build import Problem
from ownvoice.voice.documents import change_document, read_document
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import Manifest, Take
from ownvoice.voice.pronunciations import read_for

WRONG_TEXT = "it does not sound like its text"


@dataclass(frozen=True)
class VerificationOptions:
    """The limits and the weight give about 3% of false alarms on the takes named in docs/clinician-guide.md."""

    helper_limit: float = 0.5  # Of the margin: 0 if the text is the best guess, and near 1 if it is any other.
    speaker_limit: float = 0.8
    likeness_weight: float = 0.1  # For each deviation of unlikeness to the helper's take.
    undecided: float = -2.0  # Deviations. Right pairs lie near -3.5, and wrong ones near 0.
    plain_score: float = -3.0  # A text this likely is always within the limits, so nothing more is computed.
    fewest_pairs: int = 5  # With fewer to compare with, a deviation means nothing.
    most_pairs: int = 20  # The cost grows with their square.
    frames: int = 24  # Every take is stretched to this length, so slowness counts for nothing.
    stall: float = 0.1  # Enough to keep the warping path from resting on one frame.


OPTIONS = VerificationOptions()


@dataclass(frozen=True)
class KeptTakes:
    """A document of the voice: the takes that a person has listened to and found right."""

    ids: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Margin:
    value: float


def is_doubted(voice: Voice, take: Take) -> bool:
    """Never without the speech models, nor for a take that was made from its text or cannot be read."""
    if take.synthetic:
        return False
    try:
        margin = _margin(voice, take)
        if take.role == "helper":
            return margin > OPTIONS.helper_limit
        unlikeness = _unlikeness(voice, take) - OPTIONS.undecided if margin else 0
        return margin + OPTIONS.likeness_weight * unlikeness > OPTIONS.speaker_limit
    except (ModelError, AudioError):
        return False


def set_aside_wrong_takes(voice: Voice, progress: Progress = ignore_progress) -> list[Problem]:
    """Exclude the helper's doubted takes, which would be spoken as their text. An earlier take is then in use."""
    kept = read_document(voice, KeptTakes).ids
    takes = [take for take in voice.manifest.helper_takes().values() if take.id not in kept]
    if not (wrong := [take for take in tracked(takes, "Checking recordings", progress) if is_doubted(voice, take)]):
        return []
    voice.change(lambda manifest: with_excluded(manifest, wrong, True))
    return [Problem(take, WRONG_TEXT) for take in wrong] + set_aside_wrong_takes(voice)


def doubted_takes(voice: Voice, progress: Progress = ignore_progress) -> list[Take]:
    """Those that someone should listen to: the speaker's in use, and the helper's that nothing has replaced."""
    manifest = voice.manifest
    settled, helped = {*read_document(voice, KeptTakes).ids, *manifest.to_redo}, manifest.helper_takes()
    takes = [
        take
        for take in manifest.takes
        if take.id not in settled and take.purpose != "learnt"
        if (take.id not in manifest.corrections.excluded if take.role == "speaker" else take.text not in helped)
    ]
    return [take for take in tracked(takes, "Checking recordings", progress) if is_doubted(voice, take)]


def keep_take(voice: Voice, take: Take) -> None:
    """Use a doubted take after all, and doubt it no more."""
    present = {other.id for other in voice.manifest.takes}
    change_document(voice, KeptTakes, lambda kept: KeptTakes(tuple(sorted({*kept.ids, take.id} & present))))
    voice.change(lambda manifest: with_excluded(manifest, [take], False))


def with_excluded(manifest: Manifest, takes: Collection[Take], excluded: bool) -> Manifest:
    ids = [take.id for take in takes]
    others = [other for other in manifest.corrections.excluded if other not in ids]
    return replace(manifest, corrections=replace(manifest.corrections, excluded=(*others, *ids * excluded)))


def _margin(voice: Voice, take: Take) -> float:
    size, reading = installed_size(), read_for(voice, take.text)
    if not size or reading.unreadable:
        return 0.0
    name = f"takes/{take.id}-margin-{size.name}-{hashlib.sha256(reading.words.encode()).hexdigest()[:8]}"
    if not (kept := voice.kept(name, _Margin)):
        kept = voice.keep(name, _Margin(_measure_margin(voice.read_take(take), reading.words, voice.manifest.language)))
    return kept.value


def _measure_margin(samples: Floats, words: str, language: str) -> float:
    decoding = Decoding.stock(analyse_recording(samples), language)
    [score] = decoding.score([words])
    if score > OPTIONS.plain_score or not np.isfinite(score):  # A take with no speech is another check's to name.
        return 0.0
    [backwards] = Decoding.stock(analyse_recording(samples[::-1].copy()), language).score([words])
    return (max([score, *decoding.texts().values()]) - score) / -backwards


def _unlikeness(voice: Voice, take: Take) -> float:
    """The DTW cost against the helper's take of its text, in deviations from the costs between different texts."""
    encoder, partner = phonetic_encoder(), voice.manifest.helper_takes().get(take.text)
    others = {
        pair.helper.text: (pair.speaker, pair.helper) for pair in voice.manifest.pairs() if pair.helper != partner
    }
    if not encoder or not partner or len(others) < OPTIONS.fewest_pairs:
        return OPTIONS.undecided

    def stretched(one: Take) -> Floats:
        encoded = encode_take(voice, one, encoder)
        frames = np.flatnonzero(encoded.speech) if encoded.speech.any() else np.zeros(1, dtype=np.intp)
        return encoded.encoding.at(frames[np.linspace(0, len(frames) - 1, OPTIONS.frames).round().astype(np.intp)])

    pairs = [*list(others.values())[-OPTIONS.most_pairs :], (take, partner)]
    sides = (np.stack([stretched(one) for one in side]) for side in zip(*pairs, strict=True))
    ours, theirs = (unit_length((side - side.mean(axis=0)) / (side.std(axis=(0, 1)) + TINY)) for side in sides)
    costs = accumulate(1 - np.einsum("aif,bjf->iabj", ours, theirs, optimize=True), stall=OPTIONS.stall)[-1, ..., -1]
    different = ~np.eye(len(pairs), dtype=bool)
    for axis in (0, 1):  # Some takes are near to everything, and some far.
        costs = costs - costs.mean(axis=axis, where=different, keepdims=True)
    return float(costs[-1, -1] / (costs[different].std() + TINY))
