"""Takes as training examples: varied at random, and packed side by side into batches of a few fixed shapes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ownvoice.arrays import Floats, Ints
from ownvoice.recognition.vocabulary import END, Tokens
from ownvoice.recognition.windows import Window, pad, stretch

# A batch holds a whole number of these. Each new shape must be compiled, and smaller batches give more updates.
_FRAMES, _TOKENS = 384, 48
_TAIL = 50  # Less silence than in decoding: a rare example that goes wrong costs less than the time for more.


@dataclass(frozen=True)
class Augmentation:
    """About as much as one person's takes differ from day to day. None of it was tuned."""

    tempo: tuple[float, float] = (0.9, 1.35)
    warp: float = 0.05  # Of the mel scale.
    tilt: float = 0.12  # In Whisper's units, of 40 dB: gain and the microphone's colour.
    masked_bands: int = 12
    masked_frames: int = 8  # Once a second.


@dataclass(frozen=True)
class Example:
    bands: Floats
    tokens: Tokens


class Batch(NamedTuple):
    """A tuple, since JAX takes those apart. An owner is the number of an example, or -1 for filling."""

    bands: Floats
    frame_positions: Ints
    bias: Floats
    frame_owners: Ints
    tokens: Ints
    token_positions: Ints
    token_owners: Ints
    targets: Ints  # The next token, or -1 where nothing is to be predicted.


def epoch(examples: Sequence[Example], prompt: Tokens, random: np.random.Generator) -> list[Batch]:
    """Every example once. Each goes into the first batch that has room for it."""
    bins: list[list[tuple[Window, Tokens]]] = []
    for index in random.permutation(len(examples)):
        item = pad(_augment(examples[index].bands, random, Augmentation()), _TAIL), prompt + examples[index].tokens
        if room := next((items for items in bins if _units([*items, item]) == _units(items)), None):
            room.append(item)
        else:
            bins.append([item])
    return [_pack(bins[index], len(prompt)) for index in random.permutation(len(bins))]


def _augment(bands: Floats, random: np.random.Generator, limits: Augmentation) -> Floats:
    count = bands.shape[1]
    bands = stretch(bands, np.arange(0, len(bands), random.uniform(*limits.tempo)))
    bands = stretch(bands.T, np.arange(count) * (1 + random.uniform(-limits.warp, limits.warp))).T
    bands = bands + np.cos(np.linspace(0, np.pi, count)[:, None] * np.arange(4)) @ random.normal(0, limits.tilt / 2, 4)
    low, mean = random.integers(count), bands.mean()
    bands[:, low : low + random.integers(limits.masked_bands + 1)] = mean
    for start in random.integers(len(bands), size=len(bands) // 100):
        bands[start : start + random.integers(limits.masked_frames + 1)] = mean
    return bands


def _units(items: Sequence[tuple[Window, Tokens]]) -> int:
    frames, tokens = sum(len(window.bias) for window, _ in items), sum(len(tokens) for _, tokens in items)
    return max(-(-frames // _FRAMES), -(-tokens // _TOKENS))


def _pack(items: Sequence[tuple[Window, Tokens]], prompted: int) -> Batch:
    frames, tokens = _units(items) * _FRAMES, _units(items) * _TOKENS
    windows, texts = [window for window, _ in items], [text for _, text in items]

    def joined(parts: Sequence[Floats | Tokens], length: int, filling: int = 0) -> Floats:
        whole = np.concatenate(parts)
        return np.concatenate([whole, np.full((length - len(whole), *whole.shape[1:]), filling, whole.dtype)])

    return Batch(
        joined([window.bands for window in windows], 2 * frames),
        joined([window.positions for window in windows], frames),
        joined([window.bias for window in windows], frames),
        joined([np.full(len(window.bias), owner) for owner, window in enumerate(windows)], frames, -1),
        joined(texts, tokens),
        joined([np.arange(len(text)) for text in texts], tokens),
        joined([np.full(len(text), owner) for owner, text in enumerate(texts)], tokens, -1),
        joined([(*[-1] * (prompted - 1), *text[prompted:], END) for text in texts], tokens, -1),
    )
