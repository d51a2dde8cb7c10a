"""One large prompt at a time."""

from collections.abc import Collection
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QWidget

from ownvoice import Voice
from ownvoice.clinic.recording.plan import Part
from ownvoice.clinic.recording.session import BREAK_MINUTES, RecordingSession
from ownvoice.clinic.report.names import PEOPLE
from ownvoice.translation import tr, tr_later
from ownvoice.voice.manifest import Prompt, Role
from ownvoice_app.audio.system import silence_message
from ownvoice_app.pages.enrol.names import ADVICE, PART_TITLES
from ownvoice_app.pages.enrol.recorder import Recorder
from ownvoice_app.pages.enrol.screen import Screen
from ownvoice_app.shell.switches import binding_name
from ownvoice_app.widgets import Button, Card, CheckBox, Choice, Label, LevelMeter, Stepper, announce, column, flow, row

if TYPE_CHECKING:
    from ownvoice_app.pages.enrol.page import EnrolPage

_TURNS = {"speaker": tr_later("Speaker, please say"), "helper": tr_later("Helper, please say")}
# For each state: what is happening, and the main button's text and icon.
_STATES = {
    "working": (tr_later("One moment…"), tr_later("Record"), "working"),
    "ready": (tr_later("Press Record, or {switch}, when you are ready."), tr_later("Record"), "record"),
    "waiting": (tr_later("Listening. Take your time."), tr_later("Pause listening"), "pause"),
    "recording": (tr_later("Recording…"), tr_later("Stop"), "stop"),
    "unsaved": (tr_later("This take is not saved yet."), tr_later("Save again"), "save"),
    "done": (tr_later("Everything is saved."), tr_later("Continue"), "next"),
}
_PAUSES_MS = (1000, 1500, 2000, 3000, 4000, 6000, 8000)
_PICTURE_PIXELS = 110  # Leaves the controls in view in a 720-pixel window.
_SHORT_PROMPT = 16  # Characters that fit on a line in the largest letters.


