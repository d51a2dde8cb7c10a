"""A voice's phrases, loaded: finding them, saying them and learning from use."""

import threading
from collections.abc import Sequence

import numpy as np

from ownvoice.arrays import Floats
from ownvoice.dsp.samples import RATE
from ownvoice.errors import VoiceError
from ownvoice.models.downloads import ModelError
from ownvoice.models.encoders import models_ready
from ownvoice.progress import Progress, ignore_progress
from ownvoice.recognition.confusion import confusable_pairs
from ownvoice.recognition.phrasebook import helper_analysis, open_phrasebook
from ownvoice.recognition.recogniser import Recogniser
from ownvoice.speaker.analysis import excerpt
from ownvoice.speaker.dictionary import Dictionary
from ownvoice.synthesis.prosody import Delivery, Manner, follow
from ownvoice.synthesis.restoration import Reading, Restorer
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import Take, text_key

SEPARATOR = " · "  # Between phrases said in a row.
_BETWEEN_PHRASES = np.zeros(RATE // 5, dtype=np.float32)


class Repertoire:
    def __init__(self, voice: Voice, dictionary: Dictionary, progress: Progress = ignore_progress) -> None:
        self._voice = voice
        self.book = open_phrasebook(voice, progress)
        self.texts = tuple(str(text) for text in self.book.text[self.book.offered])
        self._rows = {text_key(text): row for row, text in enumerate(self.texts)}
        self._takes = {take.id: take for take in voice.manifest.takes}
        self._restorer, self._pitch = Restorer(dictionary), dictionary.people.speaker_pitch
        self._learning = threading.Lock()
        self._added: dict[str, float] = {}  # So that undoing a pick does not cost a rebuild at the next start.
        self.recogniser: Recogniser | None = None
        self.problem: str | None = None  # Why there is no recogniser.
        try:
            if not models_ready():
                raise ModelError("the speech models are not installed: run `ownvoice models --download`")
            self.recogniser = Recogniser(voice, self.book, progress)
        except (ModelError, VoiceError) as error:  # The speaker must still be able to talk.
            self.problem = str(error)

    def find(self, text: str) -> tuple[int, ...]:
        """The rows of a phrase, or of several joined by SEPARATOR. Empty if it is not on the list."""
        keys = [text_key(text)] if text_key(text) in self._rows else [text_key(part) for part in text.split(SEPARATOR)]
        return tuple(self._rows[key] for key in keys) if all(key in self._rows for key in keys) else ()

    def name(self, rows: Sequence[int]) -> str:
        return SEPARATOR.join(self.texts[row] for row in rows)

    def sound(self, rows: Sequence[int], delivery: Delivery | None, *, as_helper: bool) -> Floats:
        """The phrases at a speech level of 1."""
        readings = [self._reading(row) for row in rows]
        sounds = [reading.samples for reading in readings] if as_helper else self._restored(rows, readings, delivery)
        return np.concatenate([part for sound in sounds for part in (_BETWEEN_PHRASES, sound)][1:])

    def confusable(self) -> list[tuple[str, str]]:
        pairs = confusable_pairs(self.recogniser.finder, self.recogniser.index.trials) if self.recogniser else []
        return [(self.texts[first], self.texts[second]) for first, second in pairs]

    def learn(self, text: str, samples: Floats) -> Take:
        rows = self.find(text)
        if len(rows) != 1:
            raise VoiceError(f"only a single phrase of the list can be learnt, not {text!r}")
        with self._learning:
            manifest = Voice.open(self._voice.path).manifest  # Consent may have been withdrawn in another window.
            if not manifest.has_consent("speaker", "learning"):
                raise VoiceError("the speaker has not agreed to learning from use")
            take = self._voice.record(self.texts[rows[0]], "speaker", samples, RATE, purpose="learnt")
            if take not in manifest.takes:
                self._added[take.id] = self._voice.take_path(take).stat().st_mtime
            self._follow()
        return take

    def unlearn(self, take: Take) -> None:
        if take.purpose != "learnt":
            raise VoiceError("only a take that was learnt from use can be unlearnt")
        with self._learning:
            self._voice.remove_takes([take], added=self._added.pop(take.id, 0))
            self._follow()

    def _follow(self) -> None:
        if self.recogniser:
            self.recogniser.follow(self._voice)

    def _reading(self, row: int) -> Reading:
        take = self._takes[self.book.helper_take[row]]
        return Reading(helper_analysis(self._voice, take), excerpt(self._voice.read_take(take)).samples, take.synthetic)

    def _restored(self, rows: Sequence[int], readings: list[Reading], delivery: Delivery | None) -> list[Floats]:
        manners: Sequence[Manner | None] = [None] * len(rows)
        if delivery:
            steps = self.recogniser.comparable(delivery.steps, rows) if self.recogniser and delivery.steps else None
            manners = follow(delivery.samples, [reading.analysis for reading in readings], steps, self._pitch)
        return list(map(self._restorer.restore, readings, manners))
