"""Paths for libraries written in C."""

import ctypes
import sys


def native_path(path: str) -> str:
    """On Windows they open files in the legacy code page, so a path with accents is given by its short name."""
    if sys.platform == "win32" and not path.isascii():
        short = ctypes.create_unicode_buffer(32_768)
        if ctypes.windll.kernel32.GetShortPathNameW(path, short, len(short)):
            return short.value
    return path
