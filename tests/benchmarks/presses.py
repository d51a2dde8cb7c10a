"""How many presses, and how much scanning, the real window asks of a speaker who never slips.

python -m tests.benchmarks.presses board
python -m tests.benchmarks.presses message LIST [--voice VOICE]

LIST has the column `text`, and the column `path` if each message is to begin with a recording of it.
"""

import argparse
import shutil
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path

import numpy as np

from ownvoice import Voice, read_audio
from ownvoice.enrolment.demo import demo_voice
from ownvoice.talk.conversation import State
from ownvoice.talk.message import split_words
from ownvoice.text.identity import spelling_key
from ownvoice.voice.board import read_board
from ownvoice.voice.entries import everyday_phrases, list_entries
from ownvoice.voice.lists import read_list
from ownvoice_app.audio.link import wait_for_device_processes
from ownvoice_app.shell import application
from ownvoice_app.shell.scanning import LOOK_STEPS, leaves, stops_among, stops_in
from tests.app.support.talking import wait_for, wait_for_choices
from tests.app.support.user import click, settle, wait_until
from tests.benchmarks.talking import LOADING_SECONDS, virtual_computer

_REACTION_STEPS = 0.5  # The press comes halfway through the ring's stay.


def steps_to(stops, control, first_stay=LOOK_STEPS):
    place, stop = next((place, stop) for place, stop in enumerate(stops) if control in leaves([stop]))
    steps = (first_stay + place - 1 if place else 0) + _REACTION_STEPS
    return steps if stop is control else steps + steps_to(stops_in(stop), control, 1)


def board(window):
    session, view, seconds = window.session, window.page.board, {}
    session.preferences.change(scanning="one", scan_ms=1000)
    everyday = {entry.text for entry in everyday_phrases(session.voice.manifest.language)}

    def reach(name):
        settle()
        tile = next(tile for tiles in view.tiles for tile in tiles if tile.text() == name)
        return tile, steps_to(stops_among(session.scanner.targets()), tile)

    for topic in read_board(session.voice).topics:
        if texts := [text for text in topic.texts if session.voice.manifest.entry(text).text in everyday]:
            tile, first = reach(topic.name)
            click(window, tile)
            seconds |= {text: first + reach(text)[1] for text in texts}
            view.open()
    times = np.array(list(seconds.values()))
    print(f"{len(times)} phrases, each in 2 presses. Scanning at 1 s a step: median {np.median(times):.1f} s,", end=" ")
    print(f"longest {times.max():.1f} s, {np.mean(times <= 12):.0%} within 12 s")


def presses_for(window, text, path):
    """Each press is the one that gets furthest. Speaking counts as one, as does opening the keyboard."""
    page, wanted = window.page, spelling_key(text)
    conversation, composer = page.conversation, page.composer

    def progress(start):
        typed = spelling_key(start) + " " * start.endswith(" ")
        return len(typed) if f"{wanted} ".startswith(typed) else -1

    if path:
        conversation.convert(partial(read_audio, path))
        wait_until(lambda: conversation.state is not State.WORKING)
    if not conversation.message:
        click(window, "Keyboard")
    count = 1
    while True:
        wait_for_choices(window)
        message = conversation.message
        if wanted in map(spelling_key, (message.start, *message.choices)):
            conversation.cancel()
            return count + 1
        moves = [(progress(start), word) for (_, start), word in zip(message.next_words, composer.words, strict=False)]
        for row in page.choices.rows:
            parts = split_words(row.text)
            right = max(n for n in range(len(parts) + 1) if progress("".join(parts[:n]).rstrip() + " " * (n > 0)) >= 0)
            if parts and (right or not message.editing):
                button = row.line.words[right] if right < len(parts) else row.line.more
                moves.append((progress("".join(parts[:right]).rstrip() + " " * (right > 0)), button))
        reached, button = max(moves, key=lambda move: move[0], default=(0, None))
        done = progress(message.start)
        if not message.editing or reached > done + 1:
            click(window, button or "Keyboard")
        else:
            conversation.type(message.start + wanted[done])  # One key, whichever layer it is on.
        count += 1


def messages(window, listed):
    window.session.preferences.change(way="phrases")
    rows = read_list(listed, ["text"])
    presses = sum(presses_for(window, row.cells["text"], row.path("path")) for row in rows)
    typing = sum(len(spelling_key(row.cells["text"])) + 1 for row in rows)
    print(f"{len(rows)} messages: {presses} presses against {typing} letter by letter, {presses / typing:.0%}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=("board", "message"))
    parser.add_argument("list", type=Path, nargs="?")
    parser.add_argument("--voice", type=Path, help="default: the demo voice, with the everyday phrases")
    arguments = parser.parse_args()
    with virtual_computer(), tempfile.TemporaryDirectory() as folder:
        voice = Voice.open(shutil.copytree(arguments.voice or demo_voice().path, Path(folder) / "voice"))
        if arguments.measure == "board" or not arguments.voice:
            list_entries(voice, everyday_phrases("en"))
        application.start_application()
        with closing(application.open_window(voice)) as window:
            window.activateWindow()
            wait_until(lambda: not window.session.loading, LOADING_SECONDS)
            wait_for(window, "Ready")
            board(window) if arguments.measure == "board" else messages(window, arguments.list)
        wait_for_device_processes()


if __name__ == "__main__":
    main()
