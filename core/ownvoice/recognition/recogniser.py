"""A voice's recogniser, loaded."""

import threading
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from ownvoice.frontend.encoder import open_encoder
from ownvoice.frontend.utterance import Utterance
from ownvoice.models.encoders import MODELS
from ownvoice.progress import Progress, ignore_progress
from ownvoice.recognition.build import open_phoneme_model
from ownvoice.recognition.confidence import calibrate
from ownvoice.recognition.decoder import open_whisper
from ownvoice.recognition.hypothesis import Hypothesis, Recognition, Word
from ownvoice.recognition.interpretation import Interpretation, SpeakerModel, speaker_model
from ownvoice.recognition.trials import stored_trials
from ownvoice.voice.folder import Voice

_REMEMBERED = 2  # Utterances whose decoding is kept, at up to 150 MB each: the one under repair, and a word said again.


@dataclass(frozen=True)
class _Recognised(Recognition):
    utterance: Utterance | None = None


class Recogniser:
    """Safe to use from several threads."""

    def __init__(self, voice: Voice, progress: Progress = ignore_progress) -> None:
        open_whisper(voice.manifest.language)  # Before any long work, since it may be missing.
        self._lock = threading.Lock()
        self._phonemes = open_phoneme_model(voice.for_converting(), progress)
        self.encoders = tuple(map(open_encoder, MODELS)) if self._phonemes else ()  # Whose features it reads.
        self.refresh(voice)

    @property
    def hands_free_ready(self) -> bool:
        return self._speaker.hands_free_ready

    def recognise(self, utterance: Utterance) -> Recognition:
        with self._lock:
            found = self._interpret(utterance).recognition()
        return _Recognised(found.hypotheses, found.sure, found.certain, utterance)

    def complete(
        self, start: str, recognition: Recognition | None, wrong: Collection[str] = ()
    ) -> tuple[Hypothesis, ...]:
        """Texts that begin with `start` and fit the utterance, whose next word is none of `wrong`.

        There are none if there was no utterance, or no words in it.
        """
        with self._lock:
            found = self._behind(recognition)
            return found.complete(start, wrong) if found else ()

    def words(self, text: str, recognition: Recognition | None) -> tuple[Word, ...]:
        """When each word of any text was said in the utterance, and how well it fits."""
        with self._lock:
            found = self._behind(recognition)
            return found.words(text) if found else ()

    def confusable(self) -> list[tuple[str, str]]:
        """Phrases that this speaker's held-out takes confused, then those that differ by one phoneme."""
        known = self._speaker.ranker.known
        mistakes = [(trial.text, *trial.offered.candidates[:1]) for trial in self._trials if not trial.offered.right]
        confused = [(pair[0], pair[1]) for pair in mistakes if len(known.phrases.intersection(pair)) == 2]
        pairs: dict[frozenset[str], tuple[str, str]] = {}
        for pair in (*confused, *known.twins()):
            pairs.setdefault(frozenset(pair), pair)
        return list(pairs.values())

    def refresh(self, voice: Voice, said: Sequence[str] = ()) -> None:
        """Take up changed phrases, learnt or unlearnt takes, a new adapter, and the sentences `said` before."""
        speaker = speaker_model(voice, voice.manifest, self._phonemes, said)
        self._trials = trials = stored_trials(voice)
        if judged := [outcome for trial in trials for outcome in (trial.offered, trial.unlisted) if outcome.candidates]:
            evidences, right = np.array([(outcome.evidence, outcome.right) for outcome in judged]).T
            speaker = replace(speaker, calibration=calibrate(evidences, right > 0))
        self._speaker: SpeakerModel = speaker
        self._interpret = lru_cache(_REMEMBERED)(lambda utterance: Interpretation(speaker, utterance))

    def _behind(self, recognition: Recognition | None) -> Interpretation | None:
        if isinstance(recognition, _Recognised) and recognition.utterance and recognition.hypotheses:
            return self._interpret(recognition.utterance)
        return None
