"""Laying the report out on A4 pages. The fonts are embedded, so it looks the same on every computer."""

import io
import unicodedata
from collections.abc import Iterator
from datetime import date
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

import matplotlib
from reportlab import platypus, rl_config
from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import inch
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from ownvoice import Voice
from ownvoice.clinic.report.blocks import Block, Example, Table, Text
from ownvoice.clinic.report.contents import Part, Report, ReportOptions, gather_report
from ownvoice.files import MAKER, atomic_write
from ownvoice.progress import Progress, ignore_progress
from ownvoice.translation import tr
from ownvoice_app.plots import Style
from ownvoice_app.report.charts import WIDTH, draw_chart, japanese_font
from ownvoice_app.report.measuring import measure_recognition, method_scores

_WIDTH = WIDTH * inch
_MARGIN = (A4[0] - _WIDTH) / 2
_TOP, _BOTTOM, _SIGNING = 0.65 * inch, 0.8 * inch, 0.7 * inch  # Margins, and room for a signature.
_PAPER = Style(points=8.5)
_TEXT, _MUTED, _ACCENT, _LINE, _SOFT = map(HexColor, ("#171c22", "#3f4751", "#0d4674", "#d9d8d2", "#e1edf8"))
_BODY = ParagraphStyle("", fontName="Body", fontSize=9, leading=13.5, textColor=_TEXT, spaceAfter=4)
_STYLES = {
    style.name: style
    for style in (
        _BODY,
        ParagraphStyle("title", _BODY, fontName="Bold", fontSize=22, leading=28, textColor=_ACCENT),
        ParagraphStyle("part", _BODY, fontName="Bold", fontSize=16, leading=21, textColor=_ACCENT, spaceAfter=6),
        ParagraphStyle("heading", _BODY, fontName="Bold", fontSize=11.5, leading=16, spaceBefore=14, spaceAfter=6),
        ParagraphStyle("muted", _BODY, fontSize=8, leading=12, textColor=_MUTED, spaceBefore=3),
        ParagraphStyle("finding", _BODY, textColor=_ACCENT, fontSize=9.5),
        ParagraphStyle("cell", _BODY, fontSize=8, leading=11),
        ParagraphStyle("column", _BODY, fontName="Bold", fontSize=8, leading=11, textColor=_ACCENT),
    )
}


def write_report(voice: Voice, path: Path, options: ReportOptions, progress: Progress = ignore_progress) -> None:
    voice = voice.frozen()
    scores = method_scores(voice, progress) if options.compare_methods else []
    pdf = lay_out(gather_report(voice, options, measure_recognition(voice, progress), scores, progress))
    with atomic_write(path) as file:
        file.write(pdf)


def lay_out(report: Report) -> bytes:
    rl_config.useA85 = 0  # Writing pictures as ASCII takes seconds, and makes the file larger.
    _font("Body")
    title = tr("Ownvoice report")
    story = [_paragraph(title, "title"), platypus.NextPageTemplate("later")]
    story += [flowable for block in report.first_page for flowable in _flowables(block)]
    story += [platypus.PageBreak(), *(flowable for part in report.parts for flowable in _part(part))]

    class Numbered(Canvas):
        """Each page names a footer that is drawn last, when the number of pages is known."""

        def showPage(self) -> None:
            self.doForm(f"footer{self.getPageNumber()}")
            super().showPage()

        def save(self) -> None:
            pages = self.getPageNumber() - 1
            for page in range(1, pages + 1):
                place = tr("Page {page} of {pages}").format(page=page, pages=pages)
                self.beginForm(f"footer{page}")
                _write(self, f"{report.client} · {title} · {date.today().isoformat()} · {place}", 0, 0.4 * inch)
                self.endForm()
            super().save()

    def template(name: str, bottom: float, **callbacks: Any) -> platypus.PageTemplate:
        return platypus.PageTemplate(
            name, [platypus.Frame(_MARGIN, bottom, _WIDTH, A4[1] - _TOP - bottom, 0, 0, 0, 0)], **callbacks
        )

    pdf, templates = (
        io.BytesIO(),
        [template("first", _BOTTOM + _SIGNING, onPage=_line_to_sign), template("later", _BOTTOM)],
    )
    document = platypus.BaseDocTemplate(
        pdf, pagesize=A4, pageTemplates=templates, title=title, author="", creator=MAKER, initialFontName="Body"
    )
    document.build(story, canvasmaker=Numbered)
    return pdf.getvalue()


