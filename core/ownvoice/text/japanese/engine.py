"""Open JTalk, which takes a second to load."""

from functools import cache
from typing import Any

from ownvoice.text.native import native_path


@cache
def open_jtalk() -> Any:
    import pyopenjtalk

    for name in ("OPEN_JTALK_DICT_DIR", "DEFAULT_HTS_VOICE"):
        setattr(pyopenjtalk, name, native_path(getattr(pyopenjtalk, name).decode()).encode())
    return pyopenjtalk
