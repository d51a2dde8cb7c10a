"""Written English as the words that a person would say."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ownvoice.text.characters import tidy, without_emoji
from ownvoice.text.english import calendar, codes, quantities
from ownvoice.text.english.numbers import AMOUNT, FRACTION, amount, from_roman, named, plural
from ownvoice.text.english.rules import DOT, END, Rule, follows, letters, precedes
from ownvoice.text.language import language_table
from ownvoice.text.spoken import Respellings

_TABLE = language_table("en", "reading")
_INITIALISMS, _SHORT_WORDS = set(_TABLE["initialisms"].split()), set(_TABLE["short_words"].split())
_LETTER = "[A-Za-zÀ-ÖØ-öø-ķĹ-žƠơƯưǍ-ǜȘ-țḀ-ẙẠ-ỹ]"
_WORD = rf"{_LETTER}+(?:'{_LETTER}+)*"
_ROMAN = rf"(?=[IVX])X{{0,3}}(?:IX|IV|V?I{{0,3}}){END}"
_SYLLABLES = re.compile(_TABLE["syllables"], re.VERBOSE)
_LONGEST_WORD = 45  # Letters, as in the longest of any dictionary.
PAUSES = ",.?!"


@dataclass(frozen=True)
class Token:
    start: int
    written: str
    spoken: str | None  # Words and `PAUSES`; None if it cannot be read.


def prepare(text: str) -> str:
    return re.sub(r"(?<=[A-Za-z])''(?=[A-Za-z])", "'", tidy(without_emoji(text, "en", _TABLE["wants_noun"])))


def tokens(text: str, respellings: Respellings) -> Iterator[Token]:
    """All of a text from `prepare` but its spaces, each part read by the first rule that fits."""
    corrected = [_correction(word, respellings[word]) for word in sorted(respellings, key=len, reverse=True)]
    position = 0
    while position < len(text):
        if text[position] == " ":
            position += 1
            continue
        plain = _PLAIN_WORD.match(text, position)
        rules = corrected + (_WORD_RULES if plain else _RULES)
        found = next(filter(None, (rule.apply(text, position) for rule in rules)), None)
        end, spoken = found or (_UNREADABLE.match(text, position).end(), None)  # type: ignore[union-attr]
        yield Token(position, text[position:end], spoken)
        position = end


def _correction(word: str, respelling: str) -> Rule:
    """One for "US" leaves "us" alone."""

    def say(match: re.Match[str]) -> str:
        if respelling.startswith("/"):
            return f"/{respelling.strip('/').replace(' ', '')}{'z' * bool(match[1])}/"
        # In "shiv-AWN" the capitals are no initialism.
        text = prepare(respelling.lower() if re.search("[a-z]-[A-Z]|[A-Z]-[a-z]", respelling) else respelling)
        return " ".join(token.spoken or "" for token in tokens(text, {})) + (match[1] or "")

    written = re.escape(word) if word.isupper() else f"(?i:{re.escape(word)})"
    return Rule(rf"{written}('s)?(?:(?<!\w)|{END})", say)


def _word(match: re.Match[str]) -> str | None:
    word = match[0]
    if len(word) > _LONGEST_WORD:
        word = re.sub(r"(.)\1{3,}", r"\1\1\1", word)
        return word.lower() if len(word) <= _LONGEST_WORD else None
    if respelt := _TABLE["words"].get(word.lower()):
        return str(respelt)
    stem, ending = re.fullmatch(r"(.+?)('[sS]|(?<=[A-Z]{2})s|)", word).groups()  # type: ignore[union-attr]
    if _is_spelt(stem, match):
        return letters(stem) + "'s" * bool(ending)
    if word == "A":
        return "a"
    if parts := re.fullmatch(r"([A-Z]?[a-z]{3,})([A-Z]\w+)", word):
        return f"{parts[1]} {parts[2].lower()}"
    return word.capitalize() if word.startswith("I'") else word.lower() if word[1:] != word[1:].lower() else word


def _is_spelt(word: str, match: re.Match[str]) -> bool:
    """Whether it is said letter by letter."""
    lower = word.lower()
    if not (word.isascii() and word.isalpha()):
        return False
    if len(word) == 1:
        return lower != "a" or _is_the_letter_a(match)
    if lower in _INITIALISMS or not re.search("[aeiouy]|^(?:h?m+|[sp]+h+|ps+t|[bg]r+|z+|tsk|nth)$", lower):
        return True
    if not word.isupper():
        return False
    shouted = follows(match, r"(?-i:\b[A-Z']{2,})\W+") or precedes(match, r"\W+[A-Z']{2,}\b")
    if lower in _SHORT_WORDS:
        return (word in ("US", "IT") and not shouted) or precedes(match, "&")
    return not _SYLLABLES.fullmatch(lower) or (len(word) <= 3 and not (shouted and match.string.isupper()))


def _is_the_letter_a(match: re.Match[str]) -> bool:
    if follows(match, r"\d|\b(?:vitamin|plan|letter|hepatitis|hep|grade|type|group|option|ward|\w&) ?"):
        return match[0] == "A" or not precedes(match, r" \w")
    if match[0] == "a":
        return precedes(match, r"[&+\d]|, [b-z]\b")
    mid_sentence = follows(match, r"(?-i:[a-z]),? ")
    return mid_sentence or not precedes(match, r""" ["'(£$€.]?(?![B-Z]\b|and\b|or\b|is\b)\w""")


