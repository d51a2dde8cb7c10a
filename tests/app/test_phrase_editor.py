from PIL import Image
from PySide6.QtWidgets import QFileDialog

from ownvoice import Voice
from ownvoice.voice.board import read_board
from ownvoice.voice.open_board import import_board
from tests.app.support.user import click, message, screenshot, shown_text, wait_until


def answer_dialog(window, path):
    dialog = window.findChild(QFileDialog)
    dialog.filesSelected.emit([str(path)])
    dialog.close()


def test_a_phrase_is_added_marked_ordered_reworded_exported_and_removed(open_window, voice, tmp_path):
    window = open_window(voice, "phrases")
    page, panel = window.page, window.page.panel

    def own():
        return read_board(Voice.open(voice.path)).topic("My own").texts

    def do(name):
        click(window, name)
        wait_until(lambda: not window.session.storing.busy and not page.worker.busy)

    page.field.setText("Feed Барсик")
    do("Add")
    wait_until(lambda: "Барсик" in message(window))
    page.field.setText("Feed the cat")
    do("Add")
    wait_until(lambda: panel.wording.text() == "Feed the cat")
    do("Favourite")
    do("Earlier")
    panel.wording.setText("Feed the dog")
    do("Reword")
    wait_until(
        lambda: own()[-2:] == ["Feed the dog", "Call my sister"] and page.list.currentItem().text()[:6] == "★ Feed"
    )
    Image.new("RGB", (30, 20), "green").save(picture := tmp_path / "dog.jpg")
    click(window, "Add a picture")
    answer_dialog(window, picture)
    wait_until(lambda: voice.manifest.entry("Feed the dog").picture)
    window.session.tell("")
    screenshot(window, "guide-phrases")

    click(window, "Export the board")
    answer_dialog(window, saved := tmp_path / "board.obz")
    wait_until(lambda: "Saved" in message(window))
    import_board(other := Voice.create(tmp_path / "other"), saved)
    assert other.manifest.entry("Feed the dog") == voice.manifest.entry("Feed the dog")

    page.list.setCurrentRow(page.list.count() - 1)
    click(window, "Remove")
    assert "Its takes (2) are deleted" in shown_text(window)
    do("Remove it and its takes")
    wait_until(lambda: own()[-1] == "Feed the dog")
    click(window, "Back")
    assert window.page_name == "talk"
