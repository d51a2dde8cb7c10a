"""How each layer is drawn into its axes."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from ownvoice.arrays import Floats, Ints
from ownvoice.clinic.inspection.activity import ROWS_PER_CATEGORY
from ownvoice.clinic.inspection.tiers import PAUSE, Tier
from ownvoice.clinic.inspection.timeline import Timeline
from ownvoice.clinic.inspection.tracks import Conversion, Track
from ownvoice.dsp.samples import FRAMES_PER_SECOND
from ownvoice.dsp.spectra import BAND_FREQUENCIES
from ownvoice.translation import tr
from ownvoice_app.plots.artists import Curve, Names, Raster
from ownvoice_app.plots.look import Look, Style, coloured
from ownvoice_app.plots.titles import ORIGINS

Times = Callable[[Floats], Floats]
# Okabe and Ito's colours, which differ for colour-blind eyes too. They are only tints behind the names.
_CONSONANT_COLOURS = ("#d55e00", "#e6b800", "#009e73", "#56b4e9", "#cc79a7")
# As in Praat: blue, red and yellow.
_F0_COLOUR, _FORMANT_COLOUR, _INTENSITY_COLOUR, _EDGE_COLOUR = "#4de1ff", "#e4002b", "#f4f000", "#06243a"
_INTENSITY_DB = 50  # The height of its scale, as in Praat.
_ORIGIN_COLOURS = ("#009e73", "#56b4e9", "#d55e00", "#cc79a7")
_LEAST_F0 = 50  # Hz: the foot of its scale, below any voice.
_NARROWEST_RULED = 3  # Pixels. Between narrower intervals, boundaries would hide the colours.


@dataclass(frozen=True)
class Painter:
    timeline: Timeline
    look: Look
    style: Style

    @cached_property
    def f0_range(self) -> tuple[int, int]:
        voiced = np.concatenate([track.audio.f0[track.audio.f0 > 0] for track in self.timeline.inspection.tracks])
        return _LEAST_F0, 50 * int(np.ceil(np.percentile(voiced, 98) * 1.15 / 50)) if len(voiced) else 300

    def spectrogram(self, axes: Axes, track: Track) -> None:
        spectrogram, loudest = (
            track.audio.spectrogram(self.look.window),
            self.timeline.inspection.loudest(self.look.window),
        )

        def paint(edges: Floats, heights: Floats) -> Ints:
            return self._shaded(spectrogram.levels(self.timeline.to_own(track, edges), heights * 1000) - loudest)

        Raster(axes, paint)
        self._frequency_axis(axes)
        if "f0" in self.look.layers:
            self._contour(
                axes, track, np.where(track.audio.f0 > 0, track.audio.f0, np.nan), self.f0_range, "Hz", _F0_COLOUR
            )
        if "formants" in self.look.layers:
            for formant in track.audio.formants.T:
                points = partial(_in_view, self._places(track), formant / 1000)
                Curve(axes, points, linestyle="", marker="o", ms=3.2, mfc=_FORMANT_COLOUR, mec="white", mew=0.4)
        if "intensity" in self.look.layers:
            high = 10 * int(np.ceil(track.audio.intensity.max(initial=0) / 10))
            self._contour(axes, track, track.audio.intensity, (high - _INTENSITY_DB, high), "dB", _INTENSITY_COLOUR)

    def waveform(self, axes: Axes, track: Track) -> None:
        samples, ink = track.audio.levelled, self.style.tint(self.style.text, 0.85)
        highs, lows = _Peaks(samples, track.audio.rate), _Peaks(-samples, track.audio.rate)

        def paint(edges: Floats, heights: Floats) -> Ints:
            times, half = self.timeline.to_own(track, edges), (heights[1] - heights[0]) / 2 if len(heights) > 1 else 1
            inside = (heights <= highs(times)[:, None] + half) & (heights >= -lows(times)[:, None] - half)
            return _where(inside, ink)

        Raster(axes, paint)
        peak = max(track.audio.peak, 0.05) * 1.05
        axes.set_ylim(-peak, peak)

    def tier(self, axes: Axes, track: Track, tier: Tier) -> None:
        bounds = self.timeline.from_own(track, np.array([tier[0].start, *(label.end for label in tier)]))
        outside, rule = self.style.tint(self.style.border, 0), self.style.tint(self.style.text, 0.75)
        fills = np.array([outside, *(self._fills[label.phoneme] for label in tier), outside])
        lengths = np.diff(bounds, prepend=-np.inf, append=np.inf)

        def paint(edges: Floats, _: Floats) -> Ints:
            index = np.searchsorted(bounds, edges)
            roomy = np.median(lengths[index[0] : index[-1] + 1]) > _NARROWEST_RULED * (edges[1] - edges[0])
            return np.where(((np.diff(index) > 0) & roomy)[:, None], rule, fills[index[1:]])[:, None]

        Raster(axes, paint)
        Names(axes, bounds, [self._names[label.phoneme] for label in tier], self.style)

    def replaced(self, axes: Axes, track: Track, conversion: Conversion) -> None:
        frames, to_speaker = conversion.frames, partial(self.timeline.to_speaker, track)
        fill = self.style.tint(self.style.accent, 0.45)

        def paint(edges: Floats, heights: Floats) -> Ints:
            share = _by_column(frames.replaced, to_speaker(edges))
            return _where((heights > 0) & (heights < share[:, None]), fill)

        Raster(axes, paint)
        sure = np.where(frames.speech, frames.confidence, np.nan)
        places = np.arange(len(sure)) / FRAMES_PER_SECOND if self.timeline.lined_up else frames.output_time
        Curve(axes, partial(_in_view, places, sure), color=self.style.text, linewidth=0.9)
        axes.set_ylim(0, 1.08)

    def activity(self, axes: Axes, track: Track, conversion: Conversion) -> None:
        matrix = np.sqrt(conversion.matrix)  # Or only each frame's strongest atom would show.

        def paint(edges: Floats, heights: Floats) -> Ints:
            columns = _by_column(matrix, self.timeline.to_speaker(track, edges))
            rows = np.maximum(heights - (heights[-1] - heights[0]) / len(heights) / 2, 0).astype(np.intp)
            return coloured(np.maximum.reduceat(columns, rows, axis=1), self.look.colour_map)

        Raster(axes, paint)
        axes.set_ylim(0, matrix.shape[1])
        if conversion.dictionary:
            categories = self.timeline.inspection.language.categories
            starts = np.arange(len(categories)) * ROWS_PER_CATEGORY
            names = [tr(name).removesuffix(" vowels") for name in categories]
            axes.set_yticks(starts + ROWS_PER_CATEGORY / 2, names)
            axes.tick_params(axis="y", length=0)
            axes.hlines(starts[1:], 0, 1, transform=axes.get_yaxis_transform(), color="#888888", lw=0.4, zorder=2)

    def noise(self, axes: Axes, levels: Floats) -> None:
        def paint(edges: Floats, heights: Floats) -> Ints:
            bands = np.interp(heights * 1000, BAND_FREQUENCIES, np.arange(len(BAND_FREQUENCIES))).round()
            return self._shaded(_by_column(levels, edges)[:, bands.astype(np.intp)])

        Raster(axes, paint)
        self._frequency_axis(axes)

    def path(self, axes: Axes, path: Floats) -> None:
        pauses = np.flatnonzero((np.diff(path, axis=0) > 1.5 / FRAMES_PER_SECOND).any(axis=1)) + 1
        across, up = np.insert(path[:, 0], pauses, path[pauses, 0]), np.insert(path[:, 1], pauses, np.nan)
        axes.plot(*path[[0, -1]].T, color=self.style.border, linewidth=0.8, linestyle="--", scalex=False)
        Curve(axes, partial(_in_view, across, up), color=self.style.accent, linewidth=1.8)
        axes.set_ylim(path[0, 1] - 0.05, path[-1, 1] + 0.05)
        axes.yaxis.set_major_locator(MaxNLocator(3))

    def _places(self, track: Track) -> Floats:
        return self.timeline.from_own(track, np.arange(len(track.audio.bands)) / FRAMES_PER_SECOND)

    def _contour(self, axes: Axes, track: Track, values: Floats, span: tuple[int, int], unit: str, colour: str) -> None:
        """Over a spectrogram, with its own scale on the right. The scale of dB goes inside that of Hz."""
        low, high = span
        points = partial(_in_view, self._places(track), (values - low) / (high - low))
        for ink, width in ((_EDGE_COLOUR, 3.2), (colour, 1.6)):
            Curve(axes, points, color=ink, linewidth=width, transform=axes.get_xaxis_transform())
        gap = "\n" * (unit == "dB" and "f0" in self.look.layers)
        for text, height, side in ((f" {low} {unit}{gap}", 0, "bottom"), (f"{gap} {high} {unit}", 1, "top")):
            font = self.style.font(color=self.style.accent if unit == "Hz" else self.style.muted, va=side)
            axes.text(1, height, text, transform=axes.transAxes, **font)

    def _frequency_axis(self, axes: Axes) -> None:
        top = self.look.top_hz / 1000
        axes.set_ylim(0, top)
        axes.set_yticks([0, top / 2, top], ["0", f"{top / 2:g}", f"{top:g} kHz"])
        # The end labels stay beside their own axes, clear of the rows above and below.
        axes.get_yticklabels()[0].set_verticalalignment("bottom")
        axes.get_yticklabels()[-1].set_verticalalignment("top")

    def _shaded(self, below_loudest: Floats) -> Ints:
        return coloured(1 + below_loudest / self.look.range_db, self.look.colour_map)

    @cached_property
    def _fills(self) -> dict[str, Ints]:
        language, style = self.timeline.inspection.language, self.style
        fills = [style.tint(style.border, 0.16 * vowel) for vowel in language.is_vowel]
        for order, category in enumerate(np.flatnonzero(language.is_consonant)):
            fills[category] = style.tint(_CONSONANT_COLOURS[order % len(_CONSONANT_COLOURS)], 0.3)
        by_phoneme = {
            name: fills[category] for name, category in zip(language.phonemes, language.category_of, strict=True)
        }
        origins = {name: style.tint(colour, 0.45) for name, colour in zip(ORIGINS, _ORIGIN_COLOURS, strict=True)}
        return dict(zip(language.categories, fills, strict=True)) | by_phoneme | origins

    @cached_property
    def _names(self) -> dict[str, tuple[str, ...]]:
        """Each label's forms, from the fullest to the shortest."""
        language = self.timeline.inspection.language
        names: dict[str, tuple[str, ...]] = {name: (symbol,) for name, symbol in language.ipa.items()}
        names |= {name: (tr(full), tr(short), tr(short)[0]) for name, (full, short) in ORIGINS.items()}
        for category in language.categories:
            full = tr(category)
            names[category] = (full, full.removesuffix(" vowels"), full[: 4 if full.isascii() else 2].strip())
        return names | {PAUSE: ()}


