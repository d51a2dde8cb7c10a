"""One trial. Its questions open once every sound has been heard to its end."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from ownvoice.arrays import Floats
from ownvoice.clinic.listening.presentation import Presentation
from ownvoice.clinic.listening.records import INTELLIGIBILITY, LONGEST_ANSWER, Answer, ListeningTest, Participant
from ownvoice.clinic.listening.remote import Script
from ownvoice_app.audio.player import Player
from ownvoice_app.widgets import Button, Card, Choice, Label, TextField, announce, column, flow, row


class TrialView(Card):
    began = Signal()  # A sound that plays only once has reached the listener's ears.
    answered = Signal(object)  # Answer.

    def __init__(
        self,
        player: Player,
        script: Script,
        test: ListeningTest,
        participant: Participant,
        presentation: Presentation,
        sounds: list[Floats],
        pause: Button,
    ) -> None:
        super().__init__()
        labels, place = script.labels, len(participant.answers)
        self._player, self._labels, self._stimuli = player, labels, sounds
        self._once = test.kind in INTELLIGIBILITY
        self._spent = self._once and participant.played > place
        self._heard = [False] * len(sounds)
        self._playing: int | None = None

        title = labels["place"].format(number=place + 1, total=len(participant.trials))
        bar = QProgressBar(textVisible=False, maximum=len(participant.trials), value=place)
        bar.setAccessibleName(title)
        self._status = Label(labels["once" if self._once else "listen"], "muted")
        self.plays = [Button(name, partial(self._play, n), icon="play") for n, name in enumerate(script.sounds)]
        self.plays[0].setAccessibleDescription(f"{title} {presentation.text}")
        self._next = Button(labels["next"], self._submit, kind="primary", icon="next")
        self._skip = Button(labels["skip"], partial(self.answered.emit, Answer()))
        self._typed = self._typing_box(script.questions[0].prompt) if test.kind == "typed" else None
        self._choices = [
            Choice(question.prompt, dict(enumerate(question.options or presentation.words)), None, self._update)
            for question in script.questions
            if not self._typed
        ]
        self._fields: list[QWidget] = [self._typed] if self._typed else [*self._choices]
        self._hides_options = bool(presentation.words)  # Reading the words first would tell the ear what to expect.

        self.body.addLayout(row(Label(title, "title", wrap=False), (bar, 1), gap=20))
        if presentation.text:
            self.body.addWidget(Label(presentation.text, "heading"))
        self.body.addWidget(self._status)
        self.body.addLayout(flow(*self.plays))
        for question, field in zip(script.questions, self._fields, strict=True):
            self.body.addLayout(column(Label(question.prompt), field, gap=4))
        self.body.addLayout(flow(self._next, self._skip, pause))
        self._skip.hide()
        if self._spent:
            self._interrupted()
        self._update()
        player.moved.connect(self._sounding)
        player.finished.connect(self._finished)

    @property
    def first_control(self) -> QWidget:
        """The next sound to hear or, after the last, the first question."""
        if not all(self._heard):
            return self.plays[self._heard.index(False)]
        return self._typed or self._choices[0].buttons[0]

    def _typing_box(self, prompt: str) -> TextField:
        box = TextField(prompt, entered=self._submit)
        box.setMaxLength(LONGEST_ANSWER)
        box.setInputMethodHints(Qt.InputMethodHint.ImhNoPredictiveText)
        return box

    def _play(self, number: int) -> None:
        if not (self._once and (self._spent or self._playing is not None)):
            self._player.stop()
            self._playing = number
            self._player.play(self._stimuli[number])

    def _sounding(self) -> None:
        """Not on the press itself: a loudspeaker that fails to open must not use up the one hearing."""
        if self._once and self._playing is not None and not self._spent:
            self._spent = True
            self.began.emit()

    def _finished(self, whole: bool) -> None:
        if self._playing is None:
            return
        was_open = all(self._heard)
        if whole:
            self._sounding()
            self._heard[self._playing] = True
        elif self._spent:
            self._interrupted()
        self._playing = None
        self._update()
        if not was_open and (whole or self._spent):
            self.first_control.setFocus()

    def _interrupted(self) -> None:
        self._heard = [True]
        self._status.setText(self._labels["interrupted"])
        announce(self, self._status.text())
        self._skip.show()

    def _update(self, _: object = None) -> None:
        ready = all(self._heard)
        for field in self._fields:
            field.setEnabled(ready)
            field.setHidden(self._hides_options and not ready)
        self._next.setEnabled(ready and all(choice.value is not None for choice in self._choices))
        for play, heard in zip(self.plays, self._heard, strict=True):
            play.set_icon("check" if heard else "play")
            play.setEnabled(not (self._once and heard))

    def _submit(self) -> None:
        if self._next.isEnabled():
            picks = tuple(choice.value for choice in self._choices)
            self.answered.emit(Answer(self._typed.text() if self._typed else None, picks))
