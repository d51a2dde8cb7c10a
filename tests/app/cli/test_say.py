import json

import soundfile

pytest_plugins = ["tests.speech_models"]


def test_any_text_is_said_and_its_reading_is_given(run, phrase_demo, tmp_path):
    status, out, _ = run("say", phrase_demo.path, "I paid £4.50", "--out", file := tmp_path / "paid.wav", "--json")
    line = json.loads(out)
    assert status == 0 and "fˈɪfti" in line.pop("ipa")
    assert line == {"text": "I paid £4.50", "words": "I paid four pounds fifty", "output": str(file)}
    assert 1 < soundfile.info(file).duration < 4


def test_a_part_that_cannot_be_read_is_named_and_nothing_is_written(run, demo, tmp_path):
    status, _, error = run("say", demo.path, "Call Иван", "--out", tmp_path / "call.wav")
    assert status == 1 and "Иван" in error and not list(tmp_path.iterdir())
