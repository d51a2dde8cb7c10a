"""Make docs/images/inspect.png: the Inspect page on a recording of the demo's speaker that is not enrolled."""

import os
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtTest import QTest

from ownvoice.dsp.samples import FRAMES_PER_SECOND
from ownvoice.enrolment.demo import DEMO_FOLDER, demo_voice
from ownvoice_app.pages.inspect.page import InspectPage
from ownvoice_app.shell.application import open_window, start_application

PICTURE = Path(__file__).parents[1] / "docs" / "images" / "inspect.png"
RECORDING = DEMO_FOLDER / "trials" / "pass-the-fish-soup-please.flac"


def wait_until(condition: Callable[[], object]) -> None:
    while not condition():
        QTest.qWait(20)
    QTest.qWait(200)


def photograph() -> None:
    start_application()
    window = open_window(demo_voice())
    window.session.preferences.change(language="en", theme="light")
    window.resize(1400, 800)
    window.show_page("inspect")
    page = window.page
    assert isinstance(page, InspectPage)
    model = page.model
    wait_until(lambda: model.shown and not window.session.loading)
    model.open_file(RECORDING)
    wait_until(lambda: model.shown and not model.shown.subject.take and not model.job)
    model.activate("selective")
    assert model.track and model.track.conversion
    frames = model.track.conversion.frames
    surest = int((frames.replaced * frames.confidence).argmax())
    model.go(replace(model.place.at(surest / FRAMES_PER_SECOND), frequency=6000))
    page.panels.show_panel(page.panels.details)
    window.message_bar.clear()
    if focus := window.focusWidget():
        focus.clearFocus()
    wait_until(lambda: True)
    PICTURE.parent.mkdir(parents=True, exist_ok=True)
    window.grab().save(str(PICTURE))
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update({f"XDG_{kind}_HOME": f"{home}/{kind}" for kind in ("DATA", "CACHE", "CONFIG")})
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        photograph()
