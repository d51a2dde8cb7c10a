"""Charts, drawn to pictures so that any thread can make them."""

import io
from dataclasses import dataclass, replace
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, fontManager
from matplotlib.ticker import MaxNLocator

from ownvoice.clinic.profile.vowels import VowelSpace, outline
from ownvoice.clinic.report.blocks import Chart, Example, IntervalChart
from ownvoice.translation import tr
from ownvoice_app.plots import draw_inspection
from ownvoice_app.plots.look import Style, font_families

WIDTH = 6.8  # Inches: the text of an A4 page.
_DOTS_PER_INCH = 200  # Sharp in print, and on a screen at 200% text.


@dataclass(frozen=True)
class Drawing:
    name: str
    png: bytes
    inches: tuple[float, float]


@cache
def japanese_font() -> Path:
    """A font that is there on every computer. Importing its package would make it matplotlib's default."""
    package = find_spec("matplotlib_fontja")
    path = Path(package.origin if package and package.origin else "").parent / "fonts" / "ipaexg.ttf"
    fontManager.addfont(path)
    fontManager.ttflist.append(replace(fontManager.ttflist[-1], weight=700))  # It has no bold, which would be logged.
    font_families.cache_clear()
    return path


def draw_chart(chart: Chart, style: Style) -> Drawing:
    japanese_font()
    match chart:
        case IntervalChart():
            name, figure = chart.name, _intervals(chart, style)
        case VowelSpace():
            name, figure = tr("Vowel space"), _vowels(chart, style)
        case Example():
            name, figure = chart.caption, Figure((WIDTH, 1.4 * len(chart.inspection.tracks)))
            draw_inspection(figure, chart.inspection, replace(style, points=style.points - 1))
    picture = io.BytesIO()
    figure.savefig(picture, format="png", dpi=_DOTS_PER_INCH, pil_kwargs={"compress_level": 1})
    return Drawing(name, picture.getvalue(), (WIDTH, figure.get_figheight()))


def _intervals(chart: IntervalChart, style: Style) -> Figure:
    rows, scale = chart.rows, chart.scale
    figure, axes = _figure(0.6 + 0.27 * len(rows), style)
    for place, (_, found, filled) in enumerate(rows):
        if found.interval:
            axes.plot(
                np.multiply(found.interval, scale), [place, place], color=style.accent, lw=2, solid_capstyle="butt"
            )
        face = style.accent if filled else style.background
        axes.plot(found.value * scale, place, "o", ms=7, mec=style.accent, mfc=face, mew=1.6, clip_on=False, zorder=3)
    if chart.line is not None:
        axes.axvline(chart.line, color=style.muted, lw=1, ls="--")
    axes.set(xlim=chart.limits, ylim=(len(rows) - 0.4, -0.6))
    axes.set_yticks(range(len(rows)), [label for label, _, _ in rows], **style.font())
    axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 2.5, 5, 10], integer=True))
    axes.set_xlabel(chart.name, **style.font(color=style.muted))
    axes.grid(axis="x", color=style.border, alpha=0.3, lw=0.6)
    axes.tick_params(axis="y", length=0, pad=9)
    axes.spines["left"].set_visible(False)
    return figure


def _vowels(space: VowelSpace, style: Style) -> Figure:
    """As phoneticians draw it: front vowels to the left, high ones at the top."""
    figure, axes = _figure(3.1, style)
    for role, label, colour, face, dashes in (
        ("helper", tr("Helper"), style.muted, style.background, "--"),
        ("speaker", tr("Speaker"), style.accent, style.accent, "-"),
    ):
        points = np.array([getattr(vowel, role) for vowel in space.vowels])[:, ::-1]
        if len(corners := np.exp(outline(np.log(points)))):
            axes.fill(*corners.T, color=colour, alpha=0.07, lw=0)
            axes.plot(*np.vstack([corners, corners[:1]]).T, color=colour, lw=1, ls=dashes)
        axes.plot(*points.T, "o", ms=5, mec=colour, mfc=face, label=label)
        for vowel, point in zip(space.vowels, points, strict=True):
            font = style.font(color=colour, size=style.points)
            axes.annotate(vowel.name, point, (4, 3), textcoords="offset points", **font)
    axes.margins(0.09)
    axes.set(xlim=axes.get_xlim()[::-1], ylim=axes.get_ylim()[::-1])
    axes.set_xlabel("F2 (Hz)", **style.font(color=style.muted))
    axes.set_ylabel("F1 (Hz)", **style.font(color=style.muted))
    letters = FontProperties(family=font_families(), size=style.points)
    axes.legend(frameon=False, prop=letters, labelcolor=style.text, loc="lower left")
    return figure


def _figure(height: float, style: Style) -> tuple[Figure, Axes]:
    figure = Figure((WIDTH, height), facecolor=style.background, layout="constrained")
    axes = figure.add_subplot(facecolor="none")
    axes.spines[["top", "right"]].set_visible(False)
    axes.spines[:].set(color=style.border, linewidth=0.6)
    axes.tick_params(color=style.border, labelcolor=style.muted, labelsize=style.points)
    return figure, axes
