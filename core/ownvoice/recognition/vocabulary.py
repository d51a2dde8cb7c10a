"""Whisper's tokens as the recogniser uses them: only those that spell words, and with no regard to case."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ownvoice.arrays import Floats, Ints

Tokens = tuple[int, ...]

END = 50257
NO_SPEECH = 50362
_LATIN = re.compile(rb" ?[A-Za-z']+| ")
_NOT_WORDS = re.compile(r" ?[\[(*♪（]+".encode())  # How Whisper starts to describe a noise: "(coughs)".
_UNSPACED = ("ja",)


class Vocabulary:
    """Tokens that differ only in case are one *class*, named by its first token. Probabilities are those of classes.

    So neither the search nor the adapter spends anything on capitals or punctuation, which nobody can hear.
    """

    def __init__(self, path: Path, language: str) -> None:
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(str(path)).compile()
        self.spaced = language not in _UNSPACED
        names = ("startoftranscript", language, "transcribe", "notimestamps")
        self.prompt: Tokens = tuple(self._tokenizer.token_to_id(f"<|{name}|>") or END for name in names)
        # The tokenizer writes each byte as a visible character.
        visible = [*range(33, 127), *range(161, 173), *range(174, 256)]
        to_byte = dict(enumerate(sorted(set(range(256)) - set(visible)), 256))
        written = (self._tokenizer.id_to_token(token) or "" for token in range(END))
        self.bytes = [text.translate(to_byte).encode("latin-1") for text in written] + [b""]
        self._by_spelling: dict[bytes, int] = {}
        self.classes = np.array([self._classify(token) for token in range(END)] + [END])  # -1 if it is never used.
        self._used = np.flatnonzero(self.classes >= 0)
        self._spellings = sorted(self._by_spelling)
        self._in_order = np.array([self._by_spelling[spelling] for spelling in self._spellings])

    def plain(self, text: str) -> str:
        """Without punctuation, as the decoder writes it."""
        text = re.sub(r"[^\w']|_", " ", unicodedata.normalize("NFKC", text).replace("’", "'"))
        return (" " if self.spaced else "").join(word for word in text.split() if word.strip("'"))

    def spell(self, text: str) -> bytes:
        plain = self.plain(text)
        if self.spaced:
            plain = " " * bool(plain) + re.sub(r"\bi\b", "I", plain)
        return plain.encode()

    def encode(self, text: str) -> Tokens:
        return tuple(self._tokenizer.encode(self.spell(text).decode(), add_special_tokens=False).ids)

    def join(self, tokens: Sequence[int]) -> bytes:
        return b"".join(self.bytes[token] for token in tokens)

    def decode(self, tokens: Sequence[int]) -> str:
        return self.plain(self.join(tokens).decode(errors="ignore"))

    def log_probabilities(self, logits: Floats) -> tuple[Floats, Floats]:
        """From one row of logits: that of each class, at its name, and the logits by which to choose its case."""
        used = logits[self._used]
        sums = np.bincount(self.classes[self._used], np.exp(used - used.max()), END + 1).astype(np.float32)
        with np.errstate(divide="ignore"):
            return np.log(sums / sums.sum()), logits[: END + 1]

    def agreeing(self, letters: bytes) -> Ints:
        """The classes that can come next if the text must go on with these lower-case letters."""
        shorter = [self._by_spelling.get(letters[:length], -1) for length in range(1, len(letters))]
        first, last = (bisect_left(self._spellings, letters + end) for end in (b"", b"\xff"))
        return np.array([*(name for name in shorter if name >= 0), *self._in_order[first:last]], dtype=int)

    def _classify(self, token: int) -> int:
        spelling = self.bytes[token]
        if _NOT_WORDS.fullmatch(spelling):
            return END
        if self.spaced:
            used = bool(_LATIN.fullmatch(spelling))
        else:  # A token may be a part of a character.
            used = all(letter.isalnum() for letter in spelling.decode(errors="ignore"))
        return self._by_spelling.setdefault(spelling.lower(), token) if used else -1
