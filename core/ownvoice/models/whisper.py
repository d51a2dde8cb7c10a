"""The sizes of Whisper that can recognise speech: which they are, which suits this computer, and installing one."""

import math
import time
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ownvoice.arrays import Floats
from ownvoice.models import downloads
from ownvoice.models.downloads import Published
from ownvoice.models.encoders import WHISPER
from ownvoice.progress import Progress, ignore_progress, one_blas_thread

ADAPTED = ("self_attn.q_proj", "self_attn.v_proj", "fc1", "fc2")  # In each layer of the encoder.
_RANK = 16  # Trades what an adapter can learn against overfitting a few minutes of speech.
_VERSION = 1  # Raise it whenever the graphs change.
_LEAST_GIGAFLOPS = 40  # On one core. At this speed whisper-small needs about a second for a ten-word sentence.


@dataclass(frozen=True)
class Size:
    name: str
    weights: Published
    layers: int
    width: int
    alignment_heads: tuple[tuple[int, int], ...]  # (layer, head), from the model's published generation_config.json.

    def path(self, part: str) -> Path:
        return downloads.models_folder() / f"recogniser-{self.name}-{_VERSION}-{part}"

    @property
    def files(self) -> tuple[Published, ...]:
        return self.weights, TOKENIZER

    def ready(self) -> bool:
        return all(
            downloads.is_installed(self.path(part)) for part in ("tokenizer.json", "encoder.onnx", "decoder.onnx")
        )

    def install(self, paths: Mapping[Published, Path], progress: Progress = ignore_progress) -> None:
        """From its published files. It takes the place of any other size."""
        from safetensors import safe_open

        from ownvoice.models.whisper_graphs import decoder_graph, encoder_graph

        downloads.store_model(self.path("tokenizer.json"), paths[TOKENIZER].read_bytes())
        for done, (part, make) in enumerate({"encoder.onnx": encoder_graph, "decoder.onnx": decoder_graph}.items()):
            progress("Preparing the recogniser", done, 2)
            with safe_open(paths[self.weights], "np") as tensors:
                downloads.store_model(self.path(part), make(tensors.get_tensor, self).SerializeToString())
        for path in downloads.models_folder().glob("recogniser-*"):
            if not path.name.startswith(self.path("").name):
                path.unlink()


TOKENIZER = Published(
    "openai/whisper-base",
    "tokenizer.json",
    2_480_466,
    "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566",
)
BASE = Size(
    "base",
    WHISPER.weights,
    layers=6,
    width=512,
    alignment_heads=((3, 1), (4, 2), (4, 3), (4, 7), (5, 1), (5, 2), (5, 4), (5, 6)),
)
SMALL = Size(
    "small",
    Published(
        "openai/whisper-small",
        "model.safetensors",
        966_995_080,
        "1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b",
    ),
    layers=12,
    width=768,
    alignment_heads=((5, 3), (5, 9), (8, 0), (8, 4), (8, 7), (8, 8), (9, 0), (9, 7), (9, 9), (10, 5)),
)
SIZES = {size.name: size for size in (SMALL, BASE)}  # The best first.


def installed_size() -> Size | None:
    return next((size for size in SIZES.values() if size.ready()), None)


def suitable_size() -> Size:
    """By the best of a few timings of a matrix product, in processor time so that other programs do not sway it."""
    matrix, seconds = np.ones((SMALL.width, SMALL.width), np.float32), []
    with one_blas_thread():
        for _ in range(3):
            start = time.thread_time()
            for _ in range(5):  # Windows counts processor time in ticks of 16 ms.
                matrix @ matrix.copy()
            seconds.append((time.thread_time() - start) / 5)
    return SMALL if 2 * SMALL.width**3 >= _LEAST_GIGAFLOPS * 1e9 * min(seconds) else BASE


def adapter_shapes(size: Size) -> dict[str, tuple[int, int, int]]:
    """An adapter is one vector: these stacks of a matrix for each layer, end to end."""
    shapes: dict[str, tuple[int, int, int]] = {}
    for name in ADAPTED:
        inputs, outputs = (size.width * (4 if name == wide else 1) for wide in ("fc2", "fc1"))
        shapes |= {f"{name}.down": (size.layers, inputs, _RANK), f"{name}.up": (size.layers, _RANK, outputs)}
    return shapes


def adapter_parts(size: Size, adapter: Floats) -> dict[str, Floats]:
    parts, start = {}, 0
    for name, shape in adapter_shapes(size).items():
        parts[name] = adapter[start : (start := start + math.prod(shape))].reshape(shape)
    return parts


def blank_adapter(size: Size) -> Floats:
    """It changes nothing, since each `up` is zero, and training can start from it."""
    random = np.random.default_rng(0)
    parts = [
        random.uniform(-1, 1, math.prod(shape)) * shape[1] ** -0.5 * name.endswith("down")
        for name, shape in adapter_shapes(size).items()
    ]
    return np.concatenate(parts, dtype=np.float32)
