import platformdirs
import pytest

from ownvoice import Settings, Voice
from ownvoice.synthesis.clarity import DEFAULT_CLARITY, stored_clarity
from ownvoice.voice.archive import export_voice
from ownvoice.voice.library import Library
from ownvoice_app.shell import jobs
from ownvoice_app.shell.page import INNER_PAGES, PAGES, SPEAKERS_PAGES
from ownvoice_app.shell.preferences import Preferences
from ownvoice_app.shell.remembered import Remembered
from tests.app.support.access import audit
from tests.app.support.talking import offer
from tests.app.support.user import click, shown_text, wait_until


def test_every_section_is_accessible_and_its_changes_are_remembered(open_window, demo):
    window = open_window(demo, "settings", theme="dark", text_percent=200)
    changes = {
        "Starting and stopping": ["Just speak", "Acceptance time: more"],
        "Pointer and board": ["Rows of the board: more"],
        "My phrases": [],
        "How the voice sounds": ["Tempo: more"],
        "Look and language": [],
    }
    for number, (section, names) in enumerate(changes.items()):
        for name in (section, *names):
            click(window, name)
        audit(window, f"settings-{number}", looks=[("dark", 200)])
    for name in ("Text size: less", "日本語"):
        click(window, name)
    assert "表示と言語" in shown_text(window)
    window.close()

    session = open_window().session
    now = session.preferences.value
    assert (now.start_mode, now.acceptance_ms, now.theme, now.text_percent) == ("voice", 25, "dark", 175)
    assert (session.language, session.voice.path, session.words_converter.settings.tempo) == ("ja", demo.path, 1.1)


@pytest.mark.parametrize(("language", "theme", "percent"), [("en", "light", 100), ("ja", "dark", 200)])
def test_every_page_keeps_the_access_rules(open_window, demo, language, theme, percent):
    window = open_window(demo, language=language, theme=theme, text_percent=percent)
    # In English, Talk and the sound check are audited by their own tests.
    for name in (name for name in (*PAGES, *INNER_PAGES) if language != "en" or name not in ("talk", "sound")):
        window.session.go(name)
        wait_until(lambda: not jobs.any_running())
        audit(window, f"page-{name}", looks=[(theme, percent)])


@pytest.mark.parametrize(
    "stored",
    [b"", b"[1]", b"\xff", b'\xef\xbb\xbf{"grace_ms": -1, "switch": 3, "theme": null, "unknown": 1, "scan_ms": 700}'],
)
def test_damaged_settings_cost_only_what_is_damaged(qapp, stored):
    path = platformdirs.user_config_path("ownvoice") / "damaged.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(stored)
    assert Remembered("damaged", Preferences).value == Preferences(scan_ms=700 if b"scan" in stored else 1500)


def test_settings_from_outside_the_voice_move_into_it_and_travel_with_its_export(open_window, tmp_path):
    voice = Voice.create(tmp_path / "voice")
    outside = Remembered(f"voice-{voice.manifest.id}", Settings)
    outside.change(tempo=1.2)
    Remembered("preferences", Preferences).change(scan_ms=700, way="phrases", last_voice=str(voice.path.resolve()))
    window = open_window(voice, "settings")
    window.session.preferences.change(speaker_only=True)
    assert [name for name, button in window.navigation.buttons.items() if button.isVisible()] == list(SPEAKERS_PAGES)
    window.close()
    assert not outside.path.exists()

    export_voice(voice, file := tmp_path / "travelling.ownvoice")
    Remembered("preferences", Preferences).change(scan_ms=3000, way="", speaker_only=False)  # Another computer.
    session = open_window(Library(tmp_path / "elsewhere").import_voice(file), "settings").session
    now = session.preferences.value
    assert (now.scan_ms, now.way, now.speaker_only, session.settings.tempo) == (700, "phrases", True, 1.2)


def test_clarity_is_heard_at_once_and_kept_in_the_voice(open_window, voice):
    window = open_window(voice)
    offer(window)
    click(window, window.page.choices.say_buttons[0])
    wait_until(lambda: window.session.result.said)
    window.session.go("settings")
    click(window, "How the voice sounds")
    wait_until(lambda: window.page.sections.value.clarity.bar.value() == round(10 * DEFAULT_CLARITY))
    click(window, "Clearer")
    wait_until(lambda: window.session.audio.output.playing)
    assert stored_clarity(voice) == pytest.approx(DEFAULT_CLARITY + 0.1, abs=0.05)
