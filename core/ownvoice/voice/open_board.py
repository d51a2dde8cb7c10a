"""Reading Open Board Format: an .obf file is one board as JSON, and an .obz file is a ZIP of boards and pictures.

Each board that has phrases becomes a topic. Nothing that a board links to is fetched.
"""

import base64
import json
import posixpath
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any
from urllib.parse import unquote_to_bytes

import msgspec

from ownvoice.errors import ListError, VoiceError
from ownvoice.voice.board import Board, Cell, change_board
from ownvoice.voice.board_pictures import Picture, set_pictures, small_picture
from ownvoice.voice.documents import change_document
from ownvoice.voice.entries import check_text, list_entries
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import Entry

SUFFIXES = (".obf", ".obz")
MAX_BYTES = 100_000_000  # Of the file, and of all that is read out of it.
MAX_BOARDS, MAX_BUTTONS, MAX_PLACES = 500, 5000, 50_000
_MAX_NAME = 60  # More would not fit on a tile.
_CONTROLS = re.compile(r"\x1b\[[\d;]*m|[\x00-\x1f\x7f\ud800-\udfff]")

Id = str | int  # The format asks for strings, and real files have both.


@dataclass(frozen=True)
class _Button:
    id: Id
    label: str | int | None = None
    vocalization: str | None = None
    image_id: Id | None = None
    load_board: Any = None
    action: Any = None
    hidden: bool | None = None
    ext_ownvoice_topic: str | None = None
    ext_ownvoice_favourite: bool = False
    ext_ownvoice_always_ask: bool | None = None


@dataclass(frozen=True)
class _Image:
    id: Id
    data: str | None = None
    path: str | None = None


@dataclass(frozen=True)
class _Grid:
    order: list[list[Id | None]] = field(default_factory=list)


@dataclass(frozen=True)
class _Board:
    buttons: list[_Button]
    name: str | None = None
    locale: str | None = None
    grid: _Grid | None = None
    images: list[_Image] | None = None
    strings: dict[str, dict[str, str]] | None = None


@dataclass(frozen=True)
class _Paths:
    boards: dict[str, str] = field(default_factory=dict)
    images: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class _Package:
    root: str
    paths: _Paths = field(default_factory=_Paths)


@dataclass
class _Contents:
    """All that a file gives, gathered before anything is stored."""

    language: str
    topics: dict[str, list[Cell | None]] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)
    pictures: dict[str, Picture] = field(default_factory=dict)  # By text.
    notes: list[str] = field(default_factory=list)
    linked_pictures: int = 0


