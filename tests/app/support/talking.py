"""Talking through the window, and recognising a sound that has been through the sound card."""

import numpy as np

from ownvoice import read_audio
from ownvoice.dsp.samples import RATE, resample
from ownvoice.enrolment.demo import DEMO_FOLDER
from tests.app.support.user import SPACE, key_down, key_up, settle, wait_until
from tests.scripted import Scripted

_PIECE = RATE // 10


def demo_take(name):
    """The synthetic speaker saying one of the enrolled texts, such as "thank-you"."""
    return read_audio(DEMO_FOLDER / "speaker" / f"{name}.flac")


def wait_for(window, *titles):
    """Until the Talk page's banner shows one of these states."""
    wait_until(lambda: window.page.banner.title.text() in titles)


def speak(window, sound_card, samples):
    """Say something, and wait until all of it has come through the microphone."""
    microphone, after = window.session.audio.microphone, []
    mouth = sound_card.say(samples)
    wait_until(lambda: mouth.poll() is not None)
    hear = after.append
    microphone.level.connect(hear)
    wait_until(lambda: len(after) > 8)
    microphone.level.disconnect(hear)


def hold_and_speak(window, sound_card, samples, key=SPACE):
    wait_for(window, "Ready")
    key_down(window, key)
    wait_for(window, "Listening")
    speak(window, sound_card, samples)
    key_up(window, key)
    wait_until(lambda: window.page.banner.title.text() not in ("Listening", "Working"))


def offer(window, *answers, **script):
    """Choices appear, as if the recogniser had given these answers."""
    conversation = window.page.conversation
    conversation.converter, conversation.straight_through = (
        Scripted(window.session.converter, *answers, **script),
        False,
    )
    conversation.convert(lambda: demo_take("no"))
    wait_until(lambda: conversation.message)
    settle()


def wait_for_choices(window):
    """Until they have followed what was typed."""
    wait_until(lambda: not window.page.host.workers[0].busy)
    settle()


def as_heard(result):
    """At the sound card's rate."""
    return resample(result.samples, result.rate)


def share_found(sound, recording):
    """The share of the sound's loud tenths of a second that are in the recording. A busy machine may drop a few."""
    pieces = sound[: len(sound) // _PIECE * _PIECE].reshape(-1, _PIECE).astype(float)
    pieces = pieces[pieces.std(axis=1) > 0.2 * pieces.std(axis=1).max()]
    recording = np.pad(recording.astype(float), (0, _PIECE))
    # Resampling shifts a sound by a fraction of a sample, so the comparison is made at four times the rate.
    size = 2 ** int(np.ceil(np.log2(len(recording) + _PIECE)))
    products = np.fft.irfft(np.fft.rfft(recording, size) * np.fft.rfft(pieces, size).conj(), 4 * size) * 4
    energy = np.cumsum(np.concatenate([[0], recording**2]))
    lengths = np.sqrt(np.repeat(energy[_PIECE:] - energy[:-_PIECE], 4).clip(1e-6))
    likeness = products[:, : len(lengths)] / lengths / np.linalg.norm(pieces, axis=1, keepdims=True)
    return float(np.mean(likeness.max(axis=1) > 0.95))
