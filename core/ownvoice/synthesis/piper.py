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
# How many hops each symbol lasts. When the published graph is installed, this becomes an output, and gets a limit.
_DURATIONS = "/Ceil_output_0"
# After about one lone word in ten, the voice gives a symbol up to 80 hops and fills them with babble. In sound readings
# a phone has under these many, at its own pace, and so has each mark and blank that ends a sentence.
_LONGEST_HOPS, _LONGEST_ENDING_HOPS = 13, 4
# It learnt from sentences, and garbles some lone words. So one is read after "I said," which is then silenced.
# A machine listener got 34 of 44 words so, and 29 without.
_CARRIER = "aɪ sˈɛd, "
_LEAD_SECONDS, _FADE_SAMPLES = 0.08, 100  # Kept of the pause, where a consonant may start; and enough to avoid a click.


@dataclass(frozen=True)
class PiperVoice:
    weights: Published
    symbols: Published
    slowness: float  # Of its own pace, which is a reader's. Slower is clearer, and takes longer to make and to say.

    @property
    def files(self) -> tuple[Published, ...]:
        return self.symbols, self.weights

    @property
    def graph_path(self) -> Path:
        return downloads.models_folder() / f"{Path(self.weights.name).stem}-1.onnx"

    @property
    def symbols_path(self) -> Path:
        return downloads.models_folder() / Path(self.symbols.name).name

    def ready(self) -> bool:
        return downloads.is_installed(self.symbols_path) and downloads.is_installed(self.graph_path)

    def install(self, paths: Mapping[Published, Path], progress: Progress = ignore_progress) -> None:
        import onnx

        graph = onnx.load_model_from_string(paths[self.weights].read_bytes())
        at, ceiling = next((at, node) for at, node in enumerate(graph.graph.node) if _DURATIONS in node.output)
        ceiling.output[0] = "predicted"
        graph.graph.node.insert(at + 1, onnx.helper.make_node("Min", ["predicted", "longest"], [_DURATIONS]))
        for ports, name in ((graph.graph.input, "longest"), (graph.graph.output, _DURATIONS)):
            ports.append(onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None))
        contents = {self.graph_path: graph.SerializeToString(), self.symbols_path: paths[self.symbols].read_bytes()}
        for path, data in contents.items():
            downloads.store_model(path, data)

    def open(self) -> "Piper":
        if not (self.ready() and self.symbols.matches(self.symbols_path)):
            raise ModelError("the reference voice is missing or damaged: run `ownvoice models --download`")
        return Piper(self)


_JOHN = "en/en_US/john/medium/en_US-john-medium.onnx"
# Of Piper's voices that were tried, the one that became most like the speakers, women as well as men.
ENGLISH_VOICE = PiperVoice(
    Published(_REPOSITORY, _JOHN, 63_531_379, "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988"),
    Published(_REPOSITORY, f"{_JOHN}.json", 4_965, "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a"),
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
        is_lone = len(sentence.words) == 1
        # Each part is a phone, a space or a mark, with its phonemes and its word.
        parts: list[tuple[str, tuple[str, ...], int]] = [("^" + _CARRIER * is_lone, (), -1)]
        for at, word in enumerate(sentence.words):
            parts += [(phone, phonemes_of(phone), at) for phone in word.phones]
            is_last = at == len(sentence.words) - 1
            parts.append((f"{word.pause or '.'}$" if is_last else f"{word.pause} ", (), -1))
        spellings = [[self._ids[symbol] for symbol in symbols if symbol in self._ids] for symbols, _, _ in parts]
        ids = [each for spelling in spellings for symbol in spelling for each in (symbol, self._ids["_"])][:-1]
        # The sound's randomness, the slowness and the timing's randomness. With none, a text always sounds the same.
        scales = np.array([0, self._slowness / tempo, 0], dtype=np.float32)
        inputs = {"input": np.array([ids], np.int64), "input_lengths": np.array([len(ids)], np.int64), "scales": scales}
        longest = np.full(len(ids), _LONGEST_HOPS, dtype=np.float32)
        longest[1 - 2 * len(spellings[-1]) :] = _LONGEST_ENDING_HOPS
        outputs = self._model.run(None, inputs | {"longest": np.ceil(longest * scales[1])})
        samples, durations = (output.ravel() for output in outputs)

        # The blank between two symbols holds the start of the second, or before a pause the end of the first.
        ends = np.cumsum(durations) / durations.sum() * len(samples) / self._rate
        before_pause = [not phonemes and symbols != " " for symbols, phonemes, _ in parts[1:]] + [False]
        part_ends = ends[2 * np.cumsum(list(map(len, spellings))) - 2 + before_pause]
        names, stretches = load_language("en").phonemes, list[tuple[float, int, int]]()
        for index, (start, end) in enumerate(zip([0, *part_ends], part_ends, strict=False)):
            symbols, phonemes, at = parts[index]
            if symbols == " ":  # No pause, but the passage from one word to the next.
                stretches[-1] = ((start + end) / 2, *stretches[-1][1:])
                continue
            numbers = [names.index(phoneme) for phoneme in phonemes] or [SILENCE]
            shares = np.linspace(start, end, len(numbers) + 1)[1:]
            stretches += [(share, number, at) for share, number in zip(shares, numbers, strict=True)]
        if is_lone:  # Up to the carrier's last symbol at least.
            cut = round(max(ends[2 * len(spellings[0]) - 3], part_ends[0] - _LEAD_SECONDS) * self._rate)
            samples = samples * np.clip((np.arange(len(samples), dtype=np.float32) - cut) / _FADE_SAMPLES, 0, 1)
        return Timed(samples, self._rate, *map(np.array, zip(*stretches, strict=True)))
