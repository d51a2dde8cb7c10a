import shutil

import numpy as np
import soundfile

from ownvoice import Converter, Settings, Voice, build, read_audio
from ownvoice.dsp.samples import RATE
from ownvoice.enrolment.demo import DEMO_FOLDER, demo_trials
from ownvoice.voice.consent import give_consent
from ownvoice_app.cli import main
from tests.signals import snapshot, vowel


def small_voice(path):
    voice = Voice.create(path)
    for role in ("speaker", "helper"):
        voice.record("Thank you", role, read_audio(DEMO_FOLDER / role / "thank-you.flac"), RATE)
    return voice


def test_what_the_cache_holds_cannot_be_read_once_the_folder_is_gone(tmp_path):
    voice = small_voice(tmp_path / "voice")
    Converter(voice, Settings(method="selective"))  # It was never built, so all of it goes to the cache.
    shutil.rmtree(voice.path)
    left = snapshot(voice.cache)
    assert left
    for path, data in left.items():
        assert voice.manifest.id not in str(path)
        assert not any(secret in data for secret in ("Thank".encode("utf-32-le"), b"Thank", b"NUMPY"))


def test_undoing_a_lesson_also_forgets_its_text(voice, trials):
    give_consent(voice, "speaker", "learning")
    converter, before = Converter(voice, Settings(method="selective")), voice.manifest
    take = converter.learn("A private matter", converter.convert(next(iter(trials.values()))))
    assert "A private matter" not in converter.phrases
    converter.unlearn(take)
    assert Voice.open(voice.path).manifest == before


def test_delete_removes_the_folder_and_the_cache(tmp_path):
    voice = small_voice(tmp_path / "voice")
    Converter(voice, Settings(method="selective"))
    assert main(["delete", str(voice.path)]) == 0
    assert not voice.path.exists()
    assert not voice.cache.exists()
    assert main(["delete", str(tmp_path)]) == 1


def test_converting_replaces_its_own_output_and_nobody_elses_file(demo, tmp_path):
    source = next(iter(demo_trials()))
    theirs, ours = tmp_path / f"{source.stem}.wav", tmp_path / f"{source.stem}-2.wav"
    soundfile.write(theirs, vowel(0.1), RATE)
    before, command = theirs.read_bytes(), ["convert", str(demo.path), str(source), "--out", str(tmp_path)]
    for _ in range(2):
        assert main([*command, "--method", "selective"]) == 0
    assert (set(tmp_path.iterdir()), theirs.read_bytes()) == ({theirs, ours}, before)
    assert main([*command, "--method", "selective", "--overwrite"]) == 0
    np.testing.assert_array_equal(read_audio(theirs), read_audio(ours))


def test_a_retake_whose_file_is_away_for_a_moment_is_named_and_then_used(tmp_path):
    voice = small_voice(tmp_path / "voice")
    retake = voice.record("Thank you", "helper", read_audio(DEMO_FOLDER / "helper" / "thank-you.flac") / 2, RATE)
    build(voice)
    away = voice.take_path(retake).rename(tmp_path / "away")
    assert [(problem.take, problem.reason) for problem in build(voice).problems] == [(retake, "its file is missing")]
    away.rename(voice.take_path(retake))
    assert (build(voice).problems, voice.manifest.helper_takes()) == ((), {"Thank you": retake})
