"""`ownvoice report`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from ownvoice import OwnvoiceError, Voice
from ownvoice.translation import LANGUAGES
from ownvoice_app.cli.outputs import check_outside
from ownvoice_app.cli.terminal import progress_bar
from ownvoice_app.pages.evidence.report.contents import Wishes
from ownvoice_app.pages.evidence.report.pdf import write_report
from ownvoice_app.shell.translation import install_language


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("voice", metavar="VOICE", type=Path, help="the voice's folder, which is never changed")
    add("--out", metavar="FILE.pdf", type=Path, required=True, help="where to write the report")
    add("--anonymous", action="store_true", help="leave out the person's name and the text of their phrases")
    add("--no-comparison", action="store_true", help="leave out the comparison of methods, which is the slow part")
    add("--language", choices=LANGUAGES, default="en", help="of the report (default: %(default)s)")


def run(arguments: Namespace) -> int:
    voice, out = Voice.open(arguments.voice), arguments.out
    if out.suffix.lower() != ".pdf" or out.is_dir():  # A slip must not overwrite a recording or the voice.
        raise OwnvoiceError(f"expected --out to name a file that ends in .pdf, got {out}")
    check_outside(out, voice.path)
    if arguments.language != "en":
        install_language(QCoreApplication.instance() or QCoreApplication([]), arguments.language)
    with progress_bar() as progress:
        write_report(voice, out, Wishes(arguments.anonymous, not arguments.no_comparison), progress)
    print(f"Wrote {out}.")
    return 0
