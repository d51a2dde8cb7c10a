import pytest

from ownvoice.voice.consent import give_consent
from ownvoice.voice.library import Library
from ownvoice.voice.manifest import ROLES


@pytest.fixture(autouse=True)
def library(tmp_path, monkeypatch, private_home):
    """An empty library for each test."""
    monkeypatch.setattr(Library.__init__, "__defaults__", (tmp_path / "library",))
    return Library()


@pytest.fixture
def agreed(library):
    """An empty voice whose two people have agreed to be recorded."""
    voice = library.create("Example", "en")
    for role in ROLES:
        give_consent(voice, role)
    return voice
