"""What a picture shows, and in which colours and letters."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal, get_args

import msgspec
import numpy as np
from matplotlib import colormaps
from matplotlib.colors import to_rgb
from matplotlib.font_manager import fontManager

from ownvoice.arrays import Floats, Ints
from ownvoice.clinic.inspection.spectrogram import Window

Layer = Literal[
    "waveform", "f0", "formants", "intensity", "phonemes", "categories", "replaced", "activity", "path", "noise"
]
LAYERS: tuple[Layer, ...] = get_args(Layer)
ColourMap = Literal["magma", "viridis", "cividis", "grey"]
_JAPANESE_FONTS = ("Noto Sans CJK JP", "Hiragino Sans", "Yu Gothic", "Meiryo", "IPAexGothic")


@dataclass(frozen=True)
class Look:
    """The user's choices."""

    layers: frozenset[Layer] = frozenset({"phonemes", "replaced"})
    colour_map: ColourMap = "magma"
    range_db: Annotated[int, msgspec.Meta(ge=20, le=100)] = 50
    top_hz: Annotated[int, msgspec.Meta(ge=1000, le=8000)] = 8000
    window: Window = "broad"
    lined_up: bool = True
    tall: bool = False  # Spectrograms high enough to read formants in, though they may have to scroll.


@dataclass(frozen=True)
class Style:
    """How a picture fits its surroundings. The defaults are for paper."""

    background: str = "#ffffff"
    text: str = "#171c22"
    muted: str = "#3f4751"
    border: str = "#7b828b"
    accent: str = "#0d4674"
    points: float = 9.5

    def font(self, **changes: Any) -> dict[str, Any]:
        """Properties for any text. It is never read as mathtext."""
        return {"color": self.text, "size": self.points, "family": font_families(), "parse_math": False} | changes

    def tint(self, colour: str, share: float) -> Floats:
        """The background with some of a colour, as four bytes."""
        mixed = np.multiply(to_rgb(colour), share) + np.multiply(to_rgb(self.background), 1 - share)
        return np.asarray(np.append(mixed, 1) * 255 + 0.5, dtype=np.uint8)


@cache
def font_families() -> list[str]:
    installed = set(fontManager.get_font_names())
    return ["DejaVu Sans", *(name for name in _JAPANESE_FONTS if name in installed)]


@cache
def colour_table(name: ColourMap) -> Ints:
    """(256, 4) bytes from quiet to loud, in even steps of lightness."""
    if name != "grey":
        return np.asarray(colormaps[name](np.arange(256), bytes=True))
    # White to black as in Praat, but evenly in CIE L*, which matplotlib's greys are not.
    lightness = np.linspace(100, 0, 256)
    light = np.where(lightness > 8, ((lightness + 16) / 116) ** 3, lightness / 903.3)
    grey = np.where(light > 0.0031308, 1.055 * light ** (1 / 2.4) - 0.055, 12.92 * light)
    return np.asarray(np.stack([grey, grey, grey, np.ones(256)], axis=1) * 255 + 0.5, dtype=np.uint8)


def coloured(shares: Floats, name: ColourMap) -> Ints:
    """Colours for values from 0 to 1. NaN is transparent."""
    table = np.append(colour_table(name).view(np.uint32), np.uint32(0))
    steps = np.where(np.isnan(shares), 256, np.clip(shares, 0, 1) * 255).astype(np.intp)
    return np.asarray(table[steps][..., None].view(np.uint8))
