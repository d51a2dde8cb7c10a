import os
import shutil

import platformdirs
import pytest

from ownvoice_app.audio.link import wait_for_device_processes
from ownvoice_app.shell import application, jobs
from ownvoice_app.shell.preferences import Preferences
from ownvoice_app.shell.remembered import Remembered
from ownvoice_app.shell.translation import install_language
from tests.app.support.sound_card import SoundCard
from tests.app.support.user import settle, wait_until

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"  # The desktop of whoever runs the tests is left alone.


@pytest.fixture(scope="session")
def sound_server():
    card = SoundCard()
    with pytest.MonkeyPatch.context() as patch:
        for name, value in card.environment.items():
            patch.setenv(name, value)
        yield card
    card.close()


@pytest.fixture
def sound_card(sound_server):
    yield sound_server
    sound_server.hush()


@pytest.fixture
def open_window(qtbot, sound_card, private_home):
    """Opens the real window as the command does. Keywords are preferences, which last until the test ends."""
    windows, opened = [], set()
    shutil.rmtree(platformdirs.user_config_path("ownvoice"), ignore_errors=True)
    application.start_application()
    Remembered("preferences", Preferences).change(
        language="en", theme="light", grace_ms=20, acceptance_ms=10, adapt=False
    )

    def open_window(voice=None, page=None, *, demo=False, **preferences):
        Remembered("preferences", Preferences).change(**preferences)
        window = application.open_window(voice, demo=demo)
        windows.append(window)
        opened.add(voice.path if voice else None)
        window.session.voice_changed.connect(lambda: opened.add(window.session.voice and window.session.voice.path))
        window.session.preferences.change(**preferences)  # Over those that the voice has.
        if page:
            window.session.go(page)
        window.activateWindow()
        wait_until(lambda: window.isActiveWindow() and not window.session.loading and not window.session.storing.busy)
        settle()
        return window

    yield open_window
    for window in windows:
        window.close()
    wait_until(lambda: not jobs.any_running())
    wait_for_device_processes()
    for folder in filter(None, opened):  # Some are shared with other tests.
        for name in ("access-settings", "settings", "board", "history"):
            (folder / "documents" / f"{name}.json").unlink(missing_ok=True)
    for window in windows:
        window.deleteLater()
    settle()
    install_language(application.start_application(), "en")  # Or a later test's report would be in Japanese.
