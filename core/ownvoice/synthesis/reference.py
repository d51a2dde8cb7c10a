"""The optional synthetic voice that reads an English phrase until the helper has recorded it.

It is Piper's `en_US-ljspeech-medium`, trained from scratch on the public-domain LJ Speech recordings. Only the
weights are used: the Piper program, which is under the GPL, is not.
"""

import json
from pathlib import Path

import numpy as np

from ownvoice.arrays import TINY, Floats
from ownvoice.dsp.samples import RATE, resample
from ownvoice.files import atomic_write
from ownvoice.models import downloads
from ownvoice.models.downloads import ModelError, Published, download, find_in, installing
from ownvoice.models.runtime import open_model
from ownvoice.progress import Progress, ignore_progress
from ownvoice.text.transcription import transcribe

_SOURCE = "rhasspy/piper-voices", "787e2bde51f316fdd6727dbe37b765f37c766413"
_NAME = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
_WEIGHTS = Published(*_SOURCE, _NAME, 63_531_379, "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22")
_SYMBOLS = Published(
    *_SOURCE, f"{_NAME}.json", 4_972, "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860"
)
REFERENCE_FILES = (_SYMBOLS, _WEIGHTS)
REFERENCE_MEGABYTES = _WEIGHTS.megabytes
# The sound's randomness, the slowness and the timing's randomness. With none, a text always sounds the same.
_SCALES = np.array([0, 1.15, 0], dtype=np.float32)


def reference_ready() -> bool:
    return all(_path(file).is_file() for file in REFERENCE_FILES)


def download_reference(progress: Progress = ignore_progress) -> None:
    with installing():
        for file in REFERENCE_FILES:
            if not file.matches(_path(file)):
                _install(file, download(file, progress))


def install_reference_from(folder: Path | str, progress: Progress = ignore_progress) -> None:
    """Install from a folder that holds the published files, under any names. It never uses the network."""
    with installing():
        for file, path in find_in(Path(folder), REFERENCE_FILES, progress).items():
            _install(file, path)


class ReferenceVoice:
    def __init__(self) -> None:
        if not all(file.matches(_path(file)) for file in REFERENCE_FILES):
            raise ModelError("the reference voice is missing or damaged: run `ownvoice models --reference --download`")
        self._model = open_model(_path(_WEIGHTS), threads=2)
        self._settings = json.loads(_path(_SYMBOLS).read_bytes())

    def read(self, text: str) -> Floats:
        """Speech with a little silence on each side, as in a take."""
        symbols = "_".join(f"^{transcribe(text)}$")
        ids = np.array([[self._settings["phoneme_id_map"][symbol][0] for symbol in symbols]], dtype=np.int64)
        inputs = {"input": ids, "input_lengths": np.array([ids.size], dtype=np.int64), "scales": _SCALES}
        samples = resample(self._model.run(None, inputs)[0].ravel(), self._settings["audio"]["sample_rate"])
        return np.pad(0.5 * samples / (np.abs(samples).max() + TINY), RATE // 4)


def _path(file: Published) -> Path:
    return downloads.models_folder() / Path(file.name).name


def _install(file: Published, source: Path) -> None:
    with atomic_write(_path(file)) as target:
        target.write(source.read_bytes())
