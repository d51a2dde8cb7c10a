"""The sound check's controls, apart from its page so that a first run can show them too."""

import sys
from typing import Any

import numpy as np
from PySide6.QtWidgets import QWidget

from ownvoice.arrays import Floats
from ownvoice.translation import tr
from ownvoice_app.audio import pulse
from ownvoice_app.audio.protocol import Direction
from ownvoice_app.audio.system import silence_message
from ownvoice_app.audio.tones import chime
from ownvoice_app.shell.session import Session
from ownvoice_app.widgets import Button, Card, Dropdown, Label, LevelMeter, column, flow, row

_VERDICT_SECONDS = 3.0  # Outlasts a pause between words.
_SPEECH_PEAK, _CLIPPING_PEAK = 0.04, 0.98  # -28 dBFS is well above a quiet room, and 0.98 all but full scale.
_BLOCKS_A_VERDICT = 10  # Five a second: more would flicker.


class SoundCheck(QWidget):
    """Call `start` whenever it comes into view."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._audio = audio = session.audio
        self._blocks = 0
        self.microphone = self._picker(tr("Microphone"), "microphone")
        self.output = self._picker(tr("Loudspeaker"), "output")
        self.private = self._picker(tr("Earphone"), "private_output")
        self.verdict = Label()
        self._play_back = Button(tr("Hear the last few seconds"), self._play_recent, icon="play")
        self._test_private = Button(tr("Test the earphone"), lambda: audio.private.play(chime()), icon="earphone")
        test_output = Button(tr("Test the loudspeaker"), lambda: audio.output.play(chime()), icon="speaker")
        self._cable = Button("", self._toggle_cable, icon="speech")
        if sys.platform != "linux":
            self._cable.hide()
        self.setLayout(
            column(
                _card(
                    tr("Microphone"),
                    self.verdict,
                    self.microphone,
                    self._play_back,
                    LevelMeter(audio.microphone),
                ),
                _card(
                    tr("Loudspeaker"),
                    Label(tr("Where your voice comes out. For a call, choose a virtual cable."), "muted"),
                    self.output,
                    test_output,
                ),
                _card(
                    tr("Earphone"),
                    Label(tr("Optional: hear each choice privately before you say it."), "muted"),
                    self.private,
                    self._test_private,
                ),
                flow(Button(tr("Look for devices again"), self.start, icon="repeat"), self._cable),
            )
        )
        audio.devices_listed.connect(self._show_devices)
        audio.output.opened.connect(self._show_devices)
        audio.problem_changed.connect(self._look_again)
        audio.microphone.block.connect(self._count_block)
        audio.microphone.failed.connect(self._judge)
        audio.microphone.silent_changed.connect(self._judge)
        self._show_devices()

    def start(self) -> None:
        self._audio.list_devices()
        self._audio.retry()
        self._audio.microphone.open()
        self._audio.output.open()
        self._judge()

    def _toggle_cable(self) -> None:
        session, output = self._session, self._session.preferences.value.output

        def made(success: bool) -> None:
            if success:
                session.preferences.change(output=pulse.CABLE)
                session.tell(
                    tr("In the call, choose the microphone “Ownvoice”. You still hear yourself here."), good=True
                )
            else:
                session.complain(tr("The cable needs PulseAudio or PipeWire, and the program pactl."))
            self._audio.list_devices()

        if output == pulse.CABLE:
            session.preferences.change(output="")
            session.run(lambda _: pulse.remove_cable(), lambda _: self._audio.list_devices(), owner=self)
        else:
            session.run(lambda _: pulse.make_cable(output), made, owner=self)

    def _look_again(self) -> None:
        if self.isVisible():
            self._audio.list_devices()

    def _picker(self, name: str, preference: str) -> Dropdown:
        def choose(device: Any) -> None:
            self._session.preferences.change(**{preference: device})
            self._test_private.setEnabled(self._audio.has_private)

        return Dropdown(name, {}, None, choose)

    def _show_devices(self) -> None:
        preferences = self._session.preferences.value
        self._cable.setText(
            tr("Remove the cable") if preferences.output == pulse.CABLE else tr("Make a cable for calls")
        )
        pickers: list[tuple[Dropdown, Direction, str, str]] = [
            (self.microphone, "input", preferences.microphone, tr("The computer's default")),
            (self.output, "output", preferences.output, tr("The computer's default")),
            (self.private, "output", preferences.private_output, tr("None", "no earphone")),
        ]
        for picker, direction, chosen, default in pickers:
            options = {"": default} | {d.name: d.title for d in self._audio.devices if d.direction == direction}
            options.setdefault(chosen, tr("{device} (not connected)").format(device=chosen))
            picker.set_options(options, chosen)
        self._test_private.setEnabled(self._audio.has_private)

    def _count_block(self, _: Floats) -> None:
        self._blocks += 1
        if self.isVisible() and self._blocks % _BLOCKS_A_VERDICT == 0:
            self._judge()

    def _judge(self) -> None:
        microphone = self._audio.microphone
        peak = np.abs(microphone.recent(_VERDICT_SECONDS)).max(initial=0)
        if microphone.fault:
            text, kind = tr("There is no sound from the microphone."), "warning"
        elif peak >= _CLIPPING_PEAK:
            text, kind = tr("Too loud. Move the microphone further away, or turn it down."), "warning"
        elif peak >= _SPEECH_PEAK:
            text, kind = tr("The level is good."), "good"
        elif microphone.silent:
            text, kind = silence_message(), "warning"
        else:
            text, kind = tr("Say something. If the bar hardly moves, bring the microphone closer."), "muted"
        self.verdict.setText(text)
        self.verdict.set_kind(kind)
        self._play_back.setEnabled(not microphone.fault)

    def _play_recent(self) -> None:
        microphone = self._audio.microphone
        if len(recent := microphone.recent(_VERDICT_SECONDS + 1)):
            self._audio.output.play(recent, microphone.rate)


def _card(title: str, note: Label, picker: Dropdown, test: Button, *more: QWidget) -> Card:
    return Card(Label(title, "heading"), row((picker, 1), test), *more, note)
