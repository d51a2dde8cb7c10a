"""Speed and memory of the method `auto`, in W.

    python -m tests.benchmarks.phrase_speed [--list ENROL.csv --audio FILE...] [--phrases 200 2000]

The voice has the list's pairs, and is filled up with its helper's takes at other speeds as further phrases.
"""

import argparse
import tempfile
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np

from ownvoice import Converter, Voice, build, read_audio
from ownvoice.dsp.files import encode_flac
from ownvoice.dsp.samples import RATE, resample
from ownvoice.enrolment.building import store_list
from ownvoice.enrolment.demo import DEMO_FOLDER, demo_trials
from ownvoice.models.encoders import download_models
from ownvoice.voice.folder import NewTake
from tests.benchmarks.speed import alone
from tests.benchmarks.unit import seconds, world_seconds


def fill(voice, count):
    helpers = list(voice.manifest.helper_takes().values())

    def further(number):
        lap, take = 1 + number // len(helpers), helpers[number % len(helpers)]
        samples = resample(voice.read_take(take), RATE * (1 + 0.002 * lap * (-1) ** lap))
        # A mark that is not pronounced makes it another text.
        return NewTake(take.text + "_" * lap, "helper", encode_flac(samples, RATE), ".flac")

    voice.add(map(further, range(count - sum(entry.phrase for entry in voice.manifest.entries))))


def time_build(path):
    import scipy.optimize  # noqa: F401  Start-up is left out.
    import sklearn.mixture  # noqa: F401

    return seconds(lambda: build(Voice.open(path)))


def time_conversions(path, files):
    """In W, for whole files and for saying the first choice; then the seconds left after the last live block."""
    converter = Converter(Voice.open(path))
    heard = [converter.convert(samples) for samples in files]

    def in_w(jobs):
        return median(sum(map(seconds, jobs)) / sum(map(world_seconds, files)) for _ in range(3))

    def left_at_the_end(samples):
        utterance = converter.start()
        for block in np.array_split(samples, 1 + len(samples) // 512):
            utterance.feed(block)
        return seconds(utterance.finish)

    return (
        in_w([partial(converter.convert, samples) for samples in files]),
        in_w([partial(converter.say, result.candidates[0], result) for result in heard if result.candidates]),
        median(map(left_at_the_end, files)),
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--list", type=Path, default=DEMO_FOLDER / "enrol.csv", help="default: the synthetic demo's")
    parser.add_argument("--audio", type=Path, nargs="+", default=list(demo_trials()), help="recordings to convert")
    parser.add_argument("--phrases", type=int, nargs="+", default=[200, 2000])
    arguments = parser.parse_args()
    download_models()
    files = [read_audio(path) for path in arguments.audio]
    for count in arguments.phrases:
        with tempfile.TemporaryDirectory() as folder:
            voice = store_list(Path(folder) / "voice", arguments.list)
            fill(voice, count)
            takes = voice.manifest.takes
            sample = [voice.read_take(take) for take in takes[:: 1 + len(takes) // 40]]
            length = sum(len(voice.read_take(take)) for take in takes)
            unit = sum(map(world_seconds, sample)) / sum(map(len, sample))
            taken, peak = alone(time_build, voice.path)
            print(f"\n{count} phrases, {length / RATE:.0f} s of takes; W is {unit * RATE:.3f} of real time")
            print(f"  build: {taken:.1f} s, {taken / (unit * length):.2f} W, {peak:.0f} MB", flush=True)
            (converting, saying, left), peak = alone(time_conversions, voice.path, files)
            print(f"  auto: {converting:.2f} W, {peak:.0f} MB; saying a choice: {saying:.2f} W")
            print(f"  left to do when live speech ends: {1000 * left:.0f} ms", flush=True)
            voice.delete()


if __name__ == "__main__":
    main()
