"""Correcting the labels of a take, without dragging."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ownvoice.clinic.inspection.tiers import PAUSE, frame_at
from ownvoice.dsp.samples import FRAMES_PER_SECOND
from ownvoice.translation import tr
from ownvoice_app.pages.inspect.editor import Editor
from ownvoice_app.pages.inspect.model import ViewModel
from ownvoice_app.pages.inspect.panels.parts import form, grid
from ownvoice_app.widgets import Button, Choice, Dropdown, Label, Stepper, announce, column


class CorrectPanel(QWidget):
    def __init__(self, model: ViewModel, editor: Editor) -> None:
        super().__init__()
        self._model, self._editor = model, editor
        self._whose = Choice(tr("Whose take"), {"speaker": tr("Speaker"), "helper": tr("Helper")}, "", model.activate)
        self._previous = Button(
            tr("Previous"), partial(editor.select_next, -1), icon="back", name=tr("Previous phoneme")
        )
        self._next = Button(tr("Next"), partial(editor.select_next, 1), icon="next", name=tr("Next phoneme"))
        self.phoneme = Dropdown(tr("Phoneme"), {}, None, editor.relabel)
        self._edges = [_Edge(name, editor, side) for side, name in enumerate((tr("Start time"), tr("End time")))]
        self._split = Button(tr("Split"), editor.split, name=tr("Split at the cursor"))
        self._join = Button(tr("Join"), editor.join, name=tr("Join to the phoneme before"))
        self._reset = Button(tr("Reset this take's labels"), editor.reset_labels)
        self._hint = Label(kind="muted")
        self.setLayout(
            column(
                self._whose,
                grid(self._previous, self._next, gap=6),
                form(self.phoneme, *self._edges),
                grid(self._split, self._join, gap=6),
                self._reset,
                self._hint,
                1,
                gap=6,
            )
        )
        for signal in (model.changed, model.moved, editor.corrected):
            signal.connect(self._sync)

    def _sync(self) -> None:
        shown, track, voice, interval = (
            self._model.shown,
            self._model.track,
            self._model.session.voice,
            self._editor.interval,
        )
        take = track.take if track and track.editable else None
        self._whose.set_value(track and track.key)
        for key, button in self._whose.buttons.items():
            button.setEnabled(bool(shown and (whose := shown.inspection.track(key)) and whose.editable))
        for control in (self._previous, self._next):
            control.setEnabled(bool(take))
        for field in (self.phoneme, *self._edges, self._split, self._join):
            field.setEnabled(bool(take and interval))
        self._reset.setEnabled(bool(take and voice and take.id in voice.manifest.corrections.labels))
        language = shown and shown.inspection.language
        names = {name: language.ipa[name] for name in language.phonemes[1:]} if language else {}
        self.phoneme.set_options({PAUSE: tr("(pause)")} | names, interval and interval.phoneme)
        for edge, time in zip(self._edges, (interval.start, interval.end) if interval else (0, 0), strict=True):
            edge.set_value(frame_at(time))
        if not take:
            self._hint.setText(tr("Only the labels of enrolled takes can be corrected."))
        else:
            self._hint.setText("" if interval else tr("Pick a phoneme in the plots, or press Next."))


class _Edge(Stepper):
    """One end of the interval in focus, in frames."""

    def __init__(self, name: str, editor: Editor, side: int) -> None:
        self._editor, self._side = editor, side
        super().__init__(name, (), 0, _seconds, lambda _: None)

    def _step(self, direction: int) -> None:
        self._editor.nudge(self._side, direction)
        announce(self, _seconds(self.value))


def _seconds(frames: float) -> str:
    return tr("{seconds:.2f} s").format(seconds=frames / FRAMES_PER_SECOND)
