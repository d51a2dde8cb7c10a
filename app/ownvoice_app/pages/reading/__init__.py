"""How a text will be read aloud: a line for other pages to show, and the page where a word is corrected."""

from ownvoice_app.pages.reading.line import ReadingLine
from ownvoice_app.pages.reading.page import ReadingPage as create

__all__ = ["ReadingLine", "create"]
