import pytest

from ownvoice import Voice, build
from ownvoice.enrolment.building import add_rows
from ownvoice.enrolment.demo import DEMO_FOLDER
from ownvoice.progress import ignore_progress
from ownvoice.voice.lists import read_list
from tests.app.inspect.clinician import Clinician


@pytest.fixture
def clinician(open_window, voice):
    """At the Inspect page, on a copy of the demo voice, with a pair that is rich in consonants."""
    clinician = Clinician(open_window(voice, "inspect"))
    clinician.open_pair("See you soon")
    return clinician


@pytest.fixture
def small_voice(tmp_path):
    """Quick to build again."""
    voice = Voice.create(tmp_path / "small")
    rows = read_list(DEMO_FOLDER / "enrol.csv", ["text"])
    add_rows(voice, [row for row in rows if row.cells["text"] in ("See you soon", "Yes", "Thank you")], ignore_progress)
    build(voice, adapt=False)
    return voice
