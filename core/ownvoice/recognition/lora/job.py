"""One adaptation: train without the held-out takes, test on those, and if that went well learn from them too."""

import time
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np
from filelock import FileLock

from ownvoice.arrays import Floats
from ownvoice.errors import AudioError
from ownvoice.files import make_private_folder
from ownvoice.frontend.stream import analyse_recording
from ownvoice.models.whisper import Size, blank_adapter, installed_size
from ownvoice.progress import Progress, tracked
from ownvoice.recognition.adaptation import Schedule, adaptation_due
from ownvoice.recognition.adapters import STOCK, Adapted, held_out_takes, ids, read_adapted, stored_name
from ownvoice.recognition.decoder import close_whisper
from ownvoice.recognition.lora.batches import Batch, Example, epoch
from ownvoice.recognition.lora.gate import best_adapter
from ownvoice.recognition.lora.training import Checkpoint, Trainer
from ownvoice.recognition.pronunciation import spoken_form
from ownvoice.recognition.trials import run_trials
from ownvoice.recognition.vocabulary import Vocabulary
from ownvoice.recognition.windows import cut_speech
from ownvoice.speaker.dictionary import Strings
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import Take

_LAST_EPOCH_COPIES = 3  # Of each held-out take, which has missed the other epochs.
_MOST_TOKENS = 180  # About what a window of fast speech holds. A longer text is not what was said.
_MOST_TAKES = 3000  # The newest. More would not fit in the updates allowed.


@dataclass(frozen=True)
class Unfinished:
    takes: Strings
    tested: Floats  # Empty until the test is passed.
    checkpoint: Checkpoint


class _TakeDeletedError(Exception):
    """Deleting a take also deletes the checkpoint, so the job must start again without it."""


def run(voice: Voice, schedule: Schedule, progress: Progress) -> None:
    make_private_folder(voice.derived)
    with FileLock(voice.path / ".adapting.lock"):  # A second process waits, and then finds nothing due.
        while adaptation_due(voice := Voice.open(voice.path)) and (size := installed_size()):
            with suppress(_TakeDeletedError):
                _Job(voice, size, schedule, progress).run()
        run_trials(voice, progress)


class _Job:
    def __init__(self, voice: Voice, size: Size, schedule: Schedule, progress: Progress) -> None:
        self._voice, self._schedule, self._progress = voice, schedule, progress
        # The recogniser itself is opened only for the test, since training needs the memory.
        self._size, self._vocabulary = size, Vocabulary(size.path("tokenizer.json"), voice.manifest.language)
        self._name, takes = stored_name(size, "unfinished"), voice.manifest.usable_takes("speaker")
        state = voice.kept(self._name, Unfinished)
        if not state or not np.isin(state.takes, ids(takes)).all():
            state = Unfinished(ids(takes), STOCK.tested, Checkpoint.starting(blank_adapter(size)))
        # Takes that came after a start must wait for the next one.
        self._state, self._takes = state, [take for take in takes if take.id in state.takes]

    def run(self) -> None:
        voice, size, schedule = self._voice, self._size, self._schedule
        held_out = held_out_takes(replace(voice.manifest, takes=tuple(self._takes)))
        first, last = self._batches(held_out)
        trainer, total = Trainer(size, self._vocabulary.classes), len(first) + len(last)
        outcome = read_adapted(voice, size)
        if not np.isin(outcome.taught, self._state.takes).all():  # It learnt from a take that is now left out.
            outcome = STOCK
        if not self._state.tested.size:
            weights = self._train(trainer, first, schedule.rate, range(total))
            unmet = list({take.text: take for take in held_out if not outcome.has_met(take)}.values())
            rivals = STOCK.tested, outcome.tested, weights
            best = best_adapter(voice, rivals, unmet, self._progress)
            close_whisper()
            if best == len(rivals) - 1:
                self._save(Unfinished(self._state.takes, weights.astype(np.float16), Checkpoint.starting(weights)))
            outcome = outcome if best else STOCK
        if self._state.tested.size:
            weights = self._train(trainer, last, schedule.rate / 2, range(len(first), total)).astype(np.float16)
            outcome = Adapted(self._state.takes, self._state.takes, weights, ids(held_out), self._state.tested)
        voice.keep(stored_name(size, "adapter"), replace(outcome, considered=self._state.takes))
        (voice.derived / f"{self._name}.npz").unlink(missing_ok=True)

    def _batches(self, held_out: list[Take]) -> tuple[list[Batch], list[Batch]]:
        """Before the test and after it. They are the same each time, so training can go on where it stopped."""
        taught: list[Example] = []
        held: list[Example] = []
        for take in tracked(self._takes[-_MOST_TAKES:], "Reading the takes", self._progress):
            with suppress(AudioError):  # Building reports it.
                (held if take in held_out else taught).extend(self._examples(take))
        random, prompt, most = np.random.default_rng(0), self._vocabulary.prompt, self._schedule.most_updates
        first: list[Batch] = []
        for _ in range(self._schedule.epochs):
            first += epoch(taught, prompt, random) if len(first) < most else []
        return first[:most], epoch(held * _LAST_EPOCH_COPIES + taught, prompt, random)[:most]

    def _examples(self, take: Take) -> list[Example]:
        """None from a take with no speech, or with more than the encoder hears at once."""
        parts = cut_speech(analyse_recording(self._voice.read_take(take)))
        tokens = self._vocabulary.encode(spoken_form(take.text, self._voice.manifest.language))
        return [Example(parts[0].bands, tokens)] if len(parts) == 1 and 0 < len(tokens) <= _MOST_TOKENS else []

    def _train(self, trainer: Trainer, batches: list[Batch], rate: float, shown: range) -> Floats:
        checkpoint, saved = self._state.checkpoint, time.monotonic()
        self._progress("Adapting the recogniser", shown.start + checkpoint.done, shown.stop)
        for checkpoint in trainer.train(self._state.checkpoint, batches, rate):
            if time.monotonic() - saved >= self._schedule.checkpoint_seconds or checkpoint.done == len(batches):
                self._save(replace(self._state, checkpoint=checkpoint))
                saved = time.monotonic()
            self._progress("Adapting the recogniser", shown.start + checkpoint.done, shown.stop)
        return checkpoint.adapter

    def _save(self, state: Unfinished) -> None:
        self._state = self._voice.keep(self._name, state)
        if not (self._voice.derived / f"{self._name}.npz").exists():
            raise _TakeDeletedError
