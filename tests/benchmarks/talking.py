"""How quickly the real window answers on the virtual sound card, and whether it stays so.

python -m tests.benchmarks.talking latency|stalls|startup|endurance [--voice VOICE] [--count N]
"""

import argparse
import gc
import os
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from itertools import islice, permutations
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtTest import QTest

from ownvoice import Result, Voice, read_audio
from ownvoice.dsp.samples import RATE, resample
from ownvoice.enrolment.demo import demo_trials, demo_voice
from ownvoice.text.wordlists import word_list
from ownvoice.voice.entries import list_entries
from ownvoice.voice.manifest import Entry
from ownvoice_app.audio.link import wait_for_device_processes
from ownvoice_app.shell import application, jobs
from ownvoice_app.shell.page import PAGES
from ownvoice_app.shell.preferences import Preferences
from ownvoice_app.shell.remembered import Remembered
from ownvoice_app.shell.worker import Worker
from tests.app.support.sound_card import SoundCard
from tests.app.support.talking import speak, wait_for
from tests.app.support.user import click, key_down, key_up, settle, tap, wait_until
from tests.benchmarks.unit import world_seconds

LOADING_SECONDS = 900
_UNTIL_PAINTED = """
import os
from PySide6.QtCore import QTimer
QTimer.singleShot(0, lambda: (window.repaint(), print(flush=True), os._exit(0)))
application.exec()
"""
_EMPTY_WINDOW = """
from PySide6.QtWidgets import QApplication, QMainWindow
from matplotlib.backends.backend_qtagg import FigureCanvasQTAgg
from matplotlib.figure import Figure
application, window = QApplication([]), QMainWindow()
window.setCentralWidget(FigureCanvasQTAgg(Figure()))
window.show()
"""
_OUR_WINDOW = """
import sys
import ownvoice_app.cli.open
from ownvoice import Voice
from ownvoice_app.shell.application import open_window, start_application
application = start_application()
window = open_window(Voice.open(sys.argv[1]))
"""


