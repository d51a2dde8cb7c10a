"""The two pretrained speech encoders: which they are, and installing them once."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ownvoice.files import atomic_write
from ownvoice.models.downloads import Published, download, find_in, installing, models_folder
from ownvoice.progress import Progress, ignore_progress

VERSION = 1  # Raise it whenever the same sound would give other features.


@dataclass(frozen=True)
class Model:
    name: str
    weights: Published
    layers: tuple[int, ...]  # The middle ones hold the phonemes; later ones lean towards typical speech's spelling.

    @property
    def path(self) -> Path:
        return models_folder() / f"{self.name}-{VERSION}.onnx"


WHISPER = Model(
    "whisper",
    Published(
        "openai/whisper-base",
        "e37978b90ca9030d5170a5c07aadb050351a65bb",
        "model.safetensors",
        290_403_936,
        "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b",
    ),
    layers=(4, 5, 6),
)
WAV2VEC2 = Model(
    "wav2vec2",
    Published(
        "facebook/wav2vec2-base-960h",
        "22aad52d435eb6dbaf354bdad9b0da84ce7d6156",
        "model.safetensors",
        377_607_901,
        "8aa76ab2243c81747a1f832954586bc566090c83a0ac167df6f31f0fa917d74a",
    ),
    layers=(5, 6, 7),
)
MODELS = (WHISPER, WAV2VEC2)
DOWNLOAD_MEGABYTES = sum(model.weights.megabytes for model in MODELS)


def models_ready() -> bool:
    return all(model.path.is_file() for model in MODELS)


def download_models(progress: Progress = ignore_progress, *, again: bool = False) -> None:
    """Fetch the missing models from the hub, or with `again` all of them."""
    with installing():
        for model in MODELS:
            if again or not model.path.is_file():
                _install(model, download(model.weights, progress), progress)


def install_models_from(folder: Path | str, progress: Progress = ignore_progress) -> None:
    """Install from a folder that holds the published weights, under any names. It never uses the network."""
    with installing():
        found = find_in(Path(folder), [model.weights for model in MODELS], progress)
        for model in MODELS:
            _install(model, found[model.weights], progress)


def _install(model: Model, weights: Path, progress: Progress) -> None:
    import onnx
    from safetensors import safe_open

    from ownvoice.models import graphs

    progress("Preparing the models", MODELS.index(model), len(MODELS))
    make: Callable[..., onnx.ModelProto] = graphs.whisper_graph if model is WHISPER else graphs.wav2vec2_graph
    with safe_open(weights, "np") as tensors, atomic_write(model.path) as file:
        file.write(make(tensors.get_tensor, model.layers).SerializeToString())
