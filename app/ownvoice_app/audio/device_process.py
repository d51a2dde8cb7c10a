"""The process that holds one PortAudio stream, or lists the devices.

PortAudio can block for ever, and sees new devices only when it starts. Here neither touches the window, and the
callbacks never wait for the window's interpreter. The process ends when its standard input closes. It imports
no NumPy, so that it starts quickly.
"""

import json
import os
import sys
from contextlib import ExitStack
from itertools import product
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any

from ownvoice_app.audio import pulse
from ownvoice_app.audio.protocol import (
    FORMAT,
    PLACE,
    SAMPLE_BYTES,
    SOUND,
    Device,
    Direction,
    Fault,
    Kind,
    Route,
    Unpacker,
    pack,
)

_BLOCK_SECONDS = {"input": 0.02, "output": 0.005}  # Shorter starts a sound sooner, and wakes the process more often.
_LATENCY_SECONDS = {"input": 0.06, "output": 0.025}  # Longer survives a busy computer. Only the output's is felt.
# What PortAudio lists besides real devices. Each leads to the default one.
_ALIASES = (
    "default",
    "sysdefault",
    "pulse",
    "pipewire",
    "dmix",
    *(f"Microsoft Sound Mapper - {way}put" for way in ("In", "Out")),
)
_MME_NAME_LENGTH = 31
_OTHER_RATES = (48000, 44100, 16000)
_CALLBACKS_A_REPORT, _CALLBACKS_A_HEARTBEAT = 4, 48  # Every 20 ms for a cursor, and once a tick of the watchdog.

_outbox: SimpleQueue[bytes] = SimpleQueue()


def send(kind: Kind, payload: bytes = b"") -> None:
    _outbox.put(pack(kind, payload))


def report(fault: Fault) -> None:
    send(Kind.FAULT, fault.encode())


class Playback:
    """The sound in hand. Between sounds the stream plays silence, so it starts at once and loses no ending."""

    def __init__(self) -> None:
        self.bytes_a_second = 1
        self.latency = 0.0
        self._lock = Lock()
        self._sound = self._callbacks = self._given = 0
        self._waiting = bytearray()
        self._ended = False
        self._silence_since_end = 0

    def receive(self, kind: Kind, payload: bytes) -> None:
        with self._lock:
            if kind == Kind.BEGIN:
                (self._sound,) = SOUND.unpack(payload)
                self._waiting.clear()
                self._given = self._silence_since_end = 0
            self._ended = kind == Kind.END
            if kind == Kind.SAMPLES:
                self._waiting += payload

    def fill(self, block: Any, *_: object) -> None:
        with self._lock:
            part = self._waiting[: len(block)]
            del self._waiting[: len(block)]
            block[:] = part.ljust(len(block), b"\0")
            self._given += len(part)
            self._silence_since_end += (len(block) - len(part)) * self._ended
            self._callbacks += 1
            if self._sound and self._silence_since_end / self.bytes_a_second > self.latency:
                send(Kind.PLAYED, SOUND.pack(self._sound))
                self._sound = 0
            elif self._sound and self._callbacks % _CALLBACKS_A_REPORT == 0:
                heard = (self._given + self._silence_since_end) / self.bytes_a_second - self.latency
                send(Kind.POSITION, PLACE.pack(self._sound, max(0, heard)))
            elif self._callbacks % _CALLBACKS_A_HEARTBEAT == 0:
                send(Kind.ALIVE)


def portaudio_devices(direction: Direction) -> dict[str, Any]:
    """By name, from the system's usual interface alone: Windows lists every device under four."""
    import sounddevice

    listed = [found for found in sounddevice.query_devices() if found[f"max_{direction}_channels"]]
    usual = [found for found in listed if found["hostapi"] == sounddevice.default.hostapi]
    names = whole_names([found["name"] for found in usual], [found["name"] for found in listed])
    return dict(zip(names, usual, strict=True))


def whole_names(names: list[str], known: list[str]) -> list[str]:
    """Windows' usual interface cuts names short, and its others do not. Names that are still alike are numbered."""
    whole: list[str] = []
    for name in names:
        longer = {other for other in known if other.startswith(name) and len(other) > len(name) == _MME_NAME_LENGTH}
        name = longer.pop() if len(longer) == 1 else name
        whole.append(
            next(new for new in (name, *(f"{name} ({n})" for n in range(2, len(names) + 1))) if new not in whole)
        )
    return whole


