import shutil

from PySide6.QtCore import Qt

from ownvoice import Voice
from ownvoice.voice import sealing
from ownvoice.voice.manifest import Entry
from tests.app.support.access import audit
from tests.app.support.enrolling import choose, demo_file, rest, see, type_into
from tests.app.support.user import button, click, message, screenshot, shown_text, tap, wait_until

LARGE = [("dark", 200)]


def test_a_voice_is_renamed_exported_imported_and_deleted(open_window, agreed, library, tmp_path, monkeypatch):
    monkeypatch.setattr(sealing, "_MEMORY_BYTES", 8192)
    window = open_window(agreed, "voices")
    window.session.change_settings(tempo=1.5)
    rest()
    click(window, "Rename: Example")
    type_into(window.page.shown.name, "<b>A & B")
    tap(window, Qt.Key.Key_Return)
    rest()
    assert window.windowTitle().startswith("<b>A & B")

    click(window, "Export: <b>A & B")
    type_into(window.page.shown.passphrase, "secret")
    click(window, "Choose where to save")
    assert "differ" in message(window)
    audit(window, "export", LARGE)
    type_into(window.page.shown.again, "secret")
    click(window, "Choose where to save")
    choose(window, agreed.path / "out.ownvoice")
    assert "inside the voice's own folder" in message(window)
    click(window, "Choose where to save")
    choose(window, file := tmp_path / "out.ownvoice")
    click(window, "Import a voice")
    choose(window, file)
    for passphrase, news in (("wrong", "passphrase is wrong"), ("secret", "was imported")):
        type_into(window.page.shown.passphrase, passphrase)
        click(window, "Import")
        rest()
        assert news in message(window)
    audit(window, "voices")

    click(window, "Delete: <b>A & B")
    click(window, "Delete for good")
    rest()
    assert [voice.manifest.name for voice in library.listing().voices] == ["<b>A & B (2)"]
    assert window.session.voice is None
    assert not agreed.path.exists()
    assert not list(window.session.preferences.path.parent.glob("voice-*"))


def test_phrases_and_recordings_are_imported(open_window, agreed, tmp_path):
    window = open_window(agreed, sound_checked=True)
    (listed := tmp_path / "my phrases.txt").write_text("Feed the cat\nNo more\n")
    good, bad = shutil.copy(demo_file("helper", "Yes"), tmp_path / "Feed the cat.flac"), tmp_path / "broken.wav"
    bad.write_text("not sound")
    click(window, "Import")
    click(window, "Choose a list")
    choose(window, listed)
    assert message(window) == "New texts: 2. New takes: 0."
    click(window, "The helper's recordings")
    choose(window, good, bad)
    assert "New takes: 1. Files left out: 1." in message(window)
    assert "broken.wav" in shown_text(window)
    audit(window, "import", LARGE)


def test_a_build_is_cancelled_names_a_damaged_take_and_goes_with_a_withdrawal(open_window, voice):
    voice.remove_takes(voice.manifest.takes[6:])
    damaged = voice.manifest.usable_takes("speaker")[0]
    voice.take_path(damaged).write_bytes(b"not sound")
    shutil.rmtree(voice.derived)
    voice.add([], [Entry("Only typed")])
    window = open_window(voice, "enrol")
    button(window, "Build and listen").click()
    window.session.building.cancel()
    wait_until(lambda: not window.session.building)
    see(window, "The build did not finish")
    click(window, "Build the voice")
    see(window, "The voice has learnt from this take")
    assert f"“{damaged.text}” (Speaker): cannot read" in shown_text(window)
    audit(window, "built", LARGE)
    click(window, "Get the speech models")
    see(window, "Get the speech models?")
    assert not window.session.building
    click(window, "Not now")
    click(window, "Ask for them again")
    rest()
    assert voice.manifest.to_redo == (damaged.id,)

    click(window, "Consent")
    click(window, "The speaker withdraws")
    screenshot(window, "withdraw")
    click(window, "Withdraw and delete the takes")
    rest()
    assert {take.role for take in Voice.open(voice.path).manifest.takes} == {"helper"}
    assert window.session.converter is None
