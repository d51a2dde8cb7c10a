"""The kinds of block. All their text is plain."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from ownvoice.clinic.inspection.tracks import Inspection
from ownvoice.clinic.profile.vowels import VowelSpace
from ownvoice.intervals import Estimate
from ownvoice.translation import tr
from ownvoice.voice.manifest import Take

NOTHING = "–"


@dataclass(frozen=True)
class Text:
    text: str
    kind: Literal["", "heading", "muted", "finding"] = ""


@dataclass(frozen=True)
class Table:
    name: str
    header: tuple[str, ...]  # It may be empty.
    rows: tuple[tuple[str, ...], ...]
    takes: tuple[tuple[Take, ...], ...] = ()  # Those behind each row, for the window to open.


@dataclass(frozen=True)
class IntervalChart:
    """A dot and its interval for each row. Its figures are also in a table nearby."""

    name: str  # Of the axis.
    rows: tuple[tuple[str, Estimate, bool], ...]  # The label, the estimate, and whether the dot is filled.
    limits: tuple[float, float]
    scale: float = 1
    line: float | None = None


@dataclass(frozen=True)
class Example:
    caption: str
    inspection: Inspection


Chart = IntervalChart | VowelSpace | Example
Block = Text | Table | Chart


def figure(found: Estimate | None, form: str, scale: float = 1) -> str:
    """A value with its interval in brackets, if it has one."""
    if not found:
        return NOTHING
    value, *ends = (form.format(number * scale).replace("-", "−") for number in (found.value, *(found.interval or ())))
    return tr("{value} ({low} to {high})").format(value=value, low=ends[0], high=ends[1]) if ends else value


def percent(found: Estimate | None) -> str:
    return figure(found, "{:.0f}%", 100)


def listed(names: Iterable[str]) -> str:
    return tr(", ", "between the items of a list").join(names)
