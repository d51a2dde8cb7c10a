"""English words, over the trigram model of 72,000 words that comes with PocketSphinx."""

import math
import re
from bisect import bisect_left
from functools import cache, lru_cache
from typing import Any

from ownvoice.text.characters import tidy
from ownvoice.text.english.phones import lexicon
from ownvoice.text.identity import spelling_key
from ownvoice.text.language import language_table
from ownvoice.text.native import native_path
from ownvoice.text.ngrams import END, START, LanguageModel, Parse, Smoothing, Tokens

_WORD = re.compile(r"[^\W_]+(?:'[^\W_]*)*")
_SENTENCE_END = re.compile(r"(?<!\bMr)(?<!\bMrs)(?<!\bMs)(?<!\bDr)(?<!\bSt)[.?!]+\s+|\n")
_RESPELT = language_table("en", "reading")["words"]
_LOG_BASE = math.log(1.0001)  # PocketSphinx's.
_UNKNOWN = math.log(1e-8)  # About the chance of its rarest words.
_NO_CHANCE = -1000  # It gives an unknown word a score far below this.
_EVERYDAY_SHARE = 0.1  # Of the background, for the everyday sentences' words: it seldom expects "wheelchair".
# It learnt from transcripts of speech, with hesitations and spelt letters.
_NOT_TYPED = re.compile(r"[^ai]|u[hm]+|m+|h?mm+|huh|.*[^a-z'].*|'.*")


class Model(LanguageModel):
    def __init__(self) -> None:
        super().__init__(Smoothing(discount=0.7, strength=3))
        self._learnt: dict[str, str] = {}  # How each word is written inside a sentence.
        _vocabulary()

    def tokenise(self, text: str, *, learning: bool = False) -> list[Tokens]:
        sentences = [words for part in _SENTENCE_END.split(tidy(text)) if (words := _WORD.findall(part))]
        for words in sentences if learning else ():
            first = words[0].lower()
            is_a_name = first not in lexicon() or (words[0][1:] != first[1:] and not text.isupper())
            self._learnt.setdefault(first, words[0] if is_a_name else first)
            for word in words[1:]:
                if word.islower() or word.lower() not in self._learnt or not self.everyday.tokens[word.lower()]:
                    self._learnt[word.lower()] = word.lower() if text.isupper() else word
        return [tuple(word.lower() for word in words) for words in sentences]

    def parses(self, start: str) -> list[Parse]:
        typed = re.search(r"(?:[^\W_][\w'’´`]*)?\Z", start[-100:])[0]  # type: ignore[index]
        kept = start.removesuffix(typed)
        kept += " " * bool(re.search(r"[,.?!;:]\Z", kept) and not typed)
        words = _WORD.findall(tidy(_SENTENCE_END.split(kept)[-1]).lower())
        return [Parse(kept, (START, *(_RESPELT.get(word, word).lower() for word in words)), tidy(typed).lower())]

    def background(self, history: Tokens, token: str) -> float:
        general = math.exp(word_log_probability(token, history) or _UNKNOWN)
        everyday = self.everyday.tokens.get(token, 0) / (self.everyday.total + 1)
        return (1 - _EVERYDAY_SHARE) * general + _EVERYDAY_SHARE * everyday

    def starting_with(self, partial: str, breadth: int) -> list[str]:
        learnt = (word for word in self._learnt if self.fits(word, partial)) if partial else ()
        return [*_commonest(partial, breadth), *learnt]

    def fits(self, token: str, partial: str) -> bool:
        return token != END and (token.startswith(partial) or token.replace("'", "").startswith(partial))

    def keys(self, tokens: Tokens) -> str:
        return "".join(f"{token} " for token in tokens)

    def written(self, parse: Parse, tokens: Tokens) -> str:
        text = re.sub(r"\bi\b", "I", "".join(f"{self._learnt.get(token, token)} " for token in tokens))
        return text[:1].upper() + text[1:] if parse.history == (START,) else text

    def forms(self, text: str) -> tuple[str, ...]:
        return (spelling_key(text).replace("'", "") + " " * (not text[-1:].isalnum() and text[-1:] not in "'’"),)


def word_log_probability(word: str, before: Tokens = ()) -> float | None:
    """By the general model alone, for words in lower case and the marks of `ngrams`. None for an unknown word."""
    score: float = _LOG_BASE * _trigrams().prob([word, *before[:-3:-1]])
    return score if score > _NO_CHANCE else None


@cache
def _trigrams() -> Any:
    from pocketsphinx import NGramModel, get_model_path, set_loglevel

    set_loglevel("FATAL")
    return NGramModel.readfile(native_path(get_model_path("en-us/en-us.lm.bin")))


@cache
def _vocabulary() -> tuple[list[str], dict[str, float]]:
    """In alphabetical order, and how common each is."""
    typed = (word for word in lexicon() if not _NOT_TYPED.fullmatch(word))
    known = {word: score for word in typed if (score := word_log_probability(word))}
    return sorted(known), known


@lru_cache(maxsize=256)
def _commonest(prefix: str, count: int) -> list[str]:
    words, scores = _vocabulary()
    fitting = words[bisect_left(words, prefix) : bisect_left(words, prefix + "~")]
    return sorted(fitting, key=scores.__getitem__, reverse=True)[:count]
