"""How this person works the window, and what belongs to the computer whichever voice is open."""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta
from PySide6.QtCore import Qt

MOST_ACCEPTANCE_MS, MOST_GRACE_MS = 2000, 3000
LEAST_SCAN_MS, MOST_SCAN_MS = 300, 10000
LEAST_GRID, MOST_COLUMNS, MOST_ROWS = 2, 6, 5
MOST_VOLUME_DB = 15  # Beyond this the limiter takes back what is added.

_Delay = Annotated[int, Meta(ge=0, le=5000)]


@dataclass(frozen=True)
class Binding:
    """A key or a mouse button. Switch boxes act as one or the other."""

    device: Literal["key", "mouse"]
    code: Annotated[int, Meta(ge=0, lt=2**31)]


SPACE, ENTER = Binding("key", Qt.Key.Key_Space.value), Binding("key", Qt.Key.Key_Return.value)


@dataclass(frozen=True)
class Access:
    """These are kept in the open voice too, and travel with it."""

    theme: Literal["system", "light", "dark"] = "system"
    text_percent: Annotated[int, Meta(ge=100, le=200)] = 100
    spectrograms: bool = True
    speaker_only: bool = False  # Hide the clinician's pages.
    columns: Annotated[int, Meta(ge=LEAST_GRID, le=MOST_COLUMNS)] = 4  # Of the board.
    rows: Annotated[int, Meta(ge=LEAST_GRID, le=MOST_ROWS)] = 3
    volume_db: Annotated[int, Meta(ge=-MOST_VOLUME_DB, le=MOST_VOLUME_DB)] = 0

    switch: Binding = SPACE
    step_switch: Binding = ENTER  # Moves the ring in two-switch scanning.
    acceptance_ms: Annotated[int, Meta(ge=0, le=MOST_ACCEPTANCE_MS)] = 50
    grace_ms: Annotated[int, Meta(ge=0, le=MOST_GRACE_MS)] = 250
    long_press_ms: Annotated[int, Meta(ge=200, le=3000)] = 500  # On a marked choice, a longer press is another try.
    scanning: Literal["off", "one", "two"] = "off"
    scan_ms: Annotated[int, Meta(ge=LEAST_SCAN_MS, le=MOST_SCAN_MS)] = 1500

    click_ms: _Delay = 0  # A pointer's acceptance time. A tap on a touchpad lasts no time at all.
    repeat_ms: _Delay = 300  # Longer than a bounce, and shorter than moving on to another button.
    dwell_ms: _Delay = 0  # 0 is no dwell.

    start_mode: Literal["hold", "toggle", "voice"] = "hold"
    pause_ms: Annotated[int, Meta(ge=300, le=10000)] = 1500  # The silence that ends voice-activated speech.
    way: Literal["", "words", "phrases"] = ""  # Empty is whichever serves the speaker better.


@dataclass(frozen=True)
class Preferences(Access):
    language: str = ""  # Empty follows the system.
    microphone: str = ""  # Empty is the system's default.
    output: str = ""
    private_output: str = ""  # Empty is none.
    sound_checked: bool = False
    adapt: bool = True  # Whether the recogniser is adapted in the background when that is due.
    last_voice: str = ""
