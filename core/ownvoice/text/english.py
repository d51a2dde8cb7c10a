"""English pronunciations: the CMU dictionary, and spelling rules for words that it lacks."""

import re
import tomllib
import unicodedata
from functools import cache
from pathlib import Path

from ownvoice.errors import AlignmentError
from ownvoice.text.language import Pronunciation, Word, language_folder

_SHORTEST_STEM = 4


def pronounce(text: str) -> list[Word]:
    words = spoken_words(text)
    if not words:
        raise AlignmentError("the text has no English words")
    return [_look_up(word) or [_guess(word)] for word in words]


def spoken_words(text: str) -> list[str]:
    return re.findall(r"[a-z]+(?:'[a-z]+)*", _spell_out(text))


def _spell_out(text: str) -> str:
    """Lower case, without accents, and with numbers as words."""
    from num2words import num2words

    def number(match: re.Match[str]) -> str:
        return f" {num2words(int(match[1].replace(',', '')), to='ordinal' if match[2] else 'cardinal')} "

    plain = unicodedata.normalize("NFKD", text.replace("’", "'").replace("&", " and ")).casefold()
    unaccented = "".join(letter for letter in plain if not unicodedata.combining(letter))
    return re.sub(r"([0-9]{1,3}(?:,[0-9]{3}){1,3}|[0-9]{1,12})(st\b|nd\b|rd\b|th\b)?", number, unaccented)


def _look_up(word: str) -> Word:
    lexicon = _lexicon()
    spellings = [word, *(f"{word}({number})" for number in range(2, 5))]
    return [tuple(lexicon[spelling].split()) for spelling in spellings if spelling in lexicon]


def _guess(word: str) -> Pronunciation:
    """The longest known word that it starts with, then spelling rules. Only the categories need be right."""
    word = word.replace("'", "")
    stem = next((word[:end] for end in range(len(word), _SHORTEST_STEM - 1, -1) if word[:end] in _lexicon()), "")
    phones, position = list(_look_up(stem)[0]) if stem else [], len(stem)
    while position < len(word):
        match, sounds = next((match, sounds) for rule, sounds in _rules() if (match := rule.match(word, position)))
        phones += sounds
        position = match.end()
    return tuple(phone for index, phone in enumerate(phones) if phones[index - 1 : index] != [phone]) or ("AH",)


@cache
def _lexicon() -> dict[str, str]:
    import pocketsphinx

    lines = Path(pocketsphinx.get_model_path("en-us/cmudict-en-us.dict")).read_text(encoding="utf-8").splitlines()
    return dict(line.split(" ", 1) for line in lines)


@cache
def _rules() -> list[tuple[re.Pattern[str], list[str]]]:
    table = tomllib.loads((language_folder("en") / "spelling.toml").read_text(encoding="utf-8"))
    return [(re.compile(pattern), sounds.split()) for pattern, sounds in table.items()]
