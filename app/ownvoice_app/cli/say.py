"""`ownvoice say`."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ownvoice import Converter, OwnvoiceError, Settings, Voice, write_wav
from ownvoice.settings import FASTEST, SLOWEST, TIMBRES
from ownvoice.voice.pronunciations import read_for
from ownvoice_app.cli.outputs import add_overwrite_option, check_outside, check_replaceable
from ownvoice_app.cli.terminal import progress_bar


def configure(parser: ArgumentParser) -> None:
    default = Settings()
    add = parser.add_argument
    add("voice", metavar="VOICE", type=Path, help="the voice's folder, which is never changed")
    add("text", metavar="TEXT", help="any text in the voice's language")
    add("--out", metavar="FILE.wav", type=Path, required=True, help="where to write the speech")
    add("--timbre", choices=TIMBRES, default=default.timbre, help="whose voice it has (default: %(default)s)")
    add("--tempo", type=float, default=default.tempo, help=f"{SLOWEST} to {FASTEST}; above 1 is faster")
    add("--json", action="store_true", help="print the text, its words as read aloud, their IPA and the file as JSON")
    add_overwrite_option(parser)


def run(arguments: Namespace) -> int:
    voice, output = Voice.open(arguments.voice), arguments.out
    check_outside(output, voice.path)
    check_replaceable(output, arguments.overwrite)
    reading = read_for(voice, arguments.text).require_readable()
    # Nothing is recognised, so this method spares loading a recogniser.
    settings = Settings(method="selective", timbre=arguments.timbre, tempo=arguments.tempo)
    with progress_bar() as progress:
        said = Converter(voice, settings, progress=progress).say(arguments.text)
    try:
        write_wav(output, said.samples, said.rate)
    except OSError as error:
        raise OwnvoiceError(f"cannot write {output}: {error.strerror}") from error
    line = {"text": arguments.text, "words": reading.words, "ipa": reading.ipa, "output": str(output)}
    print(json.dumps(line) if arguments.json else output)
    return 0
