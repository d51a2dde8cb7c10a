"""An inspection as a column of plots on one time axis."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator
from matplotlib.transforms import ScaledTranslation

from ownvoice.clinic.inspection.timeline import Span, Timeline
from ownvoice.clinic.inspection.tracks import Inspection, Track
from ownvoice.translation import tr
from ownvoice_app.plots.artists import Raster
from ownvoice_app.plots.layers import Painter
from ownvoice_app.plots.look import Look, Style, coloured, font_families
from ownvoice_app.plots.titles import track_name

# Lengths are in ems. For each kind of row: its least height, and its share of any height to spare.
_HEIGHTS = {
    "waveform": (2.4, 0.3),
    "spectrogram": (4.6, 1.0),
    "replaced": (2.0, 0.1),
    "origins": (1.6, 0.0),
    "phonemes": (1.6, 0.0),
    "categories": (1.6, 0.0),
    "activity": (12.5, 0.5),
    "noise": (4.6, 0.6),
    "path": (6.0, 0.6),
}
_TITLE, _FOOT, _LEFT, _RIGHT, _RIGHT_WITH_SCALE = 2.1, 3.7, 7.0, 1.2, 4.6  # Room for the labels.
_TALL = 18.0  # High enough to tell F1 from F2.
_MOST_NOISE_LIFT = 40  # dB. More would draw rounding errors as noise.


@dataclass(frozen=True)
class Row:
    kind: str
    axes: Axes
    track: Track
    titled: bool


class Picture:
    """Takes over `figure`. After the figure's size changes, call `arrange`."""

    def __init__(self, figure: Figure, inspection: Inspection, look: Look, style: Style) -> None:
        self.figure, self.look, self.style = figure, look, style
        self.timeline = Timeline(inspection, look.lined_up)
        self.painter = Painter(self.timeline, look, style)
        self.rows: list[Row] = []
        self._spare = list(figure.axes)
        figure.set_layout_engine("none")
        figure.set_facecolor(style.background)
        for track in inspection.tracks:
            self._add_track(track)
        self._add_path_and_noise(inspection)
        self._add_time_axis(self.rows[-1].axes)
        self._scale = self._add_colour_scale()
        for axes in self._spare:
            figure.delaxes(axes)
        self.show(self.timeline.speech)
        self.arrange()

    @property
    def least_inches(self) -> float:
        """The height below which the plots are too cramped to read."""
        return self._least_ems * self.style.points / 72

    def show(self, view: Span) -> None:
        for row in self.rows:
            row.axes.set_xlim(view)

    def row(self, kind: str, key: str) -> Row | None:
        return next((row for row in self.rows if (row.kind, row.track.key) == (kind, key)), None)

    def arrange(self) -> None:
        width, height = self.figure.get_size_inches() * 72 / self.style.points
        right = _RIGHT_WITH_SCALE if self.look.layers & {"f0", "intensity"} else _RIGHT
        span = max(width - _LEFT - right, 1)
        spare = max(height - self._least_ems, 0) / sum(_HEIGHTS[row.kind][1] for row in self.rows)
        height = top = max(height, self._least_ems)
        for row in self.rows:
            tall = self._least(row) + _HEIGHTS[row.kind][1] * spare
            top -= tall + _TITLE * row.titled
            row.axes.set_position((_LEFT / width, top / height, span / width, tall / height))
        self._scale.set_position(((_LEFT + span - 10.5) / width, 0.65 / height, 7 / width, 0.7 / height))

    @property
    def _least_ems(self) -> float:
        return sum(self._least(row) + _TITLE * row.titled for row in self.rows) + _FOOT

    def _least(self, row: Row) -> float:
        return _TALL if self.look.tall and row.kind == "spectrogram" else _HEIGHTS[row.kind][0]

    def _add_track(self, track: Track) -> None:
        painter, layers, conversion = self.painter, self.look.layers, track.conversion
        name, remarks = track_name(track, self.timeline.inspection), []
        if self.look.lined_up and track.clock.stretches:
            remarks.append(tr("stretched to the speaker's timing"))
        if conversion and "replaced" in layers:
            remarks.append(tr("shaded: replaced; line: how surely"))
        if track.origins and "replaced" in layers:
            remarks.append(tr("source: what each stretch was made from"))
        title = (name, " · ".join(remarks))
        if "waveform" in layers:
            painter.waveform(self._add_row("waveform", track, title), track)
        painter.spectrogram(self._add_row("spectrogram", track, None if "waveform" in layers else title), track)
        if conversion and "replaced" in layers:
            painter.replaced(self._add_row("replaced", track, name=tr("replaced")), track, conversion)
        for kind, layer, tier, name in (
            ("origins", "replaced", track.origins, tr("source")),
            ("phonemes", "phonemes", track.phonemes, tr("phonemes")),
            ("categories", "categories", track.categories, tr("categories")),
        ):
            if tier and layer in layers:
                painter.tier(self._add_row(kind, track, name=name), track, tier)
        if conversion and "activity" in layers:
            title = (tr("Activity"), tr("exemplars, by category") if conversion.dictionary else tr("atoms, in order"))
            painter.activity(self._add_row("activity", track, title), track, conversion)

    def _add_path_and_noise(self, inspection: Inspection) -> None:
        layers = self.look.layers
        if "path" in layers and inspection.path is not None:
            title = (tr("DTW path"), tr("up: the helper's seconds; dashed: an even pace"))
            self.painter.path(self._add_row("path", inspection.speaker, title), inspection.path)
        conversion = next((track.conversion for track in inspection.converted), None)
        if "noise" in layers and conversion:
            levels = inspection.noise_levels(conversion)
            # On the speech's scale, the noise of a quiet room would be a blank. A hum must not set the scale.
            strong = np.percentile(levels, 97) if levels.size else 0
            lift = int(np.clip(-strong - self.look.range_db / 3, 0, _MOST_NOISE_LIFT)) // 10 * 10
            title = (tr("Removed noise"), tr("drawn {lift} dB louder").format(lift=lift) if lift else "")
            self.painter.noise(self._add_row("noise", inspection.speaker, title), levels + lift)

    def _add_row(self, kind: str, track: Track, title: tuple[str, str] | None = None, name: str = "") -> Axes:
        axes, style = self._axes(kind), self.style
        self.rows.append(Row(kind, axes, track, title is not None))
        axes.yaxis.set_visible(kind in ("spectrogram", "noise", "path") or (kind == "activity" and _by_category(track)))
        if title:
            self._write(axes, title[0], (0, 1), (0, 0.45), weight="bold")
            self._write(axes, title[1], (1, 1), (0, 0.45), ha="right", color=style.muted)
        self._write(axes, name, (0, 0.5), (-0.5, 0), ha="right", va="center", color=style.muted)
        return axes

    def _add_time_axis(self, axes: Axes) -> None:
        axes.xaxis.set_visible(True)
        axes.xaxis.set_major_locator(MaxNLocator(7, steps=[1, 2, 5, 10]))
        axes.xaxis.set_major_formatter(FuncFormatter(lambda time, _: f"{round(time, 4):.7g}"))
        self._write(axes, tr("Time (s)"), (0, 0), (0, -3.05), color=self.style.muted)

    def _add_colour_scale(self) -> Axes:
        axes, muted = self._axes("scale"), self.style.muted
        axes.yaxis.set_visible(False)
        Raster(axes, lambda edges, _: coloured(np.asarray(edges[1:, None]), self.look.colour_map))
        self._write(axes, f"−{self.look.range_db}", (0, 0), (-0.4, 0), ha="right", color=muted)
        self._write(axes, "0 dB", (1, 0), (0.4, 0), color=muted)
        return axes

    def _axes(self, kind: str) -> Axes:
        """Making axes takes most of the time, so those of the figure's last picture are emptied and used again."""
        axes, style = next((axes for axes in self._spare if axes.get_label() == kind), None), self.style
        if axes:
            self._spare.remove(axes)
            for artist in (*axes.artists, *axes.lines, *axes.texts, *axes.collections):
                artist.remove()
        else:
            axes = self.figure.add_axes((0, 0, 1, 1), label=kind)
        axes.patch.set_visible(False)
        axes.xaxis.set_visible(False)
        axes.set_title("", y=1)  # Or matplotlib measures every label at every draw, to place a title above them.
        axes.spines[:].set(color=style.border, linewidth=0.6)
        axes.tick_params(
            color=style.border, labelcolor=style.muted, labelsize=style.points, labelfontfamily=font_families()
        )
        return axes

    def _write(self, axes: Axes, text: str, corner: Span, ems: Span, **font: str) -> None:
        if text:
            across, up = (distance * self.style.points / 72 for distance in ems)
            shift = ScaledTranslation(across, up, self.figure.dpi_scale_trans)
            axes.text(*corner, text, transform=axes.transAxes + shift, **self.style.font(**font))


def stock_axes(figure: Figure) -> Iterator[None]:
    """Make the usual picture's axes ahead of it, one at a time, so that a window can stay responsive."""
    for kind in (*("spectrogram", "phonemes") * 3, "replaced", "scale"):
        figure.add_axes((0, 0, 1, 1), label=kind).yaxis.get_major_ticks(3)
        yield


def _by_category(track: Track) -> bool:
    return bool(track.conversion and track.conversion.dictionary)
