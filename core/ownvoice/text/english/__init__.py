"""English: written text to spoken words by `normalise`, and those to phonemes by `phones`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from ownvoice.text.english.normalise import PAUSES, Token, prepare, tokens
from ownvoice.text.english.phones import clause_phones, pronunciations
from ownvoice.text.spoken import Reading, Respellings, Sentence, SpokenWord, Word

# In words. Speech starts only when its first breath is made, so a long sentence is spoken in several.
_LONG_BREATH, _LONGEST_BREATH = 14, 24
_CONJUNCTIONS = {"and", "but", "because", "so", "when", "which", "if", "or", "while", "until", "before", "after"}
_PIECE = re.compile(rf"/[^/]*/|[{PAUSES}]|[^\s{PAUSES}]+")


@dataclass(frozen=True)
class _Said:
    token: Token
    word: str
    pause: str = ""


def read(text: str, respellings: Respellings) -> Reading:
    plain = prepare(text)
    found, said = list(tokens(plain, respellings)), list[_Said]()
    unreadable = [token.written for token in found if token.spoken is None]
    for token in found:
        for piece in _PIECE.findall(token.spoken or ""):
            if piece not in PAUSES:
                said.append(_Said(token, piece))
            elif said and said[-1].pause in ("", ","):
                said[-1] = replace(said[-1], pause=piece)
    breaths = list(_breaths(said))
    starts = [0, *(breath[0].token.start for breath in breaths[1:]), len(plain)]
    sentences = [
        Sentence(plain[start:stop].strip(), tuple(_pronounced(breath)))
        for breath, (start, stop) in zip(breaths, pairwise(starts), strict=False)
    ]
    unreadable += [word.written for sentence in sentences for word in sentence.words if not word.phonemes]
    return Reading(text, tuple(sentences), tuple(dict.fromkeys(unreadable)))


def spoken_form(text: str) -> str:
    """The words alone, which need no dictionary. What cannot be read stays as it is written."""
    parts = (token.written if token.spoken is None else token.spoken for token in tokens(prepare(text), {}))
    return " ".join(re.sub(f"[{PAUSES}]", " ", " ".join(parts)).split())


def pronounce_in_full(word: SpokenWord) -> Word:
    return list(word.pronunciations)


def _breaths(said: list[_Said]) -> Iterator[list[_Said]]:
    start = 0
    for stop, item in enumerate(said, 1):
        if item.pause not in ("", ",") or stop == len(said):
            yield from _shortened(said[start:stop])
            start = stop


def _shortened(sentence: list[_Said]) -> Iterator[list[_Said]]:
    """Cut at a comma if there is one, or else, if it must be, before a conjunction. A number is never cut."""
    while len(sentence) > _LONG_BREATH:
        places = [at for at in range(4, len(sentence) - 2) if sentence[at].token != sentence[at - 1].token]
        near = [at for at in places if at <= _LONGEST_BREATH]
        cuts = [at for at in near if sentence[at - 1].pause]
        if len(sentence) > _LONGEST_BREATH:
            cuts = cuts or [at for at in near if sentence[at].word in _CONJUNCTIONS] or near or [_LONGEST_BREATH]
        if not cuts:
            break
        cut = min(cuts, key=lambda at: abs(at - _LONG_BREATH))
        yield [*sentence[: cut - 1], replace(sentence[cut - 1], pause=",")]
        sentence = sentence[cut:]
    yield sentence


def _pronounced(breath: list[_Said]) -> Iterator[SpokenWord]:
    ends = [stop for stop, item in enumerate(breath, 1) if item.pause or stop == len(breath)]
    for start, stop in pairwise([0, *ends]):
        clause = breath[start:stop]
        for item, phones in zip(clause, clause_phones([item.word for item in clause]), strict=True):
            yield SpokenWord(item.token.written, item.word, pronunciations(item.word, phones), phones, item.pause)
