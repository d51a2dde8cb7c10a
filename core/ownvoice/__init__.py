"""Ownvoice: be understood in your own voice."""

import os

from ownvoice.dsp.files import read_audio, write_wav
from ownvoice.enrolment.building import build, enroll
from ownvoice.errors import OwnvoiceError
from ownvoice.settings import Settings
from ownvoice.speaker.build import BuildReport
from ownvoice.talk.converter import Converter
from ownvoice.talk.result import Result
from ownvoice.voice.folder import Voice

# Unless this is set before ONNX Runtime is first imported, it reports to its makers, whatever its API is told.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

__all__ = [
    "BuildReport",
    "Converter",
    "OwnvoiceError",
    "Result",
    "Settings",
    "Voice",
    "build",
    "enroll",
    "read_audio",
    "write_wav",
]
