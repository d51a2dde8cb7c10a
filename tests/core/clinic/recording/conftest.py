import pytest

from ownvoice import Voice
from ownvoice.voice.consent import give_consent


@pytest.fixture
def new_voice(tmp_path):
    """An empty voice whose two people have agreed to be recorded."""
    voice = Voice.create(tmp_path / "new")
    give_consent(voice, "speaker")
    give_consent(voice, "helper")
    return voice
