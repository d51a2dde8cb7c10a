"""The real speech models for tests. A test module gets them with `pytest_plugins = ["tests.speech_models"]`.

They are downloaded and prepared once, and kept in `.tools/models` between runs.
"""

import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from filelock import FileLock

from ownvoice import Converter, Voice, build
from ownvoice.enrolment.models import download_models, wanted_models

FOLDER = Path(__file__).parent.parent / ".tools" / "models"
# Tests get a private home, but the hub's own cache is worth sharing: it is read before the home moves.
import huggingface_hub.constants  # noqa: E402, F401

_made = {}


@contextmanager
def installed_models():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OWNVOICE_MODELS", str(FOLDER))
        FOLDER.mkdir(parents=True, exist_ok=True)
        with FileLock(FOLDER / ".lock"):
            download_models(models=[model for model in wanted_models("base") if not model.ready()])
        yield FOLDER


@pytest.fixture
def speech_models():
    """The models are installed for the length of one test."""
    with installed_models() as folder:
        yield folder


@pytest.fixture
def reference_voice(speech_models):
    """It comes with the other models."""


@pytest.fixture
def phrase_demo(demo, speech_models, built_once, tmp_path_factory):
    """The demo voice, built with the models once a session. Do not change it: `phrase_voice` is a copy."""

    def make(path):
        build(Voice.open(shutil.copytree(demo.path, path)), adapt=False)

    if "voice" not in _made:
        _made["voice"] = built_once("phrase-demo", make, tmp_path_factory.mktemp("phrases") / "voice")
    return _made["voice"]


@pytest.fixture
def phrase_voice(phrase_demo, tmp_path):
    copy = Voice.open(shutil.copytree(phrase_demo.path, tmp_path / "phrase-voice"))
    yield copy
    shutil.rmtree(copy.cache, ignore_errors=True)


@pytest.fixture
def phrase_converter(phrase_demo):
    """With the method "auto", shared by the whole session."""
    if "converter" not in _made:
        _made["converter"] = Converter(phrase_demo)
    return _made["converter"]
