"""A private PulseAudio server with a virtual microphone, loudspeaker and earphone, reached through real PortAudio."""

import os
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from ownvoice.dsp.samples import RATE

_RAW = ["--raw", "--format=float32le", "--channels=1", f"--rate={RATE}"]
_MICROPHONE = "source_name=microphone master=mouth.monitor source_properties=device.description=Microphone"
_ALSA = "pcm.default { type pulse }\n"
_PATIENCE_SECONDS = 30


def _sink(name):
    # With rewinds, a null sink's monitor is late and garbled.
    return f"sink_name={name} rate=48000 channels=1 norewinds=1 sink_properties=device.description={name.title()}"


class Recording:
    """All that reaches one output from now on."""

    def __init__(self, path, process):
        self._path, self._process = path, process

    @property
    def samples(self):
        return self.since(0)

    def since(self, start):
        return np.fromfile(self._path, np.float32, offset=4 * start)

    @property
    def sound(self):
        """The samples from the first audible one to the last."""
        samples = self.samples
        loud = np.flatnonzero(np.abs(samples) > 1e-3)
        return samples[loud[0] : loud[-1] + 1] if len(loud) else samples[:0]

    @property
    def seconds(self):
        return self._path.stat().st_size / 4 / RATE


class SoundCard:
    def __init__(self):
        self._folder = tempfile.TemporaryDirectory(prefix="sound-")  # A socket's path must be short.
        self.folder = Path(self._folder.name)
        self._clients = []
        (self.folder / "alsa.conf").write_text(_ALSA)
        self.environment = {
            "PULSE_SERVER": f"unix:{self.folder}/socket",
            "PULSE_COOKIE": str(self.folder / "cookie"),
            "ALSA_CONFIG_PATH": str(self.folder / "alsa.conf"),
        }
        self.start()

    @contextmanager
    def alsa(self, configuration):
        """The devices that PortAudio finds."""
        (self.folder / "alsa.conf").write_text(configuration + "\n")
        try:
            yield
        finally:
            (self.folder / "alsa.conf").write_text(_ALSA)

    def start(self):
        modules = [
            *(f"module-null-sink {_sink(name)}" for name in ("loudspeaker", "earphone", "mouth")),
            f"module-remap-source {_MICROPHONE}",
            f"module-native-protocol-unix socket={self.folder}/socket auth-anonymous=1",
        ]
        home = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"), str(self.folder))
        self._server = subprocess.Popen(
            ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"]
            + [f"--load={module}" for module in modules],
            env=os.environ | home,
            stderr=subprocess.DEVNULL,
        )
        _wait(lambda: self._pactl("set-default-sink", "loudspeaker").returncode == 0)
        self._pactl("set-default-source", "microphone")

    def stop(self):
        """As when the sound server crashes."""
        self.hush()
        self._server.kill()
        self._server.wait()
        (self.folder / "socket").unlink(missing_ok=True)

    def close(self):
        self.stop()
        self._folder.cleanup()

    def say(self, samples):
        """Start speaking 16 kHz samples into the microphone. The process that is returned ends when they do."""
        path = self.folder / f"said-{len(self._clients)}"
        np.asarray(samples, np.float32).tofile(path)
        return self._client(["paplay", "--device=mouth", "--latency-msec=100", *_RAW, path])

    def record(self, output="loudspeaker"):
        path = self.folder / f"heard-{len(self._clients)}"
        with path.open("wb") as file:
            process = self._client(["parec", f"--device={output}.monitor", "--latency-msec=10", *_RAW], stdout=file)
        _wait(lambda: path.stat().st_size)
        return Recording(path, process)

    def hush(self):
        """End every `say` and `record`."""
        for client in self._clients:
            client.kill()
            client.wait()
        self._clients.clear()

    @contextmanager
    def unplugged(self, device="microphone"):
        modules = self._pactl("list", "short", "modules").stdout.splitlines()
        index, module, arguments = next(line for line in modules if f"_name={device} " in line).split("\t")[:3]
        self._pactl("unload-module", index)
        try:
            yield
        finally:
            self._pactl("load-module", module, arguments)
            self._pactl("set-default-source", "microphone")
            self._pactl("set-default-sink", "loudspeaker")

    @contextmanager
    def default_output(self, device):
        self._pactl("set-default-sink", device)
        try:
            yield
        finally:
            self._pactl("set-default-sink", "loudspeaker")

    @contextmanager
    def hung(self):
        self._server.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._server.send_signal(signal.SIGCONT)

    @contextmanager
    def echoing(self):
        """The microphone hears the loudspeaker, as it does in a room."""
        loop = self._pactl("load-module", "module-loopback", "source=loudspeaker.monitor sink=mouth latency_msec=30")
        try:
            yield
        finally:
            self._pactl("unload-module", loop.stdout.strip())

    def _client(self, command, **options):
        self._clients.append(subprocess.Popen(command, env=os.environ | self.environment, **options))
        return self._clients[-1]

    def _pactl(self, *words):
        return subprocess.run(["pactl", *words], env=os.environ | self.environment, capture_output=True, text=True)


def _wait(condition):
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("the virtual sound card did not answer")
        time.sleep(0.01)
