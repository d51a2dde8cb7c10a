"""Saving a voice's phrases: as a list, or as Open Board Format with their topics and pictures."""

import base64
import io
import json
import mimetypes
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from defusedcsv import csv

from ownvoice.errors import ListError
from ownvoice.files import MAKER, atomic_write
from ownvoice.voice.board import Cell, Topic, read_board
from ownvoice.voice.folder import Voice

SUFFIXES = (".obz", ".obf", ".csv", ".txt")
_FORMAT = "open-board-0.1"
_COLUMNS = 4  # As on the Talk page at first.
_Json = dict[str, Any]


def export_phrases(voice: Voice, path: Path) -> None:
    """The suffix says in which form."""
    suffix = path.suffix.casefold()
    if suffix not in SUFFIXES:
        raise ListError(f"cannot write {path}: expected a name that ends in {', '.join(SUFFIXES)}")
    data = {".obz": _package, ".obf": _one_board, ".csv": _table, ".txt": _lines}[suffix](voice)
    with atomic_write(path) as file:
        file.write(data)


def _lines(voice: Voice) -> bytes:
    return "".join(f"{entry.text}\n" for entry in voice.manifest.entries if entry.phrase).encode()


def _table(voice: Voice) -> bytes:
    answers, text = {True: "yes", False: "no", None: ""}, io.StringIO()
    rows = [(e.text, answers[e.favourite], answers[e.always_ask]) for e in voice.manifest.entries if e.phrase]
    # In quotes, a text stays one cell even where the spreadsheet splits at semicolons.
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows([("text", "favourite", "always_ask"), *rows])
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles Japanese.


def _one_board(voice: Voice) -> bytes:
    """Each topic starts a new row."""
    board = _board(voice, "phrases", voice.manifest.name, _topics(voice))
    for image in board["images"]:
        data = base64.b64encode(_picture(voice, image["id"]).read_bytes()).decode()
        image["data"] = f"data:{image['content_type']};base64,{data}"
    return _encoded(board)


def _package(voice: Voice) -> bytes:
    """A board for each topic, and a first board that links to them."""
    topics = {f"topic-{number}": topic for number, topic in enumerate(_topics(voice), 1)}
    boards = {id: _board(voice, id, topic.name, [topic]) for id, topic in topics.items()}
    links = [
        {"id": id, "label": topic.name, "load_board": {"id": id, "path": f"boards/{id}.obf"}}
        for id, topic in topics.items()
    ]
    boards["topics"] = _board(voice, "topics", voice.manifest.name, []) | {"buttons": links, "grid": _grid([*topics])}
    pictures: dict[str, str] = {}
    for image in (image for board in boards.values() for image in board["images"]):
        image["path"] = pictures[image["id"]] = f"images/{image['id']}"
    paths = {"boards": {id: f"boards/{id}.obf" for id in boards}, "images": pictures, "sounds": {}}
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.comment = MAKER.encode()
        archive.writestr("manifest.json", _encoded({"format": _FORMAT, "root": "boards/topics.obf", "paths": paths}))
        for id, board in boards.items():
            archive.writestr(f"boards/{id}.obf", _encoded(board))
        for name, path in pictures.items():
            archive.writestr(path, _picture(voice, name).read_bytes())
    return file.getvalue()


def _topics(voice: Voice) -> list[Topic]:
    return [topic for topic in read_board(voice).topics if topic.texts]


def _board(voice: Voice, id: str, name: str, topics: Sequence[Topic]) -> _Json:
    buttons: list[_Json] = []
    order: list[str | None] = []
    for topic in topics:
        for cell in topic.cells:
            order.append(f"{id}-{len(order) + 1}" if cell else None)
            if cell:
                buttons.append({"id": order[-1], "ext_ownvoice_topic": topic.name} | _button(voice, cell))
        order += [None] * (-len(order) % _COLUMNS)
    names = dict.fromkeys(button["image_id"] for button in buttons if "image_id" in button)
    images = [{"id": name, "content_type": mimetypes.guess_type(name)[0]} for name in names]
    header = {"format": _FORMAT, "id": id, "locale": voice.manifest.language, "name": name, "ext_ownvoice": MAKER}
    return header | {"buttons": buttons, "grid": _grid(order), "images": images, "sounds": []}


def _button(voice: Voice, cell: Cell) -> _Json:
    entry = voice.manifest.entry(cell.text)
    button: _Json = {"label": cell.label or cell.text, "vocalization": cell.text if cell.label else None}
    if entry:
        button["image_id"] = entry.picture if entry.picture and _picture(voice, entry.picture).exists() else None
        button |= {"ext_ownvoice_favourite": entry.favourite or None, "ext_ownvoice_always_ask": entry.always_ask}
    return {name: value for name, value in button.items() if value is not None}


def _grid(ids: Sequence[str | None]) -> _Json:
    padded = [*ids, *[None] * (-len(ids) % _COLUMNS)]
    order = [padded[start : start + _COLUMNS] for start in range(0, len(padded), _COLUMNS)]
    return {"rows": len(order), "columns": _COLUMNS, "order": order}


def _picture(voice: Voice, name: str) -> Path:
    return voice.path / "pictures" / name


def _encoded(value: _Json) -> bytes:
    return json.dumps(value, ensure_ascii=False, indent=1).encode()