class _Peaks:
    """The highest sample in each column. Blocks are searched once, so a wide view does not read every sample."""

    _BLOCK = 64  # Samples to a peak in wide views, which then read far fewer.

    def __init__(self, samples: Floats, rate: int) -> None:
        self._samples, self._rate = np.append(samples, np.float32(0)), rate
        self._blocks = np.maximum.reduceat(self._samples, np.arange(0, len(self._samples), self._BLOCK))

    def __call__(self, edges: Floats) -> Floats:
        places = edges * self._rate
        if np.median(np.diff(places)) > 2 * self._BLOCK:
            return _by_column(self._blocks, edges, self._rate / self._BLOCK)
        # With the values at its edges, each column joins up with the next, however far the view is zoomed in.
        before = np.clip(places, 0, len(self._samples) - 1).astype(np.intp)
        after = np.minimum(before + 1, len(self._samples) - 1)
        at_edges = self._samples[before] + (self._samples[after] - self._samples[before]) * (places % 1)
        ends = np.maximum(at_edges[:-1], at_edges[1:])
        within = _by_column(self._samples, edges, self._rate)
        return np.asarray(np.where((np.diff(before) > 0) | np.isnan(within), np.maximum(ends, within), ends))


def _by_column(frames: Floats, edges: Floats, rate: float = FRAMES_PER_SECOND) -> Floats:
    """The greatest of the frames in each column. NaN outside them."""
    index = np.floor(edges * rate + 0.5).astype(np.intp)
    inside = np.clip(index, 0, len(frames) - 1)
    columns = np.maximum.reduceat(frames[: inside[-1] + 1], inside[:-1]).astype(np.float32)
    columns[(index[1:] < 0) | (index[:-1] >= len(frames))] = np.nan
    return np.asarray(columns)


def _in_view(across: Floats, up: Floats, start: float, end: float, columns: int) -> tuple[Floats, Floats]:
    first, last = np.searchsorted(across, (start, end))
    shown = slice(max(first - 1, 0), last + 1, max(1, (last - first) // columns))
    return across[shown], up[shown]


def _where(mask: Ints, colour: Ints) -> Ints:
    return np.asarray((mask * colour.view(np.uint32))[..., None].view(np.uint8))
