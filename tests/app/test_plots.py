import subprocess
import sys
from typing import get_args

import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.image import imread

from ownvoice.clinic.inspection.clock import Clock
from ownvoice.clinic.inspection.inspector import inspect_result
from ownvoice.clinic.inspection.recording import Recording
from ownvoice.clinic.inspection.tracks import Inspection, Track
from ownvoice.dsp.samples import RATE
from ownvoice.text.language import load_language
from ownvoice_app.plots import Look, Picture, Style, draw_comparison, save_picture
from ownvoice_app.plots.look import LAYERS, ColourMap, colour_table


def tone(seconds, start, end, hertz):
    time = np.arange(round(seconds * RATE)) / RATE
    return Recording((0.3 * np.sin(2 * np.pi * hertz * time) * ((start <= time) & (time < end))).astype(np.float32))


def picture_of(*tracks, **look):
    return Picture(Figure((9, 6)), Inspection(load_language("en"), tracks), Look(**look), Style())


def pixels_in(picture, row):
    """Red, green and blue inside a row's frame, with the time of each column and the height of each line."""
    canvas = FigureCanvasAgg(picture.figure)
    canvas.draw()
    left, bottom, right, top = (row.axes.bbox.extents + np.array([2, 2, -2, -2])).astype(int)
    to_data = row.axes.transData.inverted().transform
    times = to_data([(x + 0.5, 0) for x in range(left, right)])[:, 0]
    heights = to_data([(0, y + 0.5) for y in range(bottom, top)])[:, 1]
    return np.asarray(canvas.buffer_rgba())[::-1][bottom:top, left:right, :3].astype(int), times, heights


def brightest(picture, key):
    """(start, end, kHz) of what is brightest in a spectrogram, by the axes that are drawn round it."""
    pixels, times, heights = pixels_in(picture, picture.row("spectrogram", key))
    light = pixels.sum(axis=2) * (pixels.min(axis=2) < 255)  # Beyond the sound's end is the white page.
    lines, columns = np.nonzero(light > 0.93 * light.max())
    return times[columns.min()], times[columns.max()], heights[lines].mean()


@pytest.mark.parametrize(
    ("seconds", "view", "look"),
    [
        (2, (0, 2), {}),
        (2, (0.9, 1.6), {"window": "narrow", "top_hz": 4000}),
        (20, (0, 20), {"colour_map": "viridis"}),
    ],
)
def test_a_tone_is_drawn_at_its_time_and_frequency(seconds, view, look):
    picture = picture_of(Track("speaker", tone(seconds, 1.0, 1.5, 3000)), **look)
    picture.show(view)
    start, end, kilohertz = brightest(picture, "speaker")
    assert (start, end) == pytest.approx((1.0, 1.5), abs=0.012 + 0.002 * (view[1] - view[0]))
    assert kilohertz == pytest.approx(3.0, abs=0.03)


@pytest.mark.parametrize(("lined_up", "expected"), [(True, (1.0, 1.5)), (False, (0.5, 0.75))])
def test_a_quicker_track_is_stretched_only_when_lined_up(lined_up, expected):
    helper = Track("helper", tone(1, 0.5, 0.75, 2000), Clock(np.array([0.0, 2.0]), np.array([0.0, 1.0])))
    picture = picture_of(Track("speaker", tone(2, 1.0, 1.5, 2000)), helper, lined_up=lined_up)
    picture.show((0, 2))
    assert brightest(picture, "helper")[:2] == pytest.approx(expected, abs=0.015)


def test_the_waveform_and_f0_of_a_tone_are_drawn_true():
    picture = picture_of(Track("speaker", tone(2, 0.6, 1.4, 200)), layers=frozenset({"waveform", "f0"}))
    picture.show((0, 2))
    pixels, times, _ = pixels_in(picture, picture.row("waveform", "speaker"))
    tall = times[(pixels.sum(axis=2) < 300).mean(axis=0) > 0.2]
    assert (tall[0], tall[-1]) == pytest.approx((0.6, 1.4), abs=0.01)
    pixels, _, heights = pixels_in(picture, picture.row("spectrogram", "speaker"))
    cyan = np.nonzero((pixels[..., 0] < 120) & (pixels[..., 1] > 200))[0]
    assert np.interp(np.median(heights[cyan]), (0, 8), picture.painter.f0_range) == pytest.approx(200, abs=3)


