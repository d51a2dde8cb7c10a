"""The main window: the row of pages, the notices and the page in view."""

from functools import partial
from typing import cast

from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QCloseEvent, QIcon, QKeyEvent, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QMainWindow, QScrollArea, QStackedWidget, QWidget

from ownvoice import OwnvoiceError
from ownvoice.translation import tr
from ownvoice_app.shell import jobs
from ownvoice_app.shell.controls import Controls
from ownvoice_app.shell.embedded_dialog import EmbeddedDialog
from ownvoice_app.shell.navigation import NavigationBar
from ownvoice_app.shell.notices import AlarmBar, JobBar, MessageBar, QuestionView
from ownvoice_app.shell.page import INNER_PAGES, PAGES, Page, create_page
from ownvoice_app.shell.ring import Ring
from ownvoice_app.shell.scanning import usable
from ownvoice_app.shell.session import Action, Message, Question, Session
from ownvoice_app.shell.translation import install_language
from ownvoice_app.widgets import column, reveal
from ownvoice_app.widgets.theme import ICONS

_MARGIN = 12
_SMALL_SIZE = 640, 460  # Room for three choices, beside a video call.


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.session = session = Session(self)
        self.page_name = ""
        self.question: QWidget | None = None  # Shown in place of the page.
        self._full_geometry = QRect()
        self._pages: dict[str, tuple[Page, QScrollArea]] = {}
        self._opened_from: dict[str, str] = {}
        self._language: str | None = None
        self._audio_message: Message | None = None
        self._application = cast(QApplication, QApplication.instance())
        self._focus_ring = Ring(self, 3, lambda: session.theme.colours.focus)
        self.controls = Controls(self, session)
        self.setWindowIcon(QIcon(str(ICONS / "ownvoice.svg")))
        self.resize(1280, 720)
        self._apply_preferences()

        session.preferences.changed.connect(self._apply_preferences)
        session.page_wanted.connect(self.show_page)
        session.told.connect(self._tell)
        session.asked.connect(self._ask)
        for changed in (session.building_changed, session.adapting_changed, session.audio.alarm.changed):
            changed.connect(self._show_bars)
        session.small_changed.connect(self._change_size)
        session.voice_changed.connect(self._name_window)
        session.voice_edited.connect(self._name_window)
        session.audio.problem_changed.connect(self._show_audio_problem)
        call = QShortcut(self)
        call.setKeys([QKeySequence("F1"), QKeySequence("Ctrl+0")])  # A Mac's F1 dims the screen.
        call.activated.connect(session.call_for_help)
        self._application.focusChanged.connect(self._ring_focus)
        self._application.styleHints().colorSchemeChanged.connect(self._apply_preferences)

    @property
    def page(self) -> Page | None:
        return self._pages[self.page_name][0] if self.page_name else None

    @property
    def view(self) -> QScrollArea:
        """What holds the page, or the question in its place."""
        return cast(QScrollArea, self._stack.currentWidget())

    def show_page(self, name: str) -> None:
        if name in (*PAGES, *INNER_PAGES) and name != self.page_name:
            if name in INNER_PAGES and self.page_name and self._opened_from.get(self.page_name) != name:  # Not back.
                self._opened_from[name] = self.page_name
            self.session.previous_page = self._opened_from.get(name, "talk")
            self.session.make_small(False)
            self._leave_page()
            if name not in self._pages:
                page = create_page(name, self.session)
                self._pages[name] = page, self._add_view(page)
                page.look_changed.connect(self._show_bars)
            self.page_name = name
            page, view = self._pages[name]
            self._stack.setCurrentWidget(view)
            self._show_bars()
            self.navigation.buttons.get(name, self.navigation.buttons["talk"]).setFocus()
            self.session.scanner.restart()
            self._show_audio_problem()
            page.enter()
        self.navigation.mark(self.page_name)

    def embed(self, dialog: QFileDialog) -> bool:
        if not self.session.scanner.active and not self.session.preferences.value.dwell_ms:
            return False
        EmbeddedDialog(dialog, self.session)
        self._show_instead(dialog)
        dialog.finished.connect(lambda: self._answered(None) if self.question is dialog else None)
        return True

    def showEvent(self, event: QShowEvent) -> None:
        for steadier in (self.controls.pointer, self.session.switches):  # The last is asked first.
            self.windowHandle().installEventFilter(steadier)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange:
            self.session.switches.reach_changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        plain = not event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier)
        if event.key() == Qt.Key.Key_Escape:
            self.session.audio.alarm.stop()
        elif self.page and not self.question and plain and event.text().isalnum() and not event.isAutoRepeat():
            self.page.key_typed(event.text())

    def closeEvent(self, event: QCloseEvent) -> None:
        shown, earlier = self.page_name, jobs.running()
        self._leave_page()
        try:
            self.session.unsaved.save_all()
        except (OwnvoiceError, OSError) as error:
            event.ignore()
            self.show_page(shown)
            answers = (tr("Save and close"), self.close), (tr("Close and lose it"), self._close_without_saving)
            self.session.ask(tr("This take is not saved yet."), jobs.explain(error), *answers)
            return
        for job in earlier:
            job.cancel()
        self.session.audio.close()
        self.session.storing.wait()

    def _close_without_saving(self) -> None:
        self.session.unsaved.drop_all()
        self.close()

    def _apply_preferences(self) -> None:
        preferences = self.session.preferences.value
        translate = preferences.language != self._language
        if translate:
            self._language = preferences.language
            self.session.language = install_language(self._application, preferences.language)
        self.session.theme.apply(self._application, preferences.theme, preferences.text_percent, self.session.language)
        if translate:
            self._lay_out()
        self.navigation.refresh()

    def _lay_out(self) -> None:
        """Make everything anew, in the language of the moment."""
        shown = self.page_name
        if shown:
            self._leave_page()
        self._pages.clear()
        self.navigation = NavigationBar(self.session, self.controls.pointer)
        self.message_bar = MessageBar()
        self.alarm_bar = AlarmBar(self.session)
        self._build_bar = JobBar(tr("Building the voice"))
        self._adaptation_bar = JobBar(tr("Learning how you speak"))
        self._stack = QStackedWidget()
        notices = column(self.alarm_bar, self.message_bar, self._build_bar, self._adaptation_bar, gap=6)
        notices.setContentsMargins(_MARGIN, 4, _MARGIN, 0)
        self.dock = column()
        centre = QWidget()
        centre.setLayout(column(self.navigation, notices, (self._stack, 1), self.dock, gap=0))
        self.setCentralWidget(centre)
        self._name_window()
        self._show_bars()
        self.show_page(shown)

    def _add_view(self, content: QWidget) -> QScrollArea:
        content.setContentsMargins(_MARGIN, 6, _MARGIN, 8)
        view = QScrollArea(widgetResizable=True)
        view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._stack.addWidget(view)  # While it is empty, or every widget would be styled twice.
        view.setWidget(content)
        return view

    def _leave_page(self) -> None:
        self._answered(None)
        self.controls.close_keypad()
        if self.page:
            self.page.leave()
        self.page_name = ""
        self.session.switches.learn(None)
        self.session.audio.stop()
        self.session.audio.microphone.close()
        self.message_bar.clear()

    def _name_window(self) -> None:
        voice = None if self.page and self.page.fills_window else self.session.voice  # A listener is not told who.
        self.setWindowTitle(f"{voice.manifest.name} – Ownvoice" if voice else "Ownvoice")

    def _tell(self, message: Message | None) -> None:
        self.message_bar.present(message)

    def _show_bars(self) -> None:
        session, page = self.session, self.page or Page
        hidden = page.shows_build or page.fills_window
        if self.page:  # The small window grows rather than scrolls.
            self._pages[self.page_name][1].setMinimumHeight(self.page.minimumSizeHint().height() * session.small)
        self.navigation.setVisible(not page.fills_window)
        self._name_window()
        self._build_bar.present(None if hidden else session.building)
        self._adaptation_bar.present(None if hidden or page.shows_adaptation else session.adapting)
        self.alarm_bar.setVisible(session.audio.alarm.ringing and self.page_name != "talk")  # Talk says it larger.

    def _change_size(self) -> None:
        small = self.session.small
        self.navigation.refresh()
        self._show_bars()
        self.windowHandle().setFlag(Qt.WindowType.WindowStaysOnTopHint, small)  # The widget's own call would hide it.
        if small:
            self._full_geometry = self.normalGeometry() if self.isMaximized() else self.geometry()
            self.showNormal()
            self.resize(*(round(side * self.session.theme.scale**0.5) for side in _SMALL_SIZE))
        else:
            self.setGeometry(self._full_geometry)
        self.session.scanner.restart()

    def _show_audio_problem(self) -> None:
        if problem := self.session.audio.problem:
            way_on: Action = (tr("Try again"), self._retry_audio)
            if self.page_name != "sound":
                way_on = (tr("Sound check"), partial(self.session.go, "sound"))
            self._audio_message = Message(problem, "warning", way_on)
            self.message_bar.present(self._audio_message)
        elif self.message_bar.message is self._audio_message:
            self.message_bar.clear()

    def _retry_audio(self) -> None:
        self.session.audio.retry()
        self._show_audio_problem()

    def _ask(self, question: Question) -> None:
        view = QuestionView(question)
        view.answered.connect(self._answered)
        self._show_instead(view)
        view.refusal.setFocus()

    def _show_instead(self, question: QWidget) -> None:
        self._answered(None)
        self.controls.close_keypad()
        self._focus_before_question = self.focusWidget()
        self.question = question
        self._question_view = self._add_view(self.question)
        self._stack.setCurrentWidget(self._question_view)
        self.session.scanner.restart()

    def _answered(self, answer: Action | None) -> None:
        if not self.question:
            return
        self.question = None
        self._stack.removeWidget(self._question_view)
        self._question_view.deleteLater()
        if self.page_name:
            self._stack.setCurrentWidget(self._pages[self.page_name][1])
        if self._focus_before_question and usable(self._focus_before_question):
            self._focus_before_question.setFocus()
        self.session.scanner.restart()
        if answer:
            answer[1]()

    def _ring_focus(self, _: QWidget | None, focus: QWidget | None) -> None:
        self._focus_ring.surround(*([focus] if focus and focus is not self.page else ()))
        hidden = focus and focus.isVisible() and focus.visibleRegion().boundingRect() != focus.rect()
        if focus and hidden and not QApplication.mouseButtons():
            reveal(focus)  # Qt scrolls to the focus only when it comes from inside the same view.
