"""Bringing a voice's phrases up to date with its takes."""

import shutil

from ownvoice.models.encoders import models_ready
from ownvoice.progress import Progress, ignore_progress
from ownvoice.recognition.index import build_index
from ownvoice.recognition.phrasebook import build_phrasebook
from ownvoice.voice.folder import Voice


def build_phrases(voice: Voice, progress: Progress = ignore_progress) -> None:
    """Without the pretrained models, phrases can be said but not found."""
    shutil.rmtree(voice.derived / "phrases", ignore_errors=True)
    book = build_phrasebook(voice, progress)
    if models_ready():
        build_index(voice, book, progress)
