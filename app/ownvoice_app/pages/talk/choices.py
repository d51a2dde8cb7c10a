"""The choices for a message. Each has a button that says it, and its words are buttons that repair it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from ownvoice.recognition.hypothesis import CHOICES
from ownvoice.talk.conversation import Conversation
from ownvoice.talk.message import Message, split_words
from ownvoice.translation import tr
from ownvoice_app.pages.talk.pictures import show_picture
from ownvoice_app.shell.scanning import Group
from ownvoice_app.shell.session import Session
from ownvoice_app.shell.worker import Worker
from ownvoice_app.widgets import column, row
from ownvoice_app.widgets.fitted import LEAST_PIXELS, Tile, sized
from ownvoice_app.widgets.theme import TARGET, TIGHT_GAP

_LARGER = 22  # Pixels more than other text, where there is room.
_AROUND_WORD = 18


def keep_place(widget: QWidget) -> None:
    """Its neighbours do not move when it is hidden."""
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    widget.setSizePolicy(policy)


class WordLine(QWidget):
    """A text as buttons, one to a word, and one more for going on after its end."""

    def __init__(self, pressed: Callable[[int], object]) -> None:
        super().__init__()
        self.words: list[Tile] = []
        self._pressed, self._count = pressed, 0
        self.more = Tile("", lambda: pressed(self._count), icon="plus", kind="quiet", name=tr("Add more words"))
        self.more.setParent(self)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def present(self, text: str) -> None:
        words = split_words(text)
        self._count = len(words)
        for place in range(len(self.words), len(words)):
            self.words.append(Tile("", partial(self._pressed, place)))
            self.words[-1].setParent(self)
            self.words[-1].setAccessibleDescription(tr("Change from this word"))
        for place, tile in enumerate(self.words):
            tile.setText(words[place].strip() if place < len(words) else "")
            tile.setVisible(place < len(words))
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        usual, tiles = self.fontInfo().pixelSize(), [*self.words[: self._count], self.more]
        for pixels in range(usual + _LARGER, LEAST_PIXELS - 1, -2):
            places = self._places(tiles, pixels)
            if places[-1].bottom() < self.height():
                break
        # Even the smallest words may need another line, and nothing is picked unread.
        self.setMinimumHeight(self._places(tiles, LEAST_PIXELS + 1)[-1].bottom() + 1)
        for tile, place in zip(tiles, places, strict=True):
            tile.larger = pixels - usual
            tile.setGeometry(place.translated(0, max(0, self.height() - places[-1].bottom() - 1) // 2))
            tile.update()

    def _places(self, tiles: list[Tile], pixels: int) -> list[QRect]:
        metrics = QFontMetrics(sized(self.font(), pixels + pixels % 2))
        places, x, y, height = [], 0, 0, max(TARGET, metrics.height() + 2)
        for tile in tiles:
            width = max(TARGET, min(self.width(), metrics.horizontalAdvance(tile.text()) + _AROUND_WORD))
            if x and x + width > self.width():
                x, y = 0, y + height + TIGHT_GAP
            places.append(QRect(x, y, width, height))
            x += width + TIGHT_GAP
        return places


class ChoiceRow(QWidget):
    def __init__(self, number: int, conversation: Conversation) -> None:
        super().__init__()
        self.text = ""
        label = tr("Say {number}").format(number=number)
        self.say = Tile(label, lambda: conversation.pick(self.text), icon="speaker", larger=6)
        self.line = WordLine(lambda place: conversation.keep_before(self.text, place))
        self.preview = Tile("", lambda: conversation.preview(self.text), icon="earphone", name=tr("Hear it privately"))
        self.setLayout(row((self.say, 4), (self.line, 15), (self.preview, 1), gap=10))
        for part in (self.say, self.line):
            keep_place(part)

    def present(self, text: str, *, marked: bool, private: bool) -> None:
        if text != self.text:
            self.text = text
            self.line.present(text)
        self.say.setAccessibleName(text)
        self.say.set_kind("primary" if marked else "")
        self.line.setAccessibleName(tr("Repair: {text}").format(text=text))
        self.preview.setAccessibleDescription(text)
        self.preview.setVisible(private and bool(text))
        self.say.setVisible(bool(text))
        self.line.setVisible(bool(text))


class Choices(QWidget):
    def __init__(self, session: Session, conversation: Conversation) -> None:
        super().__init__()
        self._session, self._conversation = session, conversation
        self._pictures = Worker(self)
        self.rows = [ChoiceRow(number, conversation) for number in range(1, CHOICES + 1)]
        self.setLayout(column(*((choice, 1) for choice in self.rows), gap=TIGHT_GAP))
        self.say_buttons = tuple(choice.say for choice in self.rows)
        self.repairs = Group(tuple(choice.line for choice in self.rows), tr("Repair"))
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._focus_moved)
        session.scanner.moved.connect(self.preview)

    def present(self, message: Message) -> None:
        for place, choice in enumerate(self.rows):
            text = message.choices[place] if place < len(message.choices) else ""
            choice.present(text, marked=message.sure and not place, private=self._session.audio.has_private)
            show_picture(self._pictures, choice.say, self._session.voice, text)

    def preview(self, target: object) -> None:
        for choice in self.rows:
            if target is choice.say and self._session.audio.has_private:
                self._conversation.preview(choice.text)

    def _focus_moved(self, _: QWidget | None, focus: QWidget | None) -> None:
        self.preview(focus)
