"""The page: what is open, the plots, and the panels beside them."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QBoxLayout, QWidget

from ownvoice import Converter, Result
from ownvoice.clinic.inspection.ranking import worst_first
from ownvoice.translation import tr
from ownvoice_app.pages.inspect.commands import Commands
from ownvoice_app.pages.inspect.editor import Editor
from ownvoice_app.pages.inspect.files import Files
from ownvoice_app.pages.inspect.model import ViewModel
from ownvoice_app.pages.inspect.panels import Panels
from ownvoice_app.pages.inspect.playback import Playback
from ownvoice_app.pages.inspect.viewer import Line, Scrolled, Viewer
from ownvoice_app.shell.page import Page
from ownvoice_app.shell.session import Session
from ownvoice_app.widgets import Button, JobProgress, Label, column, flow, row

_PANEL_WIDTH, _LEAST_PLOT_WIDTH = 356, 560  # At 100% text. In a narrower window the panels go below.
_LEAST_PLOT_HEIGHT = 300  # Leaves room for the read-out in a 720-pixel window at 200% text.
_PATIENCE_MS = 500  # Quicker work shows no progress bar, which would only flicker.


class InspectPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.model = model = ViewModel(session, self)
        self.editor, self.playback = Editor(model), Playback(model)
        self._entered = self._corrected = False
        self._seen: Result | None = None
        self._converter: Converter | None = None
        files = Files(model, self.editor, self)

        self._title, self.progress = Line("heading"), JobProgress()
        self._rebuild = Button(tr("Rebuild"), session.build, kind="primary", name=tr("Rebuild with the corrections"))
        self._undo = Button(tr("Undo"), self.editor.undo, icon="undo")
        self._redo = Button(tr("Redo"), self.editor.redo)
        self._last = Button(tr("Last utterance"), self._open_last, icon="speech")
        opening = Button(tr("Open a file…"), files.open_sound, icon="folder")
        self._header = row(
            (row((self._title, 1), (self.progress, 1)), 1),
            flow(self._rebuild, self._undo, self._redo, self._last, opening, gap=8),
        )
        self.viewer = Viewer(Commands(model, self.editor, self.playback))
        self.viewer.plots.setMinimumHeight(_LEAST_PLOT_HEIGHT)
        self.panels = Panels(model, self.editor, files)
        self._waiting = Label(kind="muted", centred=True)
        self._body = row((self.viewer, 1), (self._waiting, 1), self.panels)
        content, self._work = QWidget(), QWidget()
        content.setLayout(column(self._header, (self._body, 1), gap=8))
        self._work.setLayout(column((Scrolled(content), 1), self.viewer.controls, gap=8))
        self._nothing = Label(kind="heading", centred=True)
        self.setLayout(column((self._work, 1), (self._nothing, 1)))

        # Not Qt's standard keys for undo: on Windows they include Alt+Backspace, which joins here as in Praat.
        QShortcut(QKeySequence("Ctrl+Z"), self, self.editor.undo)
        QShortcut(QKeySequence("Ctrl+Y"), self, self.editor.redo)
        QShortcut(QKeySequence("Ctrl+Shift+Z"), self, self.editor.redo)
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(self._show_progress)
        for signal in (model.changed, session.building_changed):
            signal.connect(self._show_state)
        for signal in (session.converter_changed, session.result_changed):
            signal.connect(self._catch_up)
        model.working.connect(self._sync_job)
        self.editor.corrected.connect(self._note_correction)
        session.voice_changed.connect(self._forget)
        session.voice_edited.connect(self._sync_edit)
        session.settings_changed.connect(self._sync_settings)
        session.take_wanted.connect(model.open_case)
        session.theme.changed.connect(self._arrange)

    def enter(self) -> None:
        self._entered, self._converter = True, None
        self._catch_up()

    def leave(self) -> None:
        self._entered = False
        QTimer.singleShot(0, self, self._build_corrections)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    @property
    def _utterance(self) -> Result | None:
        """A phrase from the board was not said by the speaker, so it has no "before"."""
        result = self.session.result
        return result if result and len(result.original) else None

    def _build_corrections(self) -> None:
        """They are for talking with, so nobody has to remember to rebuild. A closing window is not kept waiting."""
        if self._corrected and self.editor.needs_build and self.window().isVisible():
            self.session.build()
        self._corrected = False

    def _catch_up(self) -> None:
        """Show a new utterance, or else what was open as the voice now converts it, or else the worst pair."""
        model, converter = self.model, self.session.words_converter
        if self._entered and converter:
            self._drop_deleted()
            if self._utterance and self._utterance is not self._seen:
                self._open_last()
            elif not model.subject and (pairs := worst_first(converter.voice.manifest, converter.dictionary)):
                model.open_pair(next((pair for pair in pairs if pair.mismatch is not None), pairs[0]).take)
            elif converter is not self._converter:
                model.refresh()
            self._converter = converter
            self.panels.pairs.fill()
        self._show_state()

    def _open_last(self) -> None:
        if result := self._utterance:
            self._seen = result
            self.model.open_result(result)

    def _forget(self) -> None:
        self._seen = self._converter = None
        self.model.close()
        self._catch_up()

    def _drop_deleted(self) -> None:
        voice, shown = self.session.voice, self.model.shown
        if voice and shown and any(t.take and t.take not in voice.manifest.takes for t in shown.inspection.tracks):
            self.model.close()

    def _sync_edit(self) -> None:
        self._drop_deleted()
        self._converter = None
        self._catch_up()

    def _sync_settings(self) -> None:
        self.model.trial = self.session.settings

    def _note_correction(self) -> None:
        self._corrected = True
        self._show_state()

    def _sync_job(self) -> None:
        if not self.model.job:
            self._patience.stop()
            self._show_progress()
        else:
            self._patience.start()
        self._show_state()

    def _show_progress(self) -> None:
        self.progress.track(self.model.job, tr("Converting"))
        self._title.setVisible(not self.model.job)

    def _show_state(self) -> None:
        session, shown, corrector = self.session, self.model.shown, self.editor.corrector
        ready = bool(shown or session.words_converter)
        self._work.setVisible(ready)
        self._nothing.setVisible(not ready)
        if session.loading or session.building:
            self._nothing.setText(tr("Getting the voice ready…"))
        else:
            empty = tr(
                "There is nothing to inspect yet. Open a voice, and enrol a word with the speaker and the helper."
            )
            self._nothing.setText(session.converter_problem or empty)
        self.viewer.setVisible(bool(shown))
        self.viewer.controls.setVisible(bool(shown))
        self._waiting.setVisible(not shown)
        self._waiting.setText("" if self.model.job else tr("Choose a pair, or open a file."))
        self._title.show_text(self._heading())
        self._last.setEnabled(self._utterance is not None)
        self._undo.setEnabled(bool(corrector and corrector.can_undo))
        self._redo.setEnabled(bool(corrector and corrector.can_redo))
        self._rebuild.setVisible(self.editor.needs_build and not session.building)

    def _heading(self) -> str:
        if not (shown := self.model.shown):
            return ""
        words = tr("“{text}”").format(text=shown.inspection.text) if shown.inspection.text else ""
        return "  ·  ".join(filter(None, ("" if shown.subject.take else shown.title, words)))

    def _arrange(self) -> None:
        scale = self.session.theme.scale
        beside = self.window().width() >= (_PANEL_WIDTH + _LEAST_PLOT_WIDTH) * scale
        for box in (self._header, self._body):
            box.setDirection(QBoxLayout.Direction.LeftToRight if beside else QBoxLayout.Direction.TopToBottom)
        self.panels.setMinimumWidth(round(_PANEL_WIDTH * scale) if beside else 0)
        self.panels.setMaximumWidth(round(_PANEL_WIDTH * scale) if beside else self.maximumWidth())
