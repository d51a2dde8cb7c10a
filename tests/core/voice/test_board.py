import base64
import io
import json
import zipfile

import pytest
from PIL import Image

from ownvoice import Voice
from ownvoice.errors import ListError
from ownvoice.voice import open_board
from ownvoice.voice.board import Cell, change_board, move_phrase, read_board, reword_phrase, shift_phrase
from ownvoice.voice.board_export import export_phrases
from ownvoice.voice.documents import read_document
from ownvoice.voice.entries import add_phrase, edit_entry, everyday_phrases, remove_entry
from ownvoice.voice.history import History, remember, start_keeping, stop_keeping, take_back
from ownvoice.voice.open_board import import_board

DRAWING = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>'


@pytest.fixture
def empty(tmp_path):
    return Voice.create(tmp_path / "empty")


def photograph():
    exif, file = Image.Exif(), io.BytesIO()
    exif[0x010E] = "taken at home"
    Image.new("RGB", (900, 600), "green").save(file, "JPEG", exif=exif)
    return file.getvalue()


def drinks(**changes):
    return {
        "format": "open-board-0.1",
        "id": 1,
        "name": "Drinks",
        "buttons": [
            {"id": 1, "label": "Tea", "vocalization": "A pot of tea for two", "image_id": 7},
            {"id": "2", "label": "Cold milk", "image_id": "web"},
            {"id": 3, "label": "More", "load_board": {"url": "https://example.invalid/more"}},
            {"id": 4, "label": "Clear", "action": ":clear"},
            {"id": 5, "label": "Apple juice", "image_id": "drawn"},
        ],
        "grid": {"rows": 2, "columns": 3, "order": [["2", None, "1"], [3, 4, 5]]},
        "images": [
            {"id": "7", "data": "data:image/jpeg;base64," + base64.b64encode(photograph()).decode()},
            {"id": "web", "url": "https://example.invalid/milk.png"},
            {"id": "drawn", "data": "data:image/svg+xml;base64," + base64.b64encode(DRAWING).decode()},
        ],
    } | changes


def zipped(files):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data if isinstance(data, bytes) else json.dumps(data))
    return file.getvalue()


def filled(voice):
    return [topic for topic in read_board(voice).topics if topic.texts]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_everyday_phrase_is_on_the_first_page_of_a_topic(tmp_path, language):
    voice = Voice.create(tmp_path / "voice", language=language)
    voice.add([], everyday_phrases(language))
    *topics, own = read_board(voice).topics
    assert not own.cells
    assert len(topics) < 12
    assert all(0 < len(topic.cells) <= 12 for topic in topics)


def test_places_change_only_when_a_phrase_is_moved(empty):
    for text in ("Feed the cat", "Water the plants", "Lock the door"):
        add_phrase(empty, text)
    change_board(empty)
    remove_entry(empty, "Feed the cat")
    add_phrase(empty, "Walk the dog")
    edit_entry(empty, "Lock the door", favourite=True)
    reword_phrase(empty, "Lock the door", "Lock the back door")
    board = read_board(empty)
    assert board.topic("My own").cells == (None, *map(Cell, ["Water the plants", "Lock the back door", "Walk the dog"]))
    assert board.favourites.texts == ["Lock the back door"]
    assert board.search("DO") == ["Walk the dog", "Lock the back door"]

    shift_phrase(empty, "Water the plants", "My own", -1)
    move_phrase(empty, "Walk the dog", "My own", "Pets")
    board = read_board(Voice.open(empty.path))
    assert board.topic("My own").cells == (Cell("Water the plants"), None, Cell("Lock the back door"))
    assert (board.topics[-1].name, board.topics[-1].texts) == ("Pets", ["Walk the dog"])


def test_rewording_keeps_the_takes_with_the_words_that_were_said(voice):
    takes = voice.manifest.takes
    reword_phrase(voice, "Call my sister", "Call my brother")
    assert voice.manifest.takes == takes
    assert read_board(voice).search("call my") == ["Call my brother"]


@pytest.mark.parametrize("suffix", [".obf", ".obz"])
def test_a_board_comes_in_and_goes_out_with_its_places_and_pictures(empty, tmp_path, suffix):
    (source := tmp_path / "drinks.obf").write_text(json.dumps(drinks(name="Drinks\0")), encoding="utf-8-sig")
    assert import_board(empty, source) == ["1 pictures are only links, which are never fetched"]
    import_board(empty, source)
    cells = (Cell("Cold milk"), None, Cell("A pot of tea for two", "Tea"), Cell("Apple juice"))
    assert read_board(empty).topic("Drinks").cells == cells
    picture = empty.picture_path(empty.manifest.entry("A pot of tea for two"))
    assert Image.open(picture).size == (400, 267)
    assert b"at home" not in picture.read_bytes()

    add_phrase(empty, "I am hungry")
    edit_entry(empty, "Cold milk", favourite=True, always_ask=True)
    export_phrases(empty, saved := tmp_path / f"saved{suffix}")
    other = Voice.create(tmp_path / "other")
    assert import_board(other, saved) == []
    assert filled(other) == filled(empty)
    assert set(other.manifest.entries) == set(empty.manifest.entries)
    assert other.picture_path(other.manifest.entry("Apple juice")).read_bytes() == DRAWING


def with_picture(data):
    return drinks(images=[{"id": 7, "data": "data:image/png;base64," + base64.b64encode(data).decode()}])


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("cut.obf", lambda: json.dumps(drinks()).encode()[:300], "not valid JSON"),
        ("list.obf", lambda: [1], "damaged"),
        ("deep.obf", lambda: b"[" * 100_000, "damaged"),
        ("grid.obf", lambda: drinks(grid={"order": [[9]]}), "names the button '9'"),
        ("picture.obf", lambda: with_picture(photograph()[:300]), "not a picture"),
        ("drawing.obf", lambda: with_picture(b'<svg><image href="secret.png"/></svg>'), "other files"),
        ("many.obf", lambda: drinks(buttons=[{"id": n, "label": "a"} for n in range(5001)]), "limit of 5,000"),
        ("cut.obz", lambda: zipped({"a.obf": drinks()})[:200], "damaged"),
        ("bomb.obz", lambda: zipped({"a.obf": drinks(), "pad": bytes(1_000_001)}), "limit of 1 MB"),
        (
            "short.obz",
            lambda: zipped({"manifest.json": {"root": "a.obf", "paths": {"boards": {"2": "../b"}}}, "a.obf": drinks()}),
            "is missing",
        ),
    ],
)
def test_a_damaged_or_oversized_board_is_refused_whole_by_name(empty, tmp_path, monkeypatch, name, content, reason):
    monkeypatch.setattr(open_board, "MAX_BYTES", 1_000_000)
    data = content()
    (tmp_path / name).write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
    before = sorted(empty.path.rglob("*"))
    with pytest.raises(ListError, match=f"{name}.*{reason}"):
        import_board(empty, tmp_path / name)
    assert (Voice.open(empty.path).manifest.entries, sorted(empty.path.rglob("*"))) == ((), before)


def test_sentences_are_kept_only_while_the_person_asks(empty):
    remember(empty, "Not this")
    assert not list(empty.path.rglob("history*"))
    start_keeping(empty, ("Earlier",))
    for sentence in ("This", "A mistake"):
        remember(empty, sentence)
    take_back(empty, "A mistake")
    assert read_document(empty, History).sentences == ("Earlier", "This")
    stop_keeping(empty)
    assert not list(empty.path.rglob("history*"))
