"""A voice's recogniser, loaded."""

from ownvoice.arrays import join_rows
from ownvoice.dsp.samples import FRAMES_PER_SECOND
from ownvoice.errors import AudioError
from ownvoice.frontend.encoder import open_encoder
from ownvoice.frontend.utterance import Encoding, Utterance
from ownvoice.models.encoders import MODELS
from ownvoice.progress import Progress
from ownvoice.recognition.choices import Choice, choose
from ownvoice.recognition.confusion import confusable_pairs
from ownvoice.recognition.hypothesis import CHOICES, Hypothesis, Recognition, Word
from ownvoice.recognition.index import open_index, own_takes
from ownvoice.recognition.phrasebook import open_phrasebook
from ownvoice.recognition.space import place
from ownvoice.recognition.templates import Templates
from ownvoice.recognition.training import matched_steps, train_finder
from ownvoice.recognition.vectors import NOTHING, speech_vectors, take_vectors
from ownvoice.text.identity import spelling_key
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import Take


class Recogniser:
    def __init__(self, voice: Voice, progress: Progress) -> None:
        self.encoders = tuple(map(open_encoder, MODELS))  # Those whose features it reads in an utterance.
        self.book = open_phrasebook(voice, progress)
        self.index = open_index(voice, self.book, progress)
        self._templates = self.index.templates
        self.refresh(voice)

    @property
    def hands_free_ready(self) -> bool:
        return self.index.confidence.ready

    def recognise(self, utterance: Utterance) -> Recognition:
        vectors = speech_vectors([utterance.encoding(encoder.name) for encoder in self.encoders], utterance.speech)
        choices = choose(self.finder, self.index.confidence, place(vectors, self.index.speaker))
        hypotheses = tuple(self._hypothesis(choice, vectors) for choice in choices.best_first)
        return Recognition(hypotheses, choices.sure, choices.sure)

    def complete(self, start: str, recognition: Recognition | None) -> tuple[Hypothesis, ...]:
        listed = (Hypothesis(str(text), (), 0.0) for text in self.book.text[self.book.offered])
        texts = {found.text: found for found in (*(recognition.hypotheses if recognition else ()), *listed)}
        return tuple(found for text, found in texts.items() if spelling_key(text).startswith(spelling_key(start)))[
            :CHOICES
        ]

    def confusable(self) -> list[tuple[str, str]]:
        texts = self.book.text
        return [(str(texts[one]), str(texts[other])) for one, other in confusable_pairs(self.finder, self.index.trials)]

    def refresh(self, voice: Voice) -> None:
        """Catch up with the takes that were learnt or unlearnt since the index was built.

        Most of what a take is worth comes from training on it: as one more template it adds little.
        """
        book, templates = self.book, self._templates
        wanted, present = own_takes(voice, book), set(templates.takes.id)
        kept = ~templates.takes.own | [take in {each.id for each in wanted} for take in templates.takes.id]
        parts = [templates if kept.all() else templates.only(kept)]
        for take in wanted:
            is_new = take.id not in present and book.row(take.text) in templates.takes.text
            if is_new and len((vectors := self.take_vectors(voice.for_converting(), take)).frame):
                parts.append(Templates.of(take.id, book.row(take.text), vectors))
        self._templates = templates = join_rows(parts) if parts[1:] else parts[0]
        # One assignment, so another thread sees the old finder or the new.
        self.finder = train_finder(book, templates, matched_steps(templates).values())

    def take_vectors(self, voice: Voice, take: Take) -> Encoding:
        """A take of the speaker's, in the principal space. One that cannot be read is empty."""
        try:
            return place(take_vectors(voice, take, self.encoders), self.index.speaker)
        except AudioError:
            return place(NOTHING, self.index.speaker)

    def _hypothesis(self, choice: Choice, vectors: Encoding) -> Hypothesis:
        """A template tells when a phrase was said, but not each of its words."""
        texts = [str(self.book.text[row]) for row in choice.texts]
        times = [vectors.frame[[start, stop - 1]] / FRAMES_PER_SECOND for start, stop in choice.spans]
        words = (
            Word(word, float(span[0]), float(span[1]), choice.chance)
            for text, span in zip(texts, times, strict=True)
            for word in text.split()
        )
        return Hypothesis(
            " ".join([*(text.rstrip(".") + "." for text in texts[:-1]), texts[-1]]), tuple(words), choice.chance
        )
