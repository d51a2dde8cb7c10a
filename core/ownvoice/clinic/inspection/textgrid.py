"""Praat's TextGrid files."""

import re
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import charset_normalizer
from praatio.utilities import textgrid_io
from praatio.utilities.constants import INTERVAL_TIER, Interval

from ownvoice.clinic.inspection.corrections import InspectionError, check_labels
from ownvoice.clinic.inspection.tiers import PAUSE, Tier, fitted, frame_at, frames_of, spoken_labels
from ownvoice.clinic.inspection.tracks import Track
from ownvoice.files import atomic_write
from ownvoice.text.language import Language
from ownvoice.translation import tr
from ownvoice.voice.manifest import Label

MOST_BYTES = 10_000_000  # Hundreds of times the largest take's.
_PHONEME_TIERS = ("phonemes", "phoneme", "phones", "phone")
_PAUSES = ("", "sil", "sp", "spn", "pau")  # As Praat and the usual forced aligners write them.
_SLACK_SECONDS = 0.05  # Decoders differ by this much in the length of a compressed file.
# Praat reads a text file as its free-standing numbers and quoted strings, and passes over all else. praatio goes by
# the layout instead, and so misreads exponents and files that are cut short.
_TOKEN = re.compile(r'"((?:[^"]|"")*)"|![^\r\n]*|(?<!\S)([-+]?\.?\d\S*)')
_MARKS = re.compile("[ːˑˈˌ\u0361]|(?<=.)[012]$")  # Length, stress and ties, in IPA and in ARPAbet.
_VARIANTS = {"ə": "ʌ", "ɚ": "ɝ", "ɜ": "ɝ", "ɒ": "ɑ", "əʊ": "oʊ", "ʧ": "tʃ", "ʤ": "dʒ"}

_Intervals = list[tuple[float, float, str]]


def write_textgrid(path: Path, track: Track, language: Language, text: str = "") -> None:
    """The track's tiers, timed to its own sound."""
    duration = max(track.audio.duration, 0.01)
    spoken = spoken_labels(track.phonemes) or spoken_labels(track.categories)
    words = (Label(spoken[0].start if spoken else 0, spoken[-1].end if spoken else duration, text),)
    phonemes = tuple(replace(label, phoneme=language.ipa[label.phoneme]) for label in spoken_labels(track.phonemes))
    named = {
        "text": words,
        "phonemes": phonemes,
        "categories": track.categories,
        "replaced": track.replaced(),
        "source": track.origins,
    }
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
    (start, end), tiers = _parse(path)
    # It may start late in the take, or be timed to a longer recording that the take was cut from.
    shift = next((by for by in (0, start) if abs(end - by - track.audio.duration) <= _SLACK_SECONDS), None)
    if shift is None:
        raise InspectionError(
            tr("{file} lasts {found} s and this take lasts {wanted} s. Is it for another take?").format(
                file=path.name, found=f"{end - start:.2f}", wanted=f"{track.audio.duration:.2f}"
            )
        )
    named = [intervals for name, intervals in tiers if name.strip().casefold() in _PHONEME_TIERS]
    if len(named := named or [intervals for _, intervals in tiers]) != 1:
        raise InspectionError(tr("{file} needs one interval tier that is called “phonemes”.").format(file=path.name))
    if any(later < earlier - 1e-6 for earlier, later in pairwise(time for *ends, _ in named[0] for time in ends)):
        raise _unreadable(path)
    labels = tuple(
        Label(first - shift, last - shift, _phoneme(name.strip(), track, language)) for first, last, name in named[0]
    )
    check_labels(labels, language)
    frames = frames_of(track.phonemes)
    for label in spoken_labels(labels):
        # One that is only partly outside is cut to fit. One that would vanish must not do so unnoticed.
        if min(frame_at(label.end), frames.stop) <= max(frame_at(label.start), frames.start):
            raise InspectionError(
                tr("“{label}” at {time} s is under 10 ms long, or outside the speech ({start} to {end} s).").format(
                    label=language.ipa[label.phoneme],
                    time=f"{label.start:.2f}",
                    start=f"{track.phonemes[0].start:.2f}",
                    end=f"{track.phonemes[-1].end:.2f}",
                )
            )
    return fitted(labels, frames)


def _intervals(tier: Tier, duration: float) -> list[Interval]:
    shown = [label for label in spoken_labels(tier) if label.start < duration]
    return [Interval(label.start, min(label.end, duration), label.phoneme) for label in shown]


def _parse(path: Path) -> tuple[tuple[float, float], list[tuple[str, _Intervals]]]:
    """The start and the end, and each interval tier with its name."""
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise InspectionError(
            tr("Cannot read {file}: {reason}.").format(file=path.name, reason=error.strerror)
        ) from error
    # Praat's three encodings.
    text = str(charset_normalizer.from_bytes(data, cp_isolation=["utf_8", "utf_16", "latin_1"], threshold=1).best())
    tokens = (found[2] or found[1].replace('""', '"') for found in _TOKEN.finditer(text) if found.lastindex)
    try:
        if len(data) > MOST_BYTES or not next(tokens).startswith("ooTextFile") or next(tokens) != "TextGrid":
            raise _unreadable(path)
        span, tiers = (float(next(tokens)), float(next(tokens))), []
        for _ in range(int(next(tokens))):
            kind, name, _start, _end, count = [next(tokens) for _ in range(5)]
            rows = [[next(tokens) for _ in range(3 if kind == INTERVAL_TIER else 2)] for _ in range(int(count))]
            if kind == INTERVAL_TIER:
                tiers.append((name, sorted((float(first), float(last), label) for first, last, label in rows)))
    except (StopIteration, ValueError) as error:
        raise _unreadable(path) from error
    return span, tiers


def _phoneme(label: str, track: Track, language: Language) -> str:
    """IPA or the language's own names, in any case. A label that could be two phonemes is the take's own."""
    if label.casefold() in _PAUSES:
        return PAUSE
    bare = _MARKS.sub("", label)
    readings = [name for name, symbol in language.ipa.items() if symbol == _VARIANTS.get(bare, bare)]
    readings += (
        [bare]
        if bare in language.phonemes
        else [form for form in (bare.upper(), bare.lower()) if form in language.phonemes]
    )
    return max(readings, key={one.phoneme for one in track.phonemes}.__contains__, default=label)


def _unreadable(path: Path) -> InspectionError:
    return InspectionError(
        tr("{file} is not a whole TextGrid. In Praat, use “Save as text file”.").format(file=path.name)
    )
