"""`ownvoice enroll`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ownvoice.enrolment.building import store_list
from ownvoice.errors import VoiceError
from ownvoice.text.language import language_codes
from ownvoice_app.cli.build import add_build_options, build_voice, finish
from ownvoice_app.cli.consent import add_consent_options, consents_from, store_consents
from ownvoice_app.cli.terminal import progress_bar


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("voice", metavar="VOICE", type=Path, help="the voice's folder, created if it is not there")
    parser.add_argument(
        "list", metavar="LIST.csv", type=Path, help="columns text, speaker, helper; paths are relative to the list"
    )
    parser.add_argument("--language", choices=language_codes(), help="of a new voice (default: en)")
    add_consent_options(parser)
    add_build_options(parser)


def run(arguments: Namespace) -> int:
    consents = consents_from(arguments)
    with progress_bar() as progress:
        voice = store_list(arguments.voice, arguments.list, language=arguments.language, progress=progress)
    store_consents(voice, consents)
    try:
        report = build_voice(voice, arguments)  # Only now, so that a mistake in the list does not wait for a download.
    except VoiceError as error:
        raise VoiceError(f"the list is stored in {voice.path}, but {error}") from error
    return finish(voice, report, arguments)
