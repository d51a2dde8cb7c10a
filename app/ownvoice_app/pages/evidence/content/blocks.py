"""The kinds of block. All their text is plain."""

from dataclasses import dataclass
from typing import Literal

from ownvoice.intervals import Estimate
from ownvoice.translation import tr

NOTHING = "–"


@dataclass(frozen=True)
class Text:
    text: str
    kind: Literal["", "heading", "muted", "finding"] = ""


@dataclass(frozen=True)
class Table:
    name: str
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Chart:
    """Its figures are also in a table or a text nearby."""

    name: str
    png: bytes
    inches: tuple[float, float]
    captioned: bool = False  # Whether its name is printed above it.


Block = Text | Table | Chart


def figure(found: Estimate | None, form: str, scale: float = 1) -> str:
    """A value with its interval in brackets, if it has one."""
    if not found:
        return NOTHING
    value, *ends = (form.format(number * scale).replace("-", "−") for number in (found.value, *(found.interval or ())))
    return tr("{value} ({low} to {high})").format(value=value, low=ends[0], high=ends[1]) if ends else value


def listed(names: list[str] | tuple[str, ...]) -> str:
    return tr(", ", "between the items of a list").join(names)
