import os
import resource
import shutil
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from ownvoice import Converter, OwnvoiceError, Settings, Voice, build
from ownvoice.enrolment.building import is_up_to_date
from ownvoice.files import load_record
from ownvoice.speaker.dictionary import Dictionary
from ownvoice.voice.archive import export_voice
from ownvoice.voice.folder import NewTake
from ownvoice.voice.library import Library
from ownvoice.voice.manifest import Entry, Prompt
from tests.signals import snapshot

FORMAT_1 = Path(__file__).parent / "format-1"


def python(*words, prefix=()):
    return subprocess.Popen([*prefix, sys.executable, *words], stdout=subprocess.PIPE, text=True)


@contextmanager
def room_for(size):
    """The system refuses to let any file grow past this size, as a full disk does."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_random_kills_lose_nothing():
    assert python("-m", "tests.benchmarks.kills", "--kills", "10").communicate()[0].endswith("10 kills, 0 did harm\n")


@pytest.mark.parametrize("room", [0, 500, 5000])
def test_a_full_disk_gives_an_error_and_changes_nothing(built, tmp_path, room):
    export_voice(built, file := tmp_path / "out.ownvoice")
    library = Library(tmp_path / "library")
    before = snapshot(built.path), file.read_bytes()
    takes = [NewTake("New", "speaker", bytes(size), ".wav") for size in (100, 10_000 if room > 1000 else 200)]
    for attempt in (
        lambda: built.add(takes),
        lambda: build(built),
        lambda: export_voice(built, file),
        lambda: library.import_voice(file),
    ):
        with pytest.raises(OwnvoiceError, match="too large"), room_for(room):
            attempt()
    assert (snapshot(built.path), file.read_bytes()) == before
    assert not library.listing().voices
    assert len(built.add(takes)) == 2


def test_a_read_only_voice_can_be_spoken_with_and_refuses_changes_by_name(built):
    script = """
import sys
from ownvoice import *
voice = Voice.open(sys.argv[1])
speech = voice.read_take(voice.manifest.takes[0])
print(Converter(voice).convert(speech).has_speech)
for change in (lambda: voice.record("New", "speaker", speech, 16000), lambda: build(voice), voice.delete):
    try:
        change()
    except OwnvoiceError as error:
        print(error)
"""
    next(built.derived.glob("dictionary*")).unlink()
    before = snapshot(built.path)
    for path in [built.path, *built.path.rglob("*")]:
        path.chmod(0o500)
    as_a_user = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []  # Root may write anywhere.
    lines = python("-c", script, built.path, prefix=as_a_user).communicate()[0].splitlines()
    assert lines == ["True", *3 * [f"cannot change the voice {built.path}: Permission denied"]]
    assert snapshot(built.path) == before


def test_two_processes_that_add_and_remove_at_once_keep_each_others_takes(tmp_path):
    script = """
import sys
from ownvoice.voice.folder import NewTake, Voice
voice = Voice.open(sys.argv[1])
print("ready", flush=True)
for number in range(30):
    takes = voice.add(NewTake(f"{sys.argv[2]} {number}", "speaker", data, ".wav") for data in (b"kept", b"undone"))
    voice.remove_takes(takes[1:])
"""
    voice = Voice.create(tmp_path / "voice")
    with voice._locked():  # So that they start together.
        processes = [python("-c", script, voice.path, name) for name in ("one", "two")]
        assert [process.stdout.readline() for process in processes] == ["ready\n"] * 2
    assert [process.wait() for process in processes] == [0, 0]
    assert [path.read_bytes() for path in Voice.open(voice.path).files()] == [b"kept"] * 60


def test_a_dictionary_with_any_byte_changed_is_refused_or_is_the_same(built):
    path = next(built.derived.glob("dictionary*"))
    whole, right, random = path.read_bytes(), load_record(path, Dictionary), np.random.default_rng(0)
    # The headers at either end are where a parser can go astray; a checksum covers the rest.
    for place in [*random.integers(-2000, 300, 60), *random.integers(len(whole), size=10)]:
        damaged = bytearray(whole)
        damaged[place] ^= int(random.integers(1, 256))
        path.write_bytes(damaged)
        if loaded := load_record(path, Dictionary):
            np.testing.assert_array_equal(loaded.exemplars.pair, right.exemplars.pair)
    path.write_bytes(whole[: len(whole) // 2])
    assert Converter(built, Settings(method="selective")).dictionary.fingerprint == right.fingerprint


@pytest.mark.parametrize("kept", [None, 0, 0.5])
def test_a_missing_or_shortened_take_is_named_and_skipped(built, kept):
    take = built.manifest.usable_takes("speaker")[0]
    path = built.take_path(take)
    path.unlink() if kept is None else path.write_bytes(path.read_bytes()[: int(kept * path.stat().st_size)])
    for computed in built.derived.rglob(f"{take.id}*"):
        computed.unlink()
    report = build(built)
    assert (report.pairs, [problem.take for problem in report.problems]) == (1, [take])
    assert take in Voice.open(built.path).manifest.takes


def test_a_voice_and_an_export_of_format_1_still_open(tmp_path):
    """The files in `format-1` are as the first release wrote them. Never change them: add a folder for a new format."""
    voice = Voice.open(shutil.copytree(FORMAT_1 / "voice", tmp_path / "voice"))
    manifest, no = voice.manifest, voice.manifest.usable_takes("helper")[1]
    assert (manifest.name, manifest.language) == ("Synthetic format 1 声", "en")
    assert [(pair.speaker.text, pair.speaker.purpose) for pair in manifest.pairs()] == [
        ("Yes", "enrolment"),
        ("No", "enrolment"),
        ("Yes", "learnt"),
    ]
    assert [take.text for take in manifest.takes if take.purpose == "check"] == ["No"]
    assert replace(manifest.entry("yes"), picture=None) == Entry("Yes", always_ask=False, favourite=True)
    assert manifest.has_consent("speaker", "learning") and manifest.has_consent("helper")
    assert (manifest.skipped, manifest.to_redo) == ((Prompt("bicycle", "speaker"),), (no.id,))
    assert [label.phoneme for label in manifest.corrections.labels[no.id]] == ["N", "OW"]
    assert (len(manifest.corrections.excluded), manifest.corrections.kept_categories) == (1, ("liquids",))
    imported = Library(tmp_path / "library").import_voice(FORMAT_1 / "locked.ownvoice", "format 1")
    assert replace(imported.manifest, id=manifest.id) == manifest
    assert [path.read_bytes() for path in imported.files()] == [path.read_bytes() for path in voice.files()]
    assert not is_up_to_date(voice)
    assert build(voice).pairs == 3
    assert is_up_to_date(voice)
    voice.add([NewTake("Yes", "helper", voice.take_path(no).read_bytes(), ".flac")])
    assert not is_up_to_date(voice)


def test_a_voice_that_a_newer_release_has_changed_meanwhile_is_left_alone(built):
    manifest = built.path / "voice.json"
    manifest.write_text(manifest.read_text().replace('"format": 2', '"format": 3'))
    before = snapshot(built.path)
    for attempt in (lambda: build(built), lambda: built.remove_takes(built.manifest.takes), built.sweep):
        with pytest.raises(OwnvoiceError, match="update Ownvoice"):
            attempt()
    assert snapshot(built.path) == before
