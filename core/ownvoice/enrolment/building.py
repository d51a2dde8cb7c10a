"""Making a voice from recordings, and building it."""

import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ownvoice.dsp.files import read_audio
from ownvoice.dsp.samples import MAX_TAKE_SECONDS
from ownvoice.enrolment.verification import set_aside_wrong_takes, with_excluded
from ownvoice.errors import AudioError, ListError, VoiceError
from ownvoice.frontend.encoder import phonetic_encoder
from ownvoice.nmf.build import build_dictionary, is_built
from ownvoice.progress import Progress, ignore_progress, in_parallel, one_blas_thread, portion, tracked
from ownvoice.recognition import adaptation
from ownvoice.recognition.build import build_recognition, recognition_is_built
from ownvoice.speaker.analysis import Analysis, analyse_takes
from ownvoice.speaker.build import BuildReport, Problem
from ownvoice.speaker.verification import build_voiceprint
from ownvoice.synthesis.reference_dictionary import build_reference_dictionary
from ownvoice.synthesis.stand_ins import add_stand_ins
from ownvoice.text.coverage import phonemes_in
from ownvoice.text.identity import text_key
from ownvoice.voice.entries import list_entries
from ownvoice.voice.folder import NewTake, Voice
from ownvoice.voice.lists import Row, read_list
from ownvoice.voice.manifest import ROLES, Entry, Role


def enroll(
    voice_path: Path | str,
    list_path: Path | str,
    *,
    language: str | None = None,
    adapt: bool = True,
    progress: Progress = ignore_progress,
) -> BuildReport:
    """Create or extend a voice from a list with the columns text, speaker and helper, then build it."""
    return build(
        store_list(voice_path, list_path, language=language, progress=progress), adapt=adapt, progress=progress
    )


def store_list(
    voice_path: Path | str, list_path: Path | str, *, language: str | None = None, progress: Progress = ignore_progress
) -> Voice:
    """`enroll` without the build."""
    voice = Voice.open(voice_path) if Voice.exists(voice_path) else None
    if voice and language not in (None, voice.manifest.language):
        raise VoiceError(f"the voice's language is {voice.manifest.language}, not {language}")
    rows = check_list(list_path, progress)
    if not voice:
        language = language or "en"
        # A voice's language cannot be changed, so do not make one that could never be built.
        if not any(phonemes_in(row.cells["text"], language) for row in rows):
            raise ListError(f"no text of {list_path} can be read in the language {language!r}: choose another")
        voice = Voice.create(voice_path, language=language)
    add_rows(voice, rows, progress)
    return voice


def build(voice: Voice, *, adapt: bool = True, progress: Progress = ignore_progress) -> BuildReport:
    """Bring everything that is computed from the takes up to date. The voice can be used while it is adapted."""
    report = _build(voice, progress)
    if adapt:
        adaptation.adapt(voice, progress)
    return report


@one_blas_thread()
def _build(voice: Voice, progress: Progress) -> BuildReport:
    voice.sweep()
    # The portions are about the shares of the time that a first build takes.
    add_stand_ins(voice, portion(progress, 0, 0.02))
    set_aside = _set_aside_spoilt_retakes(voice, portion(progress, 0.02, 0.04))
    report = _derive(voice.frozen(), progress, 0.04, 0.6)
    # Last, since it is slow and seldom finds anything, and the voice can be used meanwhile.
    if wrong := set_aside_wrong_takes(voice, portion(progress, 0.6, 0.9)):
        add_stand_ins(voice, portion(progress, 0.9, 0.9))
        report = _derive(voice.frozen(), progress, 0.9, 1)
    progress("Built", 1000, 1000)
    # What was measured in a take outlasts its file, but speaking and adapting need the file itself.
    named = {problem.take for problem in report.problems}
    takes = (take for role in ROLES for take in voice.manifest.usable_takes(role) if take not in named)
    lost = [Problem(take, "its file is missing") for take in takes if not voice.take_path(take).is_file()]
    return replace(report, problems=(*set_aside, *wrong, *report.problems, *lost))


def _derive(voice: Voice, progress: Progress, start: float, stop: float) -> BuildReport:
    marks = [start + (stop - start) * share for share in (0, 0.45, 0.8, 1)]
    report = build_dictionary(voice, portion(progress, marks[0], marks[1]))[1]
    if encoder := phonetic_encoder():
        build_voiceprint(voice, encoder)
    build_recognition(voice, portion(progress, marks[1], marks[2]))
    build_reference_dictionary(voice, portion(progress, marks[2], marks[3]))
    return report


def is_up_to_date(voice: Voice) -> bool:
    """Whether a build would find no new pair, phrase or correction."""
    return is_built(voice) and recognition_is_built(voice)


def check_list(list_path: Path | str, progress: Progress = ignore_progress) -> list[Row]:
    """The rows of an enrolment list, once every text and recording in it has proved readable."""
    rows = read_list(list_path, ("text", *ROLES))
    if not rows:
        raise ListError(f"{list_path} has no rows below its header")

    def check(row: Row) -> None:
        _entry(row)
        try:
            for _, path in _recordings(row):
                read_audio(path, longest=MAX_TAKE_SECONDS)
        except AudioError as error:
            raise row.error(error) from error

    in_parallel(check, rows, "Checking recordings", progress)
    return rows


def add_rows(voice: Voice, rows: list[Row], progress: Progress = ignore_progress) -> None:
    """Add the texts and copy the recordings of rows from `check_list`."""
    takes = (
        NewTake(row.cells["text"], role, path.read_bytes(), path.suffix, synthetic=bool(row.flag("synthetic")))
        for row in tracked(rows, "Storing takes", progress)
        for role, path in _recordings(row)
    )
    list_entries(voice, list(map(_entry, rows)), takes)


def _set_aside_spoilt_retakes(voice: Voice, progress: Progress) -> list[Problem]:
    """The helper's newest take is the one in use, so an unusable one is excluded if it hides another."""
    counts = Counter(take.text for take in voice.manifest.usable_takes("helper") if not take.synthetic)
    retakes = [take for take in voice.manifest.helper_takes().values() if counts[take.text] > 1]
    # A file that cannot be opened may be back in a moment, as on a network drive.
    retakes = [take for take in retakes if os.access(voice.take_path(take), os.R_OK)]
    analyses = analyse_takes(voice, retakes, progress)
    spoilt = [Problem(take, str(found)) for take in retakes if not isinstance(found := analyses[take.id], Analysis)]
    if not spoilt:
        return []
    voice.change(lambda manifest: with_excluded(manifest, [problem.take for problem in spoilt], True))
    return spoilt + _set_aside_spoilt_retakes(voice, progress)


def _entry(row: Row) -> Entry:
    if not text_key(row.cells.get("text", "")):
        raise row.error("the text is empty")
    row.flag("synthetic")
    return Entry(row.cells["text"], phrase=row.flag("phrase") is not False)


def _recordings(row: Row) -> Iterator[tuple[Role, Path]]:
    return ((role, path) for role in ROLES if (path := row.path(role)))