def import_board(voice: Voice, path: Path | str) -> list[str]:
    """Add all of a file's phrases, or none. Returns a note on each thing that was left out."""
    path, contents = Path(path), _Contents(voice.manifest.language)
    try:
        for board, picture_of in _read(path):
            _gather(contents, board, path.stem, picture_of)
    except ListError as error:
        raise ListError(f"cannot use the board {path}: {error}") from error
    except OSError as error:
        raise ListError(f"cannot read {path}: {error.strerror or error}") from error
    except (ValueError, RecursionError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
        raise ListError(f"the board {path} is damaged ({error})") from error
    if not contents.entries:
        raise ListError(f"the board {path} has no phrase that can be said")
    _store(voice, contents)
    if contents.linked_pictures:
        contents.notes.append(f"{contents.linked_pictures} pictures are only links, which are never fetched")
    return contents.notes


def _read(path: Path) -> list[tuple[_Board, Callable[[_Image], bytes | None]]]:
    if path.stat().st_size > MAX_BYTES:
        raise ListError(f"it is larger than the limit of {MAX_BYTES // 10**6} MB")
    picture_of: Callable[[_Image], bytes | None] = _inline
    if not zipfile.is_zipfile(path) and path.suffix.casefold() != ".obz":
        boards = [_decoded(path.read_bytes(), _Board)]
    else:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                raise ListError(f"it unpacks to more than the limit of {MAX_BYTES // 10**6} MB")
            boards, picture_of = _unpacked(
                {posixpath.normpath(name): archive.read(name) for name in archive.namelist()}
            )
    places = sum(len(row) for board in boards if board.grid for row in board.grid.order)
    if sum(len(board.buttons) for board in boards) > MAX_BUTTONS or places > MAX_PLACES:
        raise ListError(f"it has more than the limit of {MAX_BUTTONS:,} buttons or {MAX_PLACES:,} places")
    return [(board, picture_of) for board in boards]


def _unpacked(files: dict[str, bytes]) -> tuple[list[_Board], Callable[[_Image], bytes | None]]:
    # Zipping the folder, not its contents, puts everything one level down.
    manifest = min((name for name in files if posixpath.basename(name) == "manifest.json"), key=len, default=None)
    only = [name for name in files if name.casefold().endswith(".obf")]
    if not manifest and len(only) != 1:
        raise ValueError("it has no manifest.json")
    package: _Package = _decoded(files[manifest], _Package) if manifest else _Package(only[0])

    def member(name: str) -> bytes:
        found = files.get(posixpath.normpath(posixpath.join(posixpath.dirname(manifest or ""), name.lstrip("/"))))
        if found is None:
            raise ValueError(f"{name} is missing from it")
        return found

    def picture_of(image: _Image) -> bytes | None:
        name = image.path or package.paths.images.get(str(image.id))
        return _inline(image) or (member(name) if name and "://" not in name else None)

    names = dict.fromkeys([package.root, *package.paths.boards.values()])
    if len(names) > MAX_BOARDS:
        raise ListError(f"it has more than the limit of {MAX_BOARDS} boards")
    return [_decoded(member(name), _Board) for name in names], picture_of


def _decoded(data: bytes, kind: type) -> Any:
    try:
        return msgspec.convert(json.loads(data), kind)  # In any encoding that an editor saves.
    except (json.JSONDecodeError, UnicodeDecodeError) as error:
        raise ValueError(f"it is not valid JSON: {error}") from error
    except msgspec.ValidationError as error:
        raise ValueError(error) from error


def _inline(image: _Image) -> bytes | None:
    if not image.data or not image.data.startswith("data:"):
        return None
    header, _, payload = image.data.partition(",")
    return base64.b64decode(payload) if header.endswith(";base64") else unquote_to_bytes(payload)


def _in_order(board: _Board) -> Iterator[_Button | None]:
    """Row by row, then any that the grid leaves out."""
    buttons = {str(button.id): button for button in board.buttons}
    order = [None if id in (None, "") else str(id) for row in (board.grid.order if board.grid else ()) for id in row]
    if len(buttons) < len(board.buttons):
        raise ValueError("two buttons have one id")
    if missing := [id for id in order if id and id not in buttons]:
        raise ValueError(f"its grid names the button {missing[0]!r}, which it does not have")
    placed = set(order)
    return (buttons[id] if id else None for id in [*order, *(id for id in buttons if id not in placed)])


def _gather(contents: _Contents, board: _Board, stem: str, picture_of: Callable[[_Image], bytes | None]) -> None:
    images = {str(image.id): image for image in board.images or ()}
    strings = (board.strings or {}).get(board.locale or "", {})
    topic = _tidy(board.name, strings)[:_MAX_NAME] or stem
    for button in _in_order(board):
        cell = None
        if button and not (button.load_board or button.action or button.hidden):
            topic, label = _tidy(button.ext_ownvoice_topic, {})[:_MAX_NAME] or topic, _tidy(button.label, strings)
            if (text := _tidy(button.vocalization, strings) or label) and _can_be_said(contents, text):
                if image := images.get(str(button.image_id)):
                    _keep_picture(contents, picture_of(image), text)
                contents.entries.append(
                    Entry(text, True, button.ext_ownvoice_always_ask, button.ext_ownvoice_favourite)
                )
                cell = Cell(text, "" if label == text else label[:_MAX_NAME])
        if cell or not button:  # A link to another board is no gap: the topics take its place.
            contents.topics.setdefault(topic, []).append(cell)


def _tidy(text: str | int | None, strings: dict[str, str]) -> str:
    text = "" if text is None else str(text)
    return " ".join(_CONTROLS.sub(" ", strings.get(text, text)).split())


def _can_be_said(contents: _Contents, text: str) -> bool:
    try:
        check_text(text, contents.language)
    except VoiceError as error:
        contents.notes.append(f"{text[:_MAX_NAME]!r} was left out: {error}")
        return False
    return True


def _keep_picture(contents: _Contents, data: bytes | None, text: str) -> None:
    contents.linked_pictures += data is None
    try:
        contents.pictures |= {text: small_picture(data)} if data is not None else {}
    except ListError as error:
        raise ListError(f"the picture for {text!r}: {error}") from error


def _store(voice: Voice, contents: _Contents) -> None:
    change_board(voice)  # So that what is there already keeps its places.
    list_entries(voice, contents.entries)
    listed = {new.text: entry for new in contents.entries if (entry := voice.manifest.entry(new.text))}

    def placed(board: Board) -> Board:
        for name, cells in contents.topics.items():
            topic = board.topic(name)
            there = set(topic.texts)
            new = [cell and replace(cell, text=listed[cell.text].text) for cell in cells]
            if added := [cell for cell in new if cell and cell.text not in there]:
                board = board.with_topic(topic.changed(lambda cell: cell, added if there else new))
        return board

    change_document(voice, Board, placed)
    set_pictures(voice, {listed[text].text: new for text, new in contents.pictures.items() if not listed[text].picture})
