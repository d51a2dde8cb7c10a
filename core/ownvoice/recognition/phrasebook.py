"""What a voice can say, and how. Nothing here needs a pretrained model."""

import hashlib
import shutil
from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Ints, Mask, Record
from ownvoice.errors import AlignmentError
from ownvoice.progress import Progress
from ownvoice.speaker.analysis import Analysis, analyse_takes
from ownvoice.speaker.dictionary import Strings
from ownvoice.text.language import Language, load_language
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import Manifest

_VERSION = 6  # Raise it whenever the same takes would give another phrasebook or index.


@dataclass(frozen=True)
class Phrasebook:
    """A row for each text with a usable take by the helper."""

    fingerprint: str
    text: Strings
    helper_take: Strings
    sound: Ints  # The first row that is pronounced alike: "right" and "write" are one choice, not rivals.
    offered: Mask  # False for words recorded only for their phonemes, which serve as decoys. They come last.

    def row(self, text: str) -> int:
        return int(np.flatnonzero(self.text == text)[0])


def build_phrasebook(voice: Voice, progress: Progress) -> Phrasebook:
    manifest = voice.manifest
    language, recorded = load_language(manifest.language), manifest.helper_takes()
    analyses = analyse_takes(voice, list(recorded.values()), progress)
    usable = {text for text, take in recorded.items() if isinstance(analyses[take.id], Analysis)}
    entries = sorted((entry for entry in manifest.entries if entry.text in usable), key=lambda entry: not entry.phrase)
    first: dict[object, int] = {}
    book = Phrasebook(
        fingerprint=fingerprint(manifest),
        text=np.array([entry.text for entry in entries], dtype=str),
        helper_take=np.array([recorded[entry.text].id for entry in entries], dtype=str),
        sound=np.array([first.setdefault(_sound(entry.text, language), row) for row, entry in enumerate(entries)], int),
        offered=np.array([entry.phrase for entry in entries], dtype=bool),
    )
    return replace_kept(voice, "book", book.fingerprint, book)


def open_phrasebook(voice: Voice, progress: Progress) -> Phrasebook:
    """If the list or its takes have changed since the last build, it is made again in the cache."""
    kept = find_kept(voice, "book", fingerprint(voice.manifest), Phrasebook)
    return kept or build_phrasebook(voice.for_converting(), progress)


def fingerprint(manifest: Manifest) -> str:
    """Learnt takes are no part of it: they join an index that is already built."""
    sources = (
        [(entry.text, entry.phrase) for entry in manifest.entries if entry.phrase],
        [take.id for take in manifest.helper_takes().values()],
        [take.id for take in manifest.usable_takes("speaker") if take.purpose != "learnt"],
        sorted(manifest.corrections.labels.items()),
    )
    return hashlib.sha256(repr((_VERSION, sources)).encode()).hexdigest()[:20]


def find_kept(voice: Voice, name: str, stamp: str, kind: type[Record]) -> Record | None:
    return voice.kept(f"phrases/{name}/{stamp}", kind)


def replace_kept(voice: Voice, name: str, stamp: str, record: Record) -> Record:
    shutil.rmtree(voice.cache / "phrases" / name, ignore_errors=True)
    return voice.keep(f"phrases/{name}/{stamp}", record)


def _sound(text: str, language: Language) -> object:
    """Only English spells one sound in several ways; elsewhere the table may hide a real difference, such as length."""
    try:
        words = language.pronounce(text) if language.code == "en" else []
    except AlignmentError:
        return text
    return tuple(phoneme for word in words for phoneme in word[0]) or text
