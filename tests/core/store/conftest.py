import pytest

from ownvoice import Voice, build
from ownvoice.enrolment.building import add_rows
from ownvoice.enrolment.demo import DEMO_FOLDER
from ownvoice.voice.lists import read_list


@pytest.fixture
def built(tmp_path):
    """A built voice of two short pairs."""
    voice = Voice.create(tmp_path / "built")
    add_rows(voice, read_list(DEMO_FOLDER / "enrol.csv", ["text"])[:2])
    build(voice)
    return voice
