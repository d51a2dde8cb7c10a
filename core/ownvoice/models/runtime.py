"""Running an installed model."""

import os
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ownvoice.arrays import Floats
from ownvoice.dsp.samples import HOP, RATE
from ownvoice.dsp.spectra import interpolation
from ownvoice.models.downloads import ModelError

_WINDOW = 400
_WHISPER_LEVEL = 0.1


def open_model(path: Path, threads: int) -> Any:
    # Unless this is set before the import, ONNX Runtime reports to its makers, whatever its API is told.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 4
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # It would starve NumPy's threads.
    try:
        return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    except Exception as error:  # Its errors share no base class.
        raise ModelError(f"cannot load {path}: install the models again with `ownvoice models --download`") from error


def whisper_features(model: Any, samples: Floats) -> Floats:
    """(half the frames, 512) from an even number of frames, 30 s at most, at a speech level of 1."""
    return np.asarray(model.run(None, {"input": _log_mel(samples * _WHISPER_LEVEL).T[None]})[0])


def _log_mel(samples: Floats) -> Floats:
    """Whisper's own input features."""
    windows = sliding_window_view(np.pad(samples, _WINDOW // 2, mode="reflect"), _WINDOW)[::HOP][:-1]
    power = np.abs(np.fft.rfft(windows * np.hanning(_WINDOW + 1)[:-1].astype(np.float32))) ** 2
    logs = np.log10(power @ _slaney_filters() + 1e-10)
    return np.asarray(np.maximum(logs, logs.max() - 8) / 4 + 1, dtype=np.float32)


@cache
def _slaney_filters() -> Floats:
    """Eighty triangles of equal area, spaced linearly below 1 kHz and logarithmically above."""
    mels = np.linspace(0, 15 + 27 * np.log(RATE / 2000) / np.log(6.4), 82)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * 6.4 ** ((mels - 15) / 27))
    triangles = interpolation(edges, np.fft.rfftfreq(_WINDOW, 1 / RATE))[1:-1]
    return np.asarray(triangles.T * 2 / (edges[2:] - edges[:-2]), dtype=np.float32)
