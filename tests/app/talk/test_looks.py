"""Every state of the Talk page fits a small laptop. Set OWNVOICE_SCREENSHOTS to see them."""

import pytest
from PySide6.QtCore import Qt

from ownvoice.voice.entries import everyday_phrases, list_entries
from ownvoice_app.widgets import clear
from ownvoice_app.widgets.keyboard import Keyboard
from tests.app.support.access import assert_fits, audit
from tests.app.support.talking import offer, wait_for_choices
from tests.app.support.user import click, screenshot, tap, wait_until

LONG = "Could you please ask the nurse whether my appointment on Thursday afternoon can be moved to the morning"
CHOICES = {
    "en": ("I would like some water", "I want to go outside", LONG),
    "ja": (
        "I would like some water",
        "お茶が飲みたいです",
        "木曜日の午後の予約を午前中に変えられるか看護師さんに聞いてください",
    ),
}


@pytest.mark.parametrize(
    ("language", "theme", "percent"), [("en", "light", 100), ("en", "dark", 200), ("ja", "light", 200)]
)
def test_nothing_is_cut_off(open_window, voice, language, theme, percent):
    list_entries(voice, everyday_phrases("en"))
    window = open_window(voice, language=language, theme=theme, text_percent=percent, way="phrases")
    page = window.page

    def check(state, size=(1366, 700)):
        assert_fits(window, size)
        screenshot(window, f"talk-{state}-{language}-{theme}-{percent}")

    wait_until(lambda: page.trigger.can_listen and page.board.tiles[0][0].text())
    check("ready")
    click(window, page.board.tiles[1][0])
    check("topic")
    page.board.open()
    offer(window, CHOICES[language])
    check("choosing")
    click(window, page.choices.rows[0].line.words[1])
    page.conversation.type("I want 2 ")
    wait_until(page.banner.reading.isVisible)
    check("reading")
    page.conversation.type("I ")
    wait_for_choices(window)
    if language == "ja":  # The voice is English, and the kana layout is the taller.
        clear(keys := page.composer.keys.layout())
        keys.addWidget(Keyboard(page.composer.field, "ja", scanning=False))
    check("repairing")
    if percent == 100:
        audit(window, looks=[(theme, percent)])
    click(window, page.choices.rows[0].say)
    wait_until(lambda: page.spectrograms.images)
    check("speaking")
    click(window, page.spectrograms)
    wait_until(lambda: page.large_spectrograms.images)
    check("spectrograms")
    tap(window, Qt.Key.Key_F1)
    check("calling")
    tap(window, Qt.Key.Key_Escape)
    window.session.make_small(True)
    offer(window, CHOICES[language], sure=False)
    check("small", (window.width(), window.height()))
