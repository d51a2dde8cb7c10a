"""How long Inspect takes to redraw a 2 s and a 60 s recording, and whether playback breaks meanwhile.

python -m tests.benchmarks.redraw
"""

import os
import tempfile
import time
from itertools import cycle
from pathlib import Path

import numpy as np

from ownvoice import read_audio, write_wav
from ownvoice.dsp.samples import RATE
from ownvoice.enrolment.demo import demo_trials, demo_voice
from ownvoice_app.audio.link import wait_for_device_processes
from ownvoice_app.plots.look import LAYERS, Look
from ownvoice_app.shell import application
from tests.app.inspect.clinician import Clinician
from tests.app.support.sound_card import SoundCard
from tests.app.support.user import wait_until

# From the whole recording to a sixteenth of it and back. Every key changes the view.
KEYS = ("Ctrl+I", "PgDown", "PgUp") * 4 + ("Ctrl+O",) * 4
ROUNDS = 5
TONE_HZ = 440


def redraw_ms(clinician):
    """The GUI thread's processor time from each key to the repainted window."""
    clinician.press("Ctrl+A")
    times = [time.thread_time()]
    for key in KEYS * ROUNDS:
        clinician.press(key)
        times.append(time.thread_time())
    return 1000 * np.diff(times)


def breaks_while_redrawing(clinician, card):
    """Plays the open tone. Each sample of a steady tone follows from the two before, so any gap or jump shows."""
    loudspeaker, output, keys, redraws = card.record(), clinician.session.audio.output, cycle(KEYS), 0
    clinician.press("Ctrl+A", "Home", "Space")
    while output.playing:
        clinician.press(next(keys))
        redraws += 1
    heard = loudspeaker.sound[RATE // 4 : -RATE // 4]
    surprise = np.abs(heard[2:] - 2 * np.cos(2 * np.pi * TONE_HZ / RATE) * heard[1:-1] + heard[:-2])
    broken = np.flatnonzero(surprise > 0.02 * np.abs(heard).max())
    return len(np.unique(broken // (RATE // 100))), len(heard) / RATE, redraws


def measure(folder, card):
    application.start_application()
    window = application.open_window(demo_voice())
    window.session.preferences.change(language="en")
    window.session.go("inspect")
    window.activateWindow()
    clinician = Clinician(window)
    wait_until(window.isActiveWindow)

    def show(name, samples):
        write_wav(folder / name, samples)
        clinician.open_file(folder / name)

    speech = np.concatenate([read_audio(path) for path in demo_trials()])
    for name, layers in (("default layers", Look().layers), ("every layer", frozenset(LAYERS))):
        clinician.model.look.change(layers=layers)
        medians = []
        for length in (2, 60):
            show(f"{length}.wav", np.resize(speech, length * RATE))
            median, slow = np.percentile(redraw_ms(clinician), [50, 95])
            print(f"{name}, {length} s: median {median:.0f} ms, 95th percentile {slow:.0f} ms")
            medians.append(median)
        print(f"{name}: 60 s takes {medians[1] / medians[0]:.2f} times as long as 2 s")
    show("tone.wav", 0.2 * np.sin(2 * np.pi * TONE_HZ * np.arange(60 * RATE) / RATE))
    breaks, heard, redraws = breaks_while_redrawing(clinician, card)
    print(f"playback: {breaks} breaks in {heard:.1f} s, during {redraws} redraws")
    window.close()
    wait_for_device_processes()


def main():
    card = SoundCard()
    with tempfile.TemporaryDirectory() as folder:
        homes = {f"XDG_{kind}_HOME": f"{folder}/{kind}" for kind in ("DATA", "CACHE", "CONFIG")}
        os.environ.update(card.environment | homes | {"QT_QPA_PLATFORM": "offscreen"})
        try:
            measure(Path(folder), card)
        finally:
            card.close()


if __name__ == "__main__":
    main()
