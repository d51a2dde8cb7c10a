"""The banner that says what Ownvoice is doing and what to do next: by word, by icon and by colour."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject

from ownvoice.talk.conversation import Conversation, Remark, State
from ownvoice.talk.trigger import Trigger
from ownvoice.translation import tr
from ownvoice_app.audio.system import silence_message
from ownvoice_app.pages.reading import ReadingLine
from ownvoice_app.shell.models import phrase_problem
from ownvoice_app.shell.session import Session
from ownvoice_app.shell.switches import binding_name
from ownvoice_app.widgets import Card, Label, LevelMeter, column, icon_pixmap, row
from ownvoice_app.widgets.fitted import FittedLabel


class Status(NamedTuple):
    title: str
    hint: str
    icon: str
    kind: str = ""


def status(session: Session, conversation: Conversation, trigger: Trigger, *, switch_works: bool) -> Status:
    stop = tr("Press {switch} to stop.")
    match conversation.state:
        case _ if session.audio.alarm.ringing:
            found = Status(tr("Calling for help"), stop, "bell", "danger")
        case State.LISTENING:
            ends = {"voice": tr("Pause to finish."), "hold": tr("Let go to finish.") if trigger.holding else ""}
            hint = ends.get(trigger.options.mode) or tr("Press {switch} to finish.")
            found = Status(tr("Listening"), hint, "listening", "good")
        case State.WORKING:
            found = Status(tr("Working"), tr("One moment."), "working", "warning")
        case State.SPEAKING:
            found = Status(tr("Speaking"), stop, "speaker", "accent")
        case State.CHOOSING:
            found = _choosing(session, conversation)
        case State.READY:
            found = _obstacle(session, conversation) or _ready(session, trigger)
    needs_switch = conversation.state is State.CHOOSING or trigger.options.mode != "voice" or trigger.paused
    if not switch_works and needs_switch and (found.icon == "microphone" or conversation.state is State.CHOOSING):
        found = Status(tr("Not in front"), tr("Click this window: the switch is going elsewhere."), "window", "warning")
    hint = found.hint.replace("{switch}", binding_name(session.preferences.value.switch))
    return found._replace(hint=remark(session, conversation) or hint)


def remark(session: Session, conversation: Conversation) -> str:
    remarks = {
        Remark.NO_SPEECH: tr("No speech was heard. Try again."),
        Remark.TOO_LONG: tr("Listening stopped at its limit of one minute."),
        Remark.CUT_OFF: tr("The microphone stopped part of the way through."),
        Remark.GAP: tr("The computer was too busy, and lost part of the sound."),
        Remark.OTHER_VOICE: tr("That sounded like someone else, so it was ignored."),
    }
    if conversation.remark is Remark.NO_SPEECH and session.audio.microphone.silent:
        return silence_message()
    return remarks[conversation.remark] if conversation.remark else ""


def _choosing(session: Session, conversation: Conversation) -> Status:
    message = conversation.message
    if message and message.searching:
        return Status(tr("Search"), tr("Type any part of a phrase."), "search", "accent")
    if message and message.editing and message.heard:
        return Status(tr("Repair"), tr("Pick the next word, type it, or say it again."), "edit", "warning")
    if message and message.editing:
        return Status(tr("Type"), tr("Type, or pick a word or a sentence."), "keyboard", "accent")
    if message and message.sure:
        scanning = tr("Say a choice, or press its first wrong word.")
        hint = scanning if session.scanner.active else tr("Tap {switch} for the marked choice, or press a wrong word.")
        return Status(tr("Choose"), hint, "list", "warning")
    hint = tr("Say a choice, press its first wrong word, or try again.")
    return Status(tr("Not sure"), phrase_problem(session) or hint, "list", "warning")


def _obstacle(session: Session, conversation: Conversation) -> Status | None:
    microphone = session.audio.microphone
    if not conversation.has_voice and not session.loading and not session.building:
        return Status(tr("No voice"), tr("Only the call for help works."), "warning", "warning")
    if session.audio.output.fault:
        return Status(tr("No loudspeaker"), tr("Your partner can still read the phrases."), "warning", "warning")
    if microphone.fault:
        return Status(tr("No microphone"), tr("The board and the keyboard still work."), "warning", "warning")
    if not conversation.has_voice or not microphone.is_open:
        return Status(tr("Getting ready"), session.loading_stage or tr("One moment."), "working")
    return None


def _ready(session: Session, trigger: Trigger) -> Status:
    if trigger.options.mode == "voice" and trigger.paused:
        return Status(tr("Paused"), tr("Nothing is heard until you resume."), "pause")
    scanning = session.scanner.active
    hints = {
        "hold": tr("Hold {switch} on “Start” and speak.") if scanning else tr("Hold {switch} and speak."),
        "toggle": tr("Select “Start”, then speak.") if scanning else tr("Press {switch}, then speak."),
        "voice": silence_message() if session.audio.microphone.silent else tr("Speak when you like."),
    }
    return Status(tr("Ready"), hints[trigger.options.mode], "microphone")


class StatusBanner(Card):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._theme = session.theme
        self._icon = Label(wrap=False, centred=True)
        self.title, self.hint = FittedLabel(kind="heading"), FittedLabel()
        self.body.setContentsMargins(12, 2, 12, 2)
        self.reading = ReadingLine(session)  # In the hint's place, so that no key moves when it appears.
        self.reading.installEventFilter(self)
        meter = LevelMeter(session.audio.microphone)
        meter.setFixedWidth(56)
        self.body.addLayout(
            row(self._icon, (self.title, 2), (self.hint, 6), (self.reading, 6), column(1, meter, 1), gap=10)
        )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.ShowToParent, QEvent.Type.HideToParent):
            self.hint.setVisible(event.type() == QEvent.Type.HideToParent)
        return False

    def present(self, shown: Status) -> None:
        self.set_kind(shown.kind)
        self._icon.setPixmap(icon_pixmap(shown.icon, getattr(self._theme.colours, shown.kind or "text"), 32))
        self.title.setText(shown.title)
        self.hint.setText(shown.hint)
        self.setAccessibleName(f"{shown.title}. {shown.hint}")
