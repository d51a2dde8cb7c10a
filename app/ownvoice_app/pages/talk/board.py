"""The board: topics, their phrases and recent sentences, on one grid whose places do not move."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from ownvoice.talk.conversation import Conversation, Line
from ownvoice.translation import tr
from ownvoice.voice.board import Board, Topic, read_board
from ownvoice_app.pages.talk.choices import keep_place
from ownvoice_app.pages.talk.pictures import show_picture
from ownvoice_app.shell.scanning import Group, Target
from ownvoice_app.shell.session import Session
from ownvoice_app.shell.worker import Worker
from ownvoice_app.widgets import Card, clear, column, row
from ownvoice_app.widgets.fitted import FittedLabel, Tile

_LINES_IN_VIEW = 3  # As many as fit beside the board on a small laptop.


@dataclass(frozen=True)
class Item:
    label: str
    pressed: Callable[[], object] | None  # None for a topic that is empty.
    phrase: str = ""  # Whose picture it shows.
    icon: str = ""


Items = Callable[[], Sequence[Item | None]]


def line_text(line: Line) -> str:
    return line.text or tr("(as spoken)")


class BoardView(QWidget):
    def __init__(self, session: Session, conversation: Conversation) -> None:
        super().__init__()
        self._session, self._conversation = session, conversation
        self._board, self._worker = Board(), Worker(self)
        self._worker.failed.connect(session.complain)
        self._items: Items = self._topics
        self._shown: Sequence[Item | None] = ()
        self._page = 0
        self.tiles: list[list[Tile]] = []
        self._grid = column(gap=6)
        self.setLayout(self._grid)
        views = (
            (tr("Topics"), "grid", self._topics),
            (tr("Favourites"), "star", self._favourites),
            (tr("Recent"), "clock", self._recent),
            (tr("More"), "more", self._more),
        )
        self._views = {items: Tile(name, partial(self.open, items), icon=icon) for name, icon, items in views}
        for tab in self._views.values():
            tab.setCheckable(True)
        *places, more = self._views.values()
        keyboard = Tile(tr("Keyboard"), partial(conversation.type, ""), icon="keyboard")
        search = Tile(tr("Search"), conversation.search, icon="search")
        self._back = Tile("", partial(self._turn, -1), icon="back", name=tr("Earlier phrases"))
        self._next = Tile("", partial(self._turn, 1), icon="next", name=tr("More phrases"))
        self.tabs = QWidget()
        self.tabs.setAccessibleName(tr("Keyboard and board"))
        tabs = [(tab, 3) for tab in (keyboard, *places, search)]
        self.tabs.setLayout(row(*tabs, (more, 2), (self._back, 1), (self._next, 2), gap=6))
        for turner in (self._back, self._next):
            turner.setProperty("repeated", True)
        for changed in (session.voice_changed, session.voice_edited, session.built):
            changed.connect(self._load)
        session.preferences.changed.connect(self.refresh)
        self._load()

    @property
    def at_home(self) -> bool:
        return self._items == self._topics and not self._page

    @property
    def scan_targets(self) -> list[Target]:
        return [*(Group(tuple(tiles)) for tiles in self.tiles), self.tabs]

    def open(self, items: Items | None = None) -> None:
        self._items, self._page = items or self._topics, 0
        self.refresh()
        self._session.scanner.restart()

    def refresh(self) -> None:
        preferences, items = self._session.preferences.value, self._items()
        if [len(tiles) for tiles in self.tiles] != [preferences.columns] * preferences.rows:
            self._make_tiles(preferences.rows, preferences.columns)
        size = preferences.rows * preferences.columns
        pages = max(1, -(-len(items) // size))
        self._page %= pages
        self._shown = items[self._page * size :][:size]
        for place, tile in enumerate(tile for tiles in self.tiles for tile in tiles):
            item = self._shown[place] if place < len(self._shown) else None
            tile.setText(item.label if item else "")
            tile.set_icon(item.icon if item else "")
            tile.setEnabled(bool(item and item.pressed))
            tile.setVisible(item is not None)
            show_picture(self._worker, tile, self._session.voice, item.phrase if item else "")
        for view, tab in self._views.items():
            tab.setChecked(view == self._items)
        self._next.setText(f"{self._page + 1}/{pages}" if pages > 1 else "")
        for turner in (self._back, self._next):
            turner.setEnabled(pages > 1)

    def _make_tiles(self, rows: int, columns: int) -> None:
        clear(self._grid)
        self.tiles = [
            [Tile("", partial(self._press, down * columns + along), larger=4) for along in range(columns)]
            for down in range(rows)
        ]
        for tiles in self.tiles:
            self._grid.addLayout(row(*((tile, 1) for tile in tiles), gap=6), 1)
            for tile in tiles:
                keep_place(tile)

    def _load(self) -> None:
        def show(board: Board) -> None:
            self._board = board
            self.refresh()

        voice = self._session.voice
        self._worker.do(lambda: read_board(voice) if voice else Board(), show)

    def _press(self, place: int) -> None:
        if (item := self._shown[place]) and item.pressed:
            item.pressed()

    def _turn(self, pages: int) -> None:
        self._page += pages
        self.refresh()

    def _then_home(self, act: Callable[[], object]) -> None:
        """So that a phrase always takes the same presses."""
        self.open()
        act()

    def _topics(self) -> list[Item | None]:
        return [
            Item(
                topic.name, partial(self.open, partial(self._topic, topic.name)) if topic.cells else None, "", "folder"
            )
            for topic in self._board.topics
        ]

    def _topic(self, name: str) -> list[Item | None]:
        return self._phrases(self._board.topic(name))

    def _favourites(self) -> list[Item | None]:
        return self._phrases(self._board.favourites)

    def _phrases(self, topic: Topic) -> list[Item | None]:
        say = self._conversation.say
        return [
            Item(cell.label or cell.text, partial(self._then_home, partial(say, cell.text)), cell.text)
            if cell
            else None
            for cell in topic.cells
        ]

    def _recent(self) -> list[Item | None]:
        distinct = {line.text or id(line): line for line in reversed(self._conversation.lines)}
        again = self._conversation.say_again
        return [Item(line_text(line), partial(self._then_home, partial(again, line))) for line in distinct.values()]

    def _more(self) -> list[Item | None]:
        session = self._session
        return [
            Item(tr("Small window"), partial(self._then_home, partial(session.make_small, True)), icon="window"),
            Item(tr("Edit the phrases"), partial(self._then_home, partial(session.go, "phrases")), icon="edit"),
        ]


class SoFar(Card):
    """The end of the conversation, the newest at the bottom."""

    def __init__(self, conversation: Conversation) -> None:
        super().__init__()
        self.setAccessibleName(tr("Said so far"))
        self._conversation = conversation
        self.tiles = [Tile("", partial(self._say, place), kind="quiet") for place in range(_LINES_IN_VIEW)]
        self.body.setContentsMargins(6, 4, 6, 4)
        self.body.setSpacing(0)
        self.body.addWidget(FittedLabel(self.accessibleName(), "muted", centred=True), 2)
        for tile in self.tiles:
            tile.setAccessibleDescription(tr("Say it again"))
            self.body.addWidget(tile, 3)
            keep_place(tile)

    def refresh(self) -> None:
        self._lines = list(self._conversation.lines)[-_LINES_IN_VIEW:]
        for place, tile in enumerate(self.tiles):
            tile.setText(line_text(self._lines[place]) if place < len(self._lines) else "")
            tile.setVisible(place < len(self._lines))

    def _say(self, place: int) -> None:
        self._conversation.say_again(self._lines[place])
