"""All the pretrained models that talking needs, installed together."""

from collections.abc import Sequence
from pathlib import Path

from ownvoice.models import encoders, whisper
from ownvoice.models.downloads import Installable, ModelError, download, find_in, installing
from ownvoice.progress import Progress, ignore_progress
from ownvoice.synthesis.piper import ENGLISH_VOICE

REFERENCE_VOICES: tuple[Installable, ...] = (ENGLISH_VOICE,)


def wanted_models(recogniser: str | None = None) -> list[Installable]:
    """The recogniser's size is the one named, or the one installed, or the best that this computer runs quickly."""
    size = whisper.SIZES[recogniser] if recogniser else whisper.installed_size() or whisper.suitable_size()
    return [*REFERENCE_VOICES, *encoders.MODELS, size]


def missing_models() -> list[Installable]:
    return [model for model in wanted_models() if not model.ready()]


def megabytes(models: Sequence[Installable]) -> int:
    return sum(file.megabytes for file in {file for model in models for file in model.files})


def download_models(progress: Progress = ignore_progress, models: Sequence[Installable] | None = None) -> None:
    """By default, those that are missing."""
    with installing():
        for model in missing_models() if models is None else models:
            model.install({file: download(file, progress) for file in model.files}, progress)


def install_models_from(folder: Path | str, progress: Progress = ignore_progress) -> None:
    """Install each model whose published files are in the folder, under any names. It never uses the network."""
    # Each size of recogniser takes the place of the one before, so the one that suits comes last.
    suitable = whisper.suitable_size()
    known: list[Installable] = [*REFERENCE_VOICES, *encoders.MODELS]
    known += sorted(whisper.SIZES.values(), key=lambda size: size is suitable)
    with installing():
        found = find_in(Path(folder), list(dict.fromkeys(file for model in known for file in model.files)), progress)
        if not (whole := [model for model in known if set(model.files) <= set(found)]):
            raise ModelError(f"{folder} holds no intact copy of a model: `ownvoice models` lists their files")
        for model in whole:
            model.install(found, progress)
