import shutil

import platformdirs
import pytest
from filelock import FileLock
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
def built_once(tmp_path_factory, worker_id):
    """Gives a copy of the voice that `make(path)` builds. The first worker to ask builds it for all."""
    base = tmp_path_factory.getbasetemp()
    shared = base if worker_id == "master" else base.parent

    def copy(name, make, to):
        with FileLock(shared / f"{name}.lock"):
            if not (shared / name).exists():
                shutil.rmtree(shared / f"{name}.partial", ignore_errors=True)
                make(shared / f"{name}.partial")
                (shared / f"{name}.partial").rename(shared / name)
        return Voice.open(shutil.copytree(shared / name, to, dirs_exist_ok=True))

    return copy


@pytest.fixture(scope="session")
def demo(private_home, built_once):
    """The built demo voice. Do not change it: `voice` is a copy."""
    return built_once("demo", demo_voice, private_home / "data" / "ownvoice" / "demo")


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
