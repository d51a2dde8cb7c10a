"""Money, doses and other measures."""

import re

from ownvoice.text.english.numbers import AMOUNT, FRACTION, NUMBER, amount, named
from ownvoice.text.english.rules import DOT, END, Rule, follows, precedes
from ownvoice.text.language import language_table

_TABLE = language_table("en", "reading")
_UNITS: dict[str, str] = _TABLE["units"]
_CURRENCIES: dict[str, list[str]] = _TABLE["currencies"]
_SCALES = {"k": "thousand", "m": "million", "b": "billion", "bn": "billion"}


def _any_of(names: list[str]) -> str:
    """Case matters in a single letter only: 5 g is a weight and 5G is not."""
    ordered = sorted(names, key=len, reverse=True)
    return "|".join(re.escape(name) if len(name) == 1 else f"(?i:{re.escape(name)})" for name in ordered)


UNIT = rf"(?:{_any_of(list(_UNITS))})(?:[23]|(?<=[a-z]{{2}})s)?{END}"
_CURRENCY = _any_of(list(_CURRENCIES))
_RANGE = rf"(?:(?P<low>{AMOUNT})(?<![/⁄]\d(?=-))(?: ?[-–~] ?| to )(?!{FRACTION}(?<=-1/2)))?"
_SCALE = rf"(?P<scale>(?i:k|m|bn?| thousand| million| billion| trillion){END})?"


def unit_name(written: str, *, one: bool) -> str:
    for name in (written, written.lower()):
        if name in _UNITS:
            return re.sub(r"\((\w*)\|?(\w*)\)", lambda forms: forms[2 if one else 1], _UNITS[name])
    power = {"2": "square ", "3": "cubic "}.get(written[-1], "")
    return power + unit_name(written[:-1], one=one)


def _is_one(match: re.Match[str]) -> bool:
    """Also where it describes what follows, as in "a five pound note"."""
    describes = follows(match, r"\ban? ") and precedes(match, r" (?!(?:a|an|per|each|of|or|and|in|for)\b)[A-Za-z]")
    return describes or (match["amount"] == "1" and not match["low"])


def _amounts(match: re.Match[str]) -> str:
    return " to ".join(map(amount, filter(None, match.group("low", "amount"))))


def _measure(match: re.Match[str]) -> str:
    written = match["unit"]
    if not match["low"] and re.fullmatch(FRACTION, match["amount"]):
        unit = unit_name(written, one=True)
        article = "an" if re.match("[aeio]|hour", unit) else "a"
        return f"{_amounts(match)} of {article} {unit}".replace("a half of", "half")
    is_whole_word = written.lower() in (unit_name(written, one=True), unit_name(written, one=False))
    return f"{_amounts(match)} {written if is_whole_word else unit_name(written, one=_is_one(match))}"


def _money(match: re.Match[str]) -> str:
    one, many, *small = _CURRENCIES[match["currency"].upper()]
    if scale := (match["scale"] or "").strip().lower():
        return f"{_amounts(match)} {_SCALES.get(scale, scale)} {many}"
    parts = re.fullmatch(r"([\d,]*)[.,](\d\d?)", match["amount"])
    if not parts or not small or match["low"]:
        return f"{_amounts(match)} {one if _is_one(match) else many}"
    whole, cents = parts[1].lstrip("0"), int(parts[2].ljust(2, "0"))
    major, minor = f"{amount(whole or '0')} {one if whole == '1' else many}", f"{named(cents)} {small[cents != 1]}"
    if not cents or not whole:
        return minor if cents else major
    return f"{major} {named(cents)}" if cents >= 10 else f"{major} and {minor}"


def _height(match: re.Match[str]) -> str:
    return f"{amount(match[1])} foot {amount(match[2])}"


def _inches(match: re.Match[str]) -> str | None:
    closes_a_quotation = match.string.count('"', 0, match.start()) % 2
    return None if closes_a_quotation else f"{_amounts(match)} {unit_name('inch', one=_is_one(match))}"


def _per(match: re.Match[str]) -> str:
    return f"per {amount(match[1]) if match[1] else ''} {unit_name(match[2], one=match[1] in (None, '1'))}"


_QUANTITY = rf"{_RANGE}(?P<amount>{AMOUNT})"
RULES = [
    Rule(rf"(?P<currency>{_CURRENCY}) ?{_QUANTITY}{_SCALE}", _money),
    Rule(rf"{_QUANTITY}{_SCALE} ?(?P<currency>{_CURRENCY})(?![^\W_])", _money),
    Rule(r"""(\d)(?:' ?| ?ft\.? ?)(\d\d?)(?:"|''| ?in(?:s|ches)?\b(?! [a-z]+))?(?![\w'])""", _height),
    Rule(rf"""{_QUANTITY}(?:"|''|in\b)""", _inches),
    Rule(r"(\d)'(?![\w'])", lambda m: None if follows(m, r"(?<!\w)'[^']*") else f"{amount(m[1])} feet"),
    Rule(rf"{_QUANTITY}[ -]?(?P<unit>{UNIT}){DOT}", _measure),
    Rule(rf"({NUMBER})[kK]{END}", lambda m: f"{amount(m[1])} {'K' if len(m[1]) == 1 else 'thousand'}"),
    Rule(rf"/ ?({NUMBER})? ?({UNIT})", _per, before=rf"(?:\d ?[a-zμ]*|\b(?:{_any_of(_TABLE['lone_units'])})) ?"),
    Rule(
        rf"(?:{_any_of(_TABLE['lone_units'])}){END}", lambda m: unit_name(m[0], one=follows(m, r"\b(?:an?|one|per) "))
    ),
    Rule(rf"(?!\w)(?:{_CURRENCY})", lambda m: _CURRENCIES[m[0].upper()][1]),
]
