"""The look that every page shares. Every text colour has 7:1 contrast on every background that it meets."""

from dataclasses import asdict, dataclass
from importlib.resources import files
from pathlib import Path
from string import Template

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPalette
from PySide6.QtWidgets import QApplication

TARGET = 44  # The least width and height of anything that can be pressed, in pixels.
GAP, TIGHT_GAP = 12, 4
ICONS = Path(str(files("ownvoice_resources") / "icons"))
_TEXT_PIXELS = 16


@dataclass(frozen=True)
class Colours:
    window: str
    surface: str
    text: str
    muted: str
    line: str  # Decoration only.
    border: str  # The edge of a control.
    accent: str
    accent_soft: str
    on_accent: str  # Text on accent, good, warning or danger.
    good: str
    good_soft: str
    warning: str
    warning_soft: str
    danger: str
    danger_soft: str
    focus: str
    scan: str


LIGHT = Colours(
    window="#f3f2ee", surface="#ffffff", text="#171c22", muted="#3f4751", line="#d9d8d2", border="#7b828b",
    accent="#0d4674", accent_soft="#e1edf8", on_accent="#ffffff", good="#0c4d2c", good_soft="#dff2e5",
    warning="#5e3a00", warning_soft="#fbeecd", danger="#861414", danger_soft="#fde9e6", focus="#171c22", scan="#b84a00",
)  # fmt: skip
DARK = Colours(
    window="#14181d", surface="#1e242b", text="#f0f2f5", muted="#c0c8d2", line="#333b45", border="#7d8794",
    accent="#a3d0fa", accent_soft="#1a2f44", on_accent="#0c1218", good="#9be2b6", good_soft="#14301f",
    warning="#f7d489", warning_soft="#372a0d", danger="#ffbdb4", danger_soft="#411a18", focus="#ffffff", scan="#ffc53d",
)  # fmt: skip


class Theme(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.colours = LIGHT
        self.scale = 1.0
        self._applied: object = None

    @property
    def dark(self) -> bool:
        return self.colours is DARK

    def apply(self, application: QApplication, choice: str, text_percent: int, language: str) -> None:
        system_is_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
        self.colours = DARK if choice == "dark" or (choice == "system" and system_is_dark) else LIGHT
        self.scale = text_percent / 100
        if self._applied == (self.colours, self.scale, language):
            return
        self._applied = (self.colours, self.scale, language)
        font = QFont(application.font())
        # Without a Japanese family first, kanji may be drawn in their Chinese forms.
        japanese = ["Noto Sans CJK JP", "Hiragino Sans", "Yu Gothic UI"]
        latin = ["Segoe UI", "Helvetica Neue", "Noto Sans", "DejaVu Sans"]
        font.setFamilies(japanese + latin if language == "ja" else latin + japanese)
        font.setPixelSize(round(_TEXT_PIXELS * self.scale))
        application.setStyleSheet("")  # Replacing one sheet by another takes Qt several times as long.
        application.setFont(font)
        application.setPalette(_palette(self.colours))
        application.setStyleSheet(self._style_sheet(QFontMetrics(font).height()))
        self.changed.emit()

    def _style_sheet(self, line_height: int) -> str:
        text = _TEXT_PIXELS * self.scale
        # Large text grows by the same pixels as body text, not by the same factor, so it still fits at 200%.
        sizes = {
            "body": text,
            "heading": text + 3,
            "title": text + 10,
            "huge": text + 36,
            "giant": text + 72,
            "reading": min(26, text + 3),
            "typed": max(26, text),
            "tick": 14 + text * 0.7,
        }
        sizes |= {"large": max(34, text + 8), "value": 48 + 3 * text, "button": max(TARGET - 2, line_height + 1)}
        values = asdict(self.colours) | {name: f"{round(size)}px" for name, size in sizes.items()}
        sheet = Template((Path(__file__).parent / "theme.qss").read_text(encoding="utf-8"))
        return sheet.substitute(values, icons=ICONS.as_posix(), shade="dark" if self.dark else "light")


def _palette(colours: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(colours.surface), QColor(colours.window))
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), colours.text),
        ((role.Base, role.ToolTipBase), colours.surface),
        ((role.AlternateBase,), colours.window),
        ((role.PlaceholderText,), colours.muted),
        ((role.Highlight, role.Link, role.Accent), colours.accent),
        ((role.HighlightedText,), colours.on_accent),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    return palette
