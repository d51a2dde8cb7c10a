"""Correcting how a word is read, by respelling it or by recording the helper."""

from functools import partial

from PySide6.QtWidgets import QLayout

from ownvoice.arrays import Floats
from ownvoice.enrolment.by_ear import respellings_by_ear
from ownvoice.frontend.detector import SpeechDetector
from ownvoice.text.language import MAX_CHARACTERS, Language
from ownvoice.text.reading import Reading
from ownvoice.translation import tr
from ownvoice.voice.pronunciations import MAX_CORRECTION_LENGTH, forget_respelling, language_of, respell
from ownvoice_app.pages.reading.line import TEXT_TO_READ, describe
from ownvoice_app.shell.jobs import Job
from ownvoice_app.shell.page import Page
from ownvoice_app.shell.session import Session
from ownvoice_app.shell.worker import Worker
from ownvoice_app.widgets import Button, Card, Label, TextField, announce, clear, column, flow, row

_MOST_WORDS, _MOST_GUESSES = 30, 4  # More would be slow to scan, and to listen through.
_LONGEST_LABEL = 24  # Characters. A button does not wrap.
_PAUSE_SECONDS = 0.8  # That ends the recording. A clear speaker makes none so long inside a word.


class ReadingPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._worker, self._respellings = Worker(self), dict[str, str]()
        self._detector: SpeechDetector | None = None
        self._recording = False
        self._learning: Job | None = None
        self.text = TextField(tr("The text"), entered=lambda: self._hear(self.text.text()))
        self.word = TextField(tr("The word as it is written"))
        self.respelling = TextField(tr("Spelt as it sounds"), entered=self._save)
        self.text.setMaxLength(MAX_CHARACTERS)
        for field in (self.word, self.respelling):
            field.setMaxLength(MAX_CORRECTION_LENGTH)
        self._reading, self._status = Label(), Label(kind="muted")
        self._words, self._guesses, self._corrected = flow(), flow(), flow()
        self._corrected_title = Label(tr("Corrected words"), "heading")
        self._record = Button(tr("Record the helper saying it"), self._toggle_recording, icon="microphone")
        self._record.setCheckable(True)
        self._keep = Button(tr("Read it this way"), self._save, kind="primary", icon="check")
        self._forget = Button(tr("Forget the correction"), self._remove, icon="undo")
        hear = Button(tr("Hear it"), lambda: self._hear(self.text.text()), icon="play")
        back = Button(tr("Back"), lambda: session.go(session.previous_page), icon="back")
        fields = (column(Label(field.accessibleName()), field) for field in (self.word, self.respelling))
        self.setLayout(
            column(
                row(back, (Label(tr("Correct how a word is read"), "title"), 1), gap=20),
                row((self.text, 1), hear),
                self._reading,
                self._words,
                Card(
                    row(*((field, 1) for field in fields)),
                    flow(self._keep, self._record, self._forget),
                    self._status,
                    self._guesses,
                ),
                self._corrected_title,
                self._corrected,
                1,
            )
        )
        self._worker.failed.connect(session.complain)
        self.text.textChanged.connect(self._read)
        self.word.textChanged.connect(self._enable)
        self.respelling.textChanged.connect(self._enable)
        session.audio.microphone.block.connect(self._feed)
        session.audio.microphone.failed.connect(self._stop)

    def enter(self) -> None:
        self.text.setText(self.session.property(TEXT_TO_READ) or "")
        self._choose("")
        self._read()

    def leave(self) -> None:
        self._stop()

    def _read(self) -> None:
        voice, text = self.session.voice, self.text.text()
        self._worker.drop()
        if voice:
            self._worker.do(lambda: (language := language_of(voice), language.read(text)), self._show)

    def _show(self, found: tuple[Language, Reading]) -> None:
        language, reading = found
        self._respellings = dict(language.respellings)
        self._reading.setText(describe(reading))
        self._reading.set_kind("danger" if reading.unreadable else "")
        written = dict.fromkeys([*reading.unreadable, *(word.written for word in reading.spoken_words)])
        _fill(self._words, {word: partial(self._choose, word) for word in list(written)[:_MOST_WORDS]})
        _fill(self._corrected, {word: partial(self._choose, word) for word in self._respellings})
        self._corrected_title.setVisible(bool(self._respellings))
        if reading.unreadable and not self.word.text():
            self._choose(reading.unreadable[0])
        self._enable()

    def _choose(self, word: str) -> None:
        self._stop()
        self.word.setText(word)
        self.respelling.setText(self._respellings.get(word, ""))
        self._enable()

    def _enable(self) -> None:
        word = self.word.text().strip()
        self._keep.setEnabled(bool(word and self.respelling.text().strip()))
        self._record.setEnabled(bool(word))
        self._forget.setVisible(word in self._respellings)

    def _save(self) -> None:
        word = self.word.text()

        def saved(_: None) -> None:
            self._read()
            self._tell(tr("The voice will remember it."))
            self._hear(word)

        if self._keep.isEnabled():
            self.session.edit_phrases(partial(respell, word=word, respelling=self.respelling.text()), saved)

    def _remove(self) -> None:
        self.session.edit_phrases(partial(forget_respelling, word=self.word.text()), lambda _: self._read())
        self._choose("")

    def _hear(self, text: str) -> None:
        """In the earphone if there is one: this is not yet meant for the partner."""
        audio = self.session.audio
        player = audio.private if audio.has_private else audio.output
        if converter := self.session.converter or self.session.words_converter:
            self.session.run(
                lambda _: converter.say(text), lambda said: player.play(said.samples, said.rate), owner=self
            )

    def _toggle_recording(self) -> None:
        was_recording = self._recording
        self._stop()
        if not was_recording:
            self._recording = True
            self._record.setChecked(True)
            self._tell(tr("Helper: say the word once, clearly. The recording is not kept."))
            self.session.audio.microphone.open()

    def _feed(self, block: Floats) -> None:
        if not self._recording or not (voice := self.session.voice):
            return
        self._detector = detector = self._detector or SpeechDetector(
            self.session.audio.microphone.rate, pause=_PAUSE_SECONDS
        )
        detector.feed(block)
        if detector.ended or detector.full:
            self._stop()
            self._tell(tr("Learning the word"))
            work = partial(
                respellings_by_ear, self.word.text(), detector.samples, detector.rate, voice.manifest.language
            )
            self._learning = self.session.run(work, self._offer, failed=self._tell, owner=self)

    def _offer(self, guesses: list[str]) -> None:
        _fill(self._guesses, {guess: partial(self._try, guess) for guess in guesses[:_MOST_GUESSES]})
        self._tell(tr("Listen to each, and keep the one that sounds right."))
        self._try(guesses[0])

    def _try(self, guess: str) -> None:
        self.respelling.setText(guess)
        self._hear(guess)

    def _stop(self) -> None:
        if self._learning:
            self._learning.cancel()
        if self._recording:
            self.session.audio.microphone.close()
        self._recording, self._detector, self._learning = False, None, None
        self._record.setChecked(False)
        self._tell(tr("Choose a word, then spell it as it sounds, or record it."))
        clear(self._guesses)

    def _tell(self, text: str) -> None:
        self._status.setText(text)
        announce(self, text)


def _fill(layout: QLayout, actions: dict[str, partial[None]]) -> None:
    clear(layout)
    for text, action in actions.items():
        layout.addWidget(
            Button(text if len(text) <= _LONGEST_LABEL else f"{text[:_LONGEST_LABEL]}…", action, name=text)
        )
