"""The board: phrases that one press says, with no microphone. Favourites come first."""

from collections.abc import Callable

from PySide6.QtCore import QDeadlineTimer
from PySide6.QtWidgets import QWidget

from ownvoice.translation import tr
from ownvoice_app.pages.talk.tile import Tile
from ownvoice_app.shell.session import Session
from ownvoice_app.widgets import Button, Label, column, row

_ROWS, _MOST_COLUMNS = 2, 5


class Board(QWidget):
    def __init__(self, session: Session, say: Callable[[str], object]) -> None:
        super().__init__()
        self._session = session
        self._say = say
        self.rest = QDeadlineTimer()  # Clicks are ignored until it expires.
        self._page = 0
        self._heading = Label(tr("Favourites and other phrases"), "heading")
        self._place = Label(kind="muted", wrap=False)
        self._back = Button("", lambda: self._turn(-1), icon="back", name=tr("Earlier phrases"))
        self._next = Button("", lambda: self._turn(1), icon="next", name=tr("More phrases"))
        self._next.setProperty("repeated", True)
        self._tiles = [[Tile(session, self._press, large=False) for _ in range(_MOST_COLUMNS)] for _ in range(_ROWS)]
        self._rows = [QWidget() for _ in self._tiles]  # Each is a group for scanning: first the row, then the phrase.
        for number, (holder, tiles) in enumerate(zip(self._rows, self._tiles, strict=True), 1):
            holder.setAccessibleName(tr("Phrases, row {number}").format(number=number))
            holder.setLayout(row(*((tile, 1) for tile in tiles)))
        self.setLayout(column(row((self._heading, 1), self._place, self._back, self._next), *self._rows, gap=8))
        for changed in (session.converter_changed, session.voice_edited, session.theme.changed):
            changed.connect(self._fill)
        self._fill()

    @property
    def scan_targets(self) -> list[QWidget]:
        return [*self._rows, self._next]

    def _press(self, phrase: str) -> None:
        if self.rest.hasExpired() or self._session.switches.main.held:
            self._say(phrase)

    def _turn(self, pages: int) -> None:
        self._page += pages
        self._fill()

    def _fill(self) -> None:
        session = self._session
        entries = session.voice.manifest.entries if session.voice else ()
        favourites = {entry.text for entry in entries if entry.favourite}
        phrases = sorted(session.converter.phrases if session.converter else (), key=lambda t: t not in favourites)
        columns = round(_MOST_COLUMNS + 2 - 2 * session.theme.scale)
        pages = max(1, -(-len(phrases) // (columns * _ROWS)))
        self._page %= pages
        waiting = iter(phrases[self._page * columns * _ROWS :])
        for tiles in self._tiles:
            for place, tile in enumerate(tiles):
                phrase = next(waiting, "") if place < columns else ""
                tile.present(phrase, "★" if phrase in favourites else "")
                policy = tile.sizePolicy()
                policy.setRetainSizeWhenHidden(place < columns and bool(phrases))
                tile.setSizePolicy(policy)
                tile.setVisible(bool(phrase))
        self._place.setText(f"{self._page + 1} / {pages}")
        self._heading.setVisible(bool(phrases))
        for widget in (self._place, self._back, self._next):
            widget.setVisible(pages > 1)
