"""One phrase or word in the editor: its marks, its picture and its takes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter

from ownvoice.clinic.recording.sitting import ask_again
from ownvoice.errors import VoiceError
from ownvoice.text.everyday import always_ask
from ownvoice.translation import tr, tr_later
from ownvoice.voice.entries import edit_entry, remove_entry, set_picture
from ownvoice.voice.manifest import ROLES, Entry, Role, Take
from ownvoice_app.pages.enrol.step import Step
from ownvoice_app.widgets import Button, Card, CheckBox, Label, flow
from ownvoice_app.widgets.files import choose_file

_HEAR = {"speaker": tr_later("Hear the speaker"), "helper": tr_later("Hear the helper")}
_AGAIN = {"speaker": tr_later("Ask the speaker again"), "helper": tr_later("Ask the helper again")}
_PICTURE_SIZE = QSize(400, 400)


class EntryPanel(Card):
    def __init__(self, step: Step, changed: Callable[[str], object]) -> None:
        super().__init__()
        self._step, self._voice, self._changed = step, step.voice, changed
        self._entry = Entry("")
        self._text = Label(kind="title")
        self._favourite = CheckBox(tr("Favourite"), changed=lambda on: self._edit(edit_entry, favourite=on))
        self._always_ask = CheckBox(tr("Always ask"), changed=lambda on: self._edit(edit_entry, always_ask=on))
        self._why = Label(tr("“Always ask” keeps hands-free from saying it unconfirmed."), "muted")
        self._hear = {role: Button(tr(_HEAR[role]), partial(self._play, role), icon="play") for role in ROLES}
        self._again = {role: Button(tr(_AGAIN[role]), partial(self._ask_again, role), icon="repeat") for role in ROLES}
        self._picture = Button("", self._change_picture, icon="edit")
        self.body.addWidget(self._text)
        self.body.addLayout(flow(self._favourite, self._always_ask, gap=24))
        self.body.addWidget(self._why)
        for role in ROLES:
            self.body.addLayout(flow(self._hear[role], self._again[role]))
        self.body.addLayout(flow(self._picture, Button(tr("Remove"), self._ask_to_remove, icon="delete")))
        self.body.addStretch()

    def show_entry(self, entry: Entry | None) -> None:
        self.setEnabled(entry is not None)
        self._entry = entry = entry or Entry("")
        self._text.setText(entry.text)
        self._favourite.setChecked(entry.favourite)
        self._always_ask.setChecked(always_ask(entry, self._voice.manifest.language))
        for widget in (self._favourite, self._always_ask, self._why):
            widget.setVisible(entry.phrase)
        for role in ROLES:
            takes = self._takes(role)
            self._hear[role].setEnabled(bool(takes))
            self._again[role].setEnabled(any(take.id not in self._voice.manifest.to_redo for take in takes))
        self._picture.setText(tr("Remove the picture") if entry.picture else tr("Add a picture"))

    def _takes(self, role: Role) -> list[Take]:
        takes = sorted(self._voice.manifest.usable_takes(role), key=lambda take: not take.synthetic)
        return [take for take in takes if take.text == self._entry.text and take.purpose == "enrolment"]

    def _edit(self, change: Callable[..., object], **fields: object) -> None:
        text = self._entry.text
        self._step.edit(partial(change, self._voice, text, **fields), partial(self._changed, text))

    def _play(self, role: Role) -> None:
        session, take = self._step.session, self._takes(role)[-1]
        session.run(lambda _: self._voice.read_take(take), session.audio.output.play, owner=self)

    def _ask_again(self, role: Role) -> None:
        def asked() -> None:
            self.show_entry(self._entry)
            self._step.session.tell(tr("It will be asked for again. The old take stays until then."), good=True)

        self._step.edit(partial(ask_again, self._voice, self._takes(role)), asked)

    def _change_picture(self) -> None:
        def chosen(path: Path) -> None:
            self._edit(lambda voice, text: set_picture(voice, text, _small_png(path)))

        if self._entry.picture:
            self._edit(set_picture, png=None)
        else:
            choose_file(self, tr("Add a picture"), "*.png *.jpg *.jpeg *.gif *.bmp *.webp *.svg", chosen)

    def _ask_to_remove(self) -> None:
        if takes := sum(take.text == self._entry.text for take in self._voice.manifest.takes):
            self._step.session.ask(
                tr("Remove “{text}”?").format(text=self._entry.text),
                tr("Its takes ({takes}) are deleted for good.").format(takes=takes),
                (tr("Remove it and its takes"), partial(self._edit, remove_entry)),
                danger=True,
            )
        else:
            self._edit(remove_entry)


def _small_png(path: Path) -> bytes:
    """Only the pixels are kept: a photograph's file may say where and when it was taken."""
    reader, buffer = QImageReader(str(path)), QBuffer()
    reader.setAutoTransform(True)
    reader.setScaledSize(reader.size().scaled(_PICTURE_SIZE, Qt.AspectRatioMode.KeepAspectRatio))
    image = reader.read()
    if image.isNull():
        raise VoiceError(tr("{file} is not a picture that can be read").format(file=path.name))
    bare = QImage(image.constBits(), image.width(), image.height(), image.bytesPerLine(), image.format())
    bare.setColorTable(image.colorTable())
    QImageWriter(buffer, b"png").write(bare)
    return bytes(buffer.data().data())
