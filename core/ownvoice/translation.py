"""The language of the window and the report. `scripts/translate.py` collects the texts given to `tr` and `tr_later`."""

from importlib.resources import files
from pathlib import Path

LANGUAGES = {"en": "English", "ja": "日本語"}

_translations: dict[tuple[str, str | None], str] = {}


def tr(text: str, meaning: str | None = None) -> str:
    """`text` in the language in use. `meaning` tells apart two uses of the same English words."""
    return _translations.get((text, meaning), text)


def tr_later(text: str) -> str:
    """Marks a text in a constant, which is passed to `tr` when it is shown."""
    return text


def catalogue_folder(code: str) -> Path:
    """A language's gettext files, one for each part of the program. English has none."""
    return Path(str(files("ownvoice_resources") / "translations" / code))


def read_catalogue(path: Path) -> dict[tuple[str, str | None], str]:
    import polib

    return {(entry.msgid, entry.msgctxt): entry.msgstr for entry in polib.pofile(str(path)) if entry.msgstr}


def use_language(code: str) -> None:
    _translations.clear()
    for path in sorted(catalogue_folder(code).glob("*.po")):
        _translations.update(read_catalogue(path))
