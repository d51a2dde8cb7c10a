"""Each fault of the sound devices gives a plain message and a way on, and the window keeps answering."""

import subprocess
import sys

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from ownvoice.talk.live import LiveConversion
from ownvoice_app.audio import link, microphone, pulse
from ownvoice_app.audio.device_process import whole_names
from ownvoice_app.audio.protocol import Route
from ownvoice_app.audio.tones import alarm
from tests.app.support.talking import demo_take, hold_and_speak, speak, wait_for
from tests.app.support.user import click, key_down, key_up, message, press_switch, screenshot, shown_text, wait_until


def test_unplugging_mid_take_keeps_what_was_heard_and_asks(open_window, sound_card, demo):
    window = open_window(demo)
    wait_for(window, "Ready")
    key_down(window)
    wait_for(window, "Listening")
    speak(window, sound_card, demo_take("no"))
    with sound_card.unplugged():
        wait_for(window, "Not sure")
        assert "microphone was disconnected" in message(window)
        assert "part of the way through" in shown_text(window)
        key_up(window)
        assert not window.session.audio.output.playing
        click(window, "Say it as I said it")
        wait_for(window, "Speaking")
        assert window.message_bar.action.accessibleName() == "Sound check"


def test_silence_and_a_failed_conversion_are_explained(open_window, sound_card, demo, monkeypatch):
    monkeypatch.setattr(microphone, "_SILENT_SECONDS", 0.1)
    window = open_window(demo)
    wait_for(window, "Ready")
    wait_until(lambda: window.session.audio.microphone.silent)
    wait_until(lambda: len(window.session.audio.microphone.recent(1)) > 0.6 * window.session.audio.microphone.rate)
    hold_and_speak(window, sound_card, np.zeros(8000))
    wait_until(lambda: "gives only silence" in shown_text(window))

    monkeypatch.setattr(LiveConversion, "finish", lambda _: 1 / 0)
    press_switch(window)
    wait_until(lambda: "Please try again" in message(window))
    wait_for(window, "Ready")


def test_a_hung_server_is_reported_and_outlived(open_window, sound_card, demo, monkeypatch):
    window = open_window(demo)
    audio = window.session.audio
    wait_until(lambda: audio.microphone.is_open and audio.output.is_open)
    with sound_card.hung(), monkeypatch.context() as patch:
        patch.setattr(link, "TICKS_TO_HANG", 2)
        click(window, "Yes")
        wait_until(lambda: "is not answering" in message(window))
        wait_for(window, "No loudspeaker")
        window.session.go("settings")
        window.session.go("talk")
        assert "loudspeaker is not answering" in message(window)
    wait_for(window, "Ready")
    wait_until(lambda: not message(window))


@pytest.mark.parametrize(
    ("devices", "complaint"),
    [
        ('pcm.default {{ type pulse server "{}" }}', ""),
        ("pcm.default {{ type pulse }}", "was not found"),
        ("", "would not open"),
    ],
    ids=["one device", "no device", "PortAudio crashes"],
)
def test_portaudio_with_no_sound_server(open_window, sound_card, monkeypatch, devices, complaint):
    monkeypatch.setenv("PULSE_SERVER", f"unix:{sound_card.folder}/absent")
    with sound_card.alsa(devices.format(sound_card.environment["PULSE_SERVER"])):
        window = open_window(page="talk")
        streams = window.session.audio.microphone, window.session.audio.output
        wait_until(lambda: all(stream.fault if complaint else stream.is_open for stream in streams))
        assert complaint in message(window)


def test_a_refused_rate_gives_way_to_another(sound_card):
    program = """
from ownvoice_app.audio.device_process import Playback, open_stream, portaudio_devices
device = portaudio_devices("output")["default"] | {"default_samplerate": 9_000_000}
print(open_stream("output", device, Playback()).samplerate)
"""
    assert float(subprocess.check_output([sys.executable, "-c", program])) == 48000


def test_the_call_for_help_needs_no_voice_or_microphone_and_is_heard_in_the_room(open_window, sound_card):
    with sound_card.unplugged():
        window = open_window(page="talk", output="earphone")  # As with a cable into a call.
        assert "No voice is open" in shown_text(window)
        room, call = sound_card.record(), sound_card.record("earphone")
        QTest.keyClick(window.windowHandle(), Qt.Key.Key_F1)
        assert window.session.switches.main.resting  # The same unsteady hand must not stop it.
        assert "I need help" in shown_text(window)
        for recording in (room, call):
            wait_until(lambda heard=recording: len(heard.sound) > 0.9 * len(alarm()))
            assert np.abs(recording.sound).max() > 0.5
        wait_until(lambda: not window.session.audio.output.playing)
        assert window.page.banner.title.text() == "Calling for help"
        window.session.go("settings")
        wait_until(lambda: window.session.audio.output.playing)
        window.session.go("voices")
        assert window.session.audio.output.playing
        assert "I need help" in shown_text(window)
        screenshot(window, "calling-on-another-page")
        press_switch(window)
        assert "I need help" not in shown_text(window)


def test_an_earphone_that_is_the_loudspeaker_is_not_private(open_window, demo):
    audio = open_window(demo, private_output="loudspeaker").session.audio
    wait_until(lambda: audio.output.is_open)
    assert not audio.has_private


def test_the_default_loudspeaker_is_followed_and_an_earphone_that_becomes_it_is_not_private(open_window, sound_card):
    audio = open_window(page="talk", private_output="earphone").session.audio
    wait_until(lambda: audio.output.is_open and audio.private.is_open)
    assert audio.has_private
    with sound_card.default_output("earphone"):
        wait_until(lambda: audio.output.route.names == ["earphone"])
        assert not audio.has_private
        assert not audio.problem


def test_the_default_is_followed_with_no_sound_server_too(open_window, sound_card, monkeypatch):
    monkeypatch.setenv("PULSE_SERVER", f"unix:{sound_card.folder}/absent")
    device = f'{{ type pulse server "{sound_card.environment["PULSE_SERVER"]}" }}'
    with sound_card.alsa(f"pcm.default {device}"):
        audio = open_window(page="talk").session.audio
        wait_until(lambda: audio.output.is_open)
        audio.output.route = Route(["built-in"], "built-in")  # As if it had been opened before a headset came.
        audio.list_devices()  # As it does by itself every few seconds.
        wait_until(lambda: audio.output.route.names == ["default"])


def test_names_that_windows_cuts_short_are_made_whole_or_told_apart():
    whole = [
        "Microphone (Conference Speakerphone)",
        "Headset (Bluetooth Hands-Free AG 1)",
        "Headset (Bluetooth Hands-Free AG 2)",
    ]
    cut = [name[:31] for name in whole]
    assert whole_names(cut, cut + whole) == [whole[0], cut[1], f"{cut[1]} (2)"]


def test_one_button_makes_a_cable_for_calls_and_the_speaker_still_hears_it(open_window, sound_card):
    window = open_window(page="sound", private_output="loudspeaker")
    audio = window.session.audio
    try:
        click(window, "Make a cable for calls")
        wait_until(lambda: pulse.CABLE in audio.output.route.names)
        assert "Ownvoice" in [device.title for device in pulse.devices("input")]
        assert not audio.has_private
        room, call = sound_card.record(), sound_card.record(pulse.CABLE)
        click(window, "Test the loudspeaker")
        wait_until(lambda: len(room.sound) > 4000 and len(call.sound) > 4000)
        click(window, "Remove the cable")
        wait_until(lambda: not pulse.has("output", pulse.CABLE))
    finally:
        pulse.remove_cable()
