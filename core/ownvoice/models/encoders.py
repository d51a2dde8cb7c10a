"""The two pretrained speech encoders: which they are, and installing them once."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ownvoice.models.downloads import Published, is_installed, models_folder, store_model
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

    @property
    def files(self) -> tuple[Published, ...]:
        return (self.weights,)

    def ready(self) -> bool:
        return is_installed(self.path)

    def install(self, paths: Mapping[Published, Path], progress: Progress = ignore_progress) -> None:
        from safetensors import safe_open

        from ownvoice.models import graphs

        progress("Preparing the models", MODELS.index(self), len(MODELS))
        make = graphs.whisper_graph if self is WHISPER else graphs.wav2vec2_graph
        with safe_open(paths[self.weights], "np") as tensors:
            store_model(self.path, make(tensors.get_tensor, self.layers).SerializeToString())


WHISPER = Model(
    "whisper",
    Published(
        "openai/whisper-base",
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
        "model.safetensors",
        377_607_901,
        "8aa76ab2243c81747a1f832954586bc566090c83a0ac167df6f31f0fa917d74a",
    ),
    layers=(5, 6, 7),
)
MODELS = (WHISPER, WAV2VEC2)


def models_ready() -> bool:
    return all(model.ready() for model in MODELS)
