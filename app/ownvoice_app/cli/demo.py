"""`ownvoice demo`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ownvoice import Converter, write_wav
from ownvoice.enrolment.demo import demo_trials, demo_voice
from ownvoice_app.cli.open import show_window
from ownvoice_app.cli.outputs import add_overwrite_option, check_replaceable
from ownvoice_app.cli.terminal import progress_bar


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--out", metavar="DIR", type=Path, help="open no window; write before and after audio and a picture"
    )
    add_overwrite_option(parser)


def run(arguments: Namespace) -> int:
    if not arguments.out:
        return show_window(demo=True)
    from ownvoice_app.plots import save_picture

    for name in ("before.wav", "after.wav", "before-after.png"):
        check_replaceable(arguments.out / name, arguments.overwrite)
    with progress_bar() as progress:
        converter = Converter(demo_voice(progress=progress))
    result = converter.convert_file(next(iter(demo_trials())))
    write_wav(arguments.out / "before.wav", result.original)
    write_wav(arguments.out / "after.wav", result.samples, result.rate)
    save_picture(arguments.out / "before-after.png", result, converter.dictionary.language, converter)
    print(f"Wrote before.wav, after.wav and before-after.png to {arguments.out}. The voices are synthetic.")
    return 0
