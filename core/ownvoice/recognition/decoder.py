"""Running Whisper: the encoder once for a stretch of speech, then the decoder on as many texts as are asked for."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from ownvoice.arrays import Floats, Ints
from ownvoice.dsp.samples import FRAMES_PER_SECOND
from ownvoice.frontend.encoder import STRIDE
from ownvoice.models.downloads import ModelError
from ownvoice.models.runtime import open_model
from ownvoice.models.whisper import Size, adapter_parts, blank_adapter, installed_size
from ownvoice.recognition.vocabulary import END, Tokens, Vocabulary
from ownvoice.recognition.windows import Speech, pad

Adapter = Mapping[str, Floats]  # The encoder's inputs that adapt it.

LONGEST_TEXT = 440  # Tokens. The decoder has 448 positions.
# Whisper gives up on speech that it finds hard. So ending a text costs this many nats for each second that lies beyond
# its last token, which may itself be this long.
_SKIPPING_COST, _LONGEST_TOKEN_SECONDS = 6.0, 1.2
_LEAST_LIKELY = -10.5  # Nats. There are so many tokens that even the flattest guess has some above this.
_MOST_AT_ONCE = 96  # Tokens in one run of the decoder, each of which gives 0.2 MB of logits.


class Whisper:
    """Safe to use from several threads."""

    def __init__(self, size: Size, language: str) -> None:
        self.size = size
        self.encoder, self.decoder = (open_model(size.path(f"{part}.onnx"), 2) for part in ("encoder", "decoder"))
        try:
            self.vocabulary = Vocabulary(size.path("tokenizer.json"), language)
        except (OSError, ValueError) as error:
            raise ModelError("the recogniser is damaged: install it again with `ownvoice models --download`") from error
        self.stock = self.adapter(np.zeros(0))

    def adapter(self, weights: Floats) -> Adapter:
        """Empty weights leave the model as it was published."""
        parts = adapter_parts(self.size, weights.astype(np.float32) if weights.size else blank_adapter(self.size))
        return {f"layers.{layer}.{name}": matrix for name, stack in parts.items() for layer, matrix in enumerate(stack)}


def open_whisper(language: str) -> Whisper:
    if not (size := installed_size()):
        raise ModelError("the speech models are not installed: run `ownvoice models --download`")
    return _opened(size, language, size.path("decoder.onnx").stat().st_mtime_ns)


def close_whisper() -> None:
    """Its memory is freed once nothing else uses it."""
    _opened.cache_clear()


@lru_cache(1)
def _opened(size: Size, language: str, modified: int) -> Whisper:
    return Whisper(size, language)


@dataclass(frozen=True)
class Node:
    """The decoder's state after some tokens."""

    keys_and_values: Floats
    next: Floats  # The log probability of each token.
    likely: Ints  # The tokens that are worth trying, the likeliest first.
    attention: Floats  # Where it looks for the next token: a value for each 20 ms of the speech.


class TokenTree:
    """All the starts of texts that were tried on one stretch of speech. None is computed twice. For one thread."""

    def __init__(self, whisper: Whisper, adapter: Adapter, speech: Speech) -> None:
        self.whisper, self.vocabulary, self.speech = whisper, whisper.vocabulary, speech
        window = pad(speech.bands)
        inputs = {"bands": window.bands.T[None], "positions": window.positions, "bias": window.bias, **adapter}
        names = [output.name for output in whisper.encoder.get_outputs()]
        self._memory = dict(zip(names, whisper.encoder.run(names, inputs), strict=True)) | {"bias": window.bias}
        prompt = self.vocabulary.prompt
        nothing = np.zeros((0, 2 * whisper.size.layers, whisper.size.width), np.float32)
        nodes = self._run(prompt, range(len(prompt)), nothing, np.tri(len(prompt), dtype=bool))
        seconds_left = np.cumsum(speech.spoken[::-1])[::-STRIDE] / FRAMES_PER_SECOND
        self._cost_of_ending = _SKIPPING_COST * np.maximum(seconds_left - _LONGEST_TOKEN_SECONDS, 0)
        self._prompt = [node.keys_and_values for node in nodes]
        self._nodes: dict[Tokens, Node] = {(): nodes[-1]}

    def __len__(self) -> int:
        return len(self._nodes)

    def __getitem__(self, tokens: Tokens) -> Node:
        return self._nodes[self.vocabulary.fold(tokens)]

    def forget(self) -> None:
        self._nodes = {(): self._nodes[()]}

    def grow(self, texts: Iterable[Tokens]) -> None:
        """Make the node of each text and of each of its starts, in as few runs as can be."""
        wanted: dict[Tokens, int] = {}
        for tokens in texts:
            classes = self.vocabulary.fold(tokens)
            for length, token in enumerate(tokens, 1):
                if classes[:length] not in self._nodes:
                    wanted.setdefault(classes[:length], token)
        missing = list(wanted)
        for first in range(0, len(missing), _MOST_AT_ONCE):
            new = missing[first : first + _MOST_AT_ONCE]
            lines = [[key[:length] for length in range(1, len(key) + 1)] for key in new]
            old = list(dict.fromkeys(key for line in lines for key in line if key in self._nodes))
            column = {key: place for place, key in enumerate(old + new, len(self._prompt))}
            sees = np.zeros((len(new), len(self._prompt) + len(column)), dtype=bool)
            for row, line in zip(sees, lines, strict=True):
                row[[*range(len(self._prompt)), *(column[key] for key in line)]] = True
            past = np.stack(self._prompt + [self._nodes[key].keys_and_values for key in old])
            positions = [len(self._prompt) + len(key) - 1 for key in new]
            self._nodes.update(zip(new, self._run([wanted[key] for key in new], positions, past, sees), strict=True))
            for key in new:
                self._nodes[key].next[END] -= self._nodes[key[:-1]].attention @ self._cost_of_ending

    def log_probabilities(self, tokens: Tokens) -> Floats:
        """Of each token after those before it, and of the text's ending there."""
        self.grow([tokens])
        classes = self.vocabulary.fold(tokens)
        return np.array(
            [
                self.vocabulary.of_classes(self._nodes[classes[:place]].next, np.array([token]))[1][0]
                for place, token in enumerate((*tokens, END))
            ]
        )

    def _run(self, tokens: Iterable[int], positions: Iterable[int], past: Floats, sees: Floats) -> list[Node]:
        inputs = {
            "tokens": np.fromiter(tokens, np.int64),
            "positions": np.fromiter(positions, np.int64),
            "past": past,
            "mask": np.where(sees, 0, -np.inf).astype(np.float32),
        }
        logits, present, attention = self.whisper.decoder.run(None, inputs | self._memory)
        logs, frames = self.vocabulary.normalise(logits), (len(self.speech.bands) + 1) // STRIDE
        return list(map(Node, present, logs.astype(np.float16), map(_likely, logs), attention[:, :frames]))


def _likely(logs: Floats) -> Ints:
    tokens = np.flatnonzero(logs > _LEAST_LIKELY)
    return tokens[np.argsort(-logs[tokens])]
