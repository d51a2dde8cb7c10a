import json
import os

import numpy as np
import pytest

from ownvoice import Voice
from ownvoice.dsp.samples import RATE
from ownvoice.errors import VoiceError
from ownvoice.files import atomic_write
from ownvoice.voice.folder import NewTake
from tests.signals import snapshot, vowel


@pytest.fixture
def empty(tmp_path):
    return Voice.create(tmp_path / "ある voice")


def test_a_take_is_stored_untouched_and_only_once(empty):
    [first] = empty.add([NewTake("Hello, you", "speaker", b"any bytes", ".WAV")])
    [again] = empty.add([NewTake("hello you!", "speaker", b"any bytes", ".wav")])
    reopened = Voice.open(empty.path)
    assert reopened.manifest.takes == (first,) == (again,)
    assert [entry.text for entry in reopened.manifest.entries] == ["Hello, you"]
    assert reopened.take_path(first).read_bytes() == b"any bytes"


def test_a_recording_comes_back_as_it_was_made(empty):
    take = empty.record("../a", "helper", vowel(0.3), RATE)
    np.testing.assert_allclose(empty.read_take(take), vowel(0.3), atol=1e-6)


@pytest.mark.skipif(os.name != "posix", reason="POSIX permissions")
def test_a_voice_is_private_to_its_owner(empty):
    take = empty.record("a", "helper", vowel(0.3), RATE)
    assert not (empty.path.stat().st_mode | empty.take_path(take).stat().st_mode) & 0o077


def test_two_programs_keep_each_others_takes(empty):
    other = Voice.open(empty.path)
    empty.record("one", "speaker", vowel(0.2), RATE)
    other.record("two", "speaker", vowel(0.2), RATE)
    assert [take.text for take in Voice.open(empty.path).manifest.takes] == ["one", "two"]


def test_a_failed_write_leaves_the_old_file(tmp_path):
    (tmp_path / "file").write_bytes(b"old")
    with pytest.raises(OSError, match="full"), atomic_write(tmp_path / "file") as file:
        file.write(b"half")
        raise OSError("full")
    assert snapshot(tmp_path) == {tmp_path / "file": b"old"}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 3, "takes": "anything"}, "update Ownvoice"),
        ({"id": "../../elsewhere"}, "damaged"),
        ({"takes": 3}, "damaged"),
    ],
)
def test_a_newer_or_damaged_voice_is_refused_untouched(empty, change, cause):
    manifest = empty.path / "voice.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_bytes()) | change))
    before = snapshot(empty.path)
    with pytest.raises(VoiceError, match=cause):
        Voice.open(empty.path)
    assert snapshot(empty.path) == before


def test_a_folder_with_other_files_is_not_taken_over(tmp_path):
    (tmp_path / "notes.txt").touch()
    with pytest.raises(VoiceError, match="not an empty folder"):
        Voice.create(tmp_path)


def test_removing_takes_removes_what_was_made_from_them(voice):
    voice.remove_takes(voice.manifest.usable_takes("speaker"))
    helper = tuple(take.id for take in voice.manifest.takes)
    left = [path.name for folder in (voice.path / "takes", voice.derived) for path in snapshot(folder)]
    assert left
    assert all(name.startswith(helper) for name in left)


@pytest.mark.parametrize(("real", "synthetic", "used"), [(0, 3, 3), (1, 3, 3), (2, 0, 2), (3, 2, 3), (10, 12, 10)])
def test_pairs_have_one_helper_and_a_few_real_takes_do_not_displace_many_synthetic(tmp_path, real, synthetic, used):
    voice = Voice.create(tmp_path / "new")
    voice.add(
        NewTake(f"word {number}", role, b"sound", ".wav", synthetic=role == "helper" and number >= real)
        for number in range(real + synthetic)
        for role in ("speaker", "helper")
    )
    pairs = voice.manifest.pairs()
    assert (len(pairs), len({pair.helper.synthetic for pair in pairs})) == (used, 1)
