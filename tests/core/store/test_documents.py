import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from ownvoice.errors import VoiceError
from ownvoice.voice import documents
from ownvoice.voice.archive import export_voice
from ownvoice.voice.documents import DocumentError, change_document, read_document, remove_document
from ownvoice.voice.folder import Voice
from ownvoice.voice.library import Library
from tests.signals import snapshot


@dataclass(frozen=True)
class ShoppingList:
    items: tuple[str, ...] = ()


def add(voice, item):
    return change_document(voice, ShoppingList, lambda old: replace(old, items=(*old.items, item)))


@pytest.fixture
def empty(tmp_path):
    return Voice.create(tmp_path / "voice")


def test_a_document_is_kept_exported_and_removed(empty, tmp_path):
    assert read_document(empty, ShoppingList) == ShoppingList()
    assert add(empty, "お茶") == ShoppingList(("お茶",))
    export_voice(empty, tmp_path / "out.ownvoice")
    remove_document(empty, ShoppingList)
    assert not list(empty.documents.iterdir())
    imported = Library(tmp_path / "library").import_voice(tmp_path / "out.ownvoice")
    assert read_document(imported, ShoppingList).items == ("お茶",)


def test_changes_made_at_once_are_all_kept(empty):
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda item: add(Voice.open(empty.path), item), "abcdef"))
    assert sorted(read_document(empty, ShoppingList).items) == list("abcdef")


@pytest.mark.parametrize("data", [b"", b'{"items": 3}', b'{"items": ["\xff"]}'])
def test_a_damaged_document_is_named_and_never_overwritten(empty, data):
    add(empty, "tea")
    (path := empty.documents / "shopping-list.json").write_bytes(data)
    with pytest.raises(DocumentError, match=r"shopping-list\.json is damaged"):
        add(empty, "milk")
    assert path.read_bytes() == data


def test_the_size_limit_holds_when_storing_and_importing(empty, tmp_path, monkeypatch):
    monkeypatch.setattr(documents, "MAX_DOCUMENT_BYTES", 100)
    with pytest.raises(DocumentError, match="limit"):
        add(empty, "x" * 100)
    export_voice(empty, file := tmp_path / "out.ownvoice")
    with ZipFile(file, "a", ZIP_DEFLATED) as archive:
        archive.writestr("documents/shopping-list.json", " " * 101)
    with pytest.raises(VoiceError, match=r"shopping-list\.json is larger"):
        Library(tmp_path / "library").import_voice(file)


def test_format_1_is_left_alone_until_it_is_changed(tmp_path):
    folder = shutil.copytree(Path(__file__).parent / "format-1" / "voice", tmp_path / "voice")
    before, voice = snapshot(folder), Voice.open(folder)
    assert snapshot(folder) == before
    old = json.loads((folder / "voice.json").read_bytes())
    add(voice, "tea")
    new = json.loads((folder / "voice.json").read_bytes())
    assert (old["format"], new["format"]) == (1, 2)
    assert (new["takes"], new["entries"]) == (old["takes"], old["entries"])
