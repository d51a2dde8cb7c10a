"""The plots, with the read-out and the buttons that play and zoom."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QWidget

from ownvoice.translation import tr
from ownvoice_app.pages.inspect import describe
from ownvoice_app.pages.inspect.canvas import Canvas
from ownvoice_app.pages.inspect.commands import Commands
from ownvoice_app.plots.titles import track_name
from ownvoice_app.widgets import Button, Card, Dropdown, Label, column, flow


class Line(Label):
    """One line that is cut to fit, so that the plots keep their size as the cursor moves."""

    def __init__(self, kind: str = "") -> None:
        self._whole = ""
        super().__init__(kind=kind, wrap=False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_text(self, text: str) -> None:
        self._whole = text
        self.setAccessibleName(text)
        self.setText(self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, self.width() - 4))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_text(self._whole)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.show_text(self._whole)


class Scrolled(QScrollArea):
    """Takes the height that is left, so that what is around it stays in view."""

    def __init__(self, content: QWidget) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(content)

    def sizeHint(self) -> QSize:
        return self.minimumSize()


class Viewer(QWidget):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self._model, self._playback = model, playback = commands.model, commands.playback
        self.canvas = Canvas(commands)
        self.plots = Scrolled(self.canvas)
        self.read_out, self.measures, self.origin = Line(), Line(), Line("muted")
        card = Card((self.plots, 1), column(self.read_out, self.measures, self.origin, gap=0))
        card.body.setContentsMargins(12, 8, 12, 8)
        card.body.setSpacing(6)
        self._play = Button(tr("Play"), playback.toggle, kind="primary", icon="play")
        self._play.setMinimumWidth(104)
        self.tracks = Dropdown(tr("Track"), {}, None, model.activate)
        self.tracks.setMinimumContentsLength(14)
        self._to_selection = Button(tr("Selection"), commands.zoom_to_selection, name=tr("Zoom to the selection"))
        buttons = flow(
            self._play,
            Button("A/B", playback.compare, name=tr("A/B: hear the other track")),
            self.tracks,
            Button("", commands.zoom_in, icon="plus", name=tr("Zoom in")),
            Button("", commands.zoom_out, icon="minus", name=tr("Zoom out")),
            self._to_selection,
            Button(tr("All"), commands.show_all, name=tr("Show all")),
            Button("", commands.earlier, icon="back", name=tr("Scroll earlier")),
            Button("", commands.later, icon="next", name=tr("Scroll later")),
            gap=8,
        )
        self.controls = QWidget()  # The page places them, where they never scroll away.
        self.controls.setLayout(buttons)
        self.setLayout(column(card))
        model.changed.connect(self._sync)
        model.moved.connect(self._sync)
        model.track_changed.connect(self._reveal_track)
        model.session.audio.output.playing_changed.connect(self._show_playing)

    def _sync(self) -> None:
        model = self._model
        if model.shown and model.track:
            inspection = model.shown.inspection
            names = {track.key: track_name(track, inspection) for track in inspection.tracks}
            self.tracks.set_options(names, model.track.key)
            self.read_out.show_text(describe.read_out(model))
            self.measures.show_text(describe.measures(model))
            self.origin.show_text(" ".join(describe.frame(model)))
            self._to_selection.setEnabled(model.place.selection is not None)

    def _reveal_track(self) -> None:
        box = self.canvas.active_box().toRect()
        self.plots.ensureVisible(0, box.center().y(), 0, box.height() // 2)

    def _show_playing(self) -> None:
        playing = self._model.session.audio.output.playing
        self._play.setText(tr("Stop") if playing else tr("Play"))
        self._play.set_icon("stop" if playing else "play")
