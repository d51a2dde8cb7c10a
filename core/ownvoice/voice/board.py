"""Where each of a voice's phrases is on its board. A place changes only when a person moves the phrase."""

import tomllib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from ownvoice.errors import VoiceError
from ownvoice.text.identity import spelling_key
from ownvoice.text.language import language_folder
from ownvoice.voice.documents import change_document, read_document
from ownvoice.voice.entries import add_phrase, edit_entry, remove_entry
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import Entry, Manifest


@dataclass(frozen=True)
class Cell:
    text: str  # Exactly as in the voice's list.
    label: str = ""  # Shown in place of the text.


@dataclass(frozen=True)
class Topic:
    name: str = ""
    cells: tuple[Cell | None, ...] = ()  # None is the gap that a phrase has left.

    @property
    def texts(self) -> list[str]:
        return [cell.text for cell in self.cells if cell]

    def changed(self, change: Callable[[Cell], Cell | None], added: Iterable[Cell | None] = ()) -> "Topic":
        cells = [*(cell and change(cell) for cell in self.cells)]
        while cells and not cells[-1]:
            cells.pop()
        return replace(self, cells=(*cells, *added))


@dataclass(frozen=True)
class Board:
    topics: tuple[Topic, ...] = ()
    favourites: Topic = field(default_factory=Topic)

    @property
    def cells(self) -> Iterator[Cell]:
        return (cell for topic in self.topics for cell in topic.cells if cell)

    def topic(self, name: str) -> Topic:
        return next((topic for topic in self.topics if topic.name == name), Topic(name))

    def with_topic(self, new: Topic) -> "Board":
        """In the place of the topic of that name, or else last."""
        topics = {topic.name: topic for topic in (*self.topics, new)}
        return replace(self, topics=tuple(topics.values()))

    def changed(self, change: Callable[[Cell], Cell | None]) -> "Board":
        return Board(tuple(topic.changed(change) for topic in self.topics), self.favourites.changed(change))

    def search(self, typed: str) -> list[str]:
        """The phrases that hold all the typed words, first those in which they begin a word."""
        words = spelling_key(typed).split()
        keys = {cell.text: " " + spelling_key(f"{cell.text} {cell.label}") for cell in self.cells}
        found = [text for text, key in keys.items() if words and all(word in key for word in words)]
        return sorted(found, key=lambda text: (not all(f" {word}" in keys[text] for word in words), len(text)))


def interjections(language_code: str) -> list[str]:
    """Yes, no, wait and "let me finish": what cannot wait for a topic to be opened."""
    return list(_table(language_code)["interjections"])


def change_board(voice: Voice, edit: Callable[[Board], Board] = lambda board: board) -> Board:
    """Give new phrases their places, apply `edit`, and store the board if that changed it."""
    stored = read_document(voice, Board)
    if _arranged(edit(_arranged(stored, voice.manifest)), voice.manifest) == stored:
        return stored
    return change_document(voice, Board, lambda old: _arranged(edit(_arranged(old, voice.manifest)), voice.manifest))


def read_board(voice: Voice) -> Board:
    return _arranged(read_document(voice, Board), voice.manifest)


def keep_as_phrase(voice: Voice, text: str) -> str:
    """Returns the name of the topic that has it."""
    change_board(voice)
    entry = add_phrase(voice, text)
    return next(topic.name for topic in change_board(voice).topics if entry.text in topic.texts)


def move_phrase(voice: Voice, text: str, source: str, target: str) -> None:
    """From one topic to the end of another, which is made if need be."""

    def moved(board: Board) -> Board:
        cells = [cell for cell in board.topic(source).cells if cell and cell.text == text]
        board = board.with_topic(board.topic(source).changed(lambda cell: None if cell in cells else cell))
        there = board.topic(target)
        return board.with_topic(there.changed(lambda cell: cell, [] if text in there.texts else cells[:1]))

    if source != target:
        change_board(voice, moved)


def shift_phrase(voice: Voice, text: str, topic: str, by: int) -> None:
    """Swap it with the phrase or the gap that is `by` places later."""

    def shifted(board: Board) -> Board:
        cells = list(board.topic(topic).cells)
        place = next((place for place, cell in enumerate(cells) if cell and cell.text == text), None)
        if place is not None and 0 <= place + by < len(cells):
            cells[place], cells[place + by] = cells[place + by], cells[place]
        return board.with_topic(Topic(topic, tuple(cells)))

    change_board(voice, shifted)


def reword_phrase(voice: Voice, text: str, wording: str) -> Entry:
    """The new words take over the place, the picture and the marks. The takes stay with the words that were said."""
    if not (old := voice.manifest.entry(text)):
        raise VoiceError(f"{text!r} is not on the voice's list")
    change_board(voice)
    if voice.manifest.entry(wording) == old:  # It is read the same, so only its look changes.
        change_board(voice, lambda board: board.changed(lambda c: Cell(c.text, wording) if c.text == old.text else c))
        return old
    new = add_phrase(voice, wording)
    marks = {"favourite": old.favourite, "always_ask": old.always_ask or new.always_ask, "picture": old.picture}
    new = edit_entry(voice, new.text, **{name: mark for name, mark in marks.items() if mark})
    change_document(voice, Board, lambda board: board.changed(lambda c: Cell(new.text) if c.text == old.text else c))
    if any(take.text == old.text for take in voice.manifest.takes):
        edit_entry(voice, old.text, phrase=False, favourite=False, picture=None)
    else:
        remove_entry(voice, old.text)
    return new


def _arranged(board: Board, manifest: Manifest) -> Board:
    """A phrase that has gone leaves a gap, and a new one goes to the end of its topic."""
    phrases = {entry.text: entry for entry in manifest.entries if entry.phrase}
    table = _table(manifest.language)
    board = board if board.topics else replace(board, topics=tuple(map(Topic, [*table["topics"], table["own"]])))
    board = board.changed(lambda cell: cell if cell.text in phrases else None)
    usual = {spelling_key(text): name for name, texts in table["topics"].items() for text in texts}
    placed, new = {cell.text for cell in board.cells}, dict[str, list[Cell]]()
    for text in (text for text in phrases if text not in placed):
        new.setdefault(usual.get(spelling_key(text), table["own"]), []).append(Cell(text))
    for name, cells in new.items():
        board = board.with_topic(board.topic(name).changed(lambda cell: cell, cells))
    marked = set(board.favourites.texts)
    newly_marked = [Cell(text) for text, entry in phrases.items() if entry.favourite and text not in marked]
    favourites = board.favourites.changed(lambda cell: cell if phrases[cell.text].favourite else None, newly_marked)
    return replace(board, favourites=favourites)


@cache
def _table(language_code: str) -> dict[str, Any]:
    return tomllib.loads((language_folder(language_code) / "board.toml").read_text(encoding="utf-8"))
