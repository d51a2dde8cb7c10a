import os
import re
import subprocess
import sys

import pytest

from ownvoice import Converter, Settings, build
from ownvoice.nmf.build import build_dictionary
from ownvoice.voice.archive import export_voice
from ownvoice.voice.consent import give_consent, withdraw_consent
from ownvoice.voice.library import Library
from ownvoice.voice.manifest import Entry
from tests.signals import snapshot
from tests.speech_models import installed_models

ANSWERS = "0123456789abcdef.json"


@pytest.fixture
def used(built):
    """A voice with a learnt take, a trained method in its cache, a listening test and a crash's leftovers."""
    give_consent(built, "speaker", "learning")
    converter = Converter(built, Settings(method="bases"))
    converter.learn("Yes", converter.convert(built.read_take(built.manifest.takes[0])))
    for path in (
        built.listening / ANSWERS,
        built.derived / "listening" / "sound-0-0.wav",
        built.path / "takes" / ".crashed.partial",
        built.path / ".crashed.partial",
    ):
        path.parent.mkdir(mode=0o700, exist_ok=True)
        path.write_bytes(b"private")
        path.chmod(0o600)
    assert snapshot(built.cache)
    return built


def stored(voice):
    return {path.name[:20] for path in [*snapshot(voice.path), *snapshot(voice.cache)]} - {"voice.json", ".lock"}


def test_everything_about_a_voice_is_private_to_its_owner(used):
    paths = [used.path, *used.path.rglob("[!.]*"), used.cache.parent, used.cache, *used.cache.rglob("*")]
    assert not [path for path in paths if path.stat().st_mode & 0o077]


def test_a_withdrawal_leaves_only_the_other_persons_takes(used):
    helper = used.manifest.usable_takes("helper")
    give_consent(used, "helper")
    withdraw_consent(used, "speaker")
    assert list(used.manifest.takes) == helper
    assert [consent.role for consent in used.manifest.consents] == ["helper"]
    assert stored(used) == {take.id for take in helper}


@pytest.mark.parametrize("stage", ["Analysing takes", "Calibrating"])
def test_a_build_that_is_under_way_keeps_nothing_of_withdrawn_takes(built, stage):
    def withdraw(now, done, total):
        if now == stage and done == total:
            withdraw_consent(built, "speaker")

    build_dictionary(built.frozen(), withdraw)
    assert stored(built) == {take.id for take in built.manifest.usable_takes("helper")}


def test_deleting_a_voice_leaves_nothing(used):
    used.delete()
    assert not used.path.exists()
    assert not used.cache.exists()


def test_an_export_carries_the_listening_tests_and_nothing_computed(used, tmp_path):
    export_voice(used, file := tmp_path / "out.ownvoice")
    copy = Library(tmp_path / "library").import_voice(file)
    assert (copy.listening / ANSWERS).read_bytes() == b"private"
    assert stored(copy) == {ANSWERS[:20], *(take.id for take in used.manifest.takes)}


def test_a_build_clears_away_what_a_crash_left(used):
    build(used)
    assert not list(used.path.rglob("*.partial"))


NORMAL_USE = """
import socket, sys, time
from PySide6.QtCore import QCoreApplication
from ownvoice import Voice
from ownvoice.voice.archive import export_voice
from ownvoice_app.cli import main
from ownvoice_app.shell import application, jobs
from ownvoice_app.shell.page import PAGES

voice = Voice.open(sys.argv[1])
assert main(["build", sys.argv[1]]) == 0
assert main(["convert", sys.argv[1], str(voice.files()[0]), "--out", sys.argv[2]]) == 0
export_voice(voice, f"{sys.argv[2]}/voice.ownvoice")
application.start_application()
window = application.open_window(voice)
for page in PAGES:
    window.show_page(page)
    while jobs.any_running():
        QCoreApplication.processEvents()
        time.sleep(0.01)  # QTest.qWait would keep the GIL from the job.
assert window.session.converter.has_models
window.close()
jobs.explain(KeyError(voice.manifest.entries[-1].text))
socket.socket(socket.AF_INET, socket.SOCK_DGRAM).close()  # Never connected. It shows that the trace would see one.
"""


def test_normal_use_opens_no_network_socket_and_logs_no_phrase(built, tmp_path):
    """The system's own trace, since Python's hooks would miss Qt, FFmpeg and ONNX Runtime."""
    built.add([], [Entry("A private phrase")])
    home, trace = tmp_path / "data", tmp_path / "trace"
    (home / "ownvoice").mkdir(parents=True)
    with installed_models() as models:
        (home / "ownvoice" / "models").symlink_to(models)
    (alsa := tmp_path / "alsa.conf").touch()  # No sound card, so that the machine's own is left alone.
    environment = {"XDG_DATA_HOME": home, "QT_QPA_PLATFORM": "offscreen", "ALSA_CONFIG_PATH": alsa}
    tracing = ["strace", "--follow-forks", "--seccomp-bpf", "--trace=socket", f"--output={trace}"]
    run = subprocess.run(
        [*tracing, sys.executable, "-c", NORMAL_USE, built.path, tmp_path / "out"],
        env=os.environ | environment,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stderr
    assert re.findall(r"socket\((AF_INET6?), (SOCK_\w+)", trace.read_text()) == [("AF_INET", "SOCK_DGRAM")]
    assert "KeyError" in run.stderr
    assert "private phrase" not in run.stderr
