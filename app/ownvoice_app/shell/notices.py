"""What the window says around a page: a message, a job's progress, the call for help and a question."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ownvoice.translation import tr
from ownvoice_app.shell.jobs import Job
from ownvoice_app.shell.session import Action, Message, Question, Session
from ownvoice_app.widgets import Button, Card, JobProgress, Label, announce, column, flow, row


class MessageBar(Card):
    def __init__(self) -> None:
        super().__init__()
        self.message: Message | None = None
        self.label = Label()
        self.action = Button("", self._act)
        self.dismiss = Button("", self.clear, icon="close", kind="quiet", name=tr("Dismiss the message"))
        self.body.setContentsMargins(16, 6, 6, 6)
        self.body.addLayout(row((self.label, 1), self.action, self.dismiss))
        self.hide()

    def present(self, message: Message | None) -> None:
        self.message = message
        if message:
            self.set_kind(message.kind)
            self.label.setText(message.text)
            self.action.setText(message.action[0] if message.action else "")
            self.action.setVisible(message.action is not None)
            announce(self, message.text)
        self.setVisible(message is not None)

    def clear(self) -> None:
        self.present(None)

    def _act(self) -> None:
        action = self.message.action if self.message else None
        self.clear()
        if action:
            action[1]()


class JobBar(Card):
    def __init__(self, title: str) -> None:
        super().__init__()
        self._title, self._progress = title, JobProgress()
        self._job: Job | None = None
        self.body.setContentsMargins(16, 6, 6, 6)
        self.body.addWidget(self._progress)

    def present(self, job: Job | None) -> None:
        if job is not self._job:
            self._job = job
            self._progress.track(job, self._title)
        self.setVisible(job is not None)


class AlarmBar(Card):
    def __init__(self, session: Session) -> None:
        super().__init__(kind="danger")
        stop = Button(tr("Stop the call"), session.audio.alarm.stop, icon="stop")
        self.body.setContentsMargins(16, 6, 6, 6)
        self.body.addLayout(row((Label(tr("I need help"), "title"), 1), stop))


class QuestionView(QWidget):
    """In the window, not a dialog, so that scanning, the theme and the text size all apply to it."""

    answered = Signal(object)  # The Action, or None.

    def __init__(self, question: Question) -> None:
        super().__init__()
        self.refusal = Button(question.refusal or tr("Cancel"), partial(self._answer, None))
        kinds = ["danger" if question.danger else "primary"] + [""] * len(question.answers)
        self.answers = [
            Button(answer[0], partial(self._answer, answer), kind=kind)
            for answer, kind in zip(question.answers, kinds, strict=False)
        ]
        card = Card(Label(question.title, "title"), Label(question.detail), flow(self.refusal, *self.answers))
        card.body.setContentsMargins(28, 28, 28, 28)
        card.body.setSpacing(20)
        self.setLayout(column(1, row(1, (card, 6), 1), 2))
        self.refusal.setAccessibleDescription(f"{question.title} {question.detail}")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._answer(None)
        else:
            super().keyPressEvent(event)

    def _answer(self, answer: Action | None) -> None:
        self.answered.emit(answer)
