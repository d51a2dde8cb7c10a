"""Give the library input past each stated limit, and a recording at the limit, each in a process with capped memory.

    python -m tests.benchmarks.limits

It needs Linux. The recording is converted with the speech models if they are installed.
"""

import multiprocessing
import resource
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import soundfile
from threadpoolctl import threadpool_limits

from ownvoice import Converter, OwnvoiceError, Settings, build, enroll, read_audio
from ownvoice.dsp.files import MAX_MEGABYTES
from ownvoice.dsp.samples import MAX_SECONDS, MAX_TAKE_SECONDS, RATE
from ownvoice.enrolment.demo import demo_trials, demo_voice
from ownvoice.models.encoders import models_ready
from ownvoice.voice.archive import MAX_ARCHIVE_BYTES, MAX_MANIFEST_BYTES
from ownvoice.voice.folder import MANIFEST_FILE
from ownvoice.voice.library import Library
from ownvoice.voice.lists import MAX_LIST_BYTES

REFUSAL_MEGABYTES, CONVERSION_MEGABYTES = 1000, 4000
HEADER = "text,speaker,helper\n"


def sparse(path, size):
    with path.open("wb") as file:
        file.truncate(size)
    return path


def silent_file(path, seconds, rate=RATE, channels=1):
    with soundfile.SoundFile(path, "w", rate, channels) as file:
        for _ in range(seconds):
            file.write(np.zeros((rate, channels), np.int16))
    return path


def long_recording(folder):
    return read_audio, silent_file(folder / "long.flac", 3 * MAX_SECONDS)


def large_file(folder):
    return read_audio, sparse(folder / "large.wav", MAX_MEGABYTES * 1_000_000 + 1)


def file_that_decodes_large(folder):
    return read_audio, silent_file(folder / "wide.flac", 90, 192_000, 8)


def long_take(folder):
    silent_file(folder / "take.flac", MAX_TAKE_SECONDS + 1)
    (folder / "list.csv").write_text(f"{HEADER}Yes,take.flac,take.flac\n")
    return enroll, folder / "voice", folder / "list.csv"


def large_list(folder):
    return enroll, folder / "voice", sparse(folder / "list.csv", 200 * MAX_LIST_BYTES)


def long_list(folder):
    (folder / "list.csv").write_text(HEADER + "a\n" * (MAX_LIST_BYTES // 3))
    return enroll, folder / "voice", folder / "list.csv"


def large_export(folder):
    return Library(folder / "voices").import_voice, sparse(folder / "large.ownvoice", MAX_ARCHIVE_BYTES + 1)


def export_that_unpacks_large(folder):
    with ZipFile(folder / "small.ownvoice", "w", ZIP_DEFLATED) as archive:
        archive.writestr(MANIFEST_FILE, bytes(MAX_MANIFEST_BYTES + 1))
    return Library(folder / "voices").import_voice, folder / "small.ownvoice"


PAST_THE_LIMITS = (
    long_recording,
    large_file,
    file_that_decodes_large,
    long_take,
    large_list,
    long_list,
    large_export,
    export_that_unpacks_large,
)


def convert_speech(folder, seconds, timbre):
    converter = Converter(demo_voice(folder / "demo"), Settings(timbre=timbre))
    result = converter.convert(np.resize(np.concatenate(list(map(read_audio, demo_trials()))), seconds * RATE))
    return f"{len(result.samples) / RATE:.0f} s of output"


def under_cap(megabytes, work, *arguments):
    """What came of the work in a new process, its CPU seconds, and the most megabytes that the process held."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_measure, megabytes, work, arguments).result()


def _measure(megabytes, work, arguments):
    resource.setrlimit(resource.RLIMIT_DATA, (megabytes * 1_000_000,) * 2)
    threadpool_limits(1, "blas")
    started = time.process_time()
    try:
        outcome = work(*arguments)
    except OwnvoiceError as error:
        outcome = error
    # getrusage would count the parent's peak too.
    peak = Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]
    return outcome, time.process_time() - started, int(peak) * 1024 / 1e6


def main():
    def show(name, outcome, seconds, megabytes):
        print(f"{name:<28}{seconds:7.2f} s{megabytes:7.0f} MB   {outcome}", flush=True)

    print(f"The speech models are {'' if models_ready() else 'not '}installed.")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for case in PAST_THE_LIMITS:
            show(case.__name__, *under_cap(REFUSAL_MEGABYTES, *case(folder)))
        build(demo_voice(folder / "demo"), adapt=False)
        for seconds, timbre in ((MAX_SECONDS // 10, "own"), (MAX_SECONDS, "own"), (MAX_SECONDS, "helper")):
            measured = under_cap(CONVERSION_MEGABYTES, convert_speech, folder, seconds, timbre)
            show(f"{seconds} s, {timbre} timbre", *measured)


if __name__ == "__main__":
    main()
