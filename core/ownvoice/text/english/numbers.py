"""Numerals as words. num2words names them; which of its forms a person would use is decided here."""

import re
from functools import lru_cache

NUMBER = r"(?:\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|(?<!,)\d+,\d{1,2}(?![\d,])|\d+(?:\.\d+)?|\.\d+)"
FRACTION = r"(?:\d+⁄\d+|(?:1/2|[12]/3|[13]/4|[1-4]/5|[15]/6|[1357]/8|1/16)(?![\d/]))"
AMOUNT = rf"(?:(?:\d+[ -])?{FRACTION}|{NUMBER})"
_LONGEST_NAMED = 15  # Digits. A longer number is a code.
_ROMAN = {"I": 1, "V": 5, "X": 10}


@lru_cache(maxsize=4096)
def named(number: int, form: str = "cardinal") -> str:
    """`form` is cardinal, ordinal or year."""
    from num2words import num2words

    return str(num2words(number, to=form)).replace(",", "").replace("-", " ")


def digits(text: str) -> str:
    """One by one, with a pause between groups."""
    return ", ".join(" ".join(named(int(digit)) for digit in group) for group in re.findall(r"\d+", text))


def in_pairs(text: str) -> str:
    """As a room, a bus or a time is said: 214 is two fourteen, and 905 is nine oh five."""
    first, last = int(text[:-2]), int(text[-2:])
    return f"{named(first)} {'hundred' if not last else 'oh ' * (last < 10) + named(last)}"


def amount(text: str) -> str:
    """Whatever matches `AMOUNT`."""
    if parts := re.fullmatch(r"(?:(\d+)[ -])?(\d+)[/⁄](\d+)", text):
        fraction = _fraction(parts[2], parts[3])
        return f"{amount(parts[1])} and {fraction}" if parts[1] else fraction
    whole, _, decimals = re.sub(r",(?=\d{1,2}$)", ".", text).replace(",", "").partition(".")
    is_code = len(whole) > _LONGEST_NAMED or whole.startswith("0")
    words = digits(whole) if is_code or not whole else named(int(whole))
    return f"{words} point {digits(decimals)}".strip() if decimals else words


def plural(words: str) -> str:
    return re.sub("y$", "ie", words) + ("es" if words.endswith("x") else "s")


def from_roman(numeral: str) -> int:
    values = [_ROMAN[letter] for letter in numeral]
    return sum(-value if value < after else value for value, after in zip(values, [*values[1:], 0], strict=True))


def _fraction(above: str, below: str) -> str:
    if len(below) > 2 or int(below) < 2:
        return f"{amount(above)} over {amount(below)}"
    part = {"2": "half", "4": "quarter"}.get(below) or named(int(below), "ordinal")
    if above == "1":
        return f"{'one' if part.startswith('e') else 'a'} {part}"
    return f"{amount(above)} {part.replace('half', 'halve')}s"
