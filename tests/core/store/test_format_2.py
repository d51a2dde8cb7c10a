"""The files in `format-2` are as Ownvoice wrote them. Never change them: add a folder for a new format."""

import shutil
from pathlib import Path

import pytest

from ownvoice import Settings, Voice
from ownvoice.clinic.client import Client, last_used
from ownvoice.enrolment.verification import KeptTakes
from ownvoice.synthesis.clarity import stored_clarity
from ownvoice.voice.board import Board
from ownvoice.voice.documents import read_document
from ownvoice.voice.history import History
from ownvoice.voice.library import Library
from ownvoice.voice.pronunciations import Pronunciations
from ownvoice_app.shell.voice_settings import AccessSettings

SAMPLE = Path(__file__).parent / "format-2"


@pytest.mark.parametrize("exported", [False, True])
def test_a_voice_of_format_2_opens_with_all_its_documents(tmp_path, exported):
    if exported:
        voice = Library(tmp_path).import_voice(SAMPLE / "locked.ownvoice", "format 2")
    else:
        voice = Voice.open(shutil.copytree(SAMPLE / "voice", tmp_path / "voice"))
    manifest = voice.manifest
    assert (manifest.name, len(manifest.takes), len(manifest.pairs())) == ("Synthetic format 2 声", 7, 3)
    assert all(path.is_file() for path in voice.files())
    assert [(c.method, c.witness) for c in manifest.consents if c.scope == "sharing"] == [
        ("gesture", "Synthetic witness")
    ]
    assert "Give me .5 ml" in [cell.text for cell in read_document(voice, Board).cells]
    assert read_document(voice, History) == History(True, ("Yes",))
    assert read_document(voice, Pronunciations).respellings == {"Siobhan": "shiv-awn"}
    assert read_document(voice, Client) == Client("S-2", "", "Synthetic notes")
    assert read_document(voice, KeptTakes).ids == (manifest.usable_takes("helper")[0].id,)
    assert read_document(voice, AccessSettings).access.scanning == "one"
    assert (read_document(voice, Settings).tempo, stored_clarity(voice)) == (1.2, 0.8)
    assert last_used(voice).startswith("2027-01-05")
