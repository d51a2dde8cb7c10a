import os
import subprocess
import sys

import numpy as np
import platformdirs
from PySide6.QtCore import Qt
from threadpoolctl import threadpool_info, threadpool_limits

from ownvoice_app.shell import jobs
from ownvoice_app.shell.application import start_application
from tests.app.support.access import audit
from tests.app.support.talking import as_heard, demo_take, hold_and_speak, share_found, speak, wait_for
from tests.app.support.user import click, key_down, key_up, press_switch, screenshot, shown_text, tap, wait_until
from tests.benchmarks.talking import converse, holdings


def test_speech_while_space_is_held_comes_out_of_the_loudspeaker_converted(open_window, sound_card, voice, trials):
    window = open_window(voice)
    page, said = window.page, trials["Pass the fish soup please"]
    assert (window.page_name, page.host.way) == ("talk", "words")
    wait_for(window, "Ready")
    screenshot(window, "talk-ready")
    wait_until(lambda: not jobs.any_running())
    stored = {path: path.stat().st_mtime_ns for path in voice.path.rglob("*")}
    loudspeaker = sound_card.record()

    key_down(window)
    wait_for(window, "Listening")
    speak(window, sound_card, said)
    screenshot(window, "talk-listening")
    assert not len(loudspeaker.sound)
    key_up(window)
    wait_for(window, "Speaking")
    spectrograms = page.spectrograms
    wait_until(lambda: spectrograms.images)
    screenshot(window, "talk-speaking")
    wait_for(window, "Ready")

    result = window.session.result
    assert share_found(said, result.original) > 0.7
    assert share_found(as_heard(result), loudspeaker.samples) > 0.7
    assert result.frames.from_helper.any()
    assert spectrograms.isVisible()
    assert spectrograms.images[0] != spectrograms.images[1]
    assert stored == {path: path.stat().st_mtime_ns for path in voice.path.rglob("*")}
    assert {path.suffix for path in platformdirs.user_config_path("ownvoice").iterdir()} == {".json"}
    audit(window, "talk")


def test_repeat_the_original_stop_and_taking_it_back(open_window, sound_card, demo):
    window = open_window(demo)
    output = window.session.audio.output
    hold_and_speak(window, sound_card, demo_take("no"))
    result, endings = window.session.result, []
    output.finished.connect(endings.append)
    tap(window, Qt.Key.Key_Escape)
    assert endings == [False]
    assert not output.playing

    for name, sound in (("Repeat", as_heard(result)), ("Play the original", result.original)):
        loudspeaker = sound_card.record()
        click(window, name)
        wait_for(window, "Ready")
        assert share_found(sound, loudspeaker.samples) > 0.6

    click(window, "Repeat")
    window.session.switches.main.rest(0)
    press_switch(window)
    wait_for(window, "Ready")
    assert window.session.result is result

    loudspeaker = sound_card.record()
    tap(window, Qt.Key.Key_Backspace)
    assert "That's not what I said" in shown_text(window)
    assert not window.page.repeat.isEnabled()
    wait_until(lambda: np.abs(loudspeaker.samples).max() > 0.1)


def test_the_demo_has_examples_that_need_no_microphone(open_window, demo):
    window = open_window(demo)
    click(window, "Try a synthetic example")
    wait_for(window, "Speaking")
    assert window.session.result.frames.from_helper.any()


def test_utterances_leave_nothing_behind(open_window, demo):
    window, sound = open_window(demo, acceptance_ms=0, grace_ms=0), demo_take("no")
    wait_for(window, "Ready")
    converse(window, sound, 2)
    before = holdings(window)
    converse(window, sound, 4)
    wait_until(lambda: all(count <= before[name] for name, count in holdings(window).items()), seconds=10)


def test_the_window_leaves_no_blas_threads_to_spin_on_busy_cores(qapp):
    with threadpool_limits(2):
        start_application()
        assert {pool["num_threads"] for pool in threadpool_info() if pool["user_api"] == "blas"} == {1}


def test_a_blas_that_is_loaded_later_has_one_thread_too():
    program = """
import ownvoice_app, scipy.linalg, threadpoolctl
print({pool["num_threads"] for pool in threadpoolctl.threadpool_info()})
"""
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "2"}
    assert subprocess.check_output([sys.executable, "-c", program], env=environment, text=True).strip() == "{1}"