class Watch(QObject):
    """The longest gap between turns of the event loop, and when the first choice was last drawn anew."""

    def __init__(self, window):
        super().__init__(window)
        self.stall, self.painted, self._last = 0.0, None, None
        self.work, self._worked = (
            0.0,
            time.thread_time(),
        )  # The same in processor time, which other programs leave alone.
        timer = QTimer(self, interval=5, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(self._tick)
        timer.start()
        window.page.choices.say_buttons[0].installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.painted = self.painted or time.perf_counter()
        return False

    def _tick(self):
        now = time.perf_counter()
        self.stall, self._last = max(self.stall, now - (self._last or now)), now
        self.work, self._worked = max(self.work, time.thread_time() - self._worked), time.thread_time()


def speech(seconds):
    """The demo speaker's unenrolled sentences, in a row."""
    return np.resize(np.concatenate([read_audio(path) for path in demo_trials()]), round(seconds * RATE))


def until_heard(loudspeaker):
    """A future for the time at which the next sound reaches the loudspeaker. It is watched from another thread."""
    start = len(loudspeaker.samples)

    def watch():
        while not np.abs(loudspeaker.since(start)).max(initial=0) > 1e-4:
            time.sleep(0.002)
        return time.perf_counter()

    return ThreadPoolExecutor(1).submit(watch)


def let_go(window):
    """Returns the time at which the utterance ends: the release plus the grace."""
    key_up(window)
    return time.perf_counter() + window.session.preferences.value.grace_ms / 1000


def report(name, values, limit):
    median, high = np.percentile(values, [50, 95]) * 1000
    print(f"{name:14} median {median:4.0f} ms (target {limit * 1000:.0f}), 95% {high:4.0f} ms ({limit * 2000:.0f})")


def latency(window, card, count):
    watch, switch = Watch(window), window.session.switches.main
    wait_until(lambda: not window.session.loading and not jobs.any_running(), LOADING_SECONDS)
    print(f"Longest stall while the voice loads: {watch.stall * 1000:.0f} ms")
    sounds = [speech(seconds) for seconds in np.linspace(1, 10, count)]
    unit = min(world_seconds(sounds[-1]) for _ in range(3)) / 10
    times = {"first sound": [], "choices": [], "picked choice": []}
    watch = Watch(window)
    for way in ("words", "phrases") if window.session.converter.has_models else ("words",):
        window.session.preferences.change(way=way)
        for sound in sounds:
            wait_for(window, "Ready")
            loudspeaker = card.record()
            key_down(window)
            wait_for(window, "Listening")
            speak(window, card, sound)
            heard, watch.painted = until_heard(loudspeaker), None
            started = let_go(window)
            if way == "phrases":
                wait_until(lambda: watch.painted and not switch.resting)
                times["choices"].append(watch.painted - started)
                wait_until(lambda: not window.page.host.workers[1].busy)  # The choices are rendered as they are read.
                started = time.perf_counter()
                tap(window, Qt.Key.Key_1)
            wait_until(heard.done)
            times["first sound" if way == "words" else "picked choice"].append(heard.result() - started)
            key_up(window)
            tap(window, Qt.Key.Key_Escape)
            card.hush()
            wait_until(lambda: not switch.held and len(window.session.audio.microphone.recent(0.2)))
    print(f"W is {unit:.3f} of real time")
    for (name, values), seconds in zip(times.items(), (4, 8, 2), strict=True):
        if values:
            report(name, values, seconds * unit)
    print(f"Longest stall while talking: {watch.stall * 1000:.0f} ms (target 100)")
    for name in PAGES:
        watch.stall = 0
        window.session.go(name)
        settle()
        wait_until(lambda: not jobs.any_running())
        settle()  # What a job's result draws belongs to this page.
        time.sleep(0.005)
        settle()
        print(f"Longest stall on first opening {name}: {watch.stall * 1000:.0f} ms")


def stalls(window, card, count):
    """With `count` more phrases, on a copy of the voice."""
    session, page = window.session, window.page
    wait_until(lambda: not session.loading and not jobs.any_running(), LOADING_SECONDS)
    watch = Watch(window)
    texts = [" ".join(words) for words in islice(permutations(word_list("en"), 3), 0, 50 * count, 50)]
    actions = {
        "adding the phrases": lambda: session.edit_phrases(lambda voice: list_entries(voice, [*map(Entry, texts)])),
        "opening their topic": lambda: click(window, "My own"),
        "turning a page": lambda: click(window, "More phrases"),
        "saying a phrase": lambda: click(window, page.board.tiles[0][0]),
        "opening the search": lambda: click(window, "Search"),
        "searching": lambda: click(window, "a"),
        "cancelling": page.conversation.cancel,
        "opening the keyboard": lambda: click(window, "Keyboard"),
        "typing": lambda: click(window, "w"),
        "offering choices": lambda: (page.conversation.cancel(), page.conversation.convert(partial(speech, 2))),
        "opening the editor": lambda: session.go("phrases"),
    }
    session.preferences.change(way="phrases")
    for name, act in actions.items():
        watch.stall = watch.work = 0
        act()
        wait_until(lambda: not any(w.busy for w in window.findChildren(Worker)) and not jobs.any_running(), 900)
        QTest.qWait(50)
        print(f"{name:22} {watch.stall * 1000:5.0f} ms, {watch.work * 1000:4.0f} ms of processor (target 100)")


def converse(window, sound, count):
    """The seconds from the end of each utterance to its playing. Speech goes in faster than real time."""
    session, times = window.session, []
    microphone, switch = session.audio.microphone, session.switches.main
    blocks = np.array_split(resample(sound, RATE, microphone.rate), max(1, len(sound) * 50 // RATE))
    for number in range(count):
        session.preferences.change(way=("words", "phrases")[number % 2])
        key_down(window)
        wait_for(window, "Listening")
        for block in blocks:
            microphone.block.emit(block)
        started = let_go(window)
        wait_for(window, "Choose", "Not sure", "Speaking")
        if not session.audio.output.playing:
            tap(window, Qt.Key.Key_4)
            wait_for(window, "Speaking")
        times.append(time.perf_counter() - started)
        tap(window, Qt.Key.Key_Escape)
        wait_until(lambda: not switch.held)
    return times


def holdings(window):
    """What would pile up if an utterance left anything behind."""
    gc.collect()
    results = sum(type(thing) is Result for thing in gc.get_objects())
    return {"results": results, "Qt objects": len(window.findChildren(QObject))}


def endurance(window, card, count):
    wait_until(lambda: not window.session.loading, LOADING_SECONDS)
    wait_for(window, "Ready")
    window.session.preferences.change(acceptance_ms=0, grace_ms=0)
    sound, part = speech(1), count // 10
    for done in range(part, count + 1, part):
        median = np.median(converse(window, sound, part))
        megabytes = int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6
        print(f"{done:5} utterances: {median * 1000:4.0f} ms, {megabytes:.0f} MB, {holdings(window)}", flush=True)


def startup(voice, count):
    def seconds(program):
        started = time.perf_counter()
        with subprocess.Popen(
            [sys.executable, "-c", program + _UNTIL_PAINTED, voice.path], stdout=subprocess.PIPE
        ) as process:
            assert process.stdout.readline(), "the window did not open"
            return time.perf_counter() - started

    empty, ours = np.median([(seconds(_EMPTY_WINDOW), seconds(_OUR_WINDOW)) for _ in range(count)], axis=0)
    print(f"Empty window {empty:.2f} s, Ownvoice {ours:.2f} s: {ours / empty:.2f} times (target 3)")


@contextmanager
def virtual_computer():
    """No screen, a virtual sound card and the default settings. The user's own speech models are used."""
    with closing(SoundCard()) as card, tempfile.TemporaryDirectory() as settings:
        os.environ |= card.environment | {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": settings, "LANGUAGE": "en"}
        os.environ["WAKEPY_FAKE_SUCCESS"] = "1"
        Remembered("preferences", Preferences).change(adapt=False)
        yield card


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=("latency", "stalls", "startup", "endurance"))
    parser.add_argument("--voice", type=Path, help="default: the demo voice")
    parser.add_argument("--count", type=int, help="default: 20 utterances, 2,000 phrases, 5 starts or 1,000 utterances")
    arguments = parser.parse_args()
    voice = Voice.open(arguments.voice) if arguments.voice else demo_voice()
    with virtual_computer() as card:
        if arguments.measure == "startup":
            startup(voice, arguments.count or 5)
            return
        if arguments.measure == "stalls":
            voice = Voice.open(shutil.copytree(voice.path, card.folder / "voice"))
        application.start_application()
        with closing(application.open_window(voice)) as window:
            window.activateWindow()
            measures = {"latency": (latency, 20), "stalls": (stalls, 2000), "endurance": (endurance, 1000)}
            measure, count = measures[arguments.measure]
            measure(window, card, arguments.count or count)
        wait_for_device_processes()


if __name__ == "__main__":
    main()