def _line_to_sign(canvas: Canvas, _: object) -> None:
    for name, start, end in ((tr("Clinician's signature"), 0, 0.65), (tr("Date"), 0.72, 1)):
        canvas.line(_MARGIN + start * _WIDTH, _BOTTOM + 14, _MARGIN + end * _WIDTH, _BOTTOM + 14)
        _write(canvas, name, start * _WIDTH, _BOTTOM)


def _write(canvas: Canvas, text: str, across: float, up: float) -> None:
    paragraph = _paragraph(" ".join(text.split()), "muted")
    paragraph.wrap(_WIDTH, inch)
    paragraph.drawOn(canvas, _MARGIN + across, up)


def _part(part: Part) -> Iterator[platypus.Flowable]:
    """A heading stays on one page with all that is under it, where that fits."""
    rule = platypus.HRFlowable(width="100%", thickness=1, color=_ACCENT, spaceAfter=6)
    groups = [[platypus.Spacer(0, 16), _paragraph(part.title, "part"), rule]]
    headed = False
    for block in part.blocks:
        if isinstance(block, Text) and block.kind == "heading":
            groups += [[]] * headed
            headed = True
        groups[-1] += _flowables(block)
    return map(platypus.KeepTogether, groups)


def _flowables(block: Block) -> list[platypus.Flowable]:
    match block:
        case Text():
            return [_paragraph(block.text, block.kind)]
        case Table():
            return [platypus.Spacer(0, 3), _table(block), platypus.Spacer(0, 3)]
        case _:
            drawing = draw_chart(block, _PAPER)
            image = platypus.Image(io.BytesIO(drawing.png), drawing.inches[0] * inch, drawing.inches[1] * inch)
            caption = [_paragraph(block.caption, "finding")] if isinstance(block, Example) else []
            return [platypus.Spacer(0, 4), *caption, image, platypus.Spacer(0, 4)]


def _table(table: Table) -> platypus.Table:
    """With no header, every other cell names the next."""
    rows = [table.header, *table.rows] if table.header else table.rows
    # Shift JIS has two bytes for a wide letter. A column that would need more than 36 wraps.
    needs = [
        min(36, max(len(cell.encode("shift_jis", "replace")) for cell in column)) + 6
        for column in zip(*rows, strict=True)
    ]
    cells = [
        [
            _paragraph(cell, "cell" if (line if table.header else place % 2) else "column")
            for place, cell in enumerate(row)
        ]
        for line, row in enumerate(rows)
    ]
    return platypus.Table(
        cells,
        colWidths=[_WIDTH * need / sum(needs) for need in needs],
        repeatRows=1,
        style=[
            ("FONTNAME", (0, 0), (-1, -1), "Body"),
            ("BACKGROUND", (0, 0), (-1, 0 if table.header else -1), _SOFT),
            ("LINEBELOW", (0, 0), (-1, -1), 0.5, _LINE),
            ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
        ],
    )


def _paragraph(text: str, kind: str) -> platypus.Flowable:
    """Whatever `text` holds is shown as it is. A letter that no font has is shown by its number, not lost."""
    style = _STYLES[kind]
    _font(style.fontName)

    def font_for(letter: str) -> str:
        return next((name for name in (style.fontName, "Japanese") if ord(letter) in _font(name).face.charToGlyph), "")

    def marked(font: str, letters: str) -> str:
        if not font:
            return "".join(" " if letter.isspace() else f"[U+{ord(letter):04X}]" for letter in letters)
        return f'<font name="{font}">{escape(letters)}</font>'

    lines = unicodedata.normalize("NFC", text).splitlines()
    markup = "<br/>".join(
        "".join(marked(font, "".join(run)) for font, run in groupby(line, font_for)) for line in lines
    )
    return platypus.Paragraph(
        markup, ParagraphStyle(kind, style, wordWrap="CJK") if 'name="Japanese"' in markup else style
    )


@cache
def _font(name: str) -> TTFont:
    """Registered on first use, since the Japanese one is slow to read."""
    folder = Path(matplotlib.get_data_path()) / "fonts" / "ttf"
    path = {"Body": folder / "DejaVuSans.ttf", "Bold": folder / "DejaVuSans-Bold.ttf"}.get(name) or japanese_font()
    pdfmetrics.registerFont(font := TTFont(name, str(path)))
    return font
