"""Typing or repairing a message: its field above the choices, and the next words and the keys below them."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ownvoice.talk.conversation import Conversation
from ownvoice.talk.message import Message
from ownvoice.talk.suggestions import NEXT_WORDS
from ownvoice.translation import tr
from ownvoice_app.pages.talk.choices import keep_place
from ownvoice_app.shell.scanning import Group, Target
from ownvoice_app.shell.session import Session
from ownvoice_app.widgets import TextField, clear, column, row
from ownvoice_app.widgets.fitted import Tile
from ownvoice_app.widgets.keyboard import Key, Keyboard
from ownvoice_app.widgets.theme import TIGHT_GAP


class Composer(QWidget):
    def __init__(self, session: Session, conversation: Conversation) -> None:
        super().__init__()
        self._session, self._conversation = session, conversation
        self.field = TextField(tr("Message"), entered=self._say)
        self.field.setProperty("has_keys", True)
        self.field.textEdited.connect(conversation.type)
        self.say = Tile(tr("Say it"), self._say, icon="speaker", kind="primary")
        self.as_said = Tile(tr("Say it as I said it"), conversation.pick_as_spoken)
        self.setLayout(row((self.field, 9), (self.say, 3), (self.as_said, 4), gap=TIGHT_GAP))

        self.words = [Key("", partial(self._take_word, place)) for place in range(NEXT_WORDS)]
        self.next_words = QWidget()
        self.next_words.setAccessibleName(tr("Next words"))
        self.next_words.setLayout(row(*((word, 1) for word in self.words), gap=TIGHT_GAP))
        for word in self.words:
            word.set_kind("suggestion")
            keep_place(word)
        self.keys = QWidget()
        self.keyboard: Keyboard | None = None
        self._holder, self._made_for = column(), ("", False)
        self.keys.setLayout(self._holder)

    @property
    def key_rows(self) -> list[Target]:
        return [Group(tuple(keys)) for keys in self.keyboard.rows] if self.keyboard else []

    def present(self, message: Message) -> None:
        if self.field.text() != message.start:
            self.field.setText(message.start)
        self.say.setEnabled(bool(message.start.strip()) and not message.searching)
        self.as_said.setVisible(message.heard is not None)
        for place, word in enumerate(self.words):
            word.setText(message.next_words[place][0] if place < len(message.next_words) else "")
            word.setVisible(bool(word.text()))
        voice = self._session.voice
        wanted = voice.manifest.language if voice else "en", self._session.scanner.active
        if wanted != self._made_for:
            clear(self._holder)
            self._made_for, self.keyboard = wanted, Keyboard(self.field, wanted[0], scanning=wanted[1])
            self._holder.addWidget(self.keyboard)

    def _say(self) -> None:
        if self.say.isEnabled():
            self._conversation.pick(self.field.text())

    def _take_word(self, place: int) -> None:
        if message := self._conversation.message:
            self._conversation.type(message.next_words[place][1])
