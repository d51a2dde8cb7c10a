"""How often the take checks and the automatic stop are wrong, on lists of real takes that are taken to be good.

    python -m tests.benchmarks.take_checks LIST.csv... [--role helper] [--most TAKES]

Each take is checked as at the microphone: in the list's order, knowing only the pairs before it. Any advice on it is a
false alarm, except "clipped" for a waveform with flat tops. Then it is spoilt in each way that the checks look for.
The wrong word is another of the same person's takes with as many words.
"""

import argparse
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np

from ownvoice import Voice, read_audio
from ownvoice.clinic.recording.checks import TakeChecker, check_recording
from ownvoice.dsp.endpoints import find_endpoints
from ownvoice.dsp.samples import HOP, RATE
from ownvoice.dsp.spectra import band_power, mel_bands, stft
from ownvoice.enrolment.building import add_rows
from ownvoice.frontend.detector import SpeechDetector
from ownvoice.voice.lists import read_list
from ownvoice.voice.manifest import ROLES


def really_clipped(samples):
    """Whether the waveform has flat tops: ten runs of four samples near its peak that differ by under 1% of it."""
    runs = np.lib.stride_tricks.sliding_window_view(np.abs(samples) / np.abs(samples).max(), 4)
    return ((runs.min(axis=1) > 0.9) & (np.ptp(runs, axis=1) < 0.01)).sum() >= 10


def spoilt(samples, endpoints, bands, random):
    loudest = int(band_power(bands).argmax()) * HOP
    return {
        "clipped": np.clip(samples / np.abs(samples).max() * 4, -1, 1),
        "noisy": samples + random.normal(0, endpoints.level / 10**0.5, len(samples)).astype(np.float32),
        "cut off": samples[:loudest],
    }


def automatic_take(samples, endpoints):
    """The take in a long stretch of its own background, as the detector hears it."""
    levels = np.sqrt(np.mean(samples[: len(samples) // 1600 * 1600].reshape(-1, 1600) ** 2, axis=1))
    quiet = samples[levels.argmin() * 1600 :][:1600]
    room = np.tile(np.concatenate([quiet, quiet[::-1]]), 20)
    stream, detector = np.concatenate([room[:RATE], samples, room]), SpeechDetector(RATE)
    for end in range(1600, len(stream), 1600):
        detector.feed(stream[end - 1600 : end])
        if detector.ended:
            first, last = end - len(detector.samples) - RATE, end - RATE
            return "whole" if first <= endpoints.span.start * HOP and last >= endpoints.span.stop * HOP else "cut"
    return "unheard"


def measure(list_path, role, most, language, folder):
    voice, counts, random = Voice.create(folder, language=language), Counter(), np.random.default_rng(0)
    add_rows(voice, [row for row in read_list(list_path, ["text", *ROLES]) if all(map(row.path, ROLES))][:most])
    whole, checker = voice.manifest, TakeChecker(voice)
    ours = whole.usable_takes(role)
    for index, take in enumerate(ours):
        voice.manifest = replace(whole, takes=tuple(t for t in whole.takes if t not in ours[index:]))
        advice, samples = checker.check(take), read_audio(voice.take_path(take))
        true_alarm = {"clipped"} if really_clipped(samples) else set()
        counts.update(["takes", *advice], **{"any advice": bool(advice), "false alarm": bool(set(advice) - true_alarm)})
        others = [t for t in ours if t.text != take.text and len(t.text.split()) == len(take.text.split())]
        if others:
            wrong = replace(others[random.integers(len(others))], text=take.text)
            counts.update({"swapped": 1, "caught wrong word": "wrong word" in checker.check(wrong)})
        if (endpoints := find_endpoints(bands := mel_bands(stft(samples)))).level:
            counts[f"automatic {automatic_take(samples, endpoints)}"] += 1
            for fault, sound in spoilt(samples, endpoints, bands, random).items():
                counts[f"caught {fault}"] += fault in check_recording(sound)
    return counts


def show(name, counts):
    shares = {
        key: count / counts["swapped" if key == "caught wrong word" else "takes"] for key, count in counts.items()
    }
    figures = ", ".join(f"{key} {shares[key]:.1%}" for key in sorted(counts) if key not in ("takes", "swapped"))
    print(f"{name} ({counts['takes']} takes): {figures}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("lists", nargs="+", type=Path)
    parser.add_argument("--role", choices=ROLES, default="speaker")
    parser.add_argument("--most", type=int)
    parser.add_argument("--language", default="en")
    arguments = parser.parse_args()
    total = Counter()
    for path in arguments.lists:
        with tempfile.TemporaryDirectory() as folder:
            counts = measure(path, arguments.role, arguments.most, arguments.language, folder)
        show(path.parent.name, counts)
        total.update(counts)
    show("all", total)


if __name__ == "__main__":
    main()
