import hashlib
import os
import shutil
import threading

import huggingface_hub
import pytest

from ownvoice import Converter
from ownvoice.enrolment.models import install_models_from
from ownvoice.models import encoders as models
from ownvoice.models.downloads import ModelError, Published, download, find_in, is_installed, store_model
from ownvoice.progress import ignore_progress

pytest_plugins = ["tests.speech_models"]

FILE = Published("someone/model", "weights.bin", 7, hashlib.sha256(b"weights").hexdigest())


def test_a_file_is_found_in_a_folder_by_its_content_alone(tmp_path):
    (tmp_path / "weights.bin").write_bytes(b"weighty")
    assert not find_in(tmp_path, [FILE], ignore_progress)
    (tmp_path / "stick").mkdir()
    (tmp_path / "stick" / "model (1)").write_bytes(b"weights")
    assert find_in(tmp_path, [FILE], ignore_progress) == {FILE: tmp_path / "stick" / "model (1)"}


def test_a_wrong_folder_installs_nothing(tmp_path):
    for folder in (tmp_path, tmp_path / "missing"):
        with pytest.raises(ModelError, match=folder.name):
            install_models_from(folder)
    assert not models.models_ready()


def test_a_model_that_was_cut_short_is_not_installed(tmp_path):
    store_model(tmp_path / "model", b"weights")
    assert is_installed(tmp_path / "model")
    (tmp_path / "model").write_bytes(b"weigh")
    assert not is_installed(tmp_path / "model")


def test_a_stalled_download_can_be_cancelled_and_then_stops(monkeypatch):
    resumed, stopped = threading.Event(), threading.Event()

    def stalled(*_, tqdm_class, **__):
        resumed.wait()
        try:
            tqdm_class().update(1)
        except InterruptedError:
            stopped.set()

    def cancel(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", stalled)
    with pytest.raises(KeyboardInterrupt):
        download(FILE, cancel)
    resumed.set()
    assert stopped.wait(30)


def test_a_damaged_download_is_refused_and_not_kept(tmp_path, monkeypatch):
    (tmp_path / "cached").write_bytes(b"weighty")
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", lambda *_, **__: tmp_path / "cached")
    with pytest.raises(ModelError, match="damaged"):
        download(FILE, ignore_progress)
    assert not (tmp_path / "cached").exists()


def test_no_network_is_one_clear_error(monkeypatch):
    def offline(*_, **__):
        raise ConnectionError

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", offline)
    with pytest.raises(ModelError, match="check the network"):
        download(FILE, ignore_progress)


def test_with_damaged_models_the_speaker_can_still_talk(phrase_voice, speech_models, trials, tmp_path, monkeypatch):
    folder = shutil.copytree(speech_models, tmp_path / "models", copy_function=os.symlink)
    with monkeypatch.context() as patch:
        patch.setenv("OWNVOICE_MODELS", str(folder))
        store_model(models.WAV2VEC2.path, b"damaged")
        converter = Converter(phrase_voice)
        assert "ownvoice models --download" in converter.phrase_problem
        assert converter.convert(next(iter(trials.values()))).has_speech
        assert converter.say("Thank you").samples.any()
