"""Kill the process at random points while it changes a voice, and check that nothing acknowledged is lost.

    python -m tests.benchmarks.kills [--kills 200] [--seed 0]

Each kill comes up to a millisecond after a randomly chosen file operation in the voice's folder, so that kills land
in and between writes, however busy the machine is. It needs `fork`, so Linux or macOS.
"""

import argparse
import csv
import multiprocessing
import os
import random
import shutil
import signal
import sys
import tempfile
from collections import Counter
from itertools import count, cycle
from pathlib import Path

import platformdirs

from ownvoice import Converter, Settings, Voice, build, read_audio
from ownvoice.clinic.recording.importing import import_list
from ownvoice.clinic.recording.session import RecordingSession
from ownvoice.dsp.samples import RATE
from ownvoice.enrolment.building import add_rows
from ownvoice.enrolment.demo import DEMO_FOLDER
from ownvoice.voice.archive import export_voice
from ownvoice.voice.consent import give_consent
from ownvoice.voice.library import Library
from ownvoice.voice.lists import read_list
from ownvoice.voice.manifest import ROLES

ROWS = read_list(DEMO_FOLDER / "enrol.csv", ["text"])
ENROLLED, LISTED = ROWS[:3], ROWS[3:5]
SPEECH = read_audio(ENROLLED[0].path("speaker"))
FILE_EVENTS = {"open", "os.rename", "os.remove", "os.mkdir", "os.rmdir"}
KILL = signal.SIGALRM  # With no handler the kernel ends the process at once, as SIGKILL does.


def open_voice(folder):
    return Voice.open(folder / "library" / "voice")


def record(folder, acknowledge):
    sitting = RecordingSession(open_voice(folder), "first words", ROLES)
    acknowledge(sitting.save(SPEECH, RATE).take)
    replaced = sitting.save(SPEECH / 2, RATE).take
    acknowledge(replaced, replaceable=True)
    sitting.redo()
    acknowledge(sitting.save(SPEECH / 3, RATE).take)
    sitting.save(SPEECH / 4, RATE)
    sitting.undo()


def import_a_list(folder, acknowledge):
    import_list(voice := open_voice(folder), folder / "list.csv")
    acknowledge(*voice.manifest.takes)


def import_a_voice(folder, acknowledge):
    Library(folder / "library").import_voice(folder / "voice.ownvoice")


def build_the_voice(folder, acknowledge):
    shutil.rmtree((voice := open_voice(folder)).derived)
    build(voice)


def learn(folder, acknowledge):
    converter = Converter(open_voice(folder))
    for gain in (0.5, 0.25):
        acknowledge(converter.learn(ENROLLED[0].cells["text"], converter.convert(SPEECH * gain)))


ACTIVITIES = {
    "recording": record,
    "importing a list": import_a_list,
    "importing a voice": import_a_voice,
    "building": build_the_voice,
    "learning": learn,
}


def prepare(folder):
    voice = Voice.create(folder / "library" / "voice")
    for role, scope in (("speaker", "recording"), ("speaker", "learning"), ("helper", "recording")):
        give_consent(voice, role, scope)
    add_rows(voice, ENROLLED)
    build(voice)
    export_voice(voice, folder / "voice.ownvoice")
    with (folder / "list.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("text", *ROLES), *((row.cells["text"], *map(row.path, ROLES)) for row in LISTED)])
    (folder / "acknowledged").write_text("".join(f"{take.id}\n" for take in voice.manifest.takes))


def act(activity, folder, fatal_operation, delay):
    operations = count(1)
    acknowledged = (folder / "acknowledged").open("a", buffering=1)

    def acknowledge(*takes, replaceable=False):
        acknowledged.writelines(f"{f'{take.role}: {take.text}' if replaceable else take.id}\n" for take in takes)

    def watch(event, details):
        if event in FILE_EVENTS and str(folder / "library") in str(details[0]) and next(operations) == fatal_operation:
            signal.setitimer(signal.ITIMER_REAL, delay)

    sys.addaudithook(watch)
    activity(folder, acknowledge)
    signal.setitimer(signal.ITIMER_REAL, 0)
    (folder / "operations").write_text(str(next(operations) - 1))


def verify(folder):
    listing, voice = Library(folder / "library").listing(), open_voice(folder)
    assert not listing.problems, listing.problems
    present = {name for take in voice.manifest.takes for name in (take.id, f"{take.role}: {take.text}")}
    assert set((folder / "acknowledged").read_text().splitlines()) <= present, "an acknowledged take is lost"
    assert len({bool(voice.manifest.entry(row.cells["text"])) for row in LISTED}) == 1, "half of a list was imported"
    for listed in listing.voices:
        assert len(listed.manifest.takes) >= 2 * len(ENROLLED)
        assert all(len(listed.read_take(take)) for take in listed.manifest.takes)
    assert Converter(voice, Settings(method="selective")).convert(SPEECH).has_speech
    voice.record("Afterwards", "speaker", SPEECH, RATE)


def in_a_process(work, *arguments):
    process = multiprocessing.get_context("fork").Process(target=work, args=arguments)
    process.start()
    process.join()
    return process.exitcode


def run(kills, seed, scratch):
    """How many kills each activity had, and a line for each that did harm."""
    original, folder, chance = scratch / "original", scratch / "trial", random.Random(seed)
    platformdirs.user_cache_path = lambda *_, **__: folder / "cache"
    prepare(original)

    def trial(activity, fatal_operation):
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(original, folder)
        status = in_a_process(act, activity, folder, fatal_operation, chance.uniform(1e-6, 1e-3))
        assert status in (0, -KILL), f"{activity.__name__} failed by itself"
        return status == -KILL

    operations, done, failures = {}, Counter(), []
    for _, (name, activity) in zip(range(kills), cycle(ACTIVITIES.items())):
        if name not in operations:
            trial(activity, None)
            operations[name] = int((folder / "operations").read_text())
        while not trial(activity, operation := chance.randint(1, operations[name])):
            pass  # It finished before the kill came.
        done[name] += 1
        if in_a_process(verify, folder):
            failures.append(f"{name}, killed at file operation {operation} of {operations[name]}")
    return done, failures


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    os.environ["OMP_NUM_THREADS"] = "1"  # OpenMP's threads do not survive a fork, and the child would wait for them.
    with tempfile.TemporaryDirectory() as scratch:
        done, failures = run(arguments.kills, arguments.seed, Path(scratch))
    print(*failures, ", ".join(f"{name} {kills}" for name, kills in done.items()), sep="\n")
    print(f"{done.total()} kills, {len(failures)} did harm")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
