"""The list of voices, and the welcome while there are none."""

from functools import partial
from pathlib import Path

from ownvoice import Voice
from ownvoice.clinic.client import count_takes, last_used, made_on
from ownvoice.clinic.report.names import consent_warning
from ownvoice.translation import tr
from ownvoice.voice.archive import SUFFIX
from ownvoice.voice.library import Library, Listing
from ownvoice_app.pages.voices.naming import NewVoice, Rename, language_name
from ownvoice_app.pages.voices.transfer import Export, Import
from ownvoice_app.shell.page import Page
from ownvoice_app.shell.remembered import forget
from ownvoice_app.shell.screens import MultiScreenPage, order_tabs
from ownvoice_app.widgets import Button, Card, Label, clear, column, flow
from ownvoice_app.widgets.files import choose_file, choose_folder


class Home(Page):
    def __init__(self, page: MultiScreenPage) -> None:
        super().__init__(page.session)
        self._page = page
        self._title, self._about = Label(tr("Voices"), "title"), Label(kind="muted")
        self._new = Button(tr("Set up a new voice"), lambda: page.show_screen(NewVoice(page)), icon="plus")
        actions = flow(
            self._new,
            Button(tr("Try the demo"), self._open_demo, icon="play"),
            Button(tr("Import a voice"), self._choose_export, icon="save"),
            Button(tr("Open a voice's folder"), self._choose_folder, icon="folder"),
        )
        self._cards = column()
        self.setLayout(column(self._title, self._about, actions, self._cards, 1, gap=16))

    def enter(self) -> None:
        self.session.run(lambda _: Library().listing(), self._show, owner=self)

    def _show(self, listing: Listing) -> None:
        current = self.session.voice
        voices = [voice for voice in listing.voices if not self._is_open(voice)]
        voices = [current, *voices] if current else voices
        clear(self._cards)
        for voice in voices:
            self._cards.addWidget(self._card(voice))
        for problem in listing.problems:
            self._cards.addWidget(Card(Label(tr("A voice will not open"), "heading"), Label(problem), kind="warning"))
        self._about.setText(tr("Recordings stay on this computer unless you export them."))
        self._new.set_kind("" if voices else "primary")
        if not voices:
            self._welcome()
        order_tabs(self)
        self.session.scanner.restart()

    def _welcome(self) -> None:
        self._title.setText(tr("Welcome to Ownvoice"))
        self._about.setText(tr("Ownvoice helps a person whose speech is unclear to be understood in their own voice."))
        for title, detail in (
            (tr("1. Get ready"), tr("Check the microphone. The speaker and a helper who speaks clearly both agree.")),
            (tr("2. Record 50 words"), tr("Each says the same words, together or on different days. Stop any time.")),
            (tr("3. Build and talk"), tr("Hear the before and after. Each later visit adds words and phrases.")),
        ):
            self._cards.addWidget(Card(Label(title, "heading"), Label(detail)))

    def _card(self, voice: Voice) -> Card:
        manifest, page = voice.manifest, self._page
        facts = tr("{language} · Pairs: {pairs} · Takes: {takes}").format(
            language=language_name(manifest.language),
            pairs=len(manifest.pairs()),
            takes=count_takes(manifest),
        )
        dates = tr("Made: {made} · Last used: {used}").format(
            made=made_on(manifest) or "–", used=last_used(voice) or "–"
        )
        warnings = [Label(warning, "warning")] if (warning := consent_warning(manifest)) else []
        buttons = [
            Button(text, action, kind=kind, icon=icon, name=f"{text}: {manifest.name}")
            for text, action, kind, icon in (
                (tr("Open"), partial(self._open, voice), "primary", "next"),
                (tr("Record more"), partial(self._open, voice, "enrol"), "", "microphone"),
                (tr("Rename"), lambda: page.show_screen(Rename(page, voice)), "", "edit"),
                (tr("Export"), lambda: page.show_screen(Export(page, voice)), "", "save"),
                (tr("Delete"), partial(self._ask_to_delete, voice), "", "delete"),
            )
        ]
        is_open = self._is_open(voice)
        title = tr("{name} (open now)").format(name=manifest.name) if is_open else manifest.name
        return Card(
            Label(title, "heading"),
            Label(f"{facts} · {dates}", "muted"),
            *warnings,
            flow(*buttons),
            kind="accent" if is_open else "",
        )

    def _is_open(self, voice: Voice) -> bool:
        return bool(self.session.voice and self.session.voice.path.resolve() == voice.path.resolve())

    def _open(self, voice: Voice, page: str = "") -> None:
        if not self._is_open(voice):
            self.session.open_voice(voice)
        self.session.go(page or ("talk" if voice.manifest.pairs() else "enrol"))

    def _open_demo(self) -> None:
        self.session.open_demo()
        self.session.go("talk")

    def _choose_export(self) -> None:
        def chosen(file: Path) -> None:
            self._page.show_screen(Import(self._page, file))

        choose_file(self, tr("Import a voice"), f"*{SUFFIX}", chosen)

    def _choose_folder(self) -> None:
        def chosen(folder: Path) -> None:
            self.session.run(lambda _: Voice.open(folder), self._open, owner=self)

        choose_folder(self, tr("Open a voice's folder"), chosen)

    def _ask_to_delete(self, voice: Voice) -> None:
        self.session.ask(
            tr("Delete “{name}”?").format(name=voice.manifest.name),
            tr(
                "Its takes ({takes}), its listening tests and all that was made from them are deleted for good."
                " Files that you exported are not touched."
            ).format(takes=count_takes(voice.manifest)),
            (tr("Delete for good"), partial(self._delete, voice)),
            danger=True,
        )

    def _delete(self, voice: Voice) -> None:
        def deleted(_: object) -> None:
            forget(f"voice-{voice.manifest.id}")
            self.session.tell(tr("“{name}” was deleted.").format(name=voice.manifest.name), good=True)

        if self._is_open(voice):
            self.session.open_voice(None)
        self.session.run(lambda _: voice.delete(), deleted).ended.connect(self.enter)
