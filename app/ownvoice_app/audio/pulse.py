"""PulseAudio's and PipeWire's own devices. PortAudio sees them all as one, and is never told when one goes."""

import os
import re
import subprocess
from collections.abc import Callable
from threading import Thread

from ownvoice_app.audio.protocol import Device, Direction

_NOUNS = {"input": "source", "output": "sink"}
_ANSWER_SECONDS = 20


def _pactl(*words: str) -> str:
    environment = os.environ | {"LC_ALL": "C"}
    try:
        done = subprocess.run(["pactl", *words], capture_output=True, env=environment, timeout=_ANSWER_SECONDS)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return done.stdout.decode(errors="replace")


def default_name(direction: Direction) -> str | None:
    """None if there is no such sound server."""
    found = re.search(rf"^Default {_NOUNS[direction].title()}: (.*)$", _pactl("info"), re.MULTILINE)
    return found[1] if found else None


def devices(direction: Direction) -> list[Device]:
    """Monitors are left out, since they carry a loudspeaker's sound, and so is the stand-in for no loudspeaker."""
    listed = re.findall(r"^\tName: (.*)\n\tDescription: (.*)$", _pactl("list", _NOUNS[direction] + "s"), re.MULTILINE)
    return [Device(direction, *row) for row in listed if not row[0].endswith(".monitor") and row[0] != "auto_null"]


def has(direction: Direction, name: str) -> bool:
    return any(device.name == name for device in devices(direction))


def route_to(direction: Direction, name: str) -> None:
    """Applies to the streams that this process opens from now on."""
    os.environ[f"PULSE_{_NOUNS[direction].upper()}"] = name


def watch(direction: Direction, name: str, gone: Callable[[], None]) -> subprocess.Popen[bytes]:
    """Call `gone` if the device goes: the server would move the stream to another one without a word."""
    events = subprocess.Popen(
        ["pactl", "subscribe"], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, env=os.environ | {"LC_ALL": "C"}
    )

    def read_events() -> None:
        for line in events.stdout or ():
            if f"'remove' on {_NOUNS[direction]} #".encode() in line and not has(direction, name):
                gone()

    Thread(target=read_events, daemon=True).start()
    return events
