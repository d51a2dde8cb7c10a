"""Editing a voice's list of texts."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from ownvoice.errors import AlignmentError, VoiceError
from ownvoice.text.everyday import everyday_texts, is_weighty
from ownvoice.text.identity import same_phrase
from ownvoice.text.language import Language, load_language
from ownvoice.voice.folder import NewTake, Voice
from ownvoice.voice.manifest import Entry, Manifest
from ownvoice.voice.pronunciations import language_of

MAX_TEXT_LENGTH = 200  # Of a listed text: about what a slow speaker can say in one take.


def check_text(text: str, language: Language | str) -> None:
    """Refuse a text that could never be built, before anyone spends effort on recording it.

    Given a voice's own `language_of`, and not a language's code, its corrections count.
    """
    if len(text) > MAX_TEXT_LENGTH:
        raise VoiceError(f"expected a text of at most {MAX_TEXT_LENGTH} characters, got {len(text)}")
    try:
        (load_language(language) if isinstance(language, str) else language).read(text).require_readable()
    except AlignmentError as error:
        raise VoiceError(str(error)) from error


def everyday_phrases(language_code: str) -> list[Entry]:
    return list(map(Entry, everyday_texts(language_code)))


def always_ask(entry: Entry, language_code: str) -> bool:
    """The entry's own mark if it has one, or else the language's default."""
    return is_weighty(entry.text, language_code) if entry.always_ask is None else entry.always_ask


def add_phrase(voice: Voice, text: str) -> Entry:
    """A text that is already there as a plain word becomes a phrase, and keeps its takes."""
    check_text(text, language_of(voice))
    list_entries(voice, [Entry(text)])
    return _find(voice.manifest, text)


def list_entries(voice: Voice, listed: Sequence[Entry], takes: Iterable[NewTake] = ()) -> None:
    """Add texts and their takes. A text that is there already gains their marks, and loses none unless they say so."""

    def marked(manifest: Manifest) -> Manifest:
        entries = {entry.text: entry for entry in manifest.entries}
        for new in listed:
            old = entries[_find(manifest, new.text).text]
            entries[old.text] = replace(
                old,
                phrase=old.phrase or new.phrase,
                favourite=old.favourite or new.favourite,
                always_ask=old.always_ask if new.always_ask is None else new.always_ask,
            )
        return replace(manifest, entries=tuple(entries.values()))

    voice.add(takes, listed)
    voice.change(marked)


def edit_entry(voice: Voice, text: str, **fields: Any) -> Entry:
    voice.change(lambda manifest: _edited(manifest, text, **fields))
    return _find(voice.manifest, text)


def remove_entry(voice: Voice, text: str) -> None:
    """Delete a text with its takes and its picture."""
    text = entry.text if (entry := voice.manifest.entry(text)) else text
    if takes := [take for take in voice.manifest.takes if take.text == text]:
        voice.remove_takes(takes)
    voice.change(
        lambda manifest: replace(
            manifest,
            entries=tuple(entry for entry in manifest.entries if entry.text != text),
            skipped=tuple(prompt for prompt in manifest.skipped if not same_phrase(prompt.text, text)),
        )
    )
    voice.sweep()


def _edited(manifest: Manifest, text: str, **fields: Any) -> Manifest:
    old = _find(manifest, text)
    return replace(manifest, entries=tuple(replace(e, **fields) if e is old else e for e in manifest.entries))


def _find(manifest: Manifest, text: str) -> Entry:
    if not (entry := manifest.entry(text)):
        raise VoiceError(f"{text!r} is not on the voice's list")
    return entry
