"""Praat's TextGrid files."""

from pathlib import Path
from typing import Any

import charset_normalizer
from praatio.utilities import textgrid_io
from praatio.utilities.constants import INTERVAL_TIER, Interval
from praatio.utilities.errors import PraatioException

from ownvoice.clinic.inspection.corrections import check_labels
from ownvoice.clinic.inspection.errors import InspectionError
from ownvoice.clinic.inspection.tiers import PAUSE, Tier, fitted, frame_at, frames_of, spoken_labels
from ownvoice.clinic.inspection.tracks import Track
from ownvoice.files import atomic_write
from ownvoice.text.language import Language
from ownvoice.voice.manifest import Label

MOST_BYTES = 10_000_000
_PHONEME_TIERS = ("phonemes", "phoneme", "phones", "phone")
_PAUSES = ("", "sil", "sp", "spn", "pau")  # As Praat and the usual forced aligners write them.
_SLACK_SECONDS = 0.05


def write_textgrid(path: Path, track: Track, text: str = "") -> None:
    """The track's tiers, timed to its own sound."""
    duration = max(track.audio.duration, 0.01)
    spoken = spoken_labels(track.phonemes) or spoken_labels(track.categories)
    words = (Label(spoken[0].start if spoken else 0, spoken[-1].end if spoken else duration, text),)
    named = {"text": words, "phonemes": track.phonemes, "categories": track.categories, "replaced": track.replaced()}
    tiers = [
        {"class": INTERVAL_TIER, "name": name, "xmin": 0, "xmax": duration, "entries": _intervals(tier, duration)}
        for name, tier in named.items()
        if tier
    ]
    written = textgrid_io.getTextgridAsStr({"xmin": 0, "xmax": duration, "tiers": tiers}, "long_textgrid", True)
    with atomic_write(path, durable=False) as file:
        file.write(written.encode())


def read_textgrid(path: Path, track: Track, language: Language) -> Tier:
    """The phoneme tier of a TextGrid that was made for this track's take."""
    grid = _parse(path)
    if abs(grid["xmax"] - track.audio.duration) > _SLACK_SECONDS:
        raise InspectionError(
            "{file} lasts {found} s and this take lasts {wanted} s. Is it for another take?",
            file=path.name,
            found=f"{grid['xmax']:.2f}",
            wanted=f"{track.audio.duration:.2f}",
        )
    entries = _phoneme_tier(grid, path)
    labels = tuple(Label(start, end, _phoneme(name, language)) for start, end, name in entries)
    check_labels(labels, language)
    frames = frames_of(track.phonemes)
    for label in spoken_labels(labels):
        # One that is only partly outside is cut to fit. One that would vanish must not do so unnoticed.
        if min(frame_at(label.end), frames.stop) <= max(frame_at(label.start), frames.start):
            raise InspectionError(
                "“{label}” at {time} s is under 10 ms long, or outside the speech ({start} to {end} s).",
                label=label.phoneme,
                time=f"{label.start:.2f}",
                start=f"{track.phonemes[0].start:.2f}",
                end=f"{track.phonemes[-1].end:.2f}",
            )
    return fitted(labels, frames)


def _intervals(tier: Tier, duration: float) -> list[Interval]:
    shown = [label for label in spoken_labels(tier) if label.start < duration]
    return [Interval(label.start, min(label.end, duration), label.phoneme) for label in shown]


def _parse(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise InspectionError("Cannot read {file}: {reason}.", file=path.name, reason=error.strerror) from error
    # Praat's three encodings.
    text = str(charset_normalizer.from_bytes(data, cp_isolation=["utf_8", "utf_16", "latin_1"], threshold=1).best())
    if len(data) > MOST_BYTES or "ooTextFile" not in text[:100]:
        raise _unreadable(path)
    try:
        grid: dict[str, Any] = textgrid_io.parseTextgridStr("\n".join(text.strip().splitlines()) + "\n", True)
        for tier in grid["tiers"]:
            tier["entries"] = [(*map(float, entry[:-1]), entry[-1]) for entry in tier["entries"]]
    except (PraatioException, ValueError, IndexError) as error:
        raise _unreadable(path) from error
    return grid


def _phoneme_tier(grid: dict[str, Any], path: Path) -> list[tuple[float, float, str]]:
    tiers = [tier for tier in grid["tiers"] if tier["class"] == INTERVAL_TIER]
    named = [tier for tier in tiers if tier["name"].strip().casefold() in _PHONEME_TIERS] or tiers
    if len(named) != 1:
        raise InspectionError("{file} needs one interval tier that is called “phonemes”.", file=path.name)
    entries: list[tuple[float, float, str]] = named[0]["entries"]
    # praatio reads a file that was cut short without complaint, but Praat's tiers run from end to end.
    starts, ends = [*(entry[0] for entry in entries), grid["xmax"]], [0.0, *(entry[1] for entry in entries)]
    if not all(abs(start - end) < 0.005 for start, end in zip(starts, ends, strict=True)) or not all(
        start <= end for start, end, _ in entries
    ):
        raise _unreadable(path)
    return entries


def _phoneme(label: str, language: Language) -> str:
    """Case and ARPAbet's stress marks are forgiven, except where case tells two phonemes apart."""
    if label.casefold() in _PAUSES:
        return PAUSE
    bare = label.rstrip("012")
    return next((form for form in (bare, bare.upper(), bare.lower()) if form in language.phonemes), label)


def _unreadable(path: Path) -> InspectionError:
    return InspectionError("{file} is not a whole TextGrid. In Praat, use “Save as text file”.", file=path.name)
