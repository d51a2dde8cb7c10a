"""Ownvoice: be understood in your own voice."""

from ownvoice.dsp.files import read_audio, write_wav
from ownvoice.enrolment.building import build, enroll
from ownvoice.errors import OwnvoiceError
from ownvoice.settings import Settings
from ownvoice.speaker.build import BuildReport
from ownvoice.talk.converter import Converter
from ownvoice.talk.result import Result
from ownvoice.voice.folder import Voice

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