def test_a_wider_range_shows_a_fainter_sound():
    sound = Recording(tone(2, 0.2, 0.8, 3000).samples + tone(2, 1.2, 1.8, 3000).samples / 100)
    shown = []
    for range_db in (30, 70):
        picture = picture_of(Track("speaker", sound), range_db=range_db)
        picture.show((1.3, 1.7))
        shown.append(pixels_in(picture, picture.rows[0])[0].sum(axis=2).max() > 100)
    assert shown == [False, True]


@pytest.mark.parametrize("name", get_args(ColourMap))
def test_lightness_changes_evenly_along_every_colour_map(name):
    colours = colour_table(name)[:, :3] / 255
    light = np.where(colours <= 0.04045, colours / 12.92, ((colours + 0.055) / 1.055) ** 2.4) @ [0.2126, 0.7152, 0.0722]
    lightness = np.where(light > 0.008856, 116 * np.cbrt(light) - 16, 903.3 * light)
    assert abs(np.corrcoef(lightness, np.arange(256))[0, 1]) > 0.998


def test_shading_covers_the_frames_that_were_replaced(converter, trials):
    result = converter.convert(trials["Pass the fish soup please"])
    picture = draw_comparison(Figure((12, 9)), result, converter.dictionary.language)
    pixels, times, heights = pixels_in(picture, picture.row("replaced", "converted"))
    shaded = pixels[np.searchsorted(heights, 0.5), :, 2] - pixels[np.searchsorted(heights, 0.5), :, 0] > 20
    expected = result.frames.from_helper[(times * 100).round().astype(int)]
    assert expected.any()
    assert (shaded == expected).mean() > 0.93


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("length", [0, 1, 4000])
def test_every_layer_can_be_drawn_of_nothing_and_of_silence(converter, length):
    inspection = inspect_result(
        converter.convert(np.zeros(length, np.float32)), converter.dictionary.language, converter
    )
    picture = Picture(Figure((9, 12)), inspection, Look(layers=frozenset(LAYERS)), Style())
    pixels, _, _ = pixels_in(picture, picture.row("spectrogram", "speaker"))
    assert not ((pixels.sum(axis=2) > 100) & (pixels.sum(axis=2) < 700)).any()


def test_a_picture_is_saved_of_a_restored_phrase(converter, trials, tmp_path):
    result = converter.convert(trials["Please open the window"])
    restored = converter.say("Please open the window", result)
    save_picture(tmp_path / "picture.png", restored, converter.dictionary.language, converter)
    assert imread(tmp_path / "picture.png")[..., :3].std() > 0.2


def test_a_picture_that_takes_over_a_figure_keeps_nothing_of_the_one_before(converter, trials):
    language, (first, second) = converter.dictionary.language, list(trials.values())[:2]
    before = inspect_result(converter.convert(first), language, converter)
    after, used = inspect_result(converter.convert(second), language), Figure((9, 12))
    Picture(used, before, Look(layers=frozenset(LAYERS), top_hz=3000), Style(muted="#ff0000", points=12))
    FigureCanvasAgg(used).draw()
    drawn = []
    for figure in (used, Figure((9, 12))):
        Picture(figure, after, Look(layers=frozenset(LAYERS) - {"noise"}), Style())
        drawn.append(FigureCanvasAgg(figure).print_to_buffer())
    assert drawn[0] == drawn[1]


def test_pictures_need_no_qt():
    check = "import sys, ownvoice_app.plots; sys.exit(any(name.startswith('PySide6') for name in sys.modules))"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
