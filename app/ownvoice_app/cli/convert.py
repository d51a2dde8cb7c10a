"""`ownvoice convert`."""

import json
import time
from argparse import ArgumentParser, Namespace
from pathlib import Path

from tqdm import tqdm

from ownvoice import Converter, OwnvoiceError, Settings, Voice, write_wav
from ownvoice.dsp.files import read_recording
from ownvoice.dsp.samples import FRAMES_PER_SECOND
from ownvoice.progress import tracked
from ownvoice.recognition.confidence import LEAST_EVIDENCE
from ownvoice.settings import FASTEST, METHODS, SLOWEST, TIMBRES
from ownvoice.talk.converter import LONGEST_MESSAGE_SECONDS
from ownvoice.voice.lists import read_texts
from ownvoice_app.cli.outputs import add_overwrite_option, check_replaceable, output_paths
from ownvoice_app.cli.terminal import complain, progress_bar


def configure(parser: ArgumentParser) -> None:
    default = Settings()
    add = parser.add_argument
    add("voice", metavar="VOICE", type=Path, help="the voice's folder, which is never changed")
    add("audio", metavar="AUDIO", type=Path, nargs="+", help="recordings of the speaker")
    add("--out", metavar="DIR", type=Path, required=True, help="where to write <stem>.wav for each recording")
    add("--method", choices=METHODS, default=default.method, help="default: %(default)s")
    add("--timbre", choices=TIMBRES, default=default.timbre, help="whose voice the result has (default: %(default)s)")
    add(
        "--strength", type=float, default=default.strength, help="0 replaces no consonant, 1 all (default: %(default)s)"
    )
    add("--longest-pause", metavar="SECONDS", type=float, help="shorten longer pauses to this")
    add("--tempo", type=float, default=default.tempo, help=f"{SLOWEST} to {FASTEST}; above 1 is faster")
    add("--no-denoise", dest="denoise", action="store_false", help="leave background noise in")
    add("--literal", action="store_true", help="run the method as published, for comparison (slow)")
    add("--hands-free", action="store_true", help="speak the recognised text unasked when it is certain")
    add("--texts", metavar="LIST.csv", type=Path, help="the text to say for each recording: columns path, text")
    add(
        "--clarity",
        type=float,
        help="of a text: 0 is more like the speaker, 1 clearer (default: as stored in the voice)",
    )
    add_overwrite_option(parser)
    add("--plot", action="store_true", help="also write spectrograms to <stem>.png")
    add("--json", action="store_true", help="print one line of JSON for each recording")


def run(arguments: Namespace) -> int:
    settings = Settings(
        **{name: value for name, value in vars(arguments).items() if name in Settings.__dataclass_fields__}
    )
    voice = Voice.open(arguments.voice)
    outputs = output_paths(arguments.audio, arguments.out, voice.path, overwrite=arguments.overwrite)
    texts = read_texts(arguments.texts) if arguments.texts else {}
    failures = 0
    with progress_bar() as progress:
        converter = Converter(voice, settings, progress=progress)
        _explain_limits(converter)
        arguments.out.mkdir(parents=True, exist_ok=True)
        for source, output in tracked(list(outputs.items()), "Converting", progress):
            try:
                _convert(converter, source, texts.get(source.resolve()), output, arguments)
            except OwnvoiceError as error:
                complain(error)
                failures += 1
    return 1 if failures else 0


def _explain_limits(converter: Converter) -> None:
    settings = converter.settings
    if settings.method != "auto":
        if settings.hands_free:
            complain("hands-free needs `--method auto`, so nothing is spoken unasked")
    elif converter.phrase_problem:
        complain(f"no phrases are offered{' and hands-free is off' * settings.hands_free}: {converter.phrase_problem}")
    elif settings.hands_free and not converter.hands_free_ready:
        complain(f"nothing is spoken unasked yet: hands-free needs {LEAST_EVIDENCE}")


def _convert(converter: Converter, source: Path, text: str | None, output: Path, arguments: Namespace) -> None:
    started = time.perf_counter()
    recording = read_recording(source)
    if recording.damaged:
        places = ", ".join(f"{seconds:.1f}" for seconds in recording.damaged[:5])
        complain(f"{source} is damaged or cut short at {places} s: what could not be decoded was skipped")
    result = converter.convert(recording.samples, recording.rate, text)
    try:
        write_wav(output, result.samples, result.rate)
    except OSError as error:
        raise OwnvoiceError(f"cannot write {output}: {error.strerror}") from error
    seconds = round(time.perf_counter() - started, 4)
    if not result.has_speech:
        outcome = "the listed text" if result.said else "left as recorded" if result.samples.any() else "silent"
        complain(f"{source} holds no speech, so {output} is {outcome}")
    elif (
        converter.settings.method == "auto" and result.frames.speech.sum() > LONGEST_MESSAGE_SECONDS * FRAMES_PER_SECOND
    ):
        complain(f"{source} holds over {LONGEST_MESSAGE_SECONDS} s of speech, so no texts are offered for it")
    if arguments.plot:
        from ownvoice_app.plots import save_picture

        check_replaceable(output.with_suffix(".png"), arguments.overwrite)
        save_picture(output.with_suffix(".png"), result, converter.dictionary.language, converter)
    line = {
        "input": str(source),
        "output": str(output),
        "said": result.said,
        "candidates": result.candidates,
        "seconds": seconds,
    }
    tqdm.write(json.dumps(line) if arguments.json else str(output))
