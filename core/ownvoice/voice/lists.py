"""Reading lists as spreadsheets save them."""

import csv
import io
import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import charset_normalizer

from ownvoice.errors import ListError
from ownvoice.text.identity import text_key

MAX_LIST_BYTES = 10_000_000
MAX_LIST_LINES = 20_000  # Blank rows do not count: a spreadsheet may save a million.
_ENCODINGS = ["utf_16", "cp1252", "cp932"]  # What else spreadsheets write in English and Japanese.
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
    text = read_text(path)
    try:
        for delimiter in ",;\t|":
            reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
            for cells in reader:
                header = [cell.strip().casefold().replace(" ", "_") for cell in cells]
                if set(required) <= set(header):
                    if repeated := [name for name in header if name and header.count(name) > 1]:
                        raise ListError(f"{path}: the column {repeated[0]!r} appears twice")
                    lines = ((reader.line_num, [cell.strip() for cell in cells]) for cells in reader)
                    unpaired = text.count('"') % 2 == 1
                    return [_row(path, line, header, cells, unpaired) for line, cells in lines if any(cells)]
    except csv.Error as error:
        raise ListError(f"cannot read {path}: {error}") from error
    raise ListError(f"{path}: expected a header row with the columns {', '.join(required)}")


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
    with suppress(UnicodeDecodeError):  # Left to guess, the library can take a short UTF-8 list for Japanese.
        return data.decode("utf-8-sig")
    decoded = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=0.6).best()
    if decoded is None:
        raise ListError(f"{path} is not a text list: save it as CSV (UTF-8)")
    return str(decoded)


def _row(path: Path, line: int, header: list[str], cells: list[str], unpaired_quote: bool) -> Row:
    row = Row(path, line, dict(zip(header, cells, strict=False)))
    if any(cells[len(header) :]):
        raise row.error(f"expected {len(header)} cells, got {len(cells)}: put quotes round a text that has a comma")
    if any("\n" in cell for cell in cells) and (unpaired_quote or len(cells) < len(header)):
        raise row.error("a quotation mark before this line is never closed")
    return row
