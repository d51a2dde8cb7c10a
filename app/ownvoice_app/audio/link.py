"""The window's end of a device process."""

import sys

from PySide6.QtCore import QCoreApplication, QObject, QProcess, QTimer, Signal

from ownvoice_app.audio.protocol import Fault, Kind, Unpacker, pack

# Silence is counted in ticks of the event loop, so a busy window or a sleeping computer is not taken for a hang.
TICK_MS = 250
TICKS_TO_START, TICKS_TO_HANG = 40, 12  # 10 s for a cold start, and 3 s once it has answered.
_EXIT_MS = 2000  # It has nothing to save, so this is only for a busy computer.


class Link(QObject):
    """Starts the process at once. After `failed` or `close`, it says nothing more."""

    received = Signal(object, object)  # Kind, bytes.
    failed = Signal(object)  # Fault.
    drained = Signal()  # All that was sent has been taken.

    def __init__(self, parent: QObject, *arguments: str) -> None:
        super().__init__(parent)
        self._open = True
        self._answered = False
        self._unpacker = Unpacker()
        self._ticks_left = TICKS_TO_START
        self._watchdog = QTimer(self, interval=TICK_MS)
        self._watchdog.timeout.connect(self._tick)
        self._watchdog.start()
        # The application owns the process, which may take a moment longer to end than this object does.
        self._process = process = QProcess(QCoreApplication.instance())
        process.setStandardErrorFile(QProcess.nullDevice())
        process.readyReadStandardOutput.connect(self._read)
        process.bytesWritten.connect(self._written)
        process.finished.connect(self._died)
        process.finished.connect(process.deleteLater)
        process.start(sys.executable, ["-P", "-m", "ownvoice_app.audio.device_process", *arguments])

    def send(self, kind: Kind, payload: bytes = b"") -> None:
        if self._open:
            self._process.write(pack(kind, payload))

    def close(self) -> None:
        if self._open:
            self._open = False
            self._watchdog.stop()
            self._process.closeWriteChannel()
            self.deleteLater()

    def _read(self) -> None:
        self._answered, self._ticks_left = True, TICKS_TO_HANG
        for kind, payload in self._unpacker.feed(bytes(self._process.readAllStandardOutput().data())):
            if kind == Kind.FAULT:
                self._fail(Fault(payload.decode()))
            elif self._open:
                self.received.emit(kind, payload)

    def _written(self) -> None:
        if self._open and not self._process.bytesToWrite():
            self.drained.emit()

    def _tick(self) -> None:
        self._ticks_left -= 1
        if self._ticks_left <= 0:
            self._fail(Fault.HUNG)

    def _died(self) -> None:
        self._fail(Fault.UNPLUGGED if self._answered else Fault.REFUSED)

    def _fail(self, fault: Fault) -> None:
        if self._open:
            self.close()
            self.failed.emit(fault)


def wait_for_device_processes() -> None:
    """For the end of the program, once every link is closed."""
    application = QCoreApplication.instance()
    for process in application.findChildren(QProcess) if application else ():
        process.waitForFinished(_EXIT_MS)
