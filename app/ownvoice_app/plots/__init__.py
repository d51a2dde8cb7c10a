"""The picture of an inspection, which the window, the command line and reports share. It needs no Qt."""

from dataclasses import replace
from pathlib import Path

from matplotlib.figure import Figure

from ownvoice import Converter, Result
from ownvoice.clinic.inspection.inspector import inspect_result
from ownvoice.clinic.inspection.tracks import Inspection
from ownvoice.files import MAKER, atomic_write
from ownvoice.text.language import Language
from ownvoice_app.plots.look import Look, Style
from ownvoice_app.plots.picture import Picture

__all__ = ["Look", "Picture", "Style", "draw_comparison", "draw_inspection", "measure", "save_picture", "write_png"]

_INCHES, _DOTS_PER_INCH = (11, 6.5), 150  # Fills a landscape page.


def draw_comparison(
    figure: Figure, result: Result, language: Language, converter: Converter | None = None, style: Style | None = None
) -> Picture:
    """Fill `figure` with before and after. The converter that made the result adds the helper and the phonemes."""
    return draw_inspection(figure, inspect_result(result, language, converter), style or Style())


def draw_inspection(figure: Figure, inspection: Inspection, style: Style) -> Picture:
    """With the usual layers, and the categories where no track has phonemes."""
    look = Look()
    if not any(track.phonemes for track in inspection.tracks):
        look = replace(look, layers=look.layers | {"categories"})
    return Picture(figure, inspection, look, style)


def save_picture(path: Path, result: Result, language: Language, converter: Converter | None = None) -> None:
    write_png(path, draw_comparison(Figure(), result, language, converter))


def measure(inspection: Inspection, look: Look) -> None:
    """Do the slow part of making a picture, which the inspection then keeps. A window calls this on another thread."""
    inspection.loudest(look.window)
    for track in inspection.tracks:
        _ = track.audio.formants, track.audio.intensity  # The read-out has them whatever the layers.
        if "activity" in look.layers and track.conversion:
            _ = track.conversion.matrix


def write_png(path: Path, picture: Picture) -> None:
    """At a size that suits a page, however many layers there are."""
    picture.figure.set_size_inches(_INCHES[0], max(_INCHES[1], 1.15 * picture.least_inches))
    picture.arrange()
    with atomic_write(path, durable=False) as file:
        picture.figure.savefig(file, format="png", dpi=_DOTS_PER_INCH, metadata={"Software": MAKER})
