"""Numbers that name something and count nothing: telephones, rooms, postcodes, and addresses on the web."""

import re

from ownvoice.text.english.calendar import COUNTED
from ownvoice.text.english.numbers import amount, digits, in_pairs
from ownvoice.text.english.rules import END, Rule, follows, letters, precedes

_DIALLED = (
    r"\b(?:call(?:ed|ing)?|dial\w*|ring|rang|phoned?|telephone|tel|mobile|cell|fax|text|nhs|ext|extension"
    r"|pin|\w*code|zip|password|account|reference|id)\b[.:]?(?: (?:me|us|him|her|them|on|at|number|no\.?|is))*:? #?"
    r"|\bnumber(?: is|'s|:) "
)
_LABELLED = r"\b(?:room|rm|flat|apartment|apt|suite|ward|bed|bay|seat|row|gate|bus|route|flight|platform)\.? #?"
_STREET = r" (?:[A-Z][a-z]+ )+(?:Street|St|Road|Rd|Avenue|Ave|Drive|Dr|Lane|Ln|Boulevard|Blvd|Way|Court|Place)\b"
_SIGNS = {".": "dot", "@": "at", "/": "slash", "-": "dash", "_": "underscore", ":": "colon", "+": "plus"}
_SPELT = {"www", "http", "https", "uk", "us", "edu", "io", "jp", "ac", "ca", "au"}


def _telephone(match: re.Match[str]) -> str | None:
    written, groups = match[0], re.findall(r"\d+", match[0])
    count, is_round = sum(map(len, groups)), all(group.endswith("0") for group in groups) and written[0] != "0"
    if precedes(match, COUNTED) and (is_round or count < 7):
        return None
    has_the_shape = count >= 7 and (
        written[0] in "+0("
        or (not is_round and re.fullmatch(r"(?:1[-. ])?(?:\d{3}[-. ]){1,2}\d{4}|\d+|(?:\d{3,5} ){2,}\d{3,5}", written))
    )
    is_dialled = count >= 3 and follows(match, _DIALLED) and not re.fullmatch(r"\d\d?[-. ]\d\d?", written)
    if (
        has_the_shape
        or is_dialled
        or written == "911"
        or (written == match.string.rstrip(".!") and count == 3 and written in "999 112 111")
    ):
        return "plus " * written.startswith("+") + digits(written)
    return None


def _label(match: re.Match[str]) -> str:
    number = match[1]
    in_halves = len(number) in (3, 4) and number[0] != "0" and not number.endswith("000")
    return f"{in_pairs(number) if in_halves else amount(number)} {letters(match[2])}"


def _one_by_one(match: re.Match[str]) -> str:
    return " ".join(digits(c) if c.isdigit() else c for c in match[0].replace(" ", ","))


def _address(match: re.Match[str]) -> str:
    parts = re.findall(r"[a-z]+|\d+|\S", match[0].lower())
    return " ".join(_SIGNS.get(p) or digits(p) or (letters(p) if p in _SPELT or len(p) == 1 else p) for p in parts)


_HOST = r"[A-Za-z\d-]{1,63}(?:\.[A-Za-z\d-]{1,63}){0,5}"
ADDRESSES = [
    Rule(rf"[A-Za-z\d._+-]{{1,64}}@{_HOST}\.[A-Za-z]{{2,}}", _address),
    Rule(rf"(?:https?://)?{_HOST}\.(?:com|org|net|edu|gov|uk|io|jp|ca|au)\b(?:/[A-Za-z\d_/-]*)?", _address),
]
RULES = [
    Rule(r"(?:9-1-1|9-9-9)(?![\d-])", lambda m: digits(m[0].replace("-", ""))),
    Rule(r"(?:\+|\((?=\d+\)))?\d+(?:(?:[-. ]|\) ?| ?\()\d+){0,7}(?![\w:/%°]|[.,]\d)", _telephone, before=r"(?<![\d,])"),
    Rule(rf"(\d+)([A-Za-z]?){END}(?![.,:/]\d|[-–]\d| ?[ap]m\b|{COUNTED})", _label, before=_LABELLED),
    Rule(r"(\d+)([A-Za-z]?)", _label, after=_STREET),
    Rule(
        rf"[A-Z]{{1,2}}\d[A-Z\d]? \d[A-Z]{{2}}{END}|(?=[A-Z]*\d+[A-Z]+\d|[A-Z]+\d{{4}})[A-Z\d]{{5,}}{END}", _one_by_one
    ),
]
