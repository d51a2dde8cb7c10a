"""Unpack the Linux bundle somewhere new and use it: the commands, then the window under Xvfb with real sound.

python -m tests.installed.bundle dist/ownvoice-*.tar.gz [--models DIR]
"""

import argparse
import json
import os
import re
import shlex
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

from ownvoice import read_audio
from ownvoice.dsp.samples import RATE
from ownvoice.enrolment.demo import demo_trials
from ownvoice_app.shell.page import PAGES
from tests.app.support.sound_card import SoundCard
from tests.installed.home import CHECKOUT, new_home

TRIAL, TEXT = next((path, text) for path, text in demo_trials().items() if text == "Please open the window")
# A computer may lack these, so the bundle must use its own.
CARRIED = ("libavcodec", "libportaudio", "libpython", "libQt6", "libxcb-cursor")
_PATIENCE_SECONDS = 180


def check_commands(home, program, models):
    home.check_demo(program)
    voice = home.folder / ".local/share/ownvoice/demo"
    if models:
        home.run(program, "models", "--from", models)
        home.run(program, "build", voice, "--no-download")
    for method in ("auto", "gmm"):
        line = json.loads(home.run(program, "convert", voice, TRIAL, "--out", method, "--method", method, "--json"))
        assert len(read_audio(home.folder / line["output"])) == len(read_audio(TRIAL))
        assert line["candidates"][:1] == ([TEXT] if models and method == "auto" else [])
    if models:
        said = json.loads(home.run(program, "say", voice, "Give me .5 ml", "--out", "said.wav", "--json"))
        assert "point five" in said["words"]
    # Japanese has libraries and dictionaries of its own, and needs no download to make a helper's take.
    (home.folder / "ja.csv").write_text(f"text,speaker,helper\n窓を開けてください,{TRIAL},\n", encoding="utf-8")
    home.run(program, "enroll", "ja", "ja.csv", "--language", "ja", "--no-download", "--no-adapt")
    assert "さんばい" in json.loads(home.run(program, "say", "ja", "水を3杯", "--out", "ja.wav", "--json"))["words"]
    home.run(program, "report", voice, "--out", "report.pdf")
    assert (home.folder / "report.pdf").read_bytes().startswith(b"%PDF")
    print(f"The demo, convert and report work{', with the speech models' * bool(models)}.")


def check_window(home, bundle, stack):
    home.run(bundle / "add-to-menu")
    entry = (home.folder / ".local/share/applications/ownvoice.desktop").read_text()
    assert Path(re.search("^Icon=(.*)", entry, re.MULTILINE)[1]).is_file()
    launcher = shlex.split(re.search("^Exec=(.*)", entry, re.MULTILINE)[1])

    card = SoundCard()
    stack.callback(card.close)
    screen = start(stack, ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True)
    home.environment |= card.environment | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
    log = home.folder / "window.log"
    errors = stack.enter_context(log.open("w"))
    app = start(stack, [*launcher, "demo"], env=home.environment, cwd=home.folder, stderr=errors)

    def wait_until(condition, what):
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not (outcome := condition()):
            assert app.poll() is None and time.monotonic() < deadline, f"{what}:\n{log.read_text()}"
            time.sleep(0.2)
        return outcome

    def find_window():
        search = ["xdotool", "search", "--onlyvisible", "--name", "demo voice"]
        return subprocess.run(search, env=home.environment, capture_output=True, text=True).stdout.strip()

    def talk():
        home.run("xdotool", "keydown", "space")
        card.say(read_audio(TRIAL)).wait()
        home.run("xdotool", "keyup", "space")
        time.sleep(4)
        return len(loudspeaker.sound) > RATE / 2

    home.run("xdotool", "windowfocus", "--sync", wait_until(find_window, "no window opened"))
    loudspeaker = card.record()
    wait_until(talk, "speech did not come out")
    for number in (*range(2, len(PAGES) + 1), 1):
        home.run("xdotool", "key", f"ctrl+{number}")
    loudspeaker = card.record()
    wait_until(talk, "speech did not come out after every page had been opened")
    assert "Traceback" not in log.read_text(), log.read_text()
    check_libraries(app.pid, bundle)
    print("The launcher opens the window, every page opens, and speech into the microphone comes out converted.")


def check_libraries(pid, bundle):
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    maps = "".join(Path(f"/proc/{process}/maps").read_text() for process in (pid, *children))
    loaded = {Path(name) for name in re.findall(r" (/.*\.so[.\d]*)$", maps, re.MULTILINE)}
    for needed in ("libportaudio", "_backend_agg"):  # By a device process, and by the Inspect page.
        assert any(path.name.startswith(needed) for path in loaded), f"{needed} was never loaded"
    for path in (path for path in loaded if not path.is_relative_to(bundle)):
        ours = any(map(path.is_relative_to, (CHECKOUT, sys.prefix))) or path.name.startswith(CARRIED)
        assert not ours, f"{path} was loaded from outside the bundle"


def start(stack, command, **options):
    process = stack.enter_context(subprocess.Popen(command, **options))
    stack.callback(process.terminate)
    return process


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=os.path.abspath)
    parser.add_argument("--models", metavar="DIR", type=os.path.abspath, help="also install the weights in DIR")
    arguments = parser.parse_args()
    with new_home() as home, ExitStack() as stack:
        home.run("tar", "xf", arguments.archive)
        bundle = home.folder / "Ownvoice"
        assert "av " in (bundle / "licences" / "CONTENTS.txt").read_text()
        check_commands(home, bundle / "ownvoice", arguments.models)
        check_window(home, bundle, stack)


if __name__ == "__main__":
    main()
