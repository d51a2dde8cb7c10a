import shutil

import platformdirs
import pytest
from hypothesis import settings

import ownvoice_app  # noqa: F401 (As in the app, it gives BLAS one thread.)
from ownvoice import Converter, Settings, Voice, read_audio
from ownvoice.enrolment.demo import demo_trials, demo_voice

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=30, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def private_home(tmp_path_factory):
    """No test reads or writes the user's own voices, settings or cache."""
    home = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("OWNVOICE_MODELS", raising=False)
        for kind in ("data", "cache", "config"):
            patch.setenv(f"XDG_{kind.upper()}_HOME", str(home / kind))
            patch.setattr(platformdirs, f"user_{kind}_path", lambda name, kind=kind, **_: home / kind / name)
        yield home


@pytest.fixture(scope="session")
def demo(private_home):
    """The built demo voice. Do not change it: `voice` is a copy."""
    return demo_voice()


@pytest.fixture
def voice(demo, tmp_path):
    copy = Voice.open(shutil.copytree(demo.path, tmp_path / "voice"))
    yield copy
    shutil.rmtree(copy.cache, ignore_errors=True)


@pytest.fixture(scope="session")
def converter(demo):
    return Converter(demo, Settings(method="selective"))


@pytest.fixture(scope="session")
def trials():
    """The demo speaker's unenrolled recordings, by text."""
    return {text: read_audio(path) for path, text in demo_trials().items()}
