"""PulseAudio's and PipeWire's own devices. PortAudio sees them all as one, and is never told when one goes."""

import os
import re
import subprocess
from collections.abc import Callable
from threading import Thread

from ownvoice_app.audio.protocol import Device, Direction, Fault

_NOUNS = {"input": "source", "output": "sink"}
_ANSWER_SECONDS = 20  # Longer than the watchdog waits, so that a hang is reported as one.
CABLE = "ownvoice_cable"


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


def make_cable(heard_on: str = "") -> bool:
    """A loudspeaker that other programs see as the microphone "Ownvoice", and that is heard on a real one too."""
    usual = default_name("output")
    if usual is not None and not has("output", CABLE):
        real = heard_on if has("output", heard_on) else usual
        title, monitor = "device.description=Ownvoice", f"{CABLE}.monitor"
        _pactl("load-module", "module-null-sink", f"sink_name={CABLE}", f"sink_properties={title}")
        source = f"master={monitor}", f"source_name={CABLE}_microphone", f"source_properties={title}"
        _pactl("load-module", "module-remap-source", *source)
        _pactl("load-module", "module-loopback", f"source={monitor}", f"sink={real}", "latency_msec=30")
    return has("output", CABLE)


def remove_cable() -> None:
    for line in reversed(_pactl("list", "short", "modules").splitlines()):
        if f"={CABLE}" in line:
            _pactl("unload-module", line.split()[0])


def heard_on(name: str) -> list[str]:
    """The output, and those that its sound is looped to."""
    looped = rf"module-loopback\tsource={re.escape(name)}\.monitor sink=(\S+)"
    return [name, *re.findall(looped, _pactl("list", "short", "modules"))]


def watch(
    direction: Direction, name: str, lost: Callable[[Fault], None], *, is_default: bool
) -> subprocess.Popen[bytes]:
    """Say if the device goes, or stops being the default: the server would move the stream without a word."""
    events = subprocess.Popen(
        ["pactl", "subscribe"], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, env=os.environ | {"LC_ALL": "C"}
    )

    def read_events() -> None:
        for line in events.stdout or ():
            if f"'remove' on {_NOUNS[direction]} #".encode() in line and not has(direction, name):
                lost(Fault.UNPLUGGED)
            elif is_default and b"'change' on server" in line and default_name(direction) != name:
                lost(Fault.MOVED if has(direction, name) else Fault.UNPLUGGED)

    Thread(target=read_events, daemon=True).start()
    return events
