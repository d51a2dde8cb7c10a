"""The choices for an utterance. One is always marked, and nothing here times out."""

from functools import partial

from PySide6.QtWidgets import QApplication, QWidget

from ownvoice.recognition.finder import CHOICES
from ownvoice.translation import tr
from ownvoice_app.pages.talk.conversation import Conversation
from ownvoice_app.pages.talk.tile import Tile
from ownvoice_app.shell.session import Session
from ownvoice_app.widgets import Button, column, row


class Choices(QWidget):
    def __init__(self, session: Session, conversation: Conversation) -> None:
        super().__init__()
        self._session, self._conversation = session, conversation
        self.tiles = [Tile(session, conversation.pick, large=True) for _ in range(CHOICES)]
        self._previews = [
            Button(tr("Hear it privately"), partial(self._preview, t), icon="earphone") for t in self.tiles
        ]
        self.as_said = Button(tr("Say it as I said it"), partial(conversation.pick, None), icon="speech", kind="tile")
        self.cancel = Button(tr("Cancel"), conversation.stop, icon="close", kind="tile")
        self.marked: Button = self.as_said
        for button in self.buttons:
            button.setCheckable(True)
        self.setLayout(
            column(
                (row(*((tile, 1) for tile in self.tiles)), 1),
                row(*((preview, 1) for preview in self._previews)),
                row((self.as_said, 2), (self.cancel, 1)),
            )
        )
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._follow_focus)
        session.scanner.moved.connect(self._mark)

    @property
    def buttons(self) -> list[Button]:
        return [*self.tiles, self.as_said, self.cancel]

    def present(self, phrases: tuple[str, ...]) -> None:
        for place, (tile, preview) in enumerate(zip(self.tiles, self._previews, strict=True)):
            offered = place < len(phrases)
            tile.present(phrases[place] if offered else "")
            tile.setVisible(offered)
            preview.setVisible(offered and self._session.audio.has_private)
            preview.setAccessibleDescription(tile.phrase)
        self.show()
        self.marked = self.cancel
        first = self.tiles[0] if phrases else self.as_said
        self._mark(first)
        first.setFocus()

    def _follow_focus(self, _: QWidget | None, focus: QWidget | None) -> None:
        self._mark(focus)

    def _mark(self, target: QWidget | None) -> None:
        if not isinstance(target, Button) or target not in self.buttons or not self.isVisible():
            return
        for button in self.buttons:
            button.setChecked(button is target)
        if target is not self.marked:
            self.marked = target
            self._preview(target)

    def _preview(self, button: Button) -> None:
        if button is self.cancel:
            self._session.audio.private.stop()
        else:
            self._conversation.preview(button.phrase if isinstance(button, Tile) else None)
