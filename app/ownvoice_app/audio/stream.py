"""What the microphone and the players share: a device that is opened by name, and tried again after a fault."""

import json

from PySide6.QtCore import QObject, QTimer, Signal

from ownvoice_app.audio.link import Link
from ownvoice_app.audio.protocol import FORMAT, Direction, Fault, Kind, Route

_FIRST_RETRY_MS, _LAST_RETRY_MS = 1000, 16000  # Each try starts a process, so the wait doubles.


class Stream(QObject):
    opened = Signal()
    failed = Signal()  # An open or opening device was lost; `fault` says why.
    fault_changed = Signal()

    def __init__(self, parent: QObject, direction: Direction) -> None:
        super().__init__(parent)
        self.direction = direction
        self.device = ""  # Empty for the system's default.
        self.rate = 0  # The device's own; 0 until it is open.
        self.fault: Fault | None = None
        self.route = Route([], "")  # Known once it has been open.
        self._channels = 1
        self._link: Link | None = None
        # Someone who cannot reach the computer must get their voice back when a plug is pushed in again.
        self._retry = QTimer(self, singleShot=True)
        self._retry.timeout.connect(self.open)

    @property
    def is_open(self) -> bool:
        return self.rate > 0

    @property
    def is_default(self) -> bool:
        return not self.device or self.route.default in (self.device, *self.route.names)

    def open(self) -> None:
        """Returns at once; `opened` or `failed` follows."""
        if not self._link:
            self._retry.stop()
            self._link = Link(self, self.direction, self.device)
            self._link.received.connect(self._receive)
            self._link.failed.connect(self._fail)
            self._link.drained.connect(self._drained)

    def close(self) -> None:
        self._drop()
        self._set_fault(None)

    def use(self, device: str) -> None:
        if device != self.device:
            self.device, self.route = device, Route([], self.route.default)
            if self._link or self.fault:
                self.close()
                self.open()

    @property
    def needs_watching(self) -> bool:
        """Whether only listing the devices would show that the default, which it is on, has changed."""
        return self.is_open and not self.device and not self.route.watched

    def move_to_default(self, name: str) -> None:
        if self.needs_watching and name != self.route.default:
            self._fail(Fault.MOVED)

    def _drop(self) -> None:
        self._retry.stop()
        if self._link:
            self._link.close()
        self._link, self.rate = None, 0

    def _receive(self, kind: Kind, payload: bytes) -> None:
        if kind == Kind.OPENED:
            self.rate, self._channels = FORMAT.unpack_from(payload)
            self.route = Route(*json.loads(payload[FORMAT.size :]))
            self._set_fault(None)
            self.opened.emit()

    def _drained(self) -> None:
        pass

    def _fail(self, fault: Fault) -> None:
        self._drop()
        if fault is Fault.MOVED:
            self.open()
            self.failed.emit()
            return
        self._retry.start(min(2 * self._retry.interval(), _LAST_RETRY_MS) if self.fault else _FIRST_RETRY_MS)
        self._set_fault(self.fault or fault)  # "Unplugged" says more than the "no device" of each later try.
        self.failed.emit()

    def _set_fault(self, fault: Fault | None) -> None:
        if fault != self.fault:
            self.fault = fault
            self.fault_changed.emit()
