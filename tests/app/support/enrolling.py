"""What people do while enrolling: speaking, typing and choosing files."""

import re
from contextlib import suppress

import numpy as np
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from ownvoice import read_audio
from ownvoice.enrolment.demo import DEMO_FOLDER
from ownvoice_app.shell import jobs
from tests.app.support.user import click, settle, shown_text, wait_until
from tests.signals import hiss, silence


def demo_file(role, text):
    return DEMO_FOLDER / role / f"{re.sub(r'[^a-z]+', '-', text.lower())}.flac"


def in_a_room(speech, after=3.0):
    sound = np.concatenate([silence(0.3), speech, silence(after)])
    return sound + hiss(len(sound), 0.0005)


def spoken(role, text):
    return in_a_room(read_audio(demo_file(role, text)))


def see(window, text):
    with suppress(AssertionError):  # The one below says what is shown instead.
        wait_until(lambda: text in shown_text(window))
        return
    assert text in shown_text(window), shown_text(window)


def rest():
    """Wait until the window has nothing left to do."""
    wait_until(lambda: settle() or not jobs.any_running())


def agree(window, name):
    """Open a consent's form by its button, and record it as it stands."""
    click(window, name)
    click(window, "Record the consent")
    rest()


def type_into(field, text):
    field.selectAll()
    QTest.keyClicks(field, text)


def choose(window, *paths):
    """Answer the open file dialog."""
    [dialog] = [dialog for dialog in window.findChildren(QFileDialog) if dialog.isVisible()]
    dialog.setDirectory(str(paths[0].parent))
    names = " ".join(f'"{path.name}"' for path in paths) if len(paths) > 1 else paths[0].name
    dialog.findChild(QLineEdit, "fileNameEdit").setText(names)
    dialog.accept()
    window.activateWindow()
    rest()
