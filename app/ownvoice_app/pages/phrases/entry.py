"""One phrase or word in the editor: its words, its place, its marks, its picture and its takes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ownvoice import Voice
from ownvoice.clinic.recording.session import ask_again
from ownvoice.translation import tr, tr_later
from ownvoice.voice.board import change_board, move_phrase, reword_phrase, shift_phrase
from ownvoice.voice.board_pictures import picture_from_file
from ownvoice.voice.entries import MAX_TEXT_LENGTH, always_ask, edit_entry, remove_entry
from ownvoice.voice.manifest import ROLES, Entry, Role, Take
from ownvoice_app.pages.phrases.listing import Listing
from ownvoice_app.pages.reading import ReadingLine
from ownvoice_app.shell.session import Session
from ownvoice_app.widgets import Button, Card, CheckBox, Dropdown, Label, TextField, flow, row
from ownvoice_app.widgets.files import choose_file

_HEAR = {"speaker": tr_later("Hear the speaker"), "helper": tr_later("Hear the helper")}
_AGAIN = {"speaker": tr_later("Ask the speaker again"), "helper": tr_later("Ask the helper again")}


class EntryPanel(Card):
    def __init__(self, session: Session, choose: Callable[[str], object]) -> None:
        super().__init__()
        self._session, self._choose = session, choose
        self._entry, self._topic = Entry(""), ""
        self.wording = TextField(tr("Wording"), entered=self._reword)
        self.wording.setMaxLength(MAX_TEXT_LENGTH)
        self._reading = ReadingLine(session, always=True)
        reword = Button(tr("Reword"), self._reword, icon="edit")
        self._favourite = CheckBox(tr("Favourite"), changed=lambda on: self._edit(edit_entry, favourite=on))
        self._always_ask = CheckBox(tr("Always ask"), changed=lambda on: self._edit(edit_entry, always_ask=on))
        why = Label(tr("“Always ask” keeps hands-free from saying it unconfirmed."), "muted")
        shifts = [
            Button(tr("Earlier", "on the board"), partial(self._shift, -1)),
            Button(tr("Later", "on the board"), partial(self._shift, 1)),
        ]
        for button in shifts:
            button.setProperty("repeated", True)
        self.target = Dropdown(tr("Topic to move it to"), {}, None, lambda name: self.new_topic.setVisible(not name))
        self.target.setMinimumContentsLength(13)
        self.new_topic = TextField(tr("The new topic's name"), entered=self._move)
        self.new_topic.setPlaceholderText(self.new_topic.accessibleName())
        move = Button(tr("Move"), self._move, icon="next")
        self._hear = {role: Button(tr(_HEAR[role]), partial(self._play, role), icon="play") for role in ROLES}
        self._again = {role: Button(tr(_AGAIN[role]), partial(self._ask_again, role), icon="repeat") for role in ROLES}
        self._picture = Button("", self._change_picture, icon="edit")
        self._for_phrases = [reword, self._favourite, self._always_ask, why, *shifts, self.target, move, self._picture]
        self.body.addLayout(row((self.wording, 1), reword))
        self.body.addWidget(self._reading)
        self.body.addLayout(flow(*shifts, self.target, self.new_topic, move))
        self.body.addLayout(flow(self._favourite, self._always_ask, gap=24))
        self.body.addWidget(why)
        for role in ROLES:
            self.body.addLayout(flow(self._hear[role], self._again[role]))
        self.body.addLayout(flow(self._picture, Button(tr("Remove"), self._ask_to_remove, icon="delete")))
        self.body.addStretch()

    def show_entry(self, listing: Listing, text: str) -> None:
        voice = self._session.voice
        self.setEnabled(text in listing.entries)
        self._entry = entry = listing.entries.get(text, Entry(""))
        self._topic = next((topic.name for topic in listing.board.topics if text in topic.texts), "")
        self.wording.setText(entry.text)
        self._reading.present(entry.text)
        self.wording.setReadOnly(not entry.phrase)
        self.target.set_options({t.name: t.name for t in listing.board.topics} | {"": tr("A new topic")}, self._topic)
        self.new_topic.hide()
        self._favourite.setChecked(entry.favourite)
        self._always_ask.setChecked(bool(voice and entry.text and always_ask(entry, voice.manifest.language)))
        for widget in self._for_phrases:
            widget.setVisible(entry.phrase)
        for role in ROLES:
            takes, to_redo = self._takes(role), voice.manifest.to_redo if voice else ()
            self._hear[role].setEnabled(bool(takes))
            self._again[role].setEnabled(any(take.id not in to_redo for take in takes))
        self._picture.setText(tr("Remove the picture") if entry.picture else tr("Add a picture"))

    def _takes(self, role: Role) -> list[Take]:
        usable = self._session.voice.manifest.usable_takes(role) if self._session.voice else []
        takes = [take for take in usable if take.text == self._entry.text and take.purpose == "enrolment"]
        return sorted(takes, key=lambda take: not take.synthetic)

    def _edit(self, change: Callable[..., object], **fields: object) -> None:
        self._session.edit_phrases(partial(change, text=self._entry.text, **fields))

    def _reword(self) -> None:
        if (wording := " ".join(self.wording.text().split())) and wording != self._entry.text:
            reword = partial(reword_phrase, text=self._entry.text, wording=wording)
            self._session.edit_phrases(reword, lambda entry: self._choose(entry.text))

    def _shift(self, by: int) -> None:
        self._edit(shift_phrase, topic=self._topic, by=by)

    def _move(self) -> None:
        if target := self.target.value or " ".join(self.new_topic.text().split()):
            self._edit(move_phrase, source=self._topic, target=target)

    def _play(self, role: Role) -> None:
        session, take = self._session, self._takes(role)[-1]
        if voice := session.voice:
            session.run(lambda _: voice.read_take(take), session.audio.output.play, owner=self)

    def _ask_again(self, role: Role) -> None:
        takes, told = self._takes(role), tr("It will be asked for again. The old take stays until then.")
        self._session.edit_phrases(lambda voice: ask_again(voice, takes), lambda _: self._session.tell(told, good=True))

    def _change_picture(self) -> None:
        def chosen(path: Path) -> None:
            self._edit(picture_from_file, path=path)

        if self._entry.picture:
            self._edit(picture_from_file, path=None)
        else:
            choose_file(self, tr("Add a picture"), "*.png *.jpg *.jpeg *.gif *.bmp *.webp *.svg", chosen)

    def _ask_to_remove(self) -> None:
        voice = self._session.voice
        takes = sum(take.text == self._entry.text for take in voice.manifest.takes) if voice else 0
        if takes:
            self._session.ask(
                tr("Remove “{text}”?").format(text=self._entry.text),
                tr("Its takes ({takes}) are deleted for good.").format(takes=takes),
                (tr("Remove it and its takes"), self._remove_with_takes),
                danger=True,
            )
        else:
            self._edit(_remove)

    def _remove_with_takes(self) -> None:
        session = self._session
        session.edit_phrases(partial(_remove, text=self._entry.text), lambda _: session.reload())


def _remove(voice: Voice, text: str) -> None:
    change_board(voice)  # So that it leaves a gap, and the others keep their places.
    remove_entry(voice, text)
