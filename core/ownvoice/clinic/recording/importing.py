"""Bringing in lists of texts, and recordings that were made elsewhere."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path

from ownvoice.clinic.recording.checks import check_recording
from ownvoice.dsp.files import read_audio
from ownvoice.dsp.samples import MAX_TAKE_SECONDS
from ownvoice.enrolment.building import add_rows, check_list
from ownvoice.errors import AudioError, ListError, VoiceError
from ownvoice.progress import Progress, ignore_progress, tracked
from ownvoice.text.identity import text_key
from ownvoice.text.language import Language
from ownvoice.text.wordlists import check_words, word_list
from ownvoice.voice.consent import require_consent
from ownvoice.voice.entries import check_text, list_entries
from ownvoice.voice.folder import NewTake, Voice
from ownvoice.voice.lists import Row, read_phrases, texts_from_names
from ownvoice.voice.manifest import ROLES, Entry, Manifest, Role
from ownvoice.voice.pronunciations import language_of

MAX_TEXTS = 2000  # The largest voice whose speed has been measured.


@dataclass(frozen=True)
class Imported:
    texts: int  # Those that are new to the voice.
    takes: int
    problems: tuple[str, ...] = ()  # One for each file that was left out.


def import_list(voice: Voice, path: Path | str, progress: Progress = ignore_progress) -> Imported:
    """Add all of a list, or none of it.

    It is a .txt file with a phrase on each line, or a table with the column `text` and any of `phrase`,
    `favourite`, `always_ask`, and both `speaker` and `helper`.
    """
    before, rows = voice.manifest, read_phrases(Path(path))
    if not 0 < len(rows) <= MAX_TEXTS:
        raise ListError(f"{path}: expected 1 to {MAX_TEXTS} texts, got {len(rows)}")
    entries = [_entry(row, language_of(voice)) for row in rows]
    if roles := [role for role in ROLES if any(row.path(role) for row in rows)]:
        require_consent(before, roles)
        add_rows(voice, check_list(path, progress), progress)
    list_entries(voice, entries)
    return _difference(before, voice.manifest)


def import_recordings(
    voice: Voice, files: Collection[Path], role: Role, progress: Progress = ignore_progress
) -> Imported:
    """Add one person's files, each named for its text, as in `good morning (2).m4a`. A bad one stops no other."""
    before, problems, texts = voice.manifest, [], {}
    require_consent(before, [role])
    words = set(map(text_key, word_list(before.language) + check_words(before.language)))
    names = texts_from_names(files, lambda text: bool(before.entry(text)) or text_key(text) in words)
    for path in tracked(sorted(files), "Checking recordings", progress):
        text = names[path]
        try:
            check_text(text, language_of(voice))
            if "silent" in check_recording(read_audio(path, longest=MAX_TAKE_SECONDS)):
                raise VoiceError("it holds no speech")
            texts[path] = text
        except VoiceError as error:
            problems.append(f"{path.name}: {error}")
        except AudioError as error:
            problems.append(str(error))
    voice.add(
        (NewTake(text, role, path.read_bytes(), path.suffix) for path, text in texts.items()),
        [Entry(text, phrase=text_key(text) not in words) for text in texts.values()],
    )
    return replace(_difference(before, voice.manifest), problems=tuple(problems))


def _entry(row: Row, language: Language) -> Entry:
    text = row.cells.get("text", "")
    try:
        check_text(text, language)
    except VoiceError as error:
        raise row.error(error) from error
    favourite = bool(row.flag("favourite") or row.flag("favorite"))
    return Entry(text, row.flag("phrase") is not False, row.flag("always_ask"), favourite)


def _difference(before: Manifest, after: Manifest) -> Imported:
    return Imported(len(after.entries) - len(before.entries), len(after.takes) - len(before.takes))
