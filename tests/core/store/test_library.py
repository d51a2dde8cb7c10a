import json
import os
import zipfile
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ownvoice import OwnvoiceError, Voice
from ownvoice.voice import archive, sealing
from ownvoice.voice.archive import export_voice, needs_passphrase
from ownvoice.voice.board_pictures import Picture, set_pictures
from ownvoice.voice.consent import give_consent
from ownvoice.voice.entries import add_phrase, edit_entry, remove_entry
from ownvoice.voice.folder import NewTake
from ownvoice.voice.library import Library
from ownvoice.voice.manifest import Entry
from tests.signals import snapshot


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "library")


@pytest.fixture
def small(tmp_path):
    voice = Voice.create(tmp_path / "small", name="小さい声")
    voice.add([NewTake("secret phrase", role, role.encode() * 500, ".wav") for role in ("speaker", "helper")])
    give_consent(voice, "speaker")
    set_pictures(voice, {"secret phrase": Picture(b"a picture", ".png")})
    return voice


@pytest.fixture
def quick_sealing(monkeypatch):
    monkeypatch.setattr(sealing, "_MEMORY_BYTES", 8192)
    monkeypatch.setattr(sealing, "CHUNK_BYTES", 512)


def rewritten(voice, path, edit=lambda manifest: None, extra=()):
    """An export whose manifest was tampered with, or that has more files in it."""
    export_voice(voice, path)
    with zipfile.ZipFile(path) as old:
        files = {name: old.read(name) for name in old.namelist()}
    manifest = json.loads(files["voice.json"])
    edit(manifest)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as new:
        for name, data in (files | {"voice.json": json.dumps(manifest)} | dict(extra)).items():
            new.writestr(name, data)
    return path


def test_voices_are_created_renamed_listed_and_deleted(library):
    first, second = library.create("  B / ..  ", "en"), library.create("B / ..", "ja")
    assert second.manifest.name == "B / .. (2)"
    library.rename(second, "a")
    (library.create("damaged", "en").path / "voice.json").write_text("{")
    listing = library.listing()
    assert [voice.manifest.name for voice in listing.voices] == ["a", "B / .."]
    assert "damaged" in listing.problems[0]
    first.delete()
    assert not first.path.exists()
    with pytest.raises(OwnvoiceError, match="name of 1 to"):
        library.rename(second, " ")


@pytest.mark.parametrize("passphrase", ["", "correct horse ば"])
def test_an_exported_voice_comes_back_whole_as_another_voice(library, small, tmp_path, passphrase):
    export_voice(small, file := tmp_path / "out.ownvoice", passphrase)
    assert needs_passphrase(file) == bool(passphrase) == (b"speakerspeaker" not in file.read_bytes())
    copy = library.import_voice(file, passphrase.replace("ば", "は\u3099"))
    assert copy.manifest.id != small.manifest.id
    assert replace(copy.manifest, id=small.manifest.id) == small.manifest
    assert [path.read_bytes() for path in copy.files()] == [path.read_bytes() for path in small.files()]
    if os.name == "posix":
        assert not any(path.stat().st_mode & 0o077 for path in [file, copy.path, *copy.files()])


def test_a_wrong_passphrase_or_a_shortened_file_imports_nothing(library, small, tmp_path, quick_sealing):
    export_voice(small, file := tmp_path / "out.ownvoice", "right")
    for wrong in ("", "wrong"):
        with pytest.raises(sealing.PassphraseError):
            library.import_voice(file, wrong)
    whole = file.read_bytes()
    for length in (20, 40, len(sealing.MAGIC) + 40 + 2 * (512 + 17), len(whole) - 1):
        file.write_bytes(whole[:length])
        with pytest.raises(OwnvoiceError, match="damaged"):
            library.import_voice(file, "right")
    assert [path.name for path in library.folder.iterdir() if path.name != ".lock"] == []


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=60)
@given(place=st.floats(0, 0.999), flip=st.integers(1, 255))
def test_a_changed_byte_is_refused_or_changes_nothing(library, small, tmp_path, place, flip):
    export_voice(small, file := tmp_path / "out.ownvoice")
    data = bytearray(file.read_bytes())
    data[int(place * len(data))] ^= flip
    file.write_bytes(data)
    try:
        copy = library.import_voice(file)
    except OwnvoiceError:
        return
    assert [path.read_bytes() for path in copy.files()] == [path.read_bytes() for path in small.files()]


