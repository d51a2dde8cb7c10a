from string import Formatter

from ownvoice.translation import catalogue_folder, read_catalogue, tr
from ownvoice_app.shell.translation import install_language
from scripts.translate import texts


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def test_every_text_is_shown_in_exactly_the_japanese_that_was_written_for_it(qapp):
    written = {path.stem: read_catalogue(path) for path in catalogue_folder("ja").glob("*.po")}
    assert {part: set(catalogue) for part, catalogue in written.items()} == texts(), "run scripts/translate.py"
    install_language(qapp, "ja")
    try:
        for catalogue in written.values():
            for (text, meaning), translation in catalogue.items():
                assert tr(text, meaning) == translation, "two parts translate it differently"
                assert placeholders(translation) == placeholders(text)
    finally:
        install_language(qapp, "en")
