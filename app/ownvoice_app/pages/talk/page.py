"""The Talk page: lays out its parts, and gives presses to the conversation."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QWidget

from ownvoice.translation import tr
from ownvoice_app.pages.talk.board import Board
from ownvoice_app.pages.talk.choices import Choices
from ownvoice_app.pages.talk.conversation import Conversation, State
from ownvoice_app.pages.talk.stage import Stage
from ownvoice_app.pages.talk.start_button import StartButton
from ownvoice_app.pages.talk.starter import Starter
from ownvoice_app.pages.talk.status import StatusBanner, status
from ownvoice_app.shell.page import Page
from ownvoice_app.shell.scanning import usable
from ownvoice_app.shell.session import Session
from ownvoice_app.widgets import Button, Choice, announce, column, flow, reveal, row

_BOUNCE_MS = 600


class TalkPage(Page):
    uses_switch = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.conversation = conversation = Conversation(self, session)
        self.starter = Starter(self, session, conversation)
        self._state = State.READY
        self.banner = StatusBanner(session)
        ways = {"words": tr("My words"), "phrases": tr("My phrases")}
        self.way = Choice(tr("Way to talk"), ways, session.preferences.value.way, self._choose_way)
        self.help = Button(tr("Call for help"), conversation.call_for_help, icon="bell", kind="danger")
        self.talk = StartButton(session, conversation, self.starter)
        self.stop = Button(tr("Stop"), conversation.stop, icon="stop")
        self.wrong = Button(tr("That's not what I said"), conversation.retract, icon="wrong")
        self.repeat = Button(tr("Repeat"), conversation.repeat, icon="repeat")
        self.original = Button(tr("Original"), conversation.play_original, icon="play", name=tr("Play the original"))
        self.stage = Stage(session, conversation)
        self.choices = Choices(session, conversation)
        self.board = Board(session, conversation.say)
        self._actions = QWidget()
        self._actions.setLayout(flow(self.talk, self.stop, self.wrong, self.repeat, self.original, fill=True))
        for button in (self.help, *self._actions.findChildren(Button)):
            button.setProperty("large", True)
        side = column(self.help, self.way, gap=8)
        self._body = column(row((self.banner, 1), side), self._actions, (self.stage, 1), self.choices, self.board)
        self.setLayout(self._body)
        self._add_shortcuts()
        microphone = session.audio.microphone
        for changed in (
            conversation.changed,
            self.starter.changed,
            session.converter_changed,
            session.loading_moved,
            session.building_changed,
            session.preferences.changed,
            session.theme.changed,
            microphone.opened,
            session.audio.problem_changed,
            microphone.silent_changed,
        ):
            changed.connect(self._refresh)
        self.choices.hide()

    def enter(self) -> None:
        audio = self.session.audio
        audio.microphone.open()
        audio.output.open()
        if audio.has_private:
            audio.private.open()
        self._refresh()

    def leave(self) -> None:
        self.conversation.stop()

    def showEvent(self, event: QShowEvent) -> None:
        self.starter.in_view = True

    def hideEvent(self, event: QHideEvent) -> None:
        self.starter.in_view = event.spontaneous()  # Minimised, voice activation goes on: a call may be in front.

    def switch_pressed(self) -> None:
        state = self.conversation.state
        if state is State.CHOOSING:
            self.choices.marked.click()
        elif state in (State.READY, State.LISTENING):
            self.starter.press()
        else:
            self.conversation.stop()
            if state is State.SPEAKING and self.starter.mode == "hold":
                self.starter.press()

    def scan_targets(self) -> Sequence[QWidget]:
        state = self.conversation.state
        if state is State.CHOOSING:
            return [*self.choices.buttons, self.help]
        if state is State.LISTENING:  # Someone who is speaking cannot also time a press.
            return [self.talk, self.stop, self.help] if self.starter.mode == "voice" else [self.talk]
        if state is not State.READY:
            return [self.stop]
        other_way = [button for button in self.way.buttons.values() if not button.isChecked()]
        actions = [self.talk, self.help, self.wrong, self.repeat, self.original]
        return [*actions, *self.board.scan_targets, *other_way, self.stage.way_on]

    def holds_scan(self) -> bool:
        return self.conversation.state is not State.READY

    def _add_shortcuts(self) -> None:
        """No letters, which a stray hand meets first."""
        keys = Qt.Key
        actions: dict[Qt.Key, Callable[[], object]] = {
            keys.Key_Escape: self.conversation.stop,
            keys.Key_F2: lambda: self._choose_way("phrases" if self.way.value == "words" else "words"),
        }
        buttons = {keys.Key_F1: self.help, keys.Key_F3: self.repeat, keys.Key_F4: self.original}
        buttons[keys.Key_Backspace] = self.wrong
        buttons |= zip((keys.Key_1, keys.Key_2, keys.Key_3, keys.Key_4), self.choices.buttons, strict=False)
        for key, button in buttons.items():
            actions[key] = partial(_click, button)
            button.setToolTip(QKeySequence(key).toString())
        for key, action in actions.items():
            shortcut = QShortcut(QKeySequence(key), self)
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(action)

    def _choose_way(self, way: str) -> None:
        if self.conversation.state in (State.LISTENING, State.WORKING, State.CHOOSING):
            self.conversation.stop()  # What was meant as a phrase to pick from must not sound unasked.
        self.session.preferences.change(way=way)

    def _refresh(self) -> None:
        conversation, state = self.conversation, self.conversation.state
        self.banner.present(status(self.session, conversation, self.starter))
        self.way.set_value(self.session.preferences.value.way)
        self.talk.refresh()
        at_rest = state not in (State.LISTENING, State.WORKING)
        for button, enabled in (
            (self.talk, conversation.can_listen),
            (self.stop, state is not State.READY),
            (self.wrong, at_rest and conversation.said is not None),
            (self.repeat, at_rest and conversation.said is not None),
            (self.original, at_rest and conversation.offer is not None),
        ):
            if not enabled and button.hasFocus():
                self._rest_focus()
            button.setEnabled(enabled)
        self.stage.refresh()
        before, self._state = self._state, state
        if state is not before:
            announce(self.banner, conversation.remark)  # Not the state, which the microphone would hear.
            self._guard_against_bounces(before, state)
            self._show_choices(state is State.CHOOSING)
            self.session.scanner.restart()
            if state in (State.LISTENING, State.CALLING):
                reveal(self.banner)

    def _guard_against_bounces(self, before: State, state: State) -> None:
        """A hand that comes back after a slip must not stop what it has just started, or pick what nobody has read."""
        if state in (State.READY, State.LISTENING):
            self.session.switches.main.rest(0)
        elif before is not State.WORKING or state is State.CHOOSING:
            self.session.switches.main.rest(_BOUNCE_MS)
        if before is State.CHOOSING:  # The board comes back under the pointer.
            self.board.rest.setRemainingTime(_BOUNCE_MS)

    def _show_choices(self, choosing: bool) -> None:
        offer = self.conversation.offer
        if choosing and offer:
            self.choices.present(offer.choices)
        elif not self.choices.isHidden():
            self._rest_focus()
            self.choices.hide()
        phrases = choosing and bool(offer and offer.choices)
        self._body.setStretchFactor(self.choices, 3 if phrases else 0)
        self.board.setVisible(not choosing)
        self.stage.setVisible(not phrases or bool(self.conversation.caption))

    def _rest_focus(self) -> None:
        """Left to itself, the focus would move on to a button that speaks, where a second Enter would press it."""
        self.way.buttons[self.way.value].setFocus()


def _click(button: Button) -> None:
    if usable(button):
        button.click()
