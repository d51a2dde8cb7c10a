"""A file dialog inside the window, since neither scanning nor dwell reaches a window of its own."""

from functools import partial

from PySide6.QtCore import QChildEvent, QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QFileDialog, QMessageBox

from ownvoice.translation import tr
from ownvoice_app.shell.scanning import usable
from ownvoice_app.shell.session import Session


class EmbeddedDialog(QObject):
    """Its own warnings would be windows too, so they become messages."""

    def __init__(self, dialog: QFileDialog, session: Session) -> None:
        super().__init__(dialog)
        self._dialog, self._session = dialog, session
        dialog.setOption(QFileDialog.Option.DontUseNativeDialog)
        dialog.setWindowFlags(Qt.WindowType.Widget)
        dialog.setSizeGripEnabled(False)
        dialog.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QChildEvent) and event.polished():
            QTimer.singleShot(0, self, self._take_over)
        return False

    def _take_over(self) -> None:
        for box in self._dialog.findChildren(QMessageBox):
            if box.isVisible():
                asks = bool(box.standardButtons() & QMessageBox.StandardButton.Yes)
                replace = tr("Replace it"), partial(self._replace, self._dialog.selectedFiles())
                self._session.complain(" ".join(box.text().split()), replace if asks else None)
                box.reject()
                self._dialog.window().activateWindow()

    def _replace(self, files: list[str]) -> None:
        if usable(self._dialog) and files == self._dialog.selectedFiles():
            self._dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
            self._dialog.accept()
