"""The list of phrases by topic, with adding to it and taking it in and out as a board."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget

from ownvoice import Voice
from ownvoice.translation import tr
from ownvoice.voice.board import keep_as_phrase, move_phrase
from ownvoice.voice.board_export import export_phrases
from ownvoice.voice.entries import MAX_TEXT_LENGTH, everyday_phrases, list_entries
from ownvoice.voice.open_board import import_board
from ownvoice_app.pages.phrases.entry import EntryPanel
from ownvoice_app.pages.phrases.listing import Listing, make_listing
from ownvoice_app.pages.reading import ReadingLine
from ownvoice_app.shell.page import Page
from ownvoice_app.shell.saving import ask_where, file_stem, saved_message
from ownvoice_app.shell.session import Session
from ownvoice_app.shell.worker import Worker
from ownvoice_app.widgets import Button, Card, Dropdown, Label, TextField, column, flow, row
from ownvoice_app.widgets.files import choose_file

_MOST_NAMED = 5  # More would push the list off the screen.
_ALL, _WORDS = 0, 1  # What can be shown besides a topic, which is known by its name.


class PhrasesPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._listing, self.worker = Listing(), Worker(self)
        self.worker.failed.connect(session.complain)
        self._texts: list[str] = []
        self._chosen = ""
        self.field = TextField(tr("A new phrase"), entered=self._add)
        self.field.setPlaceholderText(tr("A new phrase"))
        self.field.setMaxLength(MAX_TEXT_LENGTH)
        reading = ReadingLine(session)
        self.field.textChanged.connect(reading.present)
        self.shown = Dropdown(tr("Show"), {}, _ALL, lambda _: self._fill())
        self.list = QListWidget()
        self.list.setUniformItemSizes(True)
        self.list.setAccessibleName(tr("Phrases"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setMinimumHeight(200)
        self.panel = EntryPanel(session, self._choose)
        self._alike = Label()
        self._warning = Card(self._alike, kind="warning")
        self._warning.hide()
        self._everyday = Button(tr("Add the everyday phrases"), self._add_everyday, icon="list")
        back = Button(tr("Back"), lambda: session.go(session.previous_page), icon="back")
        boards = (
            Button(tr("Import a board"), self._import, icon="folder"),
            Button(tr("Export the board"), self._export, icon="save"),
        )
        self.setLayout(
            column(
                row(back, (Label(tr("Edit the phrases"), "title"), 1), gap=20),
                row((self.field, 1), Button(tr("Add"), self._add, kind="primary", icon="plus")),
                reading,
                self._warning,
                (row((column(self.shown, (self.list, 1)), 2), (self.panel, 3)), 1),
                flow(self._everyday, *boards),
            )
        )
        self.list.currentRowChanged.connect(self._select)
        session.voice_edited.connect(self._load)

    def enter(self) -> None:
        self.field.setFocus()
        self._load()
        if converter := self.session.converter:
            self.session.run(lambda _: converter.confusable(), self._warn, owner=self)

    def _load(self) -> None:
        def show(listing: Listing) -> None:
            self._listing = listing
            topics = {topic.name: topic.name for topic in listing.board.topics}
            self.shown.set_options({_ALL: tr("All phrases"), **topics, _WORDS: tr("Words")}, self.shown.value)
            self._everyday.setVisible(listing.lacks_everyday)
            self._fill()

        if (voice := self.session.voice) and self.isVisible():
            self.worker.drop()
            self.worker.do(partial(make_listing, voice), show)

    def _fill(self) -> None:
        listing, shown, chosen, place = self._listing, self.shown.value, self._chosen, self.list.currentRow()
        if shown == _WORDS:
            self._texts = [text for text, entry in listing.entries.items() if not entry.phrase]
        elif shown == _ALL:
            self._texts = [cell.text for cell in listing.board.cells]
        else:
            self._texts = [cell.text if cell else "" for cell in listing.board.topic(shown).cells]
        self.list.clear()
        self.list.addItems([listing.lines.get(text) or tr("(empty place)") for text in self._texts])
        place = self._texts.index(chosen) if chosen and chosen in self._texts else place
        self.list.setCurrentRow(min(max(place, 0), len(self._texts) - 1))
        self._select(self.list.currentRow())

    def _select(self, place: int) -> None:
        self._chosen = self._texts[place] if 0 <= place < len(self._texts) else ""
        self.panel.show_entry(self._listing, self._chosen)

    def _choose(self, text: str) -> None:
        self._chosen = text

    def _add(self) -> None:
        text, shown = " ".join(self.field.text().split()), self.shown.value

        def add(voice: Voice) -> str:
            topic = keep_as_phrase(voice, text)
            listed = entry.text if (entry := voice.manifest.entry(text)) else text
            move_phrase(voice, listed, topic, shown if isinstance(shown, str) else topic)
            return listed

        def added(listed: str) -> None:
            if " ".join(self.field.text().split()) == text:
                self.field.clear()
            self._choose(listed)
            self.session.tell(tr("Added “{text}”. It can be said at once.").format(text=listed), good=True)

        if text:
            self.session.edit_phrases(add, added)

    def _add_everyday(self) -> None:
        self.session.edit_phrases(lambda voice: list_entries(voice, everyday_phrases(voice.manifest.language)))

    def _import(self) -> None:
        def imported(notes: list[str]) -> None:
            told = [tr("The board was added."), *notes[-_MOST_NAMED:]]
            self.session.tell("\n".join(told), good=not notes)

        def chosen(path: Path) -> None:
            self.session.edit_phrases(partial(import_board, path=path), imported)

        choose_file(self, tr("Import a board"), "*.obz *.obf", chosen)

    def _export(self) -> None:
        session, voice = self.session, self.session.voice

        def chosen(path: Path) -> None:
            if voice:
                session.run(
                    lambda _: export_phrases(voice, path), lambda _: session.tell(saved_message(path), good=True)
                )

        if voice:
            ask_where(session, self, tr("Export the board"), f"{file_stem(voice.manifest.name)}.obz", chosen)

    def _warn(self, pairs: list[tuple[str, str]]) -> None:
        named = "; ".join(f"“{one}” / “{other}”" for one, other in pairs[:_MOST_NAMED])
        advice = tr("These are easily mistaken for each other. Reword one of each pair: {pairs}")
        self._alike.setText(advice.format(pairs=named))
        self._warning.setVisible(bool(pairs))
