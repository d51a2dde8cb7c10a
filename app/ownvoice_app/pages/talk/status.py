"""The banner that says what Ownvoice is doing and what to do next: by word, by icon and by colour."""

from typing import NamedTuple

from ownvoice.translation import tr
from ownvoice_app.audio.system import silence_message
from ownvoice_app.pages.talk.conversation import Conversation, State
from ownvoice_app.pages.talk.starter import Starter
from ownvoice_app.shell.session import Session
from ownvoice_app.shell.switches import binding_name
from ownvoice_app.widgets import Card, Label, LevelMeter, column, icon_pixmap, row


class Status(NamedTuple):
    title: str
    hint: str
    icon: str
    kind: str = ""


def status(session: Session, conversation: Conversation, starter: Starter) -> Status:
    switch, scanning = binding_name(session.preferences.value.switch), session.scanner.active
    stop = tr("Press {switch} to stop.")
    match conversation.state:
        case State.LISTENING:
            ends = {"voice": tr("Pause to finish."), "hold": tr("Let go to finish.") if starter.holding else ""}
            found = Status(
                tr("Listening"), ends.get(starter.mode) or tr("Press {switch} to finish."), "listening", "good"
            )
        case State.WORKING:
            found = Status(tr("Working"), tr("One moment."), "working", "warning")
        case State.CHOOSING:
            found = Status(tr("Choose"), tr("Press {switch} for the marked choice."), "list", "warning")
        case State.SPEAKING:
            found = Status(tr("Speaking"), stop, "speaker", "accent")
        case State.CALLING:
            found = Status(tr("Calling for help"), stop, "bell", "danger")
        case State.READY:
            found = _obstacle(session) or _ready(session, starter, scanning)
    return found._replace(hint=conversation.remark or found.hint.format(switch=switch))


def _obstacle(session: Session) -> Status | None:
    microphone = session.audio.microphone
    if not session.words_converter and not session.loading and not session.building:
        return Status(tr("No voice"), tr("Only the call for help works."), "warning", "warning")
    if session.audio.output.fault:
        return Status(tr("No loudspeaker"), tr("Your partner can still read the phrases."), "warning", "warning")
    if microphone.fault:
        return Status(tr("No microphone"), tr("The board and the call for help still work."), "warning", "warning")
    if not session.words_converter or not microphone.is_open:
        return Status(tr("Getting ready"), session.loading_stage or tr("One moment."), "working")
    return None


def _ready(session: Session, starter: Starter, scanning: bool) -> Status:
    if starter.mode == "voice" and starter.paused:
        return Status(tr("Paused"), tr("Nothing is heard until you resume."), "pause")
    hints = {
        "hold": tr("Hold {switch} on “Start” and speak.") if scanning else tr("Hold {switch} and speak."),
        "toggle": tr("Select “Start”, then speak.") if scanning else tr("Press {switch}, then speak."),
        "voice": silence_message() if session.audio.microphone.silent else tr("Speak when you like."),
    }
    return Status(tr("Ready"), hints[starter.mode], "microphone")


class StatusBanner(Card):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._theme = session.theme
        self._icon = Label(wrap=False, centred=True)
        self.title, self.hint = Label(kind="title", wrap=False), Label()
        meter = LevelMeter(session.audio.microphone)
        meter.setFixedWidth(120)
        self.body.setContentsMargins(18, 8, 18, 8)
        self.body.addLayout(row(self._icon, (column(1, row((self.title, 1), meter), self.hint, 1, gap=0), 1), gap=16))

    def present(self, shown: Status) -> None:
        colours = self._theme.colours
        self.set_kind(shown.kind)
        self._icon.setPixmap(icon_pixmap(shown.icon, getattr(colours, shown.kind or "text"), 48))
        self.title.setText(shown.title)
        self.hint.setText(shown.hint)
        self.setAccessibleName(f"{shown.title}. {shown.hint}")
