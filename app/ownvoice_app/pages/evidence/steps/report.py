"""Saving the report."""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from ownvoice import Voice
from ownvoice.progress import Progress
from ownvoice.translation import tr
from ownvoice_app.pages.evidence.steps.step import Step
from ownvoice_app.widgets import Button, Card, CheckBox, Label, flow

if TYPE_CHECKING:
    from ownvoice_app.pages.evidence.page import EvidencePage


class ReportStep(Step):
    def __init__(self, page: "EvidencePage", voice: Voice) -> None:
        super().__init__(page, voice)
        self.anonymous = CheckBox(tr("Leave out the person's name"))
        self.compare = CheckBox(tr("Compare the methods (slow)"), checked=True)
        contents = tr(
            "A PDF of the coverage, the listening results, the articulation profile, the comparison of methods, "
            "phrase accuracy, example spectrograms and change between dates. It names no listener."
        )
        save = Button(tr("Save the report…"), self._save, kind="primary", icon="save")
        self.lay_out_section("report", Card(Label(contents), self.anonymous, self.compare, flow(save)))

    def _save(self) -> None:
        voice, wishes = self.voice, (self.anonymous.isChecked(), self.compare.isChecked(), self.session.settings)

        def write(path: Path, progress: Progress) -> None:
            from ownvoice_app.pages.evidence.report import contents, pdf  # Slow to import.

            pdf.write_report(voice, path, contents.Wishes(*wishes), progress)

        self.page.save(tr("Making the report"), f"ownvoice-report-{date.today().isoformat()}.pdf", write)
