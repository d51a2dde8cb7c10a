import json
import os
import shutil
import subprocess
import sys

import pytest

from ownvoice import Voice, read_audio
from ownvoice.enrolment.demo import DEMO_FOLDER, demo_trials
from ownvoice.voice.manifest import Entry
from ownvoice_app.cli import COMMANDS
from tests.signals import snapshot

TRIAL = next(iter(demo_trials()))


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(run, command):
    status, out, _ = run(command, "--help")
    assert status == 0
    assert out.startswith(f"usage: ownvoice {command}")


def test_enroll_build_convert_and_evaluate(run, tmp_path):
    shutil.copytree(DEMO_FOLDER, tmp_path / "録音 files")
    listed = tmp_path / "録音 files" / "enrol.csv"
    listed.write_text("\n".join(listed.read_text().splitlines()[:5]))
    voice = tmp_path / "voice"
    for words in (("enroll", voice, listed), ("build", voice)):
        status, out, _ = run(*words, "--no-download")
        assert (status, "4 pairs" in out) == (0, True)
    before = snapshot(voice)
    status, out, _ = run("convert", voice, TRIAL, "--out", tmp_path / "out", "--json", "--plot")
    line = json.loads(out)
    assert list(line) == ["input", "output", "said", "candidates", "seconds"]
    assert (status, line["output"], line["said"]) == (0, str(tmp_path / "out" / f"{TRIAL.stem}.wav"), None)
    assert len(read_audio(line["output"])) == len(read_audio(TRIAL))
    assert (tmp_path / "out" / f"{TRIAL.stem}.png").read_bytes().startswith(b"\x89PNG")
    scores = json.loads(run("evaluate", voice, "--takes", 1, "--json")[1])["scores"]
    assert [score["method"] for score in scores] == ["input", "selective", "exemplar", "bases", "gmm"]
    assert "SDIR" in run("evaluate", voice, "--takes", 1, "--method", "gmm")[1]
    assert snapshot(voice) == before


def test_a_bad_file_does_not_stop_the_batch_and_nothing_is_overwritten(run, demo, tmp_path):
    (tmp_path / "other").mkdir()
    inputs = [tmp_path / "bad.mp3", *(shutil.copy(TRIAL, tmp_path / name) for name in ("a.wav", "other/A.flac"))]
    inputs[0].write_text("not sound")
    before = snapshot(tmp_path)
    status, out, err = run("convert", demo.path, *inputs, "--out", tmp_path, "--method", "selective")
    assert status == 1
    assert "bad.mp3" in err
    assert out.splitlines() == [str(tmp_path / "a-2.wav"), str(tmp_path / "A-3.wav")]
    assert before.items() < snapshot(tmp_path).items()


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        (["build", "nowhere"], 1, "no voice in nowhere"),
        (["enroll", "nowhere", "missing.csv"], 1, "missing.csv"),
        (["convert", "nowhere", "a.wav"], 2, "--out"),
        (["convert", "nowhere", "a.wav", "--out", "x", "--tempo", "9"], 1, "tempo from 0.5 to 2.0"),
        (["conver", "nowhere", "a.wav"], 2, "invalid choice"),
    ],
)
def test_errors_are_one_line(run, words, status, cause):
    got, out, err = run(*words)
    assert (got, out, err.count("\n")) == (status, "", 1)
    assert cause in err


def test_the_demo_writes_audio_and_a_picture_with_no_window(demo, tmp_path):
    subprocess.run([sys.executable, "-m", "ownvoice_app", "demo", "--out", tmp_path], check=True, capture_output=True)
    assert {path.suffix for path in tmp_path.iterdir()} == {".wav", ".png"}
    assert read_audio(tmp_path / "after.wav").std() > 0.02


def test_a_name_that_the_output_cannot_encode_is_escaped(demo, tmp_path):
    command = [sys.executable, "-m", "ownvoice_app", "convert", demo.path, TRIAL, "--out", tmp_path / "声"]
    done = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, check=True, capture_output=True)
    assert rb"\u58f0" in done.stdout


def test_a_report_is_not_written_inside_the_voice(run, demo):
    status, _, err = run("report", demo.path, "--out", demo.path / "report.pdf")
    assert (status, "inside the voice" in err) == (1, True)


def test_the_two_can_enrol_on_different_days_and_a_word_can_become_a_phrase(run, tmp_path):
    def enroll(row):
        (tmp_path / "list.csv").write_text(f"text,speaker,helper,phrase\n{row}\n")
        return run("enroll", tmp_path / "voice", tmp_path / "list.csv", "--no-download")

    status, _, err = enroll(f"Yes,,{DEMO_FOLDER}/helper/yes.flac,no")
    assert (status, "the list is stored" in err) == (1, True)
    assert enroll(f"yes,{DEMO_FOLDER}/speaker/yes.flac,,")[0] == 0
    assert Voice.open(tmp_path / "voice").manifest.entries == (Entry("Yes", phrase=True),)


def test_a_list_in_another_language_makes_no_voice(run, tmp_path):
    (tmp_path / "list.csv").write_text(f"text,speaker,helper\nはい,{TRIAL},{TRIAL}\n", encoding="utf-8")
    status, _, err = run("enroll", tmp_path / "voice", tmp_path / "list.csv", "--no-download")
    assert (status, "language 'en'" in err, (tmp_path / "voice").exists()) == (1, True, False)
