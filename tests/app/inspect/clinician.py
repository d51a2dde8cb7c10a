"""Using the Inspect page by mouse and keyboard."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from tests.app.support.user import click, settle, tap, wait_until

LEFT = Qt.MouseButton.LeftButton


class Clinician:
    def __init__(self, window):
        self.window, self.session, self.page = window, window.session, window.page
        self.model, self.panels, self.canvas = self.page.model, self.page.panels, self.page.viewer.canvas
        self.wait()

    @property
    def read_out(self):
        return self.page.viewer.read_out.accessibleName()

    @property
    def rows(self):
        return [(row.kind, row.track.key) for row in self.canvas.picture.rows]

    def track(self, key):
        return self.model.shown.inspection.track(key)

    def wait(self):
        session = self.session
        wait_until(lambda: self.model.shown and not (self.model.job or session.loading or session.building))
        settle()

    def click(self, *names):
        for name in names:
            click(self.window, name)
            self.wait()

    def press(self, *keys):
        """In the plots."""
        self.canvas.setFocus()
        for key in keys:
            combination = QKeySequence(key)[0]
            tap(self.window, combination.key(), combination.keyboardModifiers())

    def choose(self, dropdown, text):
        dropdown.setFocus()
        QTest.keyClicks(dropdown, text)
        self.wait()

    def point(self, kind, key, time, height=0.5):
        """Where matplotlib has drawn that moment, in the window."""
        axes = self.canvas.picture.row(kind, key).axes
        x, y = axes.get_xaxis_transform().transform((time, height))
        return self.canvas.mapTo(self.window, QPointF(x, self.canvas.height() - y).toPoint())

    def pick(self, *place):
        QTest.mouseClick(self.window.windowHandle(), LEFT, pos=self.point(*place))
        settle()

    def drag(self, kind, key, start, end):
        handle, to = self.window.windowHandle(), self.point(kind, key, end)
        QTest.mousePress(handle, LEFT, pos=self.point(kind, key, start))
        QTest.mouseMove(handle, to)
        QTest.mouseRelease(handle, LEFT, pos=to)
        self.wait()

    def click_row(self, rows, item):
        rows.scrollToItem(item)
        QTest.mouseClick(rows.viewport(), LEFT, pos=rows.visualItemRect(item).center())
        self.wait()

    def open_pair(self, text):
        pairs = self.panels.pairs.list
        self.click_row(pairs, pairs.findItems(f"{text}\n", Qt.MatchFlag.MatchStartsWith)[0])

    def give_file(self, button, path):
        """Press a button that asks for a file, and answer it."""
        click(self.window, button)
        dialog = self.page.findChild(QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.window.activateWindow()
        wait_until(self.window.isActiveWindow)

    def open_file(self, path):
        self.give_file("Open a file…", path)
        wait_until(lambda: self.model.shown.title == path.name)
        self.wait()
