"""Bringing in lists, and recordings that were made elsewhere."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ownvoice import Voice
from ownvoice.clinic.recording.importing import Imported, import_list, import_recordings
from ownvoice.progress import Progress
from ownvoice.translation import tr
from ownvoice.voice.manifest import Role
from ownvoice_app.pages.enrol.screen import Screen
from ownvoice_app.widgets import Button, Card, JobProgress, Label, column, flow
from ownvoice_app.widgets.files import SOUND_FILES, choose_file, choose_files

if TYPE_CHECKING:
    from ownvoice_app.pages.enrol.page import EnrolPage

_NAMED_PROBLEMS = 20  # About a screenful.


class ImportScreen(Screen):
    def __init__(self, page: "EnrolPage", voice: Voice) -> None:
        super().__init__(page, voice)
        self._progress, self._problems = JobProgress(), Label(kind="warning")
        lists = tr(
            "A text file with one phrase on each line, or a spreadsheet saved as CSV with a column called “text”."
            " The columns “speaker” and “helper” may name recordings."
        )
        recordings = tr("Sound files that are named for what is said in them, such as “good morning.m4a”.")
        self.setLayout(
            column(
                self.heading(tr("Import")),
                self._progress,
                Card(
                    Label(tr("A list"), "heading"),
                    Label(lists),
                    flow(Button(tr("Choose a list"), self._choose_list, icon="list")),
                ),
                Card(
                    Label(tr("Recordings"), "heading"),
                    Label(recordings),
                    flow(
                        Button(tr("The speaker's recordings"), partial(self._choose_takes, "speaker"), icon="folder"),
                        Button(tr("The helper's recordings"), partial(self._choose_takes, "helper"), icon="folder"),
                    ),
                ),
                self._problems,
                1,
            )
        )

    def _choose_list(self) -> None:
        def chosen(path: Path) -> None:
            self._import(partial(import_list, self.voice, path))

        choose_file(self, tr("Choose a list"), "*.csv *.tsv *.txt", chosen)

    def _choose_takes(self, role: Role) -> None:
        def chosen(files: list[Path]) -> None:
            self._import(partial(import_recordings, self.voice, files, role))

        if self.voice.manifest.has_consent(role):
            choose_files(self, tr("Recordings"), SOUND_FILES, chosen)
        else:
            self.session.complain(tr("This person has not agreed yet. Record their consent first."))

    def _import(self, work: Callable[[Progress], Imported]) -> None:
        self._problems.clear()
        job = self.session.run(work)
        job.succeeded.connect(self._imported)
        job.ended.connect(self.session.voice_edited)
        self._progress.track(job, tr("Import"))

    def _imported(self, imported: Imported) -> None:
        news = tr("New texts: {texts}. New takes: {takes}.").format(texts=imported.texts, takes=imported.takes)
        if imported.problems:
            self.session.complain(f"{news} {tr('Files left out: {count}.').format(count=len(imported.problems))}")
            self._problems.setText("\n".join(imported.problems[:_NAMED_PROBLEMS]))
        else:
            self.session.tell(news, good=True)
