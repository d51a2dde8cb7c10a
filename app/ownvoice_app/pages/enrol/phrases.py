"""The editor for the voice's phrases and words."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget

from ownvoice import Voice
from ownvoice.clinic.recording.plan import phrases_by_priority
from ownvoice.errors import VoiceError
from ownvoice.text.everyday import always_ask, everyday_phrases
from ownvoice.translation import tr, tr_later
from ownvoice.voice.entries import MAX_TEXT_LENGTH, add_phrase, check_text
from ownvoice.voice.manifest import Entry
from ownvoice_app.pages.enrol.entry import EntryPanel
from ownvoice_app.pages.enrol.step import Step
from ownvoice_app.widgets import Button, Card, Choice, Label, TextField, column, flow, row

if TYPE_CHECKING:
    from ownvoice_app.pages.enrol.page import EnrolPage

_NAMED_PAIRS = 5
_UNREADABLE = {
    "en": tr_later("Write the phrase in English words."),
    "ja": tr_later("Write the phrase in kana, or add its reading, as in 水（みず）."),
}


class PhraseEditor(Step):
    def __init__(self, page: "EnrolPage", voice: Voice) -> None:
        super().__init__(page, voice)
        self._texts: list[str] = []
        self._stale = False
        self.field = TextField(tr("A new phrase"), entered=self._add)
        self.field.setPlaceholderText(tr("A new phrase"))
        self.field.setMaxLength(MAX_TEXT_LENGTH)
        self._kind = Choice(tr("Show"), {True: tr("Phrases"), False: tr("Words")}, True, lambda _: self._fill())
        self._everyday = Button(tr("Add the everyday phrases"), self._add_everyday, icon="list")
        self.list = QListWidget()
        self.list.setWordWrap(True)
        self.list.setAccessibleName(tr("Phrases"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setMinimumHeight(200)
        self._panel = EntryPanel(self, self._changed)
        self._alike = Label()
        self._warning = Card(self._alike, kind="warning")
        self._warning.hide()
        self.setLayout(
            column(
                self.heading(tr("Edit the phrases")),
                row((self.field, 1), Button(tr("Add"), self._add, kind="primary", icon="plus")),
                self._warning,
                (row((column(flow(self._kind, self._everyday), (self.list, 1)), 1), (self._panel, 1)), 1),
            )
        )
        self.list.currentRowChanged.connect(self._select)
        self.session.converter_changed.connect(self._look_for_alike)
        self._fill()

    def enter(self) -> None:
        self.field.setFocus()
        self._look_for_alike()

    def leave(self) -> None:
        if self._stale:
            self.session.reload()

    def _changed(self, text: str = "") -> None:
        self._stale = True
        self._fill(text)

    def _fill(self, chosen: str = "") -> None:
        manifest, place = self.voice.manifest, self.list.currentRow()
        words = [entry.text for entry in manifest.entries if not entry.phrase]
        self._texts = phrases_by_priority(manifest) if self._kind.value else words
        recorded: dict[str, set[str]] = {text: set() for text in self._texts}
        for take in (*manifest.usable_takes("speaker"), *manifest.helper_takes().values()):
            recorded.get(take.text, set()).add("stand-in" if take.synthetic and take.role == "helper" else take.role)
        self.list.clear()
        entries = filter(None, map(manifest.entry, self._texts))
        self.list.addItems([self._line(entry, recorded[entry.text]) for entry in entries])
        known = manifest.entry(chosen)
        place = self._texts.index(known.text) if known and known.text in self._texts else place
        self.list.setCurrentRow(min(max(place, 0), len(self._texts) - 1))
        self._select(self.list.currentRow())
        self._everyday.setVisible(not all(manifest.entry(entry.text) for entry in everyday_phrases(manifest.language)))

    def _line(self, entry: Entry, recorded: set[str]) -> str:
        notes = {
            tr("always ask"): entry.phrase and always_ask(entry, self.voice.manifest.language),
            tr("not recorded"): not recorded,
            tr("needs the helper"): recorded == {"speaker"},
            tr("needs the speaker"): recorded == {"helper"},
            tr("synthetic until the helper records it"): "stand-in" in recorded,
        }
        return " · ".join(["★ " * entry.favourite + entry.text, *(note for note, true in notes.items() if true)])

    def _select(self, place: int) -> None:
        self._panel.show_entry(self.voice.manifest.entry(self._texts[place]) if 0 <= place < len(self._texts) else None)

    def _add(self) -> None:
        text, language = self.field.text().strip(), self.voice.manifest.language

        def readable(_: object) -> bool:
            try:
                check_text(text, language)
            except VoiceError:
                return False
            return True

        def added() -> None:
            self._kind.set_value(True)
            self._changed(text)
            self.session.tell(tr("Added “{text}”. It will be asked for under Phrases.").format(text=text), good=True)

        def checked(can_be_read: bool) -> None:
            if can_be_read or language not in _UNREADABLE:
                self.field.clear()
                self.edit(lambda: add_phrase(self.voice, text), added)
            else:
                self.session.complain(tr(_UNREADABLE[language]))

        if text:
            self.session.run(readable, checked, owner=self)

    def _add_everyday(self) -> None:
        self.edit(lambda: self.voice.add([], everyday_phrases(self.voice.manifest.language)), self._changed)

    def _look_for_alike(self) -> None:
        if converter := self.session.converter:
            self.session.run(lambda _: converter.confusable(), self._warn, owner=self)

    def _warn(self, pairs: list[tuple[str, str]]) -> None:
        named = "; ".join(f"“{one}” / “{other}”" for one, other in pairs[:_NAMED_PAIRS])
        advice = tr("These are easily mistaken for each other. Reword one of each pair: {pairs}")
        self._alike.setText(advice.format(pairs=named))
        self._warning.setVisible(bool(pairs))