def list_devices() -> None:
    directions: tuple[Direction, ...] = ("input", "output")
    devices: list[Device] = []
    for direction in directions:
        if pulse.default_name(direction) is None:
            usual = default_name(direction)
            devices += [Device(direction, name, name, name == usual) for name in portaudio_devices(direction)]
        else:
            devices += pulse.devices(direction)
    send(Kind.DEVICES, json.dumps(devices).encode())


def default_name(direction: Direction) -> str:
    import sounddevice

    usual = sounddevice.default.device[direction]
    listed = (name for name, found in portaudio_devices(direction).items() if found["index"] == usual)
    return pulse.default_name(direction) or next(listed, "")


def find_device(direction: Direction, name: str, cleanup: ExitStack) -> Any:
    """PortAudio's description of the device, or None. An empty name is the system's default."""
    import sounddevice

    if (usual := pulse.default_name(direction)) is not None:
        if name == pulse.CABLE:  # It does not outlast logging out.
            pulse.make_cable()
        if not pulse.has(direction, name or usual):
            return None
        if name:
            pulse.route_to(direction, name)
        cleanup.callback(pulse.watch(direction, name or usual, report, is_default=not name).kill)
        name = "pulse" if "pulse" in portaudio_devices(direction) else ""
    try:
        listed = portaudio_devices(direction)
        as_remembered = {found["name"]: found for found in listed.values()} | listed  # Perhaps by a name cut short.
        return as_remembered.get(name) if name else sounddevice.query_devices(kind=direction)
    except sounddevice.PortAudioError:
        return None


def open_stream(direction: Direction, device: Any, playback: Playback) -> Any:
    """A stream at the first rate and channel count that the device accepts, or None."""
    import sounddevice

    def forward(block: Any, frames: int, time: object, status: Any) -> None:
        if status.input_overflow:
            send(Kind.OVERFLOW)
        send(Kind.SAMPLES, bytes(block))

    kind = sounddevice.RawInputStream if direction == "input" else sounddevice.RawOutputStream
    for rate, channels in product((int(device["default_samplerate"]), *_OTHER_RATES), (1, 2)):
        try:
            return kind(
                samplerate=rate,
                blocksize=round(rate * _BLOCK_SECONDS[direction]),
                device=device["index"],
                channels=channels,
                dtype="float32",
                latency=max(_LATENCY_SECONDS[direction], device[f"default_low_{direction}_latency"]),
                callback=forward if direction == "input" else playback.fill,
                finished_callback=lambda: report(Fault.UNPLUGGED),
            )
        except sounddevice.PortAudioError:
            continue
    return None


def run_stream(direction: Direction, name: str, playback: Playback, cleanup: ExitStack) -> None:
    if not (device := find_device(direction, name, cleanup)):
        report(Fault.NO_DEVICE)
    elif not (stream := open_stream(direction, device, playback)):
        report(Fault.REFUSED)
    else:
        cleanup.callback(lambda: stream)  # Keeps it alive. Closing it could block; ending the process cannot.
        playback.bytes_a_second = int(stream.samplerate) * stream.channels * SAMPLE_BYTES
        playback.latency = stream.latency
        usual = default_name(direction)
        reached = pulse.heard_on(usual if name in ("", *_ALIASES) else name)
        route = json.dumps(Route(reached, usual, pulse.default_name(direction) is not None)).encode()
        send(Kind.OPENED, FORMAT.pack(int(stream.samplerate), stream.channels) + route)
        stream.start()


def serve(task: str, name: str, playback: Playback, cleanup: ExitStack) -> None:
    try:
        if task == "list":
            list_devices()
        else:
            run_stream("input" if task == "input" else "output", name, playback, cleanup)
    except OSError:
        report(Fault.NO_LIBRARY)
    except Exception:  # PortAudio's own error cannot be named here: importing its module may be what failed.
        report(Fault.REFUSED)


def main(task: str, name: str = "") -> None:
    # Sound libraries print to standard output, where their words would be taken for messages.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    playback, unpacker = Playback(), Unpacker()

    def write() -> None:
        while True:
            replies.write(_outbox.get())
            replies.flush()

    try:
        with ExitStack() as cleanup:
            Thread(target=write, daemon=True).start()
            Thread(target=serve, args=(task, name, playback, cleanup), daemon=True).start()
            while data := os.read(0, 1 << 16):
                for kind, payload in unpacker.feed(data):
                    playback.receive(kind, payload)
    finally:
        os._exit(0)  # A normal exit would wait for PortAudio.


if __name__ == "__main__":
    main(*sys.argv[1:])