class Prompter(Screen):
    uses_switch = True

    def __init__(self, page: "EnrolPage", voice: Voice, part: Part, roles: Collection[Role]) -> None:
        super().__init__(page, voice)
        self._part, self._roles = part, roles
        self.recorder = recorder = Recorder(self, self.session, page.habits)
        self._shown: Prompt | None = None
        self._finish = Button(tr("Finish for now"), page.show_overview, icon="back")
        self._count = Label(tr(PART_TITLES[part]), "heading")
        self._turn, self.text = Label(kind="title", centred=True), Label(kind="huge", centred=True)
        self._picture, self._state = Label(centred=True), Label(kind="heading", centred=True)
        self._picture.hide()
        meter = LevelMeter(self.session.audio.microphone)
        self._card = Card(self._turn, 1, self._picture, self.text, 1, self._state, row(1, (meter, 2), 1))
        self._main = Button(tr("Record"), self.switch_pressed, kind="primary", icon="record")
        self._cue = Button(tr("Hear the helper"), self._play_cue, icon="speaker")
        self._skip = Button(tr("Skip"), lambda: recorder.act(RecordingSession.skip), icon="next")
        self._replay = Button(tr("Replay"), self._play_last, icon="play")
        self._redo = Button(tr("Redo the take"), lambda: recorder.act(RecordingSession.redo), icon="repeat")
        self._undo = Button(tr("Undo", "a take"), lambda: recorder.act(RecordingSession.undo), icon="undo")
        self._put_back = Button(tr("Put it back"), lambda: recorder.act(RecordingSession.put_back), icon="save")
        self._keep = Button(tr("Keep it"), lambda: recorder.act(RecordingSession.keep), icon="check")
        self._verdict = Label()
        self._last = Card(self._verdict, flow(self._replay, self._keep, self._redo, self._undo, self._put_back))
        self._last.body.setContentsMargins(18, 10, 18, 10)
        self._last.setAccessibleName(tr("The last take"))
        self._options = self._make_options()
        self.setLayout(
            column(
                row((self._count, 1), self._finish),
                (self._card, 1),
                row((self._main, 1), self._cue, self._skip),
                self._last,
                self._options,
            )
        )
        recorder.changed.connect(self._show)
        recorder.break_due.connect(self._suggest_break)
        recorder.gone_astray.connect(self._explain_pause)
        self.session.audio.output.playing_changed.connect(self._show_state)
        self.session.audio.microphone.silent_changed.connect(self._show_state)
        self._show()

    def enter(self) -> None:
        self._main.setFocus()
        self.recorder.open(self.voice, self._part, self._roles)

    def leave(self) -> None:
        self.recorder.close()

    def switch_pressed(self) -> None:
        if self.recorder.state == "done":
            self.page.show_overview()
        else:
            self.recorder.press()

    def scan_targets(self) -> list[QWidget]:
        if self.holds_scan():
            return [self._main]
        return [self._main, self._cue, self._skip, self._last, self._finish, self._options]

    def holds_scan(self) -> bool:
        """During a take the switch can only mean "stop"."""
        return self.recorder.state in ("recording", "working") or self._started_by_hand

    @property
    def _started_by_hand(self) -> bool:
        return self.recorder.state == "waiting" and self.page.habits.value.control == "manual"

    def _make_options(self) -> QWidget:
        habits = self.page.habits

        def control(choice: Any) -> None:
            self.recorder.pause()
            habits.change(control=choice)

        ways = {"press": tr("Press to start"), "voice": tr("Start by voice"), "manual": tr("Press to start and stop")}
        pause = Stepper(
            tr("The pause that ends a take"),
            _PAUSES_MS,
            habits.value.pause_ms,
            lambda ms: tr("Waits {seconds} s").format(seconds=f"{ms / 1000:g}"),
            lambda ms: habits.change(pause_ms=ms),
        )
        options = QWidget()
        options.setAccessibleName(tr("How to record"))
        options.setLayout(
            flow(
                Choice(tr("How to record"), ways, habits.value.control, control),
                pause,
                CheckBox(tr("Play the helper first"), habits.value.cue, lambda on: habits.change(cue=on)),
                gap=24,
            )
        )
        return options

    def _show(self) -> None:
        state, recording = self.recorder.state, self.recorder.recording
        idle = state in ("ready", "waiting", "done") and not self._started_by_hand
        if recording and state != "working":  # While it works, the recording session belongs to another thread.
            self._show_prompt(recording)
            self._show_last(recording)
        last = recording.last if recording else None
        for button, possible in (
            (self._cue, recording and recording.cue),
            (self._skip, state != "done"),
            (self._replay, last and last.take),
            (self._redo, last and last.take),
            (self._undo, last),
            (self._put_back, True),
            (self._keep, last and "wrong word" in last.advice),
        ):
            if button.hasFocus() and not (idle and possible):
                self._main.setFocus()
            button.setEnabled(bool(idle and possible))
        self._keep.setVisible(bool(last and "wrong word" in last.advice))
        self._put_back.setVisible(bool(recording and recording.can_put_back))
        self._show_state()
        self.session.scanner.restart()

    def _show_state(self) -> None:
        audio, state = self.session.audio, self.recorder.state
        text, verb, icon = _STATES["recording" if self._started_by_hand else state]
        text = tr(text).format(switch=binding_name(self.session.preferences.value.switch))
        if audio.output.playing:
            text = tr("Listen first…")
        elif audio.microphone.silent and state in ("ready", "waiting"):
            text = silence_message()
        self._state.setText(text)
        self._main.setText(tr(verb))
        self._main.set_icon(icon)

    def _show_prompt(self, recording: RecordingSession) -> None:
        prompt, tally = recording.prompt, recording.plan.tally(self._part, self._roles)
        count = tr("{done} of {total} takes").format(done=tally.recorded, total=tally.total)
        self._count.setText(f"{tr(PART_TITLES[self._part])} · {count}")
        self._turn.setText(tr(_TURNS[prompt.role]) if prompt else "")
        self.text.setText(prompt.text if prompt else tr("Well done"))
        self.text.set_kind("giant" if len(self.text.text()) <= _SHORT_PROMPT else "huge")
        self._card.set_kind("good" if not prompt else "accent" if prompt.role == "speaker" else "")
        if prompt != self._shown:
            self._shown = prompt
            entry = prompt and self.voice.manifest.entry(prompt.text)
            picture = QPixmap(str(self.voice.picture_path(entry) or "") if entry else "")
            self._picture.setVisible(not picture.isNull())
            if not picture.isNull():
                self._picture.setPixmap(
                    picture.scaledToHeight(_PICTURE_PIXELS, Qt.TransformationMode.SmoothTransformation)
                )
            announce(self, f"{self._turn.text()} {self.text.text()}")

    def _show_last(self, recording: RecordingSession) -> None:
        attempt = recording.last
        if recording.can_put_back:
            verdict = tr("The last take was removed.")
        elif attempt:
            said = tr("Saved “{text}” ({person}).") if attempt.take else tr("Skipped “{text}” ({person}).")
            said = said.format(text=attempt.prompt.text, person=tr(PEOPLE[attempt.prompt.role]))
            verdict = " ".join([said, *(tr(ADVICE[advice]) for advice in attempt.advice)])
        else:
            verdict = tr("Each take is saved at once. You can stop at any time and carry on later.")
        if verdict != self._verdict.text():
            self._verdict.setText(verdict)
            self._last.set_kind("warning" if attempt and attempt.advice and not recording.can_put_back else "")

    def _play_cue(self) -> None:
        if recording := self.recorder.recording:
            self.recorder.play(recording.cue)

    def _play_last(self) -> None:
        if (recording := self.recorder.recording) and recording.last:
            self.recorder.play(recording.last.take)

    def _explain_pause(self) -> None:
        self.session.complain(tr("Paused, because the last few takes did not sound like their prompts."))

    def _suggest_break(self) -> None:
        advice = tr("That was {minutes} minutes of recording. Time for a rest and a drink: everything is saved.")
        self.session.tell(advice.format(minutes=BREAK_MINUTES), (tr("Take a break"), self.recorder.pause))
