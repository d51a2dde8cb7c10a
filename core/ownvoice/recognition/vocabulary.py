"""Whisper's tokens as the recogniser uses them: only those that spell words, and with no regard to case."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from ownvoice.arrays import Floats, Ints

Tokens = tuple[int, ...]

END = 50257
_LATIN = re.compile(rb" ?[A-Za-z']+| ")
_NOT_WORDS = re.compile(rb" ?(?:[\[(*]|\xe2\x99.?)+")  # How Whisper starts to describe a noise or music: "(coughs)".
_UNSPACED = ("ja",)
_UNUSED = END + 1


class Vocabulary:
    """Tokens that differ only in case are one *class*, named by its first token. Probabilities are those of classes.

    So neither the search nor the adapter spends anything on capitals or punctuation, which nobody can hear.
    """

    def __init__(self, path: Path, language: str) -> None:
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(str(path)).compile()
        self.space = "" if language in _UNSPACED else " "
        names = ("startoftranscript", language, "transcribe", "notimestamps")
        self.prompt: Tokens = tuple(self._tokenizer.token_to_id(f"<|{name}|>") or END for name in names)
        # The tokenizer writes each byte as a visible character.
        visible = [*range(33, 127), *range(161, 173), *range(174, 256)]
        to_byte = dict(enumerate(sorted(set(range(256)) - set(visible)), 256))
        written = (self._tokenizer.id_to_token(token) or "" for token in range(END))
        self.bytes = [text.translate(to_byte).encode("latin-1") for text in written] + [b""]
        self._named: dict[bytes, int] = {}
        self.classes = np.array([self._classify(token) for token in range(END)] + [END])  # -1 if it is never used.
        self._spellings = sorted(self._named)
        self._in_order = np.array([self._named[spelling] for spelling in self._spellings])
        self._endings = np.flatnonzero(self.classes == END)
        self._barred = np.where(np.append(self.classes, -1) < 0, -np.inf, 0).astype(np.float32)
        self._members = self._members_by_class()
        self._encode_word = lru_cache(20_000)(self._shortest)

    def words(self, text: str) -> list[str]:
        """As the decoder can write them: no punctuation, and in English no accents. Japanese is one long word."""
        text = unicodedata.normalize("NFKD" if self.space else "NFKC", text).replace("’", "'")
        text = "".join(letter for letter in text if not unicodedata.combining(letter))
        words = [word.strip("'") for word in re.findall(r"[A-Za-z']+" if self.space else r"[^\W_]+", text)]
        return list(filter(None, words if self.space else ["".join(words)]))

    def encode(self, text: str) -> Tokens:
        return tuple(token for word in self.words(text) for token in self._encode_word(word.lower()))

    def variants(self, text: str) -> list[Tokens]:
        """`encode`, and the same with a capital if that divides the first word otherwise, as the stock model would."""
        first, *rest = self.words(text) or [""]
        both = self.encode(text), self._tokenise(first.capitalize()) + self.encode(" ".join(rest))
        return list({self.fold(tokens): tokens for tokens in both[::-1] if first}.values())

    def fold(self, tokens: Sequence[int]) -> Tokens:
        return tuple(self.classes[list(tokens)].tolist())

    def join(self, tokens: Sequence[int]) -> bytes:
        return b"".join(self.bytes[token] for token in tokens)

    def decode(self, tokens: Sequence[int]) -> str:
        return self.space.join(self.join(tokens).decode(errors="ignore").split())

    def word_starts(self, tokens: Tokens) -> list[int]:
        """In Japanese, each token that starts with a whole character starts a word."""
        first = [self.bytes[token][0] for token in tokens]
        return [at for at, byte in enumerate(first) if not at or (byte == ord(" ") if self.space else byte >> 6 != 2)]

    def normalise(self, logits: Floats) -> Floats:
        """From rows of logits to each token's log probability among those that are used."""
        logs = logits[:, : _UNUSED + 1] + self._barred
        ending = np.logaddexp.reduce(logs[:, self._endings], axis=1)
        logs[:, self._endings] = -np.inf
        logs[:, END] = ending
        logs -= logs.max(axis=1, keepdims=True)
        return np.asarray(logs - np.log(np.exp(logs).sum(axis=1, keepdims=True)))

    def of_classes(self, logs: Floats, tokens: Ints) -> tuple[Ints, Floats]:
        """Given a row from `normalise`: the likeliest token of each one's class, and the class's log probability."""
        members = self._members[self.classes[tokens]]
        values = logs[members].astype(np.float32)
        return members[np.arange(len(members)), values.argmax(axis=1)], np.log(np.exp(values).sum(axis=1) + 1e-30)

    def agreeing(self, letters: bytes) -> Ints:
        """The classes that can come next if the text must go on with these lower-case letters."""
        shorter = [self._named.get(letters[:length], -1) for length in range(1, len(letters))]
        first, last = (bisect_left(self._spellings, letters + end) for end in (b"", b"\xff"))
        return np.append([name for name in shorter if name >= 0], self._in_order[first:last]).astype(int)

    def _shortest(self, word: str) -> Tokens:
        """A name is one token only with its capital."""
        return min(map(self._tokenise, (re.sub(r"^i\b", "I", word), word.capitalize())), key=len)

    def _tokenise(self, word: str) -> Tokens:
        return tuple(self._tokenizer.encode(self.space + word, add_special_tokens=False).ids)

    def _classify(self, token: int) -> int:
        spelling = self.bytes[token]
        if _NOT_WORDS.fullmatch(spelling):
            return END
        # In Japanese, a token may be a part of a character.
        letters = spelling.decode(errors="ignore")
        used = _LATIN.fullmatch(spelling) if self.space else all(map(str.isalnum, letters))
        return self._named.setdefault(spelling.lower(), token) if used else -1

    def _members_by_class(self) -> Ints:
        tokens = np.flatnonzero((self.classes >= 0) & (self.classes != END))
        tokens = tokens[np.argsort(self.classes[tokens], kind="stable")]
        classes = self.classes[tokens]
        places = np.arange(len(tokens)) - np.searchsorted(classes, classes)
        members = np.full((_UNUSED + 1, places.max() + 1), _UNUSED)
        members[classes, places], members[END, 0] = tokens, END
        return members
