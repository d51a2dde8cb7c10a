"""Words by their sound: which repeat, which were heard rightly, and which could be mistaken for each other."""

import re
import tomllib
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher, get_close_matches
from functools import cache
from pathlib import Path

from ownvoice.errors import AlignmentError
from ownvoice.text.identity import spelling_key
from ownvoice.text.language import Language, language_folder

OPTIONS = 4  # More would make guessing rarer, and the rivals less alike.
_SHORTLIST = 150  # Rivals that are weighed in full, which is slow.
_SHORTEST_PART = 4  # Phonemes. Where words are not spaced, a shorter text is inside others by chance.
_READING = re.compile(r"[(（][^)）]*[)）]")

Pronunciations = frozenset[str]  # The ways one word may be said, a letter for each phoneme.


def pronounce_words(text: str, language: Language) -> list[Pronunciations]:
    """A text that cannot be pronounced falls back on its spelling."""
    try:
        words = language.pronounce_in_full(text)
    except AlignmentError:
        return [frozenset([word]) for word in spelling_key(text).split()]
    return [
        frozenset("".join(_letter(language.phonemes.index(phoneme)) for phoneme in way) for way in word)
        for word in words
    ]


def share_a_word(first: Sequence[Pronunciations], second: Sequence[Pronunciations], language: Language) -> bool:
    ours, theirs = (frozenset[str]().union(*words) for words in (first, second))
    if _vocabulary_table(language)["spaced"]:
        return bool(ours & theirs)
    pairs = (sorted((one, other), key=len) for one in ours for other in theirs)
    return any(short == long or (len(short) >= _SHORTEST_PART and short in long) for short, long in pairs)


def share_right(text: str, typed: str, language: Language) -> float:
    """The share of the text's words that were typed, in order. Words that sound alike count as the same.

    Extra words count against it, so that listing guesses gains nothing.
    """
    if spelling_key(typed).replace(" ", "") == spelling_key(_READING.sub("", text)).replace(" ", ""):
        return 1.0
    wanted, given = pronounce_words(text, language), pronounce_words(typed, language)
    if not _vocabulary_table(language)["spaced"]:
        joined = [pronounce_words("".join(whole.split()), language) for whole in (text, typed)]
        if len(joined[0]) == len(joined[1]) and all(one & other for one, other in zip(*joined, strict=True)):
            return 1.0
    # The longest common subsequence, one row at a time.
    best = [0] * (len(given) + 1)
    for word in wanted:
        above, best = best, [0]
        for place, guess in enumerate(given):
            best.append(above[place] + 1 if word & guess else max(above[place + 1], best[place]))
    return best[-1] / max(len(wanted), len(given), 1)


def similar_words(text: str, language: Language, *, listed: Iterable[str], avoid: Iterable[str]) -> tuple[str, ...]:
    """A word of `text`, then words that sound like it: common ones, or ones `listed`, but none from `avoid`.

    Each is chosen for its likeness to all before it, so the right one does not stand out as the middle of the set.
    """
    pool = _common_words(language) | {min(ways): word for word, ways in _lone_words(listed, language)}
    for ways in (ways for other in (text, *avoid) for ways in pronounce_words(other, language)):
        for way in ways:
            pool.pop(way, None)
    words = list(_lone_words([text], language)) or list(_lone_words(spelling_key(text).split(), language))
    # The longest of its short words: long ones have no near neighbours, and the shortest are only grammar.
    unsaid = (text, frozenset([text]))
    word, ways = max(words, key=lambda found: (3 <= len(min(found[1])) <= 5, len(found[0])), default=unsaid)
    chosen = [min(ways)]
    near = get_close_matches(chosen[0], pool, _SHORTLIST, 0.5)
    if len(near) < OPTIONS:
        near = get_close_matches(chosen[0], pool, _SHORTLIST, 0)
    vowels = {_letter(number) for number, of in enumerate(language.category_of) if language.is_vowel[of]}
    while near and len(chosen) < OPTIONS:
        chosen.append(max(near, key=lambda way: sum(_likeness(way, other, vowels) for other in chosen)))
        near.remove(chosen[-1])
    return (word, *(pool[way] for way in chosen[1:]))


def _likeness(first: str, second: str, vowels: set[str]) -> float:
    """The fairest rival has one consonant changed, since consonants are what conversion restores."""
    ours, theirs = ([letter if letter in vowels else "" for letter in word] for word in (first, second))
    return SequenceMatcher(None, first, second).ratio() + 0.4 * (ours == theirs) - 0.15 * abs(len(ours) - len(theirs))


def _letter(phoneme: int) -> str:
    return chr(0xE000 + phoneme)


def _lone_words(texts: Iterable[str], language: Language) -> Iterable[tuple[str, Pronunciations]]:
    """Those that are one word, written alike so that no capital or reading gives one away."""
    for text in texts:
        if len(ways := pronounce_words(text, language)) == 1:
            yield (text.strip() if _READING.search(text) else spelling_key(text)), ways[0]


@cache
def _vocabulary_table(language: Language) -> dict[str, str]:
    return tomllib.loads((language_folder(language.code) / "listening.toml").read_text(encoding="utf-8"))


@cache
def _common_words(language: Language) -> dict[str, str]:
    """By sound, its commonest spelling."""
    table = _vocabulary_table(language)
    words = table.get("words", "").split()
    if "model" in table:
        import pocketsphinx

        model = pocketsphinx.NGramModel.readfile(pocketsphinx.get_model_path(table["model"]))
        lexicon = Path(pocketsphinx.get_model_path(table["lexicon"])).read_text(encoding="utf-8")
        known = re.findall(r"^(?=\w*[aeiouy])[a-z]{3,}(?= )", lexicon, re.MULTILINE)
        words += sorted(known, key=lambda word: -model.prob([word]))[: int(table["commonest"])]
        words = [word for word in words if not re.match(table["avoid"], word, re.VERBOSE)]
    return {min(ways): word for word, ways in _lone_words(reversed(words), language)}
