"""`ownvoice report`."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from dataclasses import replace
from pathlib import Path

from ownvoice import OwnvoiceError, Voice
from ownvoice.clinic.client import Client
from ownvoice.clinic.report.contents import ReportOptions
from ownvoice.translation import LANGUAGES, use_language
from ownvoice.voice.documents import read_document
from ownvoice_app.cli.outputs import add_overwrite_option, check_outside, check_replaceable
from ownvoice_app.cli.terminal import progress_bar
from ownvoice_app.report.pdf import write_report


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("voice", metavar="VOICE", type=Path, help="the voice's folder, which is never changed")
    add("--out", metavar="FILE.pdf", type=Path, required=True, help="where to write the report")
    add("--client", metavar="TEXT", help="the client's name or code (default: as in the window, or the voice's name)")
    add("--clinician", metavar="TEXT", help="who signs the report (default: as in the window)")
    add("--notes", metavar="TEXT", help="the clinician's own notes, for the first page (default: as in the window)")
    add(
        "--anonymous", action="store_true", help="leave out the names and notes in the voice, and the speaker's phrases"
    )
    add("--comparison", action=BooleanOptionalAction, default=False, help="compare the methods too, which is slow")
    add("--language", choices=LANGUAGES, default="en", help="of the report (default: %(default)s)")
    add_overwrite_option(parser)


def run(arguments: Namespace) -> int:
    voice, out = Voice.open(arguments.voice), arguments.out
    if out.suffix.lower() != ".pdf" or out.is_dir():  # A slip must not overwrite a recording or the voice.
        raise OwnvoiceError(f"expected --out to name a file that ends in .pdf, got {out}")
    check_outside(out, voice.path)
    check_replaceable(out, arguments.overwrite)
    given = {"name": arguments.client, "clinician": arguments.clinician, "notes": arguments.notes}
    stored = Client() if arguments.anonymous else read_document(voice, Client)
    client = replace(stored, **{field: text for field, text in given.items() if text is not None})
    use_language(arguments.language)
    with progress_bar() as progress:
        write_report(voice, out, ReportOptions(client, arguments.anonymous, arguments.comparison), progress)
    print(f"Wrote {out}.")
    return 0
