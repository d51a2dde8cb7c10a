"""The Talk page: it draws the conversation, and gives it presses."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtGui import QGuiApplication, QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from ownvoice.talk.conversation import State
from ownvoice.talk.playback import Clip
from ownvoice.talk.ways import WAY_NAMES, Way
from ownvoice.translation import tr
from ownvoice.voice.board import interjections, keep_as_phrase
from ownvoice_app.audio.tones import falling_tone
from ownvoice_app.pages.talk.board import BoardView, SoFar
from ownvoice_app.pages.talk.choices import Choices
from ownvoice_app.pages.talk.composer import Composer
from ownvoice_app.pages.talk.host import Host
from ownvoice_app.pages.talk.keys import add_keys
from ownvoice_app.pages.talk.spectrograms import BeforeAndAfter
from ownvoice_app.pages.talk.stage import Stage
from ownvoice_app.pages.talk.status import StatusBanner, remark, status
from ownvoice_app.shell.awake import Awake
from ownvoice_app.shell.page import Page
from ownvoice_app.shell.scanning import Group, Target
from ownvoice_app.shell.session import Session
from ownvoice_app.shell.switches import BOUNCE_MS
from ownvoice_app.widgets import announce, column, row
from ownvoice_app.widgets.fitted import Tile
from ownvoice_app.widgets.layouts import Part
from ownvoice_app.widgets.theme import TARGET, TIGHT_GAP

_INTERJECTIONS = 4
_ROWS = 13  # The most that the page has, with the kana keyboard.


class TalkPage(Page):
    uses_switch = shows_adaptation = True  # Nothing that is not talk may move its buttons.

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.host = Host(self, session)
        self.conversation, self.trigger = conversation, _ = self.host.conversation, self.host.trigger
        self.awake = Awake()
        self._seen: tuple[State, str] = State.READY, ""  # The state and the view at the last refresh.
        self._notice, self._enlarged, self._entered = "", False, False

        self.banner = StatusBanner(session)
        self.talk = Tile("", self._start_or_finish, kind="primary")
        self.stop = Tile("", self._stop)
        self.stage = Stage(session, conversation, self._retract)
        self.spectrograms = BeforeAndAfter(session.theme, tr("Enlarge the spectrograms"), self._enlarge)
        self.large_spectrograms = BeforeAndAfter(session.theme, tr("Close the spectrograms"), self._enlarge)
        self.wrong = Tile(tr("That's not what I said"), self._retract, icon="wrong")
        self.repeat = Tile(tr("Repeat"), conversation.repeat, icon="repeat")
        self.original = Tile(tr("Original"), conversation.play_original, icon="play", name=tr("Play the original"))
        self.copy = Tile(tr("Copy"), self.copy_message, icon="copy")
        self.keep = Tile(tr("Keep this as a phrase"), self._keep, icon="plus")
        self.board, self.so_far = BoardView(session, conversation), SoFar(conversation)
        self.choices, self.composer = Choices(session, conversation), Composer(session, conversation)
        self.as_said = Tile(tr("Say it as I said it"), conversation.pick_as_spoken, icon="speech")
        type_it = Tile(tr("Keyboard"), partial(conversation.type, ""), icon="keyboard")
        hear_it = Tile(tr("Original"), conversation.play_original, icon="play", name=tr("Play the original"))
        self.interjections = [Tile("", partial(self._interject, place)) for place in range(_INTERJECTIONS)]
        self.ways = {
            way: Tile(tr(name), partial(self._choose_way, way), kind="quiet") for way, name in WAY_NAMES.items()
        }
        for button in self.ways.values():
            button.setCheckable(True)

        self._top = _strip((self.banner, 11), (self.talk, 3), (self.stop, 2))
        self._message = _strip((self.stage, 4), (self.spectrograms, 1))
        self._after = _strip((self.wrong, 7), (self.repeat, 3), (self.original, 3), (self.copy, 3), (self.keep, 7))
        self._phrases = _strip((self.board, 4), (self.so_far, 1))
        self._instead = _strip((self.as_said, 2), (type_it, 1), (hear_it, 1))
        fixed = zip(self.interjections, (3, 3, 4, 4), strict=True)
        self._fixed = _strip(*fixed, 1, *((way, 3) for way in self.ways.values()))
        parts: tuple[Part, ...] = (
            self._top,
            (self._message, 5),
            (self._after, 2),
            (self.composer, 2),
            (self.choices, 13),
            (self._instead, 2),
            (self.composer.next_words, 2),
            (self.composer.keys, 8),
            (self._phrases, 8),
            (self.large_spectrograms, 10),
            (self.board.tabs, 2),
            self._fixed,
        )
        self._body = column(*parts)
        self.setLayout(self._body)
        self._digits = add_keys(self)
        session.small_changed.connect(self.setFocus)  # Or it would fall on the call for help.
        microphone = session.audio.microphone
        for changed in (
            self.host.changed,
            session.loading_moved,
            session.building_changed,
            session.small_changed,
            session.theme.changed,
            session.switches.reach_changed,
            session.audio.problem_changed,
            microphone.opened,
            microphone.silent_changed,
        ):
            changed.connect(self._refresh)

    def enter(self) -> None:
        audio, self._entered = self.session.audio, True
        audio.microphone.open()
        audio.output.open()
        if audio.has_private:
            audio.private.open()
        self._refresh()
        if self.conversation.message:
            self._place_focus()

    def leave(self) -> None:
        self._entered = False
        self.conversation.stop()

    def showEvent(self, event: QShowEvent) -> None:
        self.host.set_in_view(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self.host.set_in_view(event.spontaneous())  # Minimised, voice activation goes on: a call may be in front.

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The first and the last row stay where they are, whatever is between them."""
        height = max(TARGET + 6, self.window().height() // (_ROWS + 1))
        self._top.setFixedHeight(round(1.5 * height) if self.session.small else height)  # The hint has to wrap.
        self._fixed.setFixedHeight(height)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and self.session.small:
            self.look_changed.emit()
        return super().event(event)

    def switch_pressed(self) -> None:
        self.trigger.switch_pressed()
        self._refresh()

    def defers_selection(self, target: Target | None) -> bool:
        """Someone who holds the switch to try again must not pick what the ring happens to be on."""
        message = self.conversation.message
        if not message or not message.heard or self.conversation.state is not State.CHOOSING:
            return False
        if speaks := target in (*self.choices.say_buttons, self.as_said):
            self.trigger.defer(self.session.scanner.select)
        return speaks

    def key_typed(self, text: str) -> None:
        if not self._ignores_keys:
            message = self.conversation.message
            self.conversation.type((message.start if message else "") + text)
            self.composer.field.setFocus()

    @property
    def _ignores_keys(self) -> bool:
        """The hand on the switch may brush a letter, which must not cost the utterance."""
        busy = self.conversation.state in (State.LISTENING, State.WORKING) and self.trigger.options.mode != "voice"
        return busy or self.session.switches.main.touched

    def scan_targets(self) -> Sequence[Target]:
        state, message, composer = self.conversation.state, self.conversation.message, self.composer
        fixed = Group(tuple(self.interjections))
        if self.holds_scan():  # Someone who is speaking cannot also time a press.
            return [self.talk if state is State.LISTENING else self.stop]
        if message and message.editing:
            others = Group((composer.say, self.talk, composer.as_said, self.stop))
            choices = Group((*self.choices.say_buttons, self.choices.repairs), tr("Choices"))
            return [composer.next_words, choices, *composer.key_rows, others, fixed]
        if message:
            first = [*self.choices.say_buttons, self.talk] if message.sure else [self.talk, *self.choices.say_buttons]
            return [*first, self.choices.repairs, self.as_said, self.stop, fixed]
        *rows, tabs = self.board.scan_targets
        if not self.board.at_home:
            return [*rows, tabs, self.talk, fixed]
        return [self.large_spectrograms, self.talk, *rows, fixed, self._after, tabs]

    def holds_scan(self) -> bool:
        state, message = self.conversation.state, self.conversation.message
        if state is State.LISTENING:  # With "Just speak", a noisy room would hold it for ever.
            return self.trigger.options.mode != "voice"
        return state is State.WORKING or (state is State.SPEAKING and not (message and message.editing))

    def change_way(self) -> None:
        self._choose_way("phrases" if self.host.way == "words" else "words")

    def copy_message(self) -> None:
        message, said = self.conversation.message, self.conversation.said
        if text := message.start if message else said and said.text:
            QGuiApplication.clipboard().setText(text)
            self._tell(tr("Copied."))

    def _start_or_finish(self) -> None:
        self.session.audio.alarm.stop()
        self.trigger.start_or_finish(held=self.session.switches.main.held)
        self._refresh()

    def _stop(self) -> None:
        if self.session.audio.alarm.ringing:
            self.session.audio.alarm.stop()
        elif self.conversation.state is State.CHOOSING:
            self.conversation.cancel()
        else:
            self.conversation.stop()

    def _retract(self) -> None:
        self.conversation.retract(Clip(falling_tone()))

    def _interject(self, place: int) -> None:
        self.conversation.say(self.interjections[place].text())

    def _keep(self) -> None:
        if said := self.conversation.said:
            told = tr("Kept on the board, under “{topic}”.")
            self.session.edit_phrases(
                partial(keep_as_phrase, text=said.text), lambda topic: self._tell(told.format(topic=topic))
            )

    def _enlarge(self) -> None:
        self._enlarged = not self._enlarged
        self._refresh()

    def _choose_way(self, way: Way) -> None:
        if self.conversation.state in (State.LISTENING, State.WORKING):
            self.conversation.stop()  # What was meant to be picked from must not sound unasked.
        self.session.preferences.change(way=way)
        self._refresh()

    def _tell(self, notice: str) -> None:
        """In the banner, since a bar above the page would move every button."""
        self._notice = notice
        announce(self.banner, notice)
        self._refresh()

    def _refresh(self) -> None:
        session, conversation, message = self.session, self.conversation, self.conversation.message
        view = "" if not message else "editing" if message.editing else "choosing"
        before, self._seen = self._seen, (conversation.state, view)
        if before != self._seen:
            self._notice = ""
        self.awake.keep(self._entered and conversation.has_voice)
        self._show_status()
        self._show_buttons()
        self._show_parts(view)
        if before != self._seen:
            announce(self.banner, remark(session, conversation))  # Not the state, which the microphone would hear.
            self._guard_against_bounces(*before)
            if view != before[1] or (view == "choosing" and before[0] is State.WORKING):
                self._place_focus()
            session.scanner.restart()

    def _show_status(self) -> None:
        works = self.isActiveWindow() or self.session.switches.heard_in_background
        shown = status(self.session, self.conversation, self.trigger, switch_works=works)
        message = self.conversation.message
        # While typing there is no room for the caption.
        said = self.stage.words if message and message.editing and shown.icon in ("speaker", "bell") else ""
        typing = message and not message.searching and self.conversation.state is State.CHOOSING and works
        self.banner.reading.present(message.readable_start if message and typing and not said else "")
        self.banner.present(shown._replace(hint=self._notice or said or shown.hint))

    def _show_buttons(self) -> None:
        conversation, state, said = self.conversation, self.conversation.state, self.conversation.said
        text, icon = (tr("Try again", "speaking") if conversation.message else tr("Start", "talking")), "microphone"
        if state is State.LISTENING:
            text, icon = tr("Finish", "talking"), "check"
        elif conversation.message and conversation.message.editing:
            text = tr("Speak a word")
        elif self.trigger.options.mode == "voice" and not conversation.message:
            text, icon = (tr("Listen", "again"), "microphone") if self.trigger.paused else (tr("Pause"), "pause")
        self.talk.setText(text)
        self.talk.set_icon(icon)
        self.talk.set_kind("" if state is State.CHOOSING else "primary")
        cancels = state is State.CHOOSING and not self.session.audio.alarm.ringing
        self.stop.setText(tr("Cancel") if cancels else tr("Stop"))
        self.stop.set_icon("close" if cancels else "stop")
        at_rest = state not in (State.LISTENING, State.WORKING)
        voice = self.session.voice
        for button, words in zip(
            self.interjections, interjections(voice.manifest.language if voice else "en"), strict=True
        ):
            button.setText(words)
        for way, button in self.ways.items():
            button.setChecked(way == self.host.way)
        for button, enabled in (
            (self.talk, self.trigger.can_listen),
            (self.stop, state is not State.READY or self.session.audio.alarm.ringing),
            (self.wrong, at_rest and said),
            (self.repeat, at_rest and said),
            (self.original, at_rest and conversation.heard),
            (self.copy, said and said.text),
            (self.keep, said and said.text),
            *((button, conversation.has_voice) for button in self.interjections),
        ):
            if not enabled and button.hasFocus():
                self._rest_focus()
            button.setEnabled(bool(enabled))
        for shortcut in self._digits:
            shortcut.setEnabled(bool(conversation.message and not conversation.message.editing))

    def _show_parts(self, view: str) -> None:
        session, message, result = self.session, self.conversation.message, self.conversation.result
        pictured = result if session.preferences.value.spectrograms and not session.small else None
        self._enlarged &= bool(pictured) and not view
        with_board = not view and not self._enlarged and not session.small
        shown: dict[QWidget, object] = {
            self._message: not view or (view == "choosing" and self.stage.words),
            self.spectrograms: pictured and not view,
            self.large_spectrograms: self._enlarged,
            self._after: not view,
            self.original: not session.small,
            self.keep: not session.small,
            self._phrases: with_board,
            self.board.tabs: with_board,
            self.choices: view,
            self._instead: view == "choosing",
            **dict.fromkeys((self.composer, self.composer.next_words, self.composer.keys), view == "editing"),
            **dict.fromkeys(self.ways.values(), not session.small),
        }
        for part, wanted in sorted(shown.items(), key=lambda pair: bool(pair[1])):  # Hide first, to make room.
            part.setVisible(bool(wanted))
        self._body.setSpacing(TIGHT_GAP if view == "editing" or session.small else 2 * TIGHT_GAP)
        self._body.setStretchFactor(self.choices, 6 if view == "editing" else 13)
        self.stage.refresh()
        self.so_far.refresh()
        if message:
            self.choices.present(message)
        if message and message.editing:
            self.composer.present(message)
            self.composer.field.setReadOnly(self.conversation.state in (State.LISTENING, State.WORKING))
        if with_board:
            self.board.refresh()
        if pictured and not view:
            (self.large_spectrograms if self._enlarged else self.spectrograms).present(pictured)

    def _guard_against_bounces(self, state_before: State, view_before: str) -> None:
        """A hand that comes back after a slip must not stop what it has just started, or pick what nobody has read."""
        state, view = self._seen
        if state in (State.READY, State.LISTENING) and not self.session.audio.alarm.ringing:
            self.session.switches.main.rest(0)
        elif state_before is not State.WORKING or state is State.CHOOSING:
            self.session.switches.main.rest(BOUNCE_MS)
        if state_before is State.WORKING and (view or view_before):
            self.session.buttons_appeared.emit()

    def _place_focus(self) -> None:
        message = self.conversation.message
        if message and message.editing:
            self.composer.field.setFocus()
            self.composer.field.end(False)
        elif message and message.sure:
            self._rest_focus()  # So that the focus arrives anew, and the choice is previewed.
            self.choices.say_buttons[0].setFocus()
        else:
            self._rest_focus()

    def _rest_focus(self) -> None:
        """Left to itself, the focus would move on to a button that speaks, where a second Enter would press it."""
        (self if self.session.small else self.ways[self.host.way]).setFocus()


def _strip(*parts: Part) -> QWidget:
    strip = QWidget()
    strip.setLayout(row(*parts, gap=6))
    return strip
