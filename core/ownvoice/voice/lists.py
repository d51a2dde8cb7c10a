"""Reading lists as spreadsheets save them."""

import codecs
import csv
import io
import re
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from ownvoice.errors import ListError
from ownvoice.text.identity import spelling_key, text_key

if TYPE_CHECKING:
    from _csv import Reader

MAX_LIST_BYTES = 10_000_000
MAX_LIST_LINES = 20_000  # Blank rows do not count: a spreadsheet may save a million.
# Windows-1252 is often valid Shift JIS too, but then gives no kana, and only lone kanji among Latin letters.
_JAPANESE = re.compile("[ぁ-ヺ]|[一-鿿]{2}|[ｦ-ﾟ]{4}|(?<![A-Za-z])[一-鿿](?![A-Za-z'])")
_COPY_NUMBER, _TAKE_NUMBER = re.compile(r"\s*\(\d+\)$"), re.compile(r"_0*\d$")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # How XLSX and ODS files begin, and XLS.
_ANSWERS = dict.fromkeys(["yes", "y", "true", "1", "はい"], True) | dict.fromkeys(
    ["no", "n", "false", "0", "いいえ"], False
)


@dataclass(frozen=True)
class Row:
    source: Path
    line: int
    cells: dict[str, str]

    def error(self, problem: object) -> ListError:
        return ListError(f"{self.source}, line {self.line}: {problem}")

    def path(self, column: str) -> Path | None:
        """The file that a cell names, relative to the list."""
        cell = self.cells.get(column)
        return self.source.parent / cell.replace("\\", "/") if cell else None

    def flag(self, column: str) -> bool | None:
        cell = self.cells.get(column)
        if cell and cell.casefold() not in _ANSWERS:
            raise self.error(f"expected yes or no under {column!r}, got {cell!r}")
        return _ANSWERS[cell.casefold()] if cell else None


def read_list(path: Path | str, required: Collection[str]) -> list[Row]:
    """The rows below the first line that names all `required` columns. Blank rows are skipped."""
    path = Path(path)
    lines = io.StringIO(read_text(path), newline=None).readlines()
    try:
        for delimiter in ",;\t|":
            for number, line in enumerate(lines, 1):
                if not line.strip(',;|\t\n "'):
                    continue
                header = [cell.strip().casefold().replace(" ", "_") for cell in next(_reader([line], delimiter))]
                if set(required) <= set(header):
                    if repeated := [name for name in header if name and header.count(name) > 1]:
                        raise ListError(f"{path}: the column {repeated[0]!r} appears twice")
                    return list(_rows(path, lines, number, header, delimiter))
    except csv.Error as error:
        raise ListError(f"cannot read {path}: {error}") from error
    raise ListError(f"{path}: expected a header row with the columns {', '.join(required)}")


def read_phrases(path: Path) -> list[Row]:
    """A table with the column `text`, or a .txt file with a phrase on each line."""
    if path.suffix.casefold() == ".txt":
        lines = [(number, line.strip()) for number, line in enumerate(read_text(path).splitlines(), 1) if line.strip()]
        # A spreadsheet's "Unicode text" is a table too.
        has_columns = any("\t" in line and "text" in line.casefold().replace(" ", "").split("\t") for _, line in lines)
        if not has_columns and [line for _, line in lines[:1]] != ["text"]:
            return [Row(path, number, {"text": line}) for number, line in lines]
    return read_list(path, ["text"])


def texts_from_names(files: Collection[Path], is_known: Callable[[str], object]) -> dict[Path, str]:
    """What each recording says, by its name.

    `water (2)` is a take of "water". So is `water_2` if that text is known or another file has it, but `room_101` is
    always a room.
    """
    names = {path: _COPY_NUMBER.sub("", path.stem) for path in files}
    present = {spelling_key(name.replace("_", " ")) for name in names.values()}

    def text_of(name: str) -> str:
        whole, short = name.replace("_", " "), _TAKE_NUMBER.sub("", name).replace("_", " ")
        return short if not is_known(whole) and (is_known(short) or spelling_key(short) in present) else whole

    return {path: text_of(name) for path, name in names.items()}


def read_texts(path: Path | str) -> dict[Path, str]:
    """Which phrase each recording is, by resolved path, from the columns `path` and `text`."""
    texts: dict[Path, str] = {}
    for row in read_list(path, ("path", "text")):
        recording, text = row.path("path"), row.cells.get("text")
        if recording and text and text_key(texts.setdefault(recording.resolve(), text)) != text_key(text):
            raise row.error(f"{recording.name} is already listed with another text")
    return texts


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_LIST_BYTES + 1)
    except OSError as error:
        raise ListError(f"cannot read {path}: {error.strerror}") from error
    if len(data) > MAX_LIST_BYTES:
        raise ListError(f"{path} is larger than the limit of {MAX_LIST_BYTES // 1_000_000} MB")
    if data.startswith(_WORKBOOKS):
        raise ListError(f"{path} is a workbook: save it as CSV (UTF-8)")
    text = _decoded(data, path)
    if next(islice(re.finditer(r'[^\s,;|"][^\r\n]*', text), MAX_LIST_LINES, None), None):
        raise ListError(f"{path} is longer than the limit of {MAX_LIST_LINES:,} lines")
    return text


def _decoded(data: bytes, path: Path) -> str:
    """As spreadsheets write it in English and Japanese. Detectors guess wrong on a list of a few words."""
    has_mark = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ["utf-16"] if has_mark else ["utf-8-sig", "cp932", "cp1252"]:
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            if "\0" not in text and (encoding != "cp932" or _JAPANESE.search(text)):
                return text
    raise ListError(f"{path} is not a text list: save it as CSV (UTF-8)")


def _unclosed(path: Path, line: int) -> ListError:
    return Row(path, line, {}).error("a quotation mark on this line is never closed")


def _reader(lines: list[str], delimiter: str) -> "Reader":
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True)


def _rows(path: Path, lines: list[str], header_line: int, header: list[str], delimiter: str) -> Iterator[Row]:
    reader = _reader([*lines[header_line:], "\n"], delimiter)  # An open quotation runs on into the added line.
    while (first := header_line + reader.line_num) < len(lines):
        try:
            cells = next(reader)
        except csv.Error:
            if header_line + reader.line_num > first + 1:
                raise _unclosed(path, first + 1) from None
            raise
        if (stop := header_line + reader.line_num) > first + 1:
            # A cell may have several lines. But then it is closed properly, and does not hold a row's worth of cells.
            is_closed = stop <= len(lines) and "".join(lines[first:stop]).count('"') % 2 == 0
            holds_a_row = any("\n" in cell and cell.count(delimiter) >= len(header) - 1 for cell in cells)
            if not is_closed or holds_a_row or len(cells) < len(header):
                raise _unclosed(path, first + 1)
        cells = [cell.strip() for cell in cells]
        row = Row(path, first + 1, dict(zip(header, cells, strict=False)))
        if any(cells[len(header) :]):
            raise row.error(f"expected {len(header)} cells, got {len(cells)}: put quotes round a text that has a comma")
        if any(cells):
            yield row
