"""Corrections, as the page makes them: to the interval in focus of the active track."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from PySide6.QtCore import QObject, Signal

from ownvoice import OwnvoiceError
from ownvoice.clinic.inspection import tiers
from ownvoice.clinic.inspection.corrections import Change, Corrector, InspectionError
from ownvoice.clinic.inspection.textgrid import read_textgrid
from ownvoice.clinic.inspection.tiers import Tier
from ownvoice.dsp.samples import FRAMES_PER_SECOND
from ownvoice.speaker.build import fingerprint
from ownvoice.translation import tr
from ownvoice.voice.manifest import Label, Take
from ownvoice_app.pages.inspect.model import ViewModel
from ownvoice_app.shell.jobs import explain


class Editor(QObject):
    corrected = Signal()  # Also after a refusal, so that controls go back.

    def __init__(self, model: ViewModel) -> None:
        super().__init__(model)
        self._model, self._session = model, model.session
        self._corrector: Corrector | None = None

    @property
    def corrector(self) -> Corrector | None:
        """The open voice's. Its history ends when another is opened."""
        voice = self._session.voice
        if not self._corrector or self._corrector.voice is not voice:
            self._corrector = Corrector(voice) if voice else None
        return self._corrector

    @property
    def needs_build(self) -> bool:
        converter = self._session.words_converter
        return bool(converter and converter.dictionary.fingerprint != fingerprint(converter.voice.manifest))

    @property
    def tier(self) -> Tier:
        return self._model.track.phonemes if self._model.track else ()

    @property
    def index(self) -> int | None:
        return tiers.interval_at(self.tier, self._model.own_time)

    @property
    def interval(self) -> Label | None:
        return None if self.index is None else self.tier[self.index]

    def select(self, index: int) -> None:
        model = self._model
        if model.shown and model.track and 0 <= index < len(self.tier):
            own = np.array([self.tier[index].start, self.tier[index].end])
            model.go(model.place.selecting(*model.shown.timeline.from_own(model.track, own).tolist()))

    def select_next(self, direction: int) -> None:
        if self.index is not None:
            self.select(self.index + direction)
        elif self.tier:
            self.select(0 if self._model.own_time < self.tier[0].start else len(self.tier) - 1)

    def nudge(self, side: int, frames: int) -> None:
        """Move the start (side 0) or the end (side 1) of the interval, which stays selected."""
        if (index := self.index) is not None:
            time = (self.tier[index].start, self.tier[index].end)[side] + frames / FRAMES_PER_SECOND
            self._edit(tiers.move_boundary(self.tier, index + side, time), index)

    def move_boundary(self, index: int, own_time: float) -> None:
        self._edit(tiers.move_boundary(self.tier, index, own_time), index)

    def relabel(self, phoneme: str) -> None:
        if (index := self.index) is not None:
            self._edit(tiers.relabel(self.tier, index, phoneme), index)

    def split(self) -> None:
        if (index := self.index) is not None:
            self._edit(tiers.add_boundary(self.tier, self._model.own_time), index + 1)

    def join(self) -> None:
        if index := self.index:
            self._edit(tiers.remove_boundary(self.tier, index), index - 1)

    def import_textgrid(self, path: Path) -> None:
        shown, track = self._model.shown, self._model.track
        if not shown or not track or not track.editable:
            return
        try:
            tier = read_textgrid(path, track, shown.inspection.language)
        except OwnvoiceError as error:
            self._session.complain(_refusal(error))
            return
        if tier == track.phonemes:
            self._session.tell(tr("The labels in {file} are the same as these.").format(file=path.name))
        elif self._edit(tier, None):
            self._session.tell(tr("The labels now come from {file}.").format(file=path.name), good=True)

    def reset_labels(self) -> None:
        if take := self._model.track and self._model.track.take:
            self._correct(lambda corrector: corrector.set_labels(take, None))

    def set_excluded(self, take: Take, excluded: bool) -> None:
        self._correct(lambda corrector: corrector.set_excluded(take, excluded))

    def set_replaced(self, category: str, replaced: bool) -> None:
        if self._correct(lambda corrector: corrector.set_replaced(category, replaced)):
            self._model.try_settings()

    def undo(self) -> None:
        self._correct(lambda corrector: self._reveal(corrector.undo()))

    def redo(self) -> None:
        self._correct(lambda corrector: self._reveal(corrector.redo()))

    def _reveal(self, change: Change | None) -> None:
        """Show the take that was changed, so that nothing is undone out of sight."""
        shown, voice = self._model.shown, self._session.voice
        if not change or not change.take or not shown or not voice:
            return
        track = next((track for track in shown.inspection.tracks if track.take == change.take), None)
        if not track:
            takes = (take for take in voice.manifest.takes if (take.text, take.role) == (change.take.text, "speaker"))
            if take := change.take if change.take.role == "speaker" else next(takes, None):
                self._model.open_pair(take)
        elif track.phonemes and (labels := voice.manifest.corrections.labels.get(change.take.id)):
            tier = tiers.fitted(labels, tiers.frames_of(track.phonemes))
            self._model.show_at_once(track.labelled(tier, shown.inspection.language))

    def _edit(self, tier: Tier, selected: int | None) -> bool:
        shown, track = self._model.shown, self._model.track
        if not shown or not track or not (take := track.take) or tier == track.phonemes:
            return False
        if not self._correct(lambda corrector: corrector.set_labels(take, tier)):
            return False
        self._model.show_at_once(track.labelled(tier, shown.inspection.language))
        if selected is not None:
            self.select(selected)
        return True

    def _correct(self, correct: Callable[[Corrector], object]) -> bool:
        if not (corrector := self.corrector):
            return False
        kept = corrector.voice.manifest.corrections.kept_categories
        try:
            correct(corrector)
        except OwnvoiceError as error:
            self._session.complain(_refusal(error))
            return False
        else:
            if corrector.voice.manifest.corrections.kept_categories != kept:
                self._session.reload()
            self._session.voice_edited.emit()
            return True
        finally:
            self.corrected.emit()


def _refusal(error: OwnvoiceError) -> str:
    return str(error) if isinstance(error, InspectionError) else explain(error)
