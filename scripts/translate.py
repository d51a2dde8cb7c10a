"""Bring the gettext files up to date with the code.

    python scripts/translate.py [PART...]

Each package, and each page of the window, is a part with a file of its own. New texts appear there with an empty
`msgstr`: fill it in, in Poedit or any editor. The same words have one translation in every part, unless `tr` is given
a meaning.
"""

import ast
import sys
from collections import defaultdict
from pathlib import Path

import polib

from ownvoice.translation import LANGUAGES, catalogue_folder, read_catalogue

Key = tuple[str, str | None]  # The English text, and its meaning where that needs saying.
ROOT = Path(__file__).parent.parent
PACKAGES = ROOT / "core" / "ownvoice", ROOT / "app" / "ownvoice_app"
TARGETS = [code for code in LANGUAGES if code != "en"]


def texts() -> dict[str, set[Key]]:
    """By part."""
    parts: dict[str, set[Key]] = defaultdict(set)
    for package in PACKAGES:
        for path in package.rglob("*.py"):
            names = path.relative_to(package).with_suffix("").parts
            part = "-".join(names[: 2 if names[0] == "pages" else 1])
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                match node:
                    case ast.Call(func=ast.Name(id="tr" | "tr_later"), args=[ast.Constant(value=str(text)), *rest]):
                        parts[part].add((text, ast.literal_eval(rest[0]) if rest else None))
    return parts


def write_catalogue(path: Path, code: str, translations: dict[Key, str]) -> None:
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.metadata = {"Language": code, "Content-Type": "text/plain; charset=UTF-8"}
    for text, meaning in sorted(translations, key=lambda key: (key[0], key[1] or "")):
        catalogue.append(polib.POEntry(msgid=text, msgctxt=meaning, msgstr=translations[text, meaning]))
    catalogue.save(str(path))


def main(wanted: list[str]) -> int:
    parts, missing = texts(), []
    for code in TARGETS:
        paths = {path.stem: path for path in catalogue_folder(code).glob("*.po")}
        known = {key: translation for path in paths.values() for key, translation in read_catalogue(path).items()}
        for part in wanted or {*parts, *paths}:
            path = catalogue_folder(code) / f"{part}.po"
            if parts[part]:
                write_catalogue(path, code, {key: known.get(key, "") for key in parts[part]})
            else:
                path.unlink(missing_ok=True)
            missing += [f"{code}/{path.name}: {key[0]}" for key in parts[part] if key not in known]
    print("\n".join(sorted(missing)) or "Every text is translated.")
    return bool(missing)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
