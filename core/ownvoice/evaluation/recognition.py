"""How well a voice's phrases are found, measured on takes that the finder has not met."""

from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Ints, Mask, join_rows, take_rows
from ownvoice.models.encoders import models_ready
from ownvoice.progress import Progress, ignore_progress, tracked
from ownvoice.recognition.confidence import Confidence
from ownvoice.recognition.finder import CHOICES
from ownvoice.recognition.index import calibrate
from ownvoice.recognition.phrasebook import open_phrasebook
from ownvoice.recognition.recogniser import Recogniser
from ownvoice.recognition.trials import NO_TRIALS, Trials, try_take
from ownvoice.voice.folder import Voice

_FOLDS = 5


@dataclass(frozen=True)
class Tally:
    """Counts of takes."""

    takes: int
    first: int  # Their phrase was the first choice.
    among_three: int
    said_right: int  # Hands-free would have spoken their phrase.
    said_wrong: int  # It would have spoken another.
    said_unlisted: int  # It would have spoken another if theirs had not been on the list.


@dataclass(frozen=True)
class PhraseAccuracy:
    phrases: int  # On the list.
    hands_free_ready: bool
    held_out: Tally  # The speaker's takes of phrases, each left out of the templates, the space and the confidence.
    checks: Tally | None  # Check takes of phrases, which nothing is ever trained on.


def phrase_accuracy(voice: Voice, progress: Progress = ignore_progress) -> PhraseAccuracy | None:
    """None without the pretrained models, or if there are no phrases."""
    book = open_phrasebook(voice, progress)
    if not models_ready() or not book.offered.any():
        return None
    recogniser = Recogniser(voice, progress)
    trials, confidence = recogniser.index.trials, recogniser.index.confidence
    folds = np.arange(len(trials.take)) % _FOLDS
    held_out = sum(
        _count(
            take_rows(trials, (folds == fold) & book.offered[trials.text]), calibrate(take_rows(trials, folds != fold))
        )
        for fold in range(_FOLDS)
    )
    manifest, checks = voice.manifest, [NO_TRIALS]
    wanted = [take for take in manifest.takes if take.purpose == "check" and take.role == "speaker"]
    for take in tracked(wanted, "Testing the check takes", progress):
        if take.text in book.text[book.offered] and take.id not in manifest.corrections.excluded:
            steps = recogniser.take_vectors(voice.for_converting(), take)
            if len(steps.frame):
                checks.append(try_take(recogniser.finder, take.id, book.row(take.text), steps.features))
    return PhraseAccuracy(
        phrases=int(book.offered.sum()),
        hands_free_ready=confidence.ready,
        held_out=Tally(*np.asarray(held_out).tolist()),
        checks=Tally(*_count(join_rows(checks), confidence).tolist()) if len(checks) > 1 else None,
    )


def _count(trials: Trials, confidence: Confidence) -> Ints:
    said = confidence.sure(trials.signs) & trials.first_is_offered
    columns: list[Mask] = [
        trials.place <= CHOICES,
        trials.place == 0,
        trials.place < CHOICES,
        said & trials.first_is_right,
        said & ~trials.first_is_right,
        confidence.sure(trials.unlisted_signs),
    ]
    return np.asarray(np.sum(columns, axis=1))
