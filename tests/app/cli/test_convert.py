import json
import shutil

from ownvoice import read_audio, write_wav
from ownvoice.enrolment.demo import demo_trials
from tests.signals import silence

pytest_plugins = ["tests.speech_models"]

WATER = "I would like some water"
PATHS = {text: path for path, text in demo_trials().items()}


def test_said_and_candidates_follow_hands_free_and_texts(run, phrase_demo, tmp_path):
    inputs = [shutil.copy(PATHS[WATER], tmp_path / f"{name}.flac") for name in ("free", "picked", "unlisted")]
    (tmp_path / "texts.csv").write_text("path,text\npicked.flac,thank you\nunlisted.flac,Some wine\n")
    options = "--out", tmp_path / "out", "--json", "--hands-free", "--texts", tmp_path / "texts.csv"
    status, out, _ = run("convert", phrase_demo.path, *inputs, *options)
    lines = [json.loads(line) for line in out.splitlines()]
    assert (status, [line["said"] for line in lines]) == (0, [WATER, "Thank you", "Some wine"])
    assert [line["candidates"][0] for line in lines] == [WATER] * 3


def test_silence_and_an_output_that_cannot_be_written_are_reported_and_passed(run, demo, tmp_path):
    inputs = [tmp_path / f"{name}.wav" for name in ("blocked", "quiet")]
    for path in inputs:
        write_wav(path, silence(0.5))
    (tmp_path / "out" / "blocked.wav").mkdir(parents=True)
    status, out, err = run(
        "convert", demo.path, *inputs, PATHS[WATER], "--out", tmp_path / "out", "--hands-free", "--overwrite"
    )
    assert (status, len(out.splitlines())) == (1, 2)
    assert all(words in err for words in ("hands-free is off", "cannot write", "quiet.wav holds no speech"))
    assert read_audio(out.splitlines()[1]).std() > 0.02


def test_too_much_speech_for_a_message_is_converted_but_not_recognised(run, phrase_demo, tmp_path, monkeypatch):
    for module in ("ownvoice.talk.converter", "ownvoice_app.cli.convert"):
        monkeypatch.setattr(f"{module}.LONGEST_MESSAGE_SECONDS", 0.5)
    status, out, err = run("convert", phrase_demo.path, PATHS[WATER], "--out", tmp_path, "--json")
    assert (status, json.loads(out)["candidates"], "no texts are offered" in err) == (0, [], True)
    assert read_audio(json.loads(out)["output"]).std() > 0.02


def test_nothing_is_written_inside_the_voice(run, demo):
    status, _, err = run("convert", demo.path, PATHS[WATER], "--out", demo.path / "takes")
    assert (status, "inside the voice" in err) == (1, True)
