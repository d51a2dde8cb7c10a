"""Take the docs' pictures of the Talk page again, with a voice that is built from the demo's takes and the models.

python -m tests.benchmarks.talk_pictures VOICE
"""

import shutil
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

from PIL import Image

from ownvoice import Voice, read_audio
from ownvoice.enrolment.demo import demo_trials
from ownvoice.voice.entries import everyday_phrases, list_entries
from ownvoice_app.audio.link import wait_for_device_processes
from ownvoice_app.shell import application
from tests.app.support.talking import wait_for, wait_for_choices
from tests.app.support.user import click, settle, wait_until
from tests.benchmarks.talking import LOADING_SECONDS, virtual_computer

IMAGES = Path(__file__).parents[2] / "docs" / "images"


def save(window, name):
    settle()
    window.grab().save(str(path := IMAGES / f"talk-{name}.png"))
    small = Image.open(path).convert("RGB").resize((960, 540), Image.Resampling.LANCZOS)
    small.quantize(128, Image.Quantize.FASTOCTREE).save(path, optimize=True)


def take_pictures(window):
    page, recordings = window.page, {text: path for path, text in demo_trials().items()}

    def speak(text):
        page.conversation.convert(partial(read_audio, recordings[text]))
        wait_for(window, "Choose", "Not sure")

    window.session.preferences.change(way="phrases", theme="light")
    page.conversation.say("Good morning")
    wait_for(window, "Speaking")
    speak("I would like some water")
    save(window, "choosing")
    click(window, page.choices.say_buttons[0])
    wait_until(lambda: page.spectrograms.images and page.stage.caption.text())
    page.conversation.repeat()
    save(window, "speaking")
    window.session.preferences.change(theme="dark", text_percent=200)
    speak("Pass the fish soup please")
    click(window, page.choices.rows[0].line.words[2])
    wait_for_choices(window)
    save(window, "repairing")


def main():
    with virtual_computer() as card:
        voice = Voice.open(shutil.copytree(sys.argv[1], card.folder / "voice"))
        list_entries(voice, everyday_phrases("en"))
        application.start_application()
        with closing(application.open_window(voice)) as window:
            window.activateWindow()
            wait_until(lambda: not window.session.loading, LOADING_SECONDS)
            wait_for(window, "Ready")
            take_pictures(window)
        wait_for_device_processes()


if __name__ == "__main__":
    main()
