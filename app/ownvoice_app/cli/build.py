"""`ownvoice build`, which `ownvoice enroll` ends with."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ownvoice import BuildReport, Voice, build
from ownvoice.enrolment.verification import doubted_takes
from ownvoice.recognition.adaptation import adapt, adaptation_due
from ownvoice_app.cli.models import fetch_models
from ownvoice_app.cli.terminal import complain, progress_bar


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("voice", metavar="VOICE", type=Path, help="the voice's folder")
    add_build_options(parser)


def add_build_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--no-download", dest="download", action="store_false", help="do not fetch missing speech models")
    add("--no-adapt", dest="adapt", action="store_false", help="leave adapting the recogniser for later")


def run(arguments: Namespace) -> int:
    voice = Voice.open(arguments.voice)
    return finish(voice, build_voice(voice, arguments), arguments)


def build_voice(voice: Voice, arguments: Namespace) -> BuildReport:
    with progress_bar() as progress:
        fetch_models(arguments, progress)
        return build(voice, adapt=False, progress=progress)


def finish(voice: Voice, report: BuildReport, arguments: Namespace) -> int:
    """Say what was built, and then do what the speaker need not wait for."""
    for problem in report.problems:
        complain(problem)
    pairs = f"{report.pairs} {'pair' if report.pairs == 1 else 'pairs'}"
    print(f"Built {arguments.voice} from {pairs} ({report.frames:,} frames).", flush=True)
    with progress_bar() as progress:
        if arguments.adapt and adaptation_due(voice):
            complain("the voice can be used now, while the recogniser is adapted to the speaker (a few minutes)")
            adapt(voice, progress)
        for take in doubted_takes(voice, progress):
            if take.role == "speaker":
                complain(f'the speaker\'s take of "{take.text}" does not sound like its text: listen to it under Enrol')
    return 0
