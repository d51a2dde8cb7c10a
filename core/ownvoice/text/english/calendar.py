"""Times, dates and years."""

import re

from ownvoice.text.english.numbers import in_pairs, named, plural
from ownvoice.text.english.quantities import UNIT
from ownvoice.text.english.rules import DOT, END, Rule, follows, letters, precedes

_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_MONTH = rf"(?P<month>(?i:{'|'.join(_MONTHS)}){END}|(?i:sept|{'|'.join(month[:3] for month in _MONTHS)}){END}{DOT})"
_DAY_NUMBER = r"(?:3[01]|[12]\d|0?[1-9])"
_DAYS = rf"(?:(?P<first>{_DAY_NUMBER})(?:st|nd|rd|th)? ?[-–] ?)?(?P<day>{_DAY_NUMBER})(?P<th>(?i:st|nd|rd|th))?"
_YEAR = r"(?:1\d|20)\d\d"
_AND_YEAR = rf"(?:,? (?P<year>{_YEAR})(?!\d))?"
_HALF_DAY = rf" ?(?P<half>(?i:[ap]\.m|[ap]m)){END}{DOT}"
_HOUR = r"(?P<hour>2[0-4]|[01]?\d)"
# Then a number is a count, however much it looks like a year or a telephone number.
COUNTED = rf" ?{UNIT}| (?!(?:is|was|as|has|his|this|its|thanks|yes|unless|always)\b)(?:[a-z]+s|people|feet)\b"


def _time(match: re.Match[str]) -> str:
    hour, minute, half = int(match["hour"]), match["minute"] or "00", match.groupdict().get("half") or ""
    if minute != "00":
        return f"{in_pairs(f'{hour}{minute}')} {letters(half)}"
    if half:
        return f"{named(hour)} {letters(half)}"
    if hour in (0, 24):
        return "midnight"
    if precedes(match, r" ?(?i:o'?clock|noon)"):
        return named(hour)
    return named(hour) + (" o'clock" if hour <= 12 else " hundred")


def _duration(match: re.Match[str]) -> str:
    parts = zip((int(part or 0) for part in match.groups()), ("hour", "minute", "second"), strict=True)
    return " ".join(f"{named(count)} {unit}{'s' * (count != 1)}" for count, unit in parts if count) or "zero"


def _year(text: str | None) -> str:
    if not text:
        return ""
    return named(int(text), "year") if len(text) == 4 else "oh " * text.startswith("0") + named(int(text))


def _date(match: re.Match[str], day: str, month: int, year: str | None, first: str | None = None) -> str:
    days = " to the ".join(named(int(number), "ordinal") for number in (first, day) if number)
    article = "" if follows(match, r"\bthe ") else "the"
    return f"{article} {days} of {_MONTHS[month - 1]} {_year(year)}"


def _month_number(written: str) -> int:
    return [month[:3] for month in _MONTHS].index(written[:3].title()) + 1


def _day_first(match: re.Match[str]) -> str | None:
    if match["month"] in ("may", "march") and not match["th"] and precedes(match, " (?!at|and|or)[a-z]"):
        return None  # As in "2 may be enough".
    return _date(match, match["day"], _month_number(match["month"]), match["year"], match["first"])


def _month_first(match: re.Match[str]) -> str:
    days = " to ".join(named(int(day), "ordinal") for day in map(match.groupdict().get, ("first", "day")) if day)
    return f"{_MONTHS[_month_number(match['month']) - 1]} {days} {_year(match['year'])}"


def _numeric_date(match: re.Match[str]) -> str | None:
    first, second, year = int(match["a"]), int(match["b"]), match.groupdict().get("year")
    if min(first, second) > 12:
        return None
    if max(first, second) <= 12 and first != second:  # 3/4 is in March or April, by country: a guess could be wrong.
        return f"{named(first)}, {named(second)}{',' * bool(year)} {_year(year)}"
    if second > 12:
        return f"{_MONTHS[first - 1]} {named(second, 'ordinal')} {_year(year)}"
    return _date(match, match["a"], second, year)


_A, _B = rf"(?P<a>{_DAY_NUMBER})", rf"(?P<b>{_DAY_NUMBER})"
NUMERIC_DATES = [
    Rule(rf"({_YEAR})[-/.](1[0-2]|0?[1-9])[-/.]({_DAY_NUMBER})(?!\d)", lambda m: _date(m, m[3], int(m[2]), m[1])),
    Rule(rf"{_A}(?P<mark>[-/.]){_B}(?P=mark)(?P<year>{_YEAR}|(?<=/)\d\d)(?!\d)", _numeric_date),
    Rule(rf"{_A}/{_B}(?![\d/])(?!{COUNTED}| of\b)", _numeric_date, before=r"\b(?:on|until|since|due|dated|\w+day) "),
]
RULES = [
    Rule(rf"{_DAYS}(?: of | |-)?{_MONTH}{_AND_YEAR}", _day_first),
    Rule(rf"{_MONTH} {_DAYS}(?![\w:]|\.\d| ?[ap]m\b| ?{UNIT}| times){_AND_YEAR}", _month_first),
    Rule(rf"{_MONTH},? (?P<year>{_YEAR})(?!\d)", _month_first),
    Rule(r"(\d\d?):([0-5]\d):([0-5]\d)(?!\d)", _duration),
    Rule(r"(\d\d?)h([0-5]\d)()(?!\w)", _duration),
    Rule(rf"{_HOUR}(?:[:.]?(?P<minute>[0-5]\d))?{_HALF_DAY}", _time),
    Rule(rf"{_HOUR}:(?P<minute>[0-5]\d)(?!\d)", _time),
    Rule(rf"{_HOUR}\.(?P<minute>[0-5][05])(?!\d|{COUNTED})", _time, before=r"\b(?:at|until|till|by|before|after) "),
    Rule(r"'?((?:1\d|20)?\d0)'?s(?!\w)", lambda m: plural(_year(m[1]))),
    Rule(r"'(\d\d)(?![\w'])", lambda m: _year(m[1]), before=r"\b(?:in|of|since) "),
    Rule(rf"({_YEAR})[-–/]({_YEAR}|\d\d)(?![\d-]|{COUNTED})", lambda m: f"{_year(m[1])} to {_year(m[2])}"),
    Rule(rf"(?:19|20)\d\d(?!\d|[.,]\d|{COUNTED})", lambda m: _year(m[0])),
    Rule(rf"{_YEAR}(?!\d|[.,]\d|{COUNTED})", lambda m: _year(m[0]), before=r"\b(?:in|since|until|year|born|of) "),
]
