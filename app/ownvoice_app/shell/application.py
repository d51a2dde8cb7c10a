"""Starting the window, and ending it cleanly."""

import gc
import os
import signal
import sys
from functools import cache
from pathlib import Path

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication
from threadpoolctl import threadpool_limits

from ownvoice import OwnvoiceError, Voice
from ownvoice_app.audio.link import wait_for_device_processes
from ownvoice_app.shell import jobs
from ownvoice_app.shell.page import import_pages
from ownvoice_app.shell.session import Session
from ownvoice_app.shell.window import MainWindow

_LAST_JOB_SECONDS = 10  # Time to save a take, but not so long that closing seems to hang.


def run_window(voice_path: Path | None = None, *, demo: bool = False) -> int:
    voice = Voice.open(voice_path) if voice_path else None
    application = start_application()
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = open_window(voice, demo=demo)
    status = application.exec()
    window.close()
    wait_for_device_processes()
    jobs.wait_for_all(_LAST_JOB_SECONDS)  # One of them may be saving a take.
    return status


def start_application() -> QApplication:
    application = QApplication.instance()
    if not isinstance(application, QApplication):
        qInstallMessageHandler(_exit_if_fatal)
        application = QApplication(["ownvoice"])
        qInstallMessageHandler(None)
    application.setApplicationName("Ownvoice")
    application.setDesktopFileName("ownvoice")
    if not application.styleSheet():
        application.setStyle("Fusion")
    sys.setswitchinterval(0.001)  # The GUI thread asks for the interpreter many times in each event.
    # BLAS threads spin as they wait for each other. With the cores busy, as in a video call, speech took seconds.
    threadpool_limits(1, "blas")
    return application


def open_window(voice: Voice | None = None, *, demo: bool = False) -> MainWindow:
    """With no voice given, the last one opens again."""
    window = MainWindow()
    session = window.session
    problem = None
    if not voice and not demo and Voice.exists(last := session.preferences.value.last_voice or os.devnull):
        try:
            voice = Voice.open(last)
        except OwnvoiceError as error:
            problem = jobs.explain(error)
    if demo:
        session.open_demo()
    elif voice:
        session.open_voice(voice)
    can_talk = demo or (voice and voice.manifest.pairs())
    window.show_page("talk" if can_talk else "enrol" if voice else "voices")
    if problem:
        session.complain(problem)
    window.show()
    _import_pages_when_idle(session)
    return window


def _import_pages_when_idle(session: Session) -> None:
    """Importing them takes seconds, which would freeze the window when each was first opened."""

    def begin() -> None:
        if not session.loading:
            session.converter_changed.disconnect(begin)
            session.run(lambda _: _warm_up())

    session.converter_changed.connect(begin)
    begin()


@cache
def _warm_up() -> None:
    gc.freeze()  # A full collection would walk every imported module, and stop all threads for a tenth of a second.
    import_pages()
    gc.freeze()


def _exit_if_fatal(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
    """Qt aborts, with a page of advice, when it cannot reach a display."""
    if kind == QtMsgType.QtFatalMsg:
        sys.stderr.write(
            "ownvoice: cannot open the window: there is no display, or a library that Qt needs is missing"
            " (`ownvoice --help` lists the commands that need no window)\n"
        )
        sys.stderr.flush()
        os._exit(1)
