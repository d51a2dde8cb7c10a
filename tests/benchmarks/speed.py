"""Speed and memory of building and converting, through the library and the command line, in W.

    python -m tests.benchmarks.speed [--list ENROL.csv --audio FILE...] [--pairs 50 216 2000] [--literal]

Each measurement runs in a process of its own, so that its peak memory is its own too.
"""

import argparse
import csv
import multiprocessing
import resource
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np

from ownvoice import Converter, Settings, Voice, read_audio, write_wav
from ownvoice.dsp.samples import RATE, resample
from ownvoice.enrolment.building import store_list
from ownvoice.enrolment.demo import DEMO_FOLDER, demo_trials
from ownvoice.frontend.stream import analyse_recording
from ownvoice.nmf.build import build_dictionary, open_dictionary
from ownvoice.nmf.estimator import Estimator
from ownvoice.nmf.method import Materials
from ownvoice.nmf.registry import ANY_SPEECH_METHODS
from ownvoice.synthesis.any_speech import convert_speech
from ownvoice.voice.lists import read_list
from ownvoice.voice.manifest import ROLES
from tests.benchmarks.papers import LITERAL_METHODS
from tests.benchmarks.unit import seconds, world_seconds

LENGTHS = (1, 10, 60)


def alone(work, *arguments):
    """What `work` returns in a new process, and that process's peak memory in MB."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(with_peak, work, *arguments).result()


def with_peak(work, *arguments):
    outcome = work(*arguments)
    # Linux's ru_maxrss starts from the parent's peak; this figure does not.
    status = Path("/proc/self/status")
    if status.exists():
        return outcome, int(status.read_text().split("VmHWM:")[1].split()[0]) / 1000
    return outcome, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


def make_voice(rows, count, folder):
    """A voice of `count` pairs, and their length in seconds. Past the list's end, its pairs return at other speeds."""
    folder.mkdir()
    length = 0
    with (folder / "enrol.csv").open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file)
        table.writerow(["text", *ROLES, "phrase"])
        for number in range(count):
            lap, row = number // len(rows), rows[number % len(rows)]
            for role in ROLES:
                samples = resample(read_audio(row.path(role)), RATE * (1 + 0.004 * lap * (-1) ** lap))
                write_wav(folder / f"{role}-{number}.wav", samples)
                length += len(samples) / RATE
            # A mark that is not pronounced makes it another text, with a helper's take of its own.
            text = row.cells["text"] + "_" * lap
            table.writerow([text, *(f"{role}-{number}.wav" for role in ROLES), "no"])
    return store_list(folder / "voice", folder / "enrol.csv"), length


def time_build(path):
    import sklearn.mixture  # noqa: F401  Start-up is left out.

    return seconds(lambda: build_dictionary(Voice.open(path)))


def time_conversions(path, method, batches):
    """For each batch of recordings, the time to convert it over W: the median of three turns."""
    converter = Converter(Voice.open(path), Settings(method=method))
    converter.convert(batches[0][0])
    return [
        median(
            sum(seconds(partial(converter.convert, samples)) for samples in batch) / sum(map(world_seconds, batch))
            for _ in range(3)
        )
        for batch in batches
    ]


def time_literal(path, name, samples):
    voice, settings = Voice.open(path), Settings(timbre="helper", literal=True)
    dictionary = open_dictionary(voice)
    method = LITERAL_METHODS[name](Materials(voice, dictionary, settings, keep_training=False))

    def convert():
        utterance = analyse_recording(samples)
        convert_speech(utterance, Estimator(method, settings).estimate(utterance), settings, dictionary)

    taken = seconds(convert)
    return taken / median(world_seconds(samples) for _ in range(5))


def time_command(voice, samples, folder):
    write_wav(folder / "input.wav", samples)
    command = ["-m", "ownvoice_app", "convert", voice.path, folder / "input.wav", "--out", folder / "out"]
    run = partial(subprocess.run, [sys.executable, *command, "--method", "selective"], check=True, capture_output=True)
    return median(seconds(run) for _ in range(3))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--list", type=Path, default=DEMO_FOLDER / "enrol.csv", help="default: the synthetic demo's")
    parser.add_argument("--audio", type=Path, nargs="+", default=list(demo_trials()), help="recordings to convert")
    parser.add_argument("--pairs", type=int, nargs="+", default=[50, 216, 2000])
    parser.add_argument("--compare-at", type=int, default=216, help="the size at which every method is timed")
    parser.add_argument("--literal", action="store_true", help="also time the papers' settings (minutes)")
    arguments = parser.parse_args()
    rows = [row for row in read_list(arguments.list, ["text", *ROLES]) if row.path("speaker")]
    files = [read_audio(path) for path in arguments.audio]
    speech = np.concatenate(files)
    cuts = [np.resize(np.roll(speech, -RATE // 2), length * RATE) for length in LENGTHS]
    batches = [files, *([cut] for cut in cuts)]
    print("Conversion figures are for: the files, then " + ", ".join(f"{length} s" for length in LENGTHS))
    for count in arguments.pairs:
        with tempfile.TemporaryDirectory() as folder:
            voice, length = make_voice(rows, count, Path(folder) / "made")
            sample = [voice.read_take(take) for take in voice.manifest.takes[:40]]
            unit = sum(map(world_seconds, sample)) / sum(map(len, sample)) * RATE
            taken, peak = alone(time_build, voice.path)
            print(f"\n{count} pairs, {length:.0f} s of takes; W is {unit:.3f} of real time")
            print(f"  build: {taken:.1f} s, {taken / (unit * length):.2f} W, {peak:.0f} MB")
            voice.record(rows[0].cells["text"], "speaker", read_audio(rows[0].path("speaker")) / 2, RATE)
            print(f"  build after one more take: {alone(time_build, voice.path)[0]:.1f} s")
            compared = count == arguments.compare_at
            for method in ANY_SPEECH_METHODS if compared else ["selective"]:
                alone(time_conversions, voice.path, method, [cuts[:1]])  # Any training happens here.
                ratios, peak = alone(time_conversions, voice.path, method, batches)
                print(f"  {method}: {' / '.join(f'{ratio:.2f}' for ratio in ratios)} W, {peak:.0f} MB")
            whole = [time_command(voice, cut, Path(folder)) for cut in cuts]
            print(f"  `ownvoice convert`, start to exit: {' / '.join(f'{taken:.2f}' for taken in whole)} s", flush=True)
            for name in LITERAL_METHODS if compared and arguments.literal else []:
                ratio, peak = alone(time_literal, voice.path, name, cuts[0])
                print(f"  literal {name}: {ratio:.0f} W, {peak:.0f} MB", flush=True)
            voice.delete()


if __name__ == "__main__":
    main()
