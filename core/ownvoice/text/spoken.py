"""A text as it will be read aloud."""

from collections.abc import Mapping
from dataclasses import dataclass

from ownvoice.errors import AlignmentError
from ownvoice.text.characters import HIRAGANA, JAPANESE_SCRIPT, tidy

Pronunciation = tuple[str, ...]
Word = list[Pronunciation]  # The ways one word may be said, the usual one first.
Respellings = Mapping[str, str]  # By the word as it is written.


class ReadingError(AlignmentError):
    """A text, or a part of it, cannot be read aloud."""


@dataclass(frozen=True)
class SpokenWord:
    written: str  # What it was read from. The words of "£40" share theirs.
    spoken: str  # In Japanese, hiragana.
    pronunciations: tuple[Pronunciation, ...]  # In the language's phonemes: this reading, then others that people use.
    phones: tuple[str, ...]  # This reading in IPA, with stress and length.
    pause: str = ""  # The punctuation mark that is heard after it.

    @property
    def phonemes(self) -> Pronunciation:
        return self.pronunciations[0]


@dataclass(frozen=True)
class Sentence:
    """As much as is spoken in one breath: a long sentence is several of these."""

    text: str
    words: tuple[SpokenWord, ...]
    labels: tuple[str, ...] = ()  # Japanese only: Open JTalk's full-context labels, which hold the pitch accents.

    @property
    def is_question(self) -> bool:
        return self.words[-1].pause == "?"


@dataclass(frozen=True)
class Reading:
    text: str
    sentences: tuple[Sentence, ...]  # None is empty.
    unreadable: tuple[str, ...] = ()  # The parts that the sentences lack.

    @property
    def spoken_words(self) -> list[SpokenWord]:
        return [word for sentence in self.sentences for word in sentence.words]

    @property
    def words(self) -> str:
        return " ".join(word.spoken for word in self.spoken_words)

    @property
    def ipa(self) -> str:
        return " ".join("".join(word.phones) for word in self.spoken_words)

    @property
    def differs(self) -> bool:
        """Whether someone who sees the text could be in doubt about what will be said."""
        written, spoken = tidy(self.text).casefold().translate(HIRAGANA), self.words.casefold()
        unpunctuated = str.maketrans(dict.fromkeys(".,;:!?\"'()-–—。、「」『』", " "))
        if JAPANESE_SCRIPT.search(spoken):
            return "".join(written.translate(unpunctuated).split()) != spoken.replace(" ", "")
        return written.translate(unpunctuated).split() != spoken.translate(unpunctuated).split()

    def require_readable(self) -> "Reading":
        if self.unreadable:
            parts = ", ".join(map(repr, self.unreadable))
            raise ReadingError(f"cannot read {parts} aloud: leave it out, or respell it as it sounds")
        if not self.sentences:
            raise ReadingError("the text has no words")
        return self
