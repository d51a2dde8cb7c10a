"""Piper's English voices. Only their weights are used, run by ONNX Runtime."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ownvoice.arrays import Floats, Ints
from ownvoice.models import downloads
from ownvoice.models.downloads import ModelError, Published
from ownvoice.models.runtime import open_model
from ownvoice.progress import Progress, ignore_progress
from ownvoice.text.english.phones import phonemes_of
from ownvoice.text.language import SILENCE, load_language
from ownvoice.text.spoken import Sentence

_REPOSITORY = "rhasspy/piper-voices"
# A second output, added to the published graph when it is installed: how many hops each symbol lasts.
_DURATIONS = "/Ceil_output_0"
_LEAD_SECONDS = 0.02  # By which the sound runs ahead of those durations, measured against forced alignment.


@dataclass(frozen=True)
class PiperVoice:
    weights: Published
    symbols: Published
    slowness: float  # Of its own pace.

    @property
    def files(self) -> tuple[Published, ...]:
        return self.symbols, self.weights

    @property
    def graph_path(self) -> Path:
        return downloads.models_folder() / f"{Path(self.weights.name).stem}-timed.onnx"

    @property
    def symbols_path(self) -> Path:
        return downloads.models_folder() / Path(self.symbols.name).name

    def ready(self) -> bool:
        return downloads.is_installed(self.symbols_path) and any(
            map(downloads.is_installed, (self.graph_path, self._untimed_path))
        )

    def install(self, paths: Mapping[Published, Path], progress: Progress = ignore_progress) -> None:
        import onnx

        graph = onnx.load_model_from_string(paths[self.weights].read_bytes())
        graph.graph.output.append(onnx.helper.make_tensor_value_info(_DURATIONS, onnx.TensorProto.FLOAT, None))
        contents = {self.graph_path: graph.SerializeToString(), self.symbols_path: paths[self.symbols].read_bytes()}
        for path, data in contents.items():
            downloads.store_model(path, data)

    def open(self) -> "Piper":
        if not self.graph_path.is_file() and self.weights.matches(self._untimed_path):
            with downloads.installing():
                self.install({self.weights: self._untimed_path, self.symbols: self.symbols_path})
        if not (self.graph_path.is_file() and self.symbols.matches(self.symbols_path)):
            raise ModelError("the reference voice is missing or damaged: run `ownvoice models --download`")
        return Piper(self)

    @property
    def _untimed_path(self) -> Path:
        """The published file, if it lies among the models: a computer with no network cannot fetch it again."""
        return downloads.models_folder() / Path(self.weights.name).name


_LJSPEECH = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
# Trained from scratch on the public-domain LJ Speech recordings, which are read faster than people converse.
LJSPEECH = PiperVoice(
    Published(_REPOSITORY, _LJSPEECH, 63_531_379, "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22"),
    Published(
        _REPOSITORY, f"{_LJSPEECH}.json", 4_972, "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860"
    ),
    slowness=1.15,
)


@dataclass(frozen=True)
class Timed:
    """Speech, and the stretches that it is made of."""

    samples: Floats
    rate: int
    ends: Floats  # In seconds.
    phonemes: Ints
    words: Ints  # -1 between words.


class Piper:
    def __init__(self, voice: PiperVoice) -> None:
        self._model = open_model(voice.graph_path, threads=2)
        settings = json.loads(voice.symbols_path.read_bytes())
        self._ids = {symbol: ids[0] for symbol, ids in settings["phoneme_id_map"].items()}
        self._rate, self._slowness = settings["audio"]["sample_rate"], voice.slowness

    def speak(self, sentence: Sentence, tempo: float) -> Timed:
        # Each part is a phone, a space or a mark, with its phonemes and its word.
        parts: list[tuple[str, tuple[str, ...], int]] = [("^", (), -1)]
        for at, word in enumerate(sentence.words):
            parts += [(phone, phonemes_of(phone), at) for phone in word.phones]
            is_last = at == len(sentence.words) - 1
            parts.append((f"{word.pause or '.'}$" if is_last else f"{word.pause} ", (), -1))
        spellings = [[self._ids[symbol] for symbol in symbols if symbol in self._ids] for symbols, _, _ in parts]
        ids = [each for spelling in spellings for symbol in spelling for each in (symbol, self._ids["_"])][:-1]
        # The sound's randomness, the slowness and the timing's randomness. With none, a text always sounds the same.
        scales = np.array([0, self._slowness / tempo, 0], dtype=np.float32)
        inputs = {"input": np.array([ids], np.int64), "input_lengths": np.array([len(ids)], np.int64), "scales": scales}
        samples, durations = (output.ravel() for output in self._model.run(None, inputs))

        # The blank between two symbols holds the start of the second.
        symbol_ends = np.cumsum(durations)[::2] / durations.sum() * len(samples) / self._rate - _LEAD_SECONDS
        part_ends = symbol_ends[np.cumsum(list(map(len, spellings))) - 1]
        names, stretches = load_language("en").phonemes, list[tuple[float, int, int]]()
        for index, (start, end) in enumerate(zip([0, *part_ends], part_ends, strict=False)):
            symbols, phonemes, at = parts[index]
            if symbols == " ":  # No pause, but the passage from one word to the next.
                stretches[-1] = ((start + end) / 2, *stretches[-1][1:])
                continue
            numbers = [names.index(phoneme) for phoneme in phonemes] or [SILENCE]
            shares = np.linspace(start, end, len(numbers) + 1)[1:]
            stretches += [(share, number, at) for share, number in zip(shares, numbers, strict=True)]
        return Timed(samples, self._rate, *map(np.array, zip(*stretches, strict=True)))
