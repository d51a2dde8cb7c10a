import hashlib
import shutil

import huggingface_hub
import pytest

from ownvoice import Converter
from ownvoice.models import encoders as models
from ownvoice.models.downloads import ModelError, Published, download, find_in
from ownvoice.progress import ignore_progress
from ownvoice.synthesis import reference

pytest_plugins = ["tests.speech_models"]

FILE = Published("someone/model", "0" * 40, "weights.bin", 7, hashlib.sha256(b"weights").hexdigest())


def test_a_file_is_found_in_a_folder_by_its_content_alone(tmp_path):
    (tmp_path / "weights.bin").write_bytes(b"weighty")
    with pytest.raises(ModelError, match=r"no intact copy of https://huggingface\.co/someone/model"):
        find_in(tmp_path, [FILE], ignore_progress)
    (tmp_path / "stick").mkdir()
    (tmp_path / "stick" / "model (1)").write_bytes(b"weights")
    assert find_in(tmp_path, [FILE], ignore_progress) == {FILE: tmp_path / "stick" / "model (1)"}


@pytest.mark.parametrize("install", [models.install_models_from, reference.install_reference_from])
def test_a_wrong_folder_installs_nothing(install, tmp_path):
    for folder in (tmp_path, tmp_path / "missing"):
        with pytest.raises(ModelError, match=folder.name):
            install(folder)
    assert not models.models_ready()
    assert not reference.reference_ready()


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
    folder = shutil.copytree(speech_models, tmp_path / "models")
    with monkeypatch.context() as patch:
        patch.setattr(models, "models_folder", lambda: folder)
        models.WAV2VEC2.path.write_bytes(b"damaged")
        converter = Converter(phrase_voice)
        assert "install the models again" in converter.phrase_problem
        assert converter.convert(next(iter(trials.values()))).has_speech
        assert converter.say("Thank you").samples.any()
