"""Adapting the recogniser to the speaker, in a child process so that talking keeps its cores and its memory."""

import json
import os
import subprocess
import sys
import tempfile
from dataclasses import asdict, dataclass
from importlib.util import find_spec

from ownvoice.errors import VoiceError
from ownvoice.models.downloads import models_folder
from ownvoice.models.whisper import installed_size
from ownvoice.progress import Progress, ignore_progress
from ownvoice.recognition.adapters import read_adapted
from ownvoice.voice.folder import Voice

CHILD = ("-P", "-m", "ownvoice.recognition.lora")
LEAST_TEXTS = 10  # With fewer, only one would be left to test an adapter on.
_WORTH_ADAPTING = 10  # Takes learnt from use since the last time, or as many percent of all if that is more.
# glibc would hand a gigabyte back after each update and fault it in again, which took a quarter of the time.
_KEEP_MEMORY = {"MALLOC_MMAP_MAX_": "0", "MALLOC_TRIM_THRESHOLD_": str(2**32), "MALLOC_ARENA_MAX": "1"}


@dataclass(frozen=True)
class Schedule:
    epochs: int = 5
    rate: float = 1e-3
    most_updates: int = 1000  # Bounds the time that a voice with hours of takes needs.
    checkpoint_seconds: float = 10.0  # The most work that is lost on stopping.
    niceness: int = 10


def adaptation_due(voice: Voice) -> bool:
    """Whether there are takes that the recogniser should learn from, and this computer can train it."""
    takes, size = voice.manifest.usable_takes("speaker"), installed_size()
    if not size or not find_spec("jaxlib") or len({take.text for take in takes}) < LEAST_TEXTS:
        return False
    considered = set(read_adapted(voice, size).considered)
    new = [take for take in takes if take.id not in considered]
    if not considered or considered - {take.id for take in takes} or any(take.purpose != "learnt" for take in new):
        return True
    return len(new) >= _WORTH_ADAPTING * max(1, len(takes) / 100)


def adapt(voice: Voice, progress: Progress = ignore_progress, schedule: Schedule | None = None) -> None:
    """Do what is due, going on from any attempt that was stopped. To cancel, raise from `progress`."""
    if not adaptation_due(voice):
        return
    command = [sys.executable, *CHILD, str(voice.path.resolve()), json.dumps(asdict(schedule or Schedule()))]
    environment = os.environ | _KEEP_MEMORY | {"OWNVOICE_MODELS": str(models_folder()), "JAX_PLATFORMS": "cpu"}
    flags = getattr(subprocess, "IDLE_PRIORITY_CLASS", 0) | getattr(subprocess, "CREATE_NO_WINDOW", 0)
    with (
        tempfile.TemporaryFile() as errors,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, env=environment, creationflags=flags) as child,
    ):
        try:
            for line in child.stdout or ():
                progress(*json.loads(line))
            status = child.wait()
        finally:
            child.kill()
        if status:
            errors.seek(0)
            last = errors.read().decode(errors="replace").strip().rpartition("\n")[2]
            cause = last if status == 1 else "it was stopped, perhaps for want of memory"
            raise VoiceError(f"cannot adapt the recogniser: {cause}")
