"""What tells a voice's words and its speaker: loaded when first needed, and kept up with what is learnt."""

import threading
from collections.abc import Collection

from ownvoice.errors import VoiceError
from ownvoice.frontend.encoder import phonetic_encoder
from ownvoice.frontend.utterance import Utterance
from ownvoice.models.downloads import ModelError
from ownvoice.progress import Progress, ignore_progress
from ownvoice.recognition.hypothesis import CHOICES, Recognition
from ownvoice.recognition.recogniser import Recogniser
from ownvoice.speaker.verification import Voiceprint, open_voiceprint
from ownvoice.text.identity import spelling_key
from ownvoice.text.prediction import Predictor
from ownvoice.voice.documents import read_document
from ownvoice.voice.folder import NewTake, Voice
from ownvoice.voice.history import History
from ownvoice.voice.manifest import Entry, Take


class Understanding:
    def __init__(self, voice: Voice) -> None:
        self.problem: str | None = None  # Why there is no recogniser.
        self._voice = voice
        self._recogniser: Recogniser | None = None
        self._voiceprint: list[Voiceprint | None] = []  # Empty until it has been looked for.
        self._loading, self._verifying, self._learning = threading.Lock(), threading.Lock(), threading.RLock()
        self._predictor: Predictor | None = None
        self._predicting = threading.Lock()
        self._added: dict[str, float] = {}  # So that undoing a pick does not cost a rebuild at the next start.

    def recogniser(self, progress: Progress = ignore_progress) -> Recogniser | None:
        with self._loading:
            if not self._recogniser and not self.problem:
                try:
                    self._recogniser = Recogniser(self._voice, progress)
                    if said := self._past_sentences():
                        self._recogniser.refresh(self._voice, said)
                except (ModelError, VoiceError) as error:  # The speaker must still be able to talk.
                    self.problem = str(error)
        return self._recogniser

    def voiceprint(self) -> Voiceprint | None:
        with self._verifying:
            if not self._voiceprint and (encoder := phonetic_encoder()):
                self._voiceprint = [open_voiceprint(self._voice.for_converting(), encoder)]
        return self._voiceprint[0] if self._voiceprint else None

    def predictor(self) -> Predictor:
        with self._predicting:
            if not self._predictor:
                manifest = self._voice.manifest
                phrases = [entry.text for entry in manifest.entries if entry.phrase]
                self._predictor = Predictor(manifest.language, [*phrases, *self._past_sentences()])
            return self._predictor

    def complete(self, start: str, recognition: Recognition | None, wrong: Collection[str]) -> tuple[str, ...]:
        """Where the utterance has no more to say about it, the language alone does."""
        recogniser = self.recogniser() if recognition and recognition.hypotheses else None
        texts = [found.text for found in recogniser.complete(start, recognition, wrong)] if recogniser else []
        if len(texts) < CHOICES:
            known = set(map(spelling_key, texts))
            texts += [text for text in self.predictor().sentences(start, CHOICES) if spelling_key(text) not in known]
        return tuple(texts[:CHOICES])

    def learn(self, text: str, utterance: Utterance) -> Take:
        with self._learning:
            manifest = Voice.open(self._voice.path).manifest  # Consent may have been withdrawn in another window.
            if not manifest.has_consent("speaker", "learning"):
                raise VoiceError("the speaker has not agreed to learning from use")
            new = NewTake.from_samples(text, "speaker", utterance.recorded, utterance.recorded_rate, "learnt")
            [take] = self._voice.add([new], [Entry(text, phrase=False)])  # What was said once is not yet a phrase.
            if take not in manifest.takes:
                self._added[take.id] = self._voice.take_path(take).stat().st_mtime
            self._refresh_recogniser()
        return take

    def unlearn(self, take: Take) -> None:
        if take.purpose != "learnt":
            raise VoiceError("only a take that was learnt from use can be unlearnt")
        with self._learning:
            self._voice.remove_takes([take], added=self._added.pop(take.id, 0))
            self._refresh_recogniser()

    def refresh(self) -> None:
        with self._predicting:
            self._predictor = None
        self._refresh_recogniser()

    def _past_sentences(self) -> tuple[str, ...]:
        return read_document(self._voice, History).sentences

    def _refresh_recogniser(self) -> None:
        with self._learning:
            if self._recogniser:
                self._recogniser.refresh(self._voice, self._past_sentences())
