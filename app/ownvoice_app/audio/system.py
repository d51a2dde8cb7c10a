"""The window's microphone and two outputs, and what to say when one of them fails."""

import json

from PySide6.QtCore import QObject, QTimer, Signal

from ownvoice.translation import tr
from ownvoice_app.audio.alarm import Alarm
from ownvoice_app.audio.link import Link
from ownvoice_app.audio.microphone import Microphone
from ownvoice_app.audio.player import Player
from ownvoice_app.audio.protocol import Device, Fault, Kind
from ownvoice_app.audio.stream import Stream

_WATCH_MS = 10_000  # Each look starts a process, since PortAudio learns nothing new while it runs.


class Audio(QObject):
    devices_listed = Signal()
    problem_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.microphone = Microphone(self)
        self.output = Player(self)
        self.private = Player(self)  # For the speaker's ears alone. Use it only if `has_private`.
        self.alarm = Alarm(self, self.output)
        self.devices: list[Device] = []
        self._lister: Link | None = None
        self._listing_wanted = False
        self._watch = QTimer(self, interval=_WATCH_MS)
        self._watch.timeout.connect(self._look_for_new_default)
        self._watch.start()
        for stream in self._streams:
            stream.fault_changed.connect(self.problem_changed)
        for player in (self.output, self.private):
            player.playing_changed.connect(self._keep_from_hearing_itself)

    @property
    def has_private(self) -> bool:
        """Not if the earphone is the loudspeaker under another name, where the partner would hear every choice."""
        output, private = self.output, self.private
        aloud = {output.device, *output.route.names}
        return bool(private.device) and aloud.isdisjoint({private.device, *private.route.names})

    @property
    def problem(self) -> str:
        """What is wrong and what to do about it, or nothing."""
        return next((self._describe(stream) for stream in self._streams if stream.fault), "")

    def use(self, microphone: str, output: str, private: str) -> None:
        self.microphone.use(microphone)
        self.output.use(output)
        if private != self.private.device:
            self.private.close()
            self.private.use(private)

    def list_devices(self) -> None:
        """Look again; `devices_listed` follows."""
        self._listing_wanted = True
        self._list()

    def _look_for_new_default(self) -> None:
        if any(stream.needs_watching for stream in self._streams):
            self._list()

    def _list(self) -> None:
        if not self._lister:
            self._lister = Link(self, "list")
            self._lister.received.connect(self._listed)
            self._lister.failed.connect(self._not_listed)

    def retry(self) -> None:
        for stream in self._streams:
            if stream.fault:
                stream.open()

    def stop(self) -> None:
        """All but the call for help."""
        if not self.alarm.ringing:
            self.output.stop()
        self.private.stop()

    def close(self) -> None:
        self.alarm.stop()
        for stream in self._streams:
            stream.close()
        self._stop_listing()

    @property
    def _streams(self) -> tuple[Stream, ...]:
        return self.output, self.microphone, self.private

    def _keep_from_hearing_itself(self) -> None:
        self.microphone.set_deaf(self.output.playing or self.private.playing)

    def _listed(self, _: Kind, payload: bytes) -> None:
        self._stop_listing()
        self.devices = [Device(*row) for row in json.loads(payload)]
        for stream in self._streams:
            for device in self.devices:
                if device.is_default and device.direction == stream.direction:
                    stream.move_to_default(device.name)
        if self._listing_wanted:
            self._listing_wanted = False
            self.devices_listed.emit()

    def _not_listed(self) -> None:
        self._listed(Kind.DEVICES, b"[]")

    def _stop_listing(self) -> None:
        if self._lister:
            self._lister.close()
        self._lister = None

    def _describe(self, stream: Stream) -> str:
        names = {self.microphone: tr("microphone"), self.output: tr("loudspeaker"), self.private: tr("earphone")}
        messages = {
            Fault.NO_LIBRARY: tr("Sound needs the PortAudio library. Install it (libportaudio2 on Linux)."),
            Fault.NO_DEVICE: tr("The {device} was not found. Plug it in, or choose another."),
            Fault.REFUSED: tr("The {device} would not open. Close other programs that use it, or choose another."),
            Fault.UNPLUGGED: tr("The {device} was disconnected. Plug it in again, or choose another."),
            Fault.HUNG: tr("The {device} is not answering. Ownvoice keeps trying; restarting the computer may help."),
        }
        return messages[stream.fault].format(device=names[stream]) if stream.fault else ""


def silence_message() -> str:
    return tr("The microphone gives only silence. Unmute it, and check that Ownvoice is allowed to use it.")
