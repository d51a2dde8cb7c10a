"""Running an installed model."""

from pathlib import Path
from typing import Any

from ownvoice.models.downloads import ModelError


def open_model(path: Path, threads: int) -> Any:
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
