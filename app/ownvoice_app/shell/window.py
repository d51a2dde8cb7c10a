"""The main window: the row of pages, the notices and the page in view."""

from functools import partial
from typing import cast

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QCloseEvent, QIcon, QMouseEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QScrollArea, QStackedWidget, QWidget

from ownvoice import OwnvoiceError
from ownvoice.translation import tr
from ownvoice_app.shell import jobs
from ownvoice_app.shell.navigation import NavigationBar
from ownvoice_app.shell.notices import BuildBar, MessageBar, QuestionView
from ownvoice_app.shell.page import PAGES, Page, create_page
from ownvoice_app.shell.preferences import Binding
from ownvoice_app.shell.ring import Ring
from ownvoice_app.shell.scanning import buttons_in, usable
from ownvoice_app.shell.session import Action, Message, Question, Session
from ownvoice_app.shell.switches import LEFT_BUTTON
from ownvoice_app.shell.translation import install_language
from ownvoice_app.widgets import announce, column, reveal
from ownvoice_app.widgets.theme import ICONS

_MARGIN = 16


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.session = session = Session(self)
        self.page_name = ""
        self.question: QuestionView | None = None
        self._pages: dict[str, tuple[Page, QScrollArea]] = {}
        self._language: str | None = None
        self._audio_message: Message | None = None
        self._application = cast(QApplication, QApplication.instance())
        self._focus_ring = Ring(self, 3, lambda: session.theme.colours.focus)
        self._scan_ring = Ring(self, 6, lambda: session.theme.colours.scan)
        self.setWindowIcon(QIcon(str(ICONS / "ownvoice.svg")))
        self.resize(1280, 720)
        self._apply_preferences()

        session.preferences.changed.connect(self._apply_preferences)
        session.page_wanted.connect(self.show_page)
        session.told.connect(self._tell)
        session.asked.connect(self._ask)
        session.building_changed.connect(self._show_build)
        session.voice_changed.connect(self._name_window)
        session.voice_edited.connect(self._name_window)
        session.audio.problem_changed.connect(self._show_audio_problem)
        session.switches.claims = self._claims
        session.switches.main.pressed.connect(self._switch_pressed)
        session.switches.main.released.connect(self._switch_released)
        session.scanner.targets = self._scan_targets
        session.scanner.moved.connect(self._highlight)
        self._application.focusChanged.connect(self._ring_focus)
        self._application.styleHints().colorSchemeChanged.connect(self._apply_preferences)

    @property
    def page(self) -> Page | None:
        return self._pages[self.page_name][0] if self.page_name else None

    def show_page(self, name: str) -> None:
        if name in PAGES and name != self.page_name:
            self._leave_page()
            if name not in self._pages:
                page = create_page(name, self.session)
                self._pages[name] = page, self._add_view(page)
            self.page_name = name
            page, view = self._pages[name]
            self._stack.setCurrentWidget(view)
            self._show_build()
            self.navigation.buttons[name].setFocus()
            self.session.scanner.restart()
            self._show_audio_problem()
            page.enter()
        self.navigation.mark(self.page_name)

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self.session.switches)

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

    def _lay_out(self) -> None:
        """Make everything anew, in the language of the moment."""
        shown = self.page_name
        if shown:
            self._leave_page()
        self._pages.clear()
        self.navigation = NavigationBar(self.session)
        self.message_bar = MessageBar()
        self._build_bar = BuildBar(self.session)
        self._stack = QStackedWidget()
        notices = column(self.message_bar, self._build_bar, gap=6)
        notices.setContentsMargins(_MARGIN, 6, _MARGIN, 0)
        centre = QWidget()
        centre.setLayout(column(self.navigation, notices, (self._stack, 1), gap=0))
        self.setCentralWidget(centre)
        self._name_window()
        self._show_build()
        self.show_page(shown)

    def _add_view(self, content: QWidget) -> QScrollArea:
        content.setContentsMargins(_MARGIN, _MARGIN - 6, _MARGIN, _MARGIN)
        view = QScrollArea(widgetResizable=True)
        view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._stack.addWidget(view)  # While it is empty, or every widget would be styled twice.
        view.setWidget(content)
        return view

    def _leave_page(self) -> None:
        self._answered(None)
        if self.page:
            self.page.leave()
        self.page_name = ""
        self.session.switches.learn(None)
        self.session.audio.stop()
        self.session.audio.microphone.close()
        self.message_bar.clear()

    def _name_window(self) -> None:
        voice = self.session.voice
        self.setWindowTitle(f"{voice.manifest.name} – Ownvoice" if voice else "Ownvoice")

    def _tell(self, message: Message | None) -> None:
        self.message_bar.present(message)

    def _show_build(self) -> None:
        self._build_bar.setVisible(bool(self.session.building) and not (self.page and self.page.shows_build))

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
        self._answered(None)
        self._focus_before_question = self.focusWidget()
        self.question = QuestionView(question)
        self.question.answered.connect(self._answered)
        self._question_view = self._add_view(self.question)
        self._stack.setCurrentWidget(self._question_view)
        self.question.refusal.setFocus()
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

    def _claims(self, binding: Binding, event: QEvent) -> bool:
        """Whether a press is the speaker's switch, or an ordinary key or click."""
        speakers_page = bool(self.page and self.page.uses_switch and not self.question)
        if not speakers_page and not self.session.scanner.active:
            return False
        if isinstance(event, QMouseEvent):
            under = self.childAt(event.position().toPoint())
            if binding != LEFT_BUTTON or not under:
                return True
            # The helper must still be able to click their way to the settings, and through them.
            on_control = under.focusPolicy() != Qt.FocusPolicy.NoFocus
            return not on_control or (speakers_page and not self.navigation.isAncestorOf(under))
        focus = self.focusWidget()
        return not (focus and usable(focus) and focus.inputMethodQuery(Qt.InputMethodQuery.ImEnabled))

    def _switch_pressed(self) -> None:
        if self.session.scanner.active:
            self.session.scanner.select()
        elif self.page and not self.question:
            self.page.switch_pressed()

    def _switch_released(self) -> None:
        if self.page and not self.session.scanner.active:
            self.page.switch_released()

    def _scan_targets(self) -> list[QWidget]:
        if self.question:
            return buttons_in(self.question)
        if self.page and self.page.holds_scan():
            return list(self.page.scan_targets())
        own = self.page.scan_targets() if self.page else ()
        return [*own, *buttons_in(self.message_bar), self.navigation]

    def _highlight(self, target: QWidget | None) -> None:
        self._scan_ring.surround(target)
        scrolls = self.page and (self.page.uses_switch or self.page.scrolls_with_scan)
        if target and (scrolls or self.session.preferences.value.scanning == "two"):
            reveal(target)  # Elsewhere, a page that scrolled by itself could not be read.
            announce(target, target.accessibleName())

    def _ring_focus(self, _: QWidget | None, focus: QWidget | None) -> None:
        self._focus_ring.surround(focus)
        hidden = focus and focus.isVisible() and focus.visibleRegion().boundingRect() != focus.rect()
        if focus and hidden and not QApplication.mouseButtons():
            reveal(focus)  # Qt scrolls to the focus only when it comes from inside the same view.
