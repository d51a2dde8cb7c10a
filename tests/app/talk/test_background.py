"""The switch while another program has the focus, on a real X server of the test's own."""

import os
import shutil
import subprocess
import sys

import pytest

PROGRAM = """
import subprocess
from PySide6.QtWidgets import QApplication
from ownvoice_app.shell.preferences import Preferences
from ownvoice_app.shell.switches import Switches

application = QApplication([])
switches = Switches(application)
switches.configure(Preferences(grace_ms=10))
print(switches.heard_in_background)
switches.watch_in_background(True)
print(switches.heard_in_background)
switches.main.pressed.connect(lambda: (print("pressed"), subprocess.run(["xdotool", "keyup", "space"])))
switches.main.released.connect(lambda: (print("released"), application.quit()))
subprocess.run(["xdotool", "keydown", "space"])
application.exec()
"""


@pytest.mark.skipif(not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool")
def test_the_switch_is_heard_without_the_focus_only_when_that_is_asked_for():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            screen = {"DISPLAY": f":{int(server.stdout.readline())}", "QT_QPA_PLATFORM": "xcb", "WAYLAND_DISPLAY": ""}
            printed = subprocess.check_output([sys.executable, "-c", PROGRAM], env=os.environ | screen, timeout=60)
        finally:
            server.terminate()
    assert printed.split() == [b"False", b"True", b"pressed", b"released"]