def test_an_import_writes_nothing_outside_its_voice(library, small, tmp_path):
    file = tmp_path / "out.ownvoice"
    strays = dict.fromkeys(("../../stray", str(tmp_path / "stray"), "takes/../../stray", "listening/../../stray"), b"x")
    library.import_voice(rewritten(small, file, extra=strays))
    for edit in (
        lambda manifest: manifest["takes"][0].update(file="../../stray"),
        lambda manifest: manifest["entries"][0].update(picture=str(tmp_path / "stray")),
        lambda manifest: manifest.update(language="../en"),
    ):
        with pytest.raises(OwnvoiceError, match="cannot import"):
            library.import_voice(rewritten(small, file, edit, strays))
    assert not list(tmp_path.rglob("stray"))
    assert len(library.listing().voices) == 1


def test_limits_and_newer_formats_are_refused_by_name(library, small, tmp_path, monkeypatch):
    file = tmp_path / "out.ownvoice"
    with pytest.raises(OwnvoiceError, match="update Ownvoice"):
        library.import_voice(rewritten(small, file, lambda manifest: manifest.update(format=3)))
    monkeypatch.setattr(archive, "MAX_ARCHIVE_BYTES", 100_000)
    with pytest.raises(OwnvoiceError, match="larger than the limit"):
        library.import_voice(rewritten(small, file, extra={f"takes/{small.manifest.takes[0].file}": bytes(10**6)}))
    monkeypatch.setattr(archive, "MAX_MANIFEST_BYTES", 5000)
    with pytest.raises(OwnvoiceError, match="more than the limit"):
        library.import_voice(rewritten(small, file, extra={str(number): b"" for number in range(200)}))


def test_a_cancelled_export_or_import_leaves_nothing(library, small, tmp_path):
    def cancel(stage, done, total):
        if done:
            raise KeyboardInterrupt

    export_voice(small, file := tmp_path / "out.ownvoice")
    before = snapshot(tmp_path)
    with pytest.raises(KeyboardInterrupt):
        export_voice(small, file, progress=cancel)
    with pytest.raises(KeyboardInterrupt):
        library.import_voice(file, progress=cancel)
    assert {path: data for path, data in snapshot(tmp_path).items() if path.name != ".lock"} == {
        path: data for path, data in before.items() if path.name != ".lock"
    }


def test_a_missing_take_is_named_and_the_rest_exported(library, small, tmp_path):
    small.take_path(lost := small.manifest.takes[0]).unlink()
    assert export_voice(small, file := tmp_path / "out.ownvoice") == [lost]
    assert library.import_voice(file).manifest.takes == small.manifest.takes[1:]
    with pytest.raises(OwnvoiceError, match="its own folder"):
        export_voice(small, small.path / "voice.json")


def test_work_that_outlives_a_deleted_voice_leaves_nothing_and_hidden_files_are_spared(small):
    (small.path / ".notes").write_text("not ours")
    small.delete()
    small.for_converting().keep("late", Entry("Any record"))
    with pytest.raises(OwnvoiceError, match="no voice"):
        add_phrase(small, "Too late")
    assert [path.name for path in small.path.iterdir()] == [".notes"]
    assert not small.cache.exists()


def test_entries_are_edited_and_removed_with_their_takes_and_pictures(small):
    assert edit_entry(small, "Secret phrase!", favourite=True).favourite
    set_pictures(small, {"secret phrase": Picture(b"another", ".png")})
    assert [path.read_bytes() for path in small.path.glob("pictures/*")] == [b"another"]
    with pytest.raises(OwnvoiceError, match="cannot read"):
        add_phrase(small, "こんにちは")
    remove_entry(small, "secret phrase")
    assert not small.manifest.entries
    assert not list(small.path.glob("*/*"))
