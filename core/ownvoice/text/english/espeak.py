"""eSpeak NG's dictionary and spelling rules, which are what the reference voice was trained on."""

import ctypes
import os
import threading
from functools import cache, lru_cache

from ownvoice.text.native import native_path
from ownvoice.text.spoken import ReadingError

_SYNCHRONOUS, _NEVER_EXIT, _UTF_8 = 2, 0x8000, 1
_IPA_WITH_UNDERSCORES = 2 | ord("_") << 8
_lock = threading.Lock()  # The library keeps its state in globals.

Phones = tuple[str, ...]


@lru_cache(maxsize=8192)
def transcribe(words: str) -> tuple[Phones, ...]:
    """IPA for each word, except that a few small ones are joined, as in "of the"."""
    remaining, clauses = ctypes.c_char_p(text := words.encode()), []
    with _lock:
        while text and remaining.value:
            clauses.append(_library().espeak_TextToPhonemes(ctypes.byref(remaining), _UTF_8, _IPA_WITH_UNDERSCORES))
    return tuple(tuple(filter(None, word.split("_"))) for word in b" ".join(clauses).decode().split())


@cache
def _library() -> ctypes.CDLL:
    import espeakng_loader

    library = ctypes.CDLL(espeakng_loader.get_library_path())
    library.espeak_TextToPhonemes.restype = ctypes.c_char_p
    folder = native_path(espeakng_loader.get_data_path())
    started = library.espeak_Initialize(_SYNCHRONOUS, 0, os.fsencode(folder), _NEVER_EXIT)
    if started <= 0 or library.espeak_SetVoiceByName(b"en"):
        raise ReadingError(f"cannot load eSpeak NG from {folder}: install it on a shorter path")
    return library
