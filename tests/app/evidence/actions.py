"""What a clinician and a listener do on the Evidence page."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from ownvoice_app.pages.evidence.screens.listener import ListenerScreen
from ownvoice_app.widgets import Choice
from tests.app.support.access import audit
from tests.app.support.enrolling import choose, rest
from tests.app.support.user import click, tap, wait_until


def press(window, name):
    """Click, and wait for the work that follows."""
    click(window, name)
    rest()


def give_file(window, name, path):
    click(window, name)
    choose(window, path)
    wait_until(window.isActiveWindow)


def audit_large(window, name):
    """In the hardest look. Charts are drawn again for it, so it is set first."""
    window.session.preferences.change(theme="dark", text_percent=200)
    rest()
    audit(window, name, [("dark", 200)])


def begin_listening(window, name):
    QTest.keyClicks(window.page.shown.name, name)
    press(window, "Listen here")
    assert isinstance(window.page.shown, ListenerScreen)
    press(window, "Start")


def give_answer(window, answer):
    if answer.typed is None:
        for choice, pick in zip(window.page.shown.trial.findChildren(Choice), answer.picks, strict=True):
            click(window, choice.buttons[pick])
        click(window, "Next")
    else:
        QTest.keyClicks(window.focusWidget(), answer.typed)
        tap(window, Qt.Key.Key_Return)
    rest()
