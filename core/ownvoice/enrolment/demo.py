"""The synthetic demo voice, which needs no microphone and no download."""

from importlib.resources import files
from pathlib import Path

import platformdirs

from ownvoice.enrolment.building import add_rows
from ownvoice.nmf.build import build_dictionary, is_built
from ownvoice.progress import Progress, ignore_progress
from ownvoice.voice.folder import Voice
from ownvoice.voice.lists import read_list, read_texts

DEMO_NAME = "Synthetic demo voice"
DEMO_FOLDER = Path(str(files("ownvoice_resources") / "demo"))


def demo_voice(path: Path | None = None, *, progress: Progress = ignore_progress) -> Voice:
    """The demo voice, built on first use at `path` (by default, in the user's data folder)."""
    path = path or platformdirs.user_data_path("ownvoice", appauthor=False) / "demo"
    voice = Voice.open(path) if Voice.exists(path) else Voice.create(path, name=DEMO_NAME)
    if not voice.manifest.pairs():
        add_rows(voice, read_list(DEMO_FOLDER / "enrol.csv", ["text"]), progress)
    if not is_built(voice):
        build_dictionary(voice, progress)
    return voice


def demo_trials() -> dict[Path, str]:
    """Recordings of the demo's speaker that are not enrolled, with their texts."""
    return read_texts(DEMO_FOLDER / "trials.csv")
