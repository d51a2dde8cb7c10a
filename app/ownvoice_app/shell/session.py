"""What the pages share: the open voice, its converter, the last result, the devices and the settings."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from ownvoice import BuildReport, Converter, OwnvoiceError, Result, Settings, Voice, build
from ownvoice.arrays import Floats
from ownvoice.clinic.client import note_use
from ownvoice.dsp.loudness import limit
from ownvoice.progress import Progress
from ownvoice.recognition.adaptation import adapt, adaptation_due
from ownvoice.text.everyday import help_phrase
from ownvoice.voice.board import change_board
from ownvoice_app.audio.system import Audio
from ownvoice_app.shell import voice_settings
from ownvoice_app.shell.jobs import Job, explain
from ownvoice_app.shell.preferences import Preferences
from ownvoice_app.shell.remembered import Remembered
from ownvoice_app.shell.scanning import Scanner
from ownvoice_app.shell.switches import BOUNCE_MS, Switches
from ownvoice_app.shell.unsaved import Unsaved
from ownvoice_app.shell.worker import Worker
from ownvoice_app.widgets.theme import Theme

Outcome = TypeVar("Outcome")
Action = tuple[str, Callable[[], object]]  # A button's text, and what it does.


@dataclass(frozen=True)
class Message:
    text: str
    kind: Literal["accent", "good", "warning", "danger"]
    action: Action | None = None


@dataclass(frozen=True)
class Question:
    title: str
    detail: str
    answers: tuple[Action, ...]
    refusal: str | None
    danger: bool


class Session(QObject):
    voice_changed = Signal()  # Another voice is open, or none.
    voice_edited = Signal()  # The open voice's manifest has changed.
    converter_changed = Signal()  # Also when `loading` or `converter_problem` changes.
    loading_moved = Signal()  # `loading_stage` has changed.
    result_changed = Signal()
    settings_changed = Signal()
    building_changed = Signal()
    built = Signal(object)  # BuildReport.
    adapting_changed = Signal()
    page_wanted = Signal(str)
    take_wanted = Signal(object)  # A take for Inspect to open.
    small_changed = Signal()
    buttons_appeared = Signal()  # By themselves, so perhaps under a hand that was on its way to something else.
    told = Signal(object)  # Message or None.
    asked = Signal(object)  # Question.

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.preferences = Remembered("preferences", Preferences, self)
        self.theme = Theme(self)
        self.audio = Audio(self)
        self.switches = Switches(self)
        self.scanner = Scanner(self, self.switches)
        self.scanner.waits = lambda: self.audio.private.playing
        self.unsaved = Unsaved()
        self.storing = Worker(self)  # Small writes to the voice, in order. The window waits for them as it closes.
        self.storing.failed.connect(self.complain)
        self.language = "en"
        self.small = False  # Whether the window is the small one that stays on top.
        self.said_so_far: Callable[[], tuple[str, ...]] = tuple  # The Talk page knows.
        self.previous_page = "talk"  # Where Back leads from an inner page.
        self.settings = Settings()  # How the open voice is converted.
        self.voice: Voice | None = None
        self.converter: Converter | None = None
        self.words_converter: Converter | None = None  # No phrase work: quicker to load and to run.
        self.converter_problem = ""
        self.loading_stage = ""
        self.result: Result | None = None
        self.building: Job | None = None
        self.adapting: Job | None = None
        self._adapting_declined = False  # It was cancelled or it failed, so it waits for a build or to be asked.
        self._loading: Job | None = None
        self._load_after_build = False
        self._outdated = False  # Whether `converter` may be from before the voice was last changed.
        self._stored_access: dict[str, Any] | None = None
        self.preferences.changed.connect(self._apply_preferences)
        self._apply_preferences()

    @property
    def is_demo(self) -> bool:
        """Whether the speaker is synthetic, which the window must then say."""
        return bool(self.voice and any(take.synthetic for take in self.voice.manifest.usable_takes("speaker")))

    @property
    def loading(self) -> bool:
        return self._loading is not None

    def change_settings(self, **fields: Any) -> None:
        if self.voice and replace(self.settings, **fields) != self.settings:
            self.settings = replace(self.settings, **fields)
            self.storing.do(partial(voice_settings.store_settings, self.voice, self.settings))
            self.settings_changed.emit()
            self._load(None if self._outdated else self.converter or self.words_converter)

    def open_voice(self, voice: Voice | None) -> None:
        if self.building:
            self.building.cancel()
        self._stop_adapting()
        self.storing.wait()
        self.voice, self.converter, self.words_converter = voice, None, None
        self.settings, self._stored_access = Settings(), None
        if voice:
            self._take_up_settings(voice)
        self.preferences.change(last_voice=str(voice.path.resolve()) if voice else "")
        self.set_result(None)
        self._load()
        self.voice_changed.emit()

    def open_demo(self) -> None:
        """Build the demo voice if need be, and open it."""
        from ownvoice.enrolment.demo import demo_voice

        self.open_voice(None)
        self._start_loading(lambda progress: demo_voice(progress=progress), self.open_voice)

    def reload(self) -> None:
        """Load the converter again. The old one serves until then."""
        self._load()

    def edit_phrases(self, change: Callable[[Voice], Outcome], done: Callable[[Outcome], object] | None = None) -> None:
        """Change the open voice's phrases off the GUI thread. They can be said and recognised at once."""
        voice, converter = self.voice, self.converter or self.words_converter

        def edited(outcome: Outcome) -> None:
            self.voice_edited.emit()
            if done:
                done(outcome)

        if voice:
            self.storing.do(partial(change, voice), edited)
            if converter:
                self.storing.do(converter.refresh)
                self.storing.do(converter.prepare)

    def adapt(self, *, asked: bool = True) -> None:
        """Adapt the recogniser in the background if that is due, then load it."""
        voice = self.voice
        self._adapting_declined &= not asked

        def start(due: bool) -> None:
            if due and voice and voice is self.voice and not self.adapting and not self.building:
                self.adapting = job = self.run(partial(adapt, voice), adapted)
                self._adapting_declined = True  # Until it succeeds.
                job.ended.connect(partial(self._adapting_ended, job))
                self.adapting_changed.emit()

        def adapted(_: object) -> None:
            self._adapting_declined = False
            if converter := self.converter:
                self.storing.do(converter.refresh, lambda _: self.converter_changed.emit())
                self.storing.do(converter.prepare)

        if voice and (asked or self.preferences.value.adapt) and not self.adapting and not self._adapting_declined:
            self.run(lambda _: adaptation_due(voice), start)

    def speak(self, samples: Floats, rate: int) -> None:
        """Aloud, at the speaker's volume."""
        self.audio.alarm.stop()
        self.audio.output.play(limit(samples * 10 ** (self.preferences.value.volume_db / 20)), rate)

    def call_for_help(self) -> None:
        alarm, converter = self.audio.alarm, self.converter or self.words_converter
        if not alarm.ringing:
            alarm.start()
            if converter:  # If the voice cannot say it, the tones must do.
                text = help_phrase(converter.voice.manifest.language)
                self.run(
                    lambda _: converter.say(text), lambda said: alarm.add_words(said.samples, said.rate), failed=str
                )
        self.switches.main.rest(BOUNCE_MS)

    def make_small(self, small: bool) -> None:
        if small != self.small:
            self.small = small
            self.switches.watch_in_background(small)
            self.small_changed.emit()

    def build(self, *, first: Callable[[Progress], object] | None = None) -> None:
        """Run `first`, build the open voice, then load its converter. `first` waits for a build that is under way."""
        voice = self.voice

        def again() -> None:
            if self.voice is voice:
                self.build(first=first)

        if self.building and first:
            self.building.ended.connect(again)
        if self.building or not voice:
            return

        def work(progress: Progress) -> BuildReport | None:
            if first:
                first(progress)
            if first and not voice.manifest.usable_takes("speaker"):  # The models can come before any take.
                return None
            return build(voice, progress=progress, adapt=False)

        self._load_after_build = self.loading
        self._stop_loading()
        self._stop_adapting()
        self.building = self.run(work, self._built)
        self.building.ended.connect(self._build_ended)
        self.building_changed.emit()

    def set_result(self, result: Result | None) -> None:
        self.result = result
        self.result_changed.emit()

    def run(
        self,
        work: Callable[[Progress], Outcome],
        done: Callable[[Outcome], object] | None = None,
        *,
        failed: Callable[[str], object] | None = None,
        owner: QObject | None = None,
    ) -> Job:
        """Run `work(progress)` on a thread, then `done(outcome)` here. By default a failure is shown as a message."""
        job = Job(owner or self, work)
        if done:
            job.succeeded.connect(done)
        job.failed.connect(failed or self.complain)
        return job

    def go(self, name: str) -> None:
        self.page_wanted.emit(name)

    def tell(self, text: str, action: Action | None = None, *, good: bool = False) -> None:
        """Show a message until it is dismissed or replaced, or the page changes. An empty one clears it."""
        self.told.emit(Message(text, "good" if good else "accent", action) if text else None)

    def complain(self, text: str, action: Action | None = None) -> None:
        self.told.emit(Message(text, "warning", action))

    def ask(self, title: str, detail: str, *answers: Action, refusal: str | None = None, danger: bool = False) -> None:
        """Ask in place of the page. The refusal, "Cancel" by default, does nothing and has the focus."""
        self.asked.emit(Question(title, detail, answers, refusal, danger))

    def _apply_preferences(self) -> None:
        preferences = self.preferences.value
        self.audio.use(preferences.microphone, preferences.output, preferences.private_output)
        self.switches.configure(preferences)
        self.scanner.configure(preferences)
        if self.voice and self._stored_access is not None:
            now = voice_settings.access_fields(preferences)
            if changes := {name: value for name, value in now.items() if self._stored_access[name] != value}:
                self._stored_access = now
                self.storing.do(partial(voice_settings.store_access, self.voice, changes))

    def _take_up_settings(self, voice: Voice) -> None:
        """A voice with none of its own yet takes over this computer's."""
        try:
            self.settings, stored = voice_settings.stored_settings(voice), voice_settings.stored_access(voice)
        except OwnvoiceError as error:  # The speaker must still be able to talk.
            QTimer.singleShot(0, self, partial(self.complain, explain(error)))
            return
        access = voice_settings.access_fields(stored or self.preferences.value)
        if not stored and self.preferences.value.last_voice != str(voice.path.resolve()):
            access["way"] = ""
        if self.scanner.active and self.switches.used_last:  # Whoever opened it by switch must keep their switch.
            access |= {name: getattr(self.preferences.value, name) for name in voice_settings.SWITCH_FIELDS}
        self.preferences.change(**access)
        self._stored_access, settings = access, self.settings

        def store() -> None:
            with suppress(OwnvoiceError):  # A voice that cannot be written to can still talk.
                voice_settings.store_settings(voice, settings)
                if not stored:
                    voice_settings.store_access(voice, access)
                change_board(voice)
                note_use(voice)

        self.storing.do(store)

    def _stop_adapting(self) -> None:
        self._adapting_declined = False
        if self.adapting:
            self.adapting.cancel()
            self._adapting_ended(self.adapting)

    def _adapting_ended(self, job: Job) -> None:
        if job is self.adapting:
            self.adapting = None
            self.adapting_changed.emit()

    def _built(self, report: BuildReport | None) -> None:
        self.converter = self.words_converter = None
        self._load()
        if report:
            self.built.emit(report)

    def _build_ended(self) -> None:
        self.building = None
        if self._load_after_build and not self.loading:  # A failed build must not leave the speaker with no voice.
            self._load()
        self.building_changed.emit()

    def _load(self, base: Converter | None = None) -> None:
        """The converter for the speaker's own words comes first, so that they can talk while the models load."""
        self._stop_loading()
        voice, settings, self._outdated = self.voice, self.settings, base is None
        if not voice or not voice.manifest.pairs():
            self.converter = self.words_converter = None
            self.converter_changed.emit()
            return

        def load_words(progress: Progress) -> Converter:
            plain = replace(settings, method="selective" if settings.method == "auto" else settings.method)
            return base.with_settings(plain, progress=progress) if base else Converter(voice, plain, progress=progress)

        def words_loaded(words: Converter) -> None:
            self.words_converter = words
            full = replace(settings, method="auto", respect_always_ask=True)
            self._start_loading(lambda progress: (base or words).with_settings(full, progress=progress), all_loaded)

        def all_loaded(converter: Converter) -> None:
            self.converter, self._loading, self._outdated = converter, None, False
            self.converter_changed.emit()
            self.run(lambda _: converter.prepare())
            self.adapt(asked=False)

        self._start_loading(load_words, words_loaded)

    def _start_loading(self, work: Callable[[Progress], Outcome], done: Callable[[Outcome], object]) -> None:
        self.converter_problem = self.loading_stage = ""
        self._loading = self.run(work, done, failed=self._not_loaded)
        self._loading.progressed.connect(self._note_stage)
        self.converter_changed.emit()

    def _note_stage(self, stage: str, done: int, total: int) -> None:
        self.loading_stage = f"{stage} ({done} / {total})"
        self.loading_moved.emit()

    def _stop_loading(self) -> None:
        if self._loading:
            self._loading.cancel()
        self._loading, self.converter_problem = None, ""

    def _not_loaded(self, problem: str) -> None:
        self._loading, self.converter_problem = None, problem
        self.converter_changed.emit()
        self.complain(problem)
