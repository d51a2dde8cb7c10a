"""The messages between the window and a device process: a kind, a length and that many bytes."""

import struct
from enum import IntEnum, StrEnum
from typing import Literal, NamedTuple

Direction = Literal["input", "output"]
SAMPLE_BYTES = 4  # float32
FORMAT = struct.Struct("<II")  # Rate, channels. A JSON `Route` follows.
SOUND = struct.Struct("<I")  # The number of a sound.
PLACE = struct.Struct("<Id")  # The number of a sound, and the seconds of it that have been heard.
_HEADER = struct.Struct("<BI")


class Kind(IntEnum):
    OPENED = 1
    FAULT = 2
    DEVICES = 3
    ALIVE = 4
    SAMPLES = 5
    BEGIN = 6  # Drop whatever is playing: the samples that follow are this sound.
    END = 7
    POSITION = 8
    PLAYED = 9
    OVERFLOW = 10  # Some of the input was lost.


class Fault(StrEnum):
    NO_LIBRARY = "no library"
    NO_DEVICE = "no device"
    REFUSED = "refused"
    UNPLUGGED = "unplugged"
    HUNG = "hung"
    MOVED = "moved"  # Another device has become the default. Opening again is all that it takes.


class Device(NamedTuple):
    direction: Direction
    name: str  # What is remembered, since numbers change whenever something is plugged in.
    title: str
    is_default: bool = False  # Not said where a sound server reports its changes itself.


class Route(NamedTuple):
    names: list[str]  # Of the real devices that a stream's sound reaches.
    default: str  # Of the system's default device, when the stream was opened.
    watched: bool = False  # Whether the stream will hear of it when that changes.


def pack(kind: Kind, payload: bytes = b"") -> bytes:
    return _HEADER.pack(kind, len(payload)) + payload


class Unpacker:
    """Finds whole messages in bytes that arrive in pieces of any size."""

    def __init__(self) -> None:
        self._pending = bytearray()

    def feed(self, data: bytes) -> list[tuple[Kind, bytes]]:
        self._pending += data
        messages = []
        while len(self._pending) >= _HEADER.size:
            kind, length = _HEADER.unpack_from(self._pending)
            end = _HEADER.size + length
            if len(self._pending) < end:
                break
            messages.append((Kind(kind), bytes(self._pending[_HEADER.size : end])))
            del self._pending[:end]
        return messages