def _slashed(match: re.Match[str]) -> str:
    above, below = match.groups()
    if match[0] in ("24/7", "50/50", "20/20", "9/11"):
        between = ""
    else:
        between = "out of" if len(above) <= len(below) < 6 and int(above) <= int(below) else "over"
    return f"{amount(above)} {between} {amount(below)}"


def _ordinal(match: re.Match[str]) -> str | None:
    words = named(int(match[1].replace(",", "")), "ordinal")
    return words if words.endswith(match[2].lower()) or match[2] != "st" else f"{amount(match[1])} stone"


def _mark(match: re.Match[str]) -> str:
    marks = match[0]
    return "?" if "?" in marks else "!" if "!" in marks else "," if marks.startswith("..") else "."


def _listed(name: str, ending: str) -> list[Rule]:
    return [Rule(f"(?:{written}){ending}", *rest) for written, *rest in _TABLE[name]]


_ABBREVIATIONS = [
    *_listed("streets", END + DOT),
    *_listed("titles", END + r"\.?"),
    *_listed("abbreviations", END + DOT),
]
_WORD_RULES = [Rule(rf"{_WORD}(?![^\W\d_])", _word)]
_RULES = [
    *codes.ADDRESSES,
    Rule(r"(?:[:;]-?[)(DPp]+|<3)(?![\w.])", "", before=r"^|[ a-z.!]"),
    Rule(r"[1-5]/5", lambda m: f"{amount(m[0][0])} out of five", before=r"\b(?:pain|rate\w*|score\w*|mood)\b.*"),
    *calendar.NUMERIC_DATES,
    *codes.RULES,
    *calendar.RULES,
    Rule(rf"(\d{{1,3}}(?:,\d{{3}}){{1,3}}|\d{{1,12}})((?i:st|nd|rd|th)){END}", _ordinal),
    *quantities.RULES,
    Rule("1[/⁄]2", "half", after=r" (?:an?|the|my|of|past)\b"),
    Rule(r"[1-9]/[1-9]\d?(?:ths?)?", lambda m: amount(m[0].rstrip("ths")), after=r" of\b|(?<=[hs])\b"),
    Rule(rf"(?!{FRACTION})(\d+) ?/ ?(\d+)(?!\d|\.\d)", _slashed),
    Rule(r"(\d{1,4})'s\b", lambda m: plural(amount(m[1]))),
    Rule(AMOUNT, lambda m: amount(m[0]), before=r"(?<![A-Za-z.](?=\.))"),
    Rule(_ROMAN, lambda m: named(from_roman(m[0])), before=_TABLE["before_numeral"], after=r"(?<!\bI)|\W*$| diab"),
    Rule(_ROMAN, lambda m: f"the {named(from_roman(m[0]), 'ordinal')}", _TABLE["before_regnal"], r"(?<!\bI)"),
    *_ABBREVIATIONS,
    Rule(rf"(?:[A-Za-z]\.)+[A-Za-z]{END}{DOT}", lambda m: letters(m[0])),
    Rule(r"[A-HJ-Z]\.", lambda m: letters(m[0]), before=r"^|(?-i:\b[A-Z][a-z]*)\.? ", after=" [A-Z]"),
    *_listed("signs", ""),
    *_WORD_RULES,
    Rule(r"[.?!。]+", _mark),
    Rule(r"\n", "."),
    Rule(r"[,;:()\[\]{}—―、•·|]|--+|(?<!\w)[-–]|[-–](?!\w)", ","),
    Rule(r"""[-–'"_*¿¡「」~〜^\\]""", ""),
]
# Most words need none of the rules above: those in lower case, with nothing attached, that no abbreviation matches.
_SHORT_FORMS = "|".join(written for name in ("titles", "abbreviations") for written, *_ in _TABLE[name])
_PLAIN_WORD = re.compile(
    rf"(?!(?:{_SHORT_FORMS}|(?i:{'|'.join(_TABLE['lone_units'])}|x)){END})"
    r"(?:[A-Z]?[a-z]+(?:'[a-z]+)?|I(?= [a-z]))(?=[,.?!]?(?: (?![\d.])|$))(?<!\b[a-z](?=\.))"
)
_UNREADABLE = re.compile(r"[^\s\x21-\x7e]+(?: [^\x00-\x7f]+)*|\w+|.")
