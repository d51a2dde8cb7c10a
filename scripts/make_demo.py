"""Generate the demo voice's recordings. They are synthetic: no person made them.

    uv run --with piper-tts scripts/make_demo.py

Piper (GPL-3) only makes the data and is not part of Ownvoice. Both of its voices used here were trained on
public-domain recordings.
"""

import csv
import re
import shutil
from collections.abc import Callable
from pathlib import Path

import numpy as np
import soundfile
from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig

from ownvoice.arrays import Floats, smooth
from ownvoice.dsp.samples import RATE, resample
from ownvoice.dsp.spectra import BIN_FREQUENCIES, interpolation, istft, stft
from ownvoice.speaker.labelling import label_frames
from ownvoice.text.language import load_language

FOLDER = Path(__file__).parent.parent / "resources" / "ownvoice_resources" / "demo"
PHRASES = [
    "Yes", "No", "Thank you", "Please wait", "I need help", "I am in pain", "Good morning", "See you soon",
    "I would like some water", "Please open the window", "I want to go outside", "Can you say that again",
    "Switch off the light", "It is too cold", "What time is it", "Call my sister",
]  # fmt: skip
COVERAGE = [
    "She keeps fresh fish in the kitchen", "Take the last bus to the station", "A cup of coffee with sugar",
    "The children chose a big picture book", "Put the dishes back on the shelf", "Six ducks sat beside the pond",
    "My father feeds the sheep at five", "Just push the gate and come in", "These shoes fit the boy very well",
    "We had cheese and toast for supper", "The doctor gave us good advice", "Stop at the top of the steps",
    "Think about your next trip", "A soft voice is easy to miss", "Pack a thick coat just in case",
    "He teaches music on Tuesdays", "Catch the ball and pass it back", "The shop closes at seven",
    "Pick a seat close to the fire", "This soup tastes of pepper",
]  # fmt: skip
# Never enrolled. The first two are on the phrase list and the rest are not.
TRIALS = [
    "I would like some water",
    "Please open the window",
    "She took a cup of tea to the shop",
    "Pass the fish soup please",
]

_noise = np.random.default_rng(0)


def piper_voice(name: str, slowness: float) -> Callable[[str], Floats]:
    model, config = (
        hf_hub_download("rhasspy/piper-voices", f"en/en_US/{name}/medium/en_US-{name}-medium.onnx{suffix}")
        for suffix in ("", ".json")
    )
    voice = PiperVoice.load(model, config)

    def say(text: str) -> Floats:
        chunks = voice.synthesize(
            text + ".", SynthesisConfig(length_scale=slowness, noise_scale=0.4, noise_w_scale=0.4)
        )
        samples = resample(np.concatenate([chunk.audio_float_array for chunk in chunks]), voice.config.sample_rate)
        return np.pad(0.5 * samples, RATE // 4)

    return say


def degrade(samples: Floats, text: str) -> Floats:
    """Weaken the plosives and fricatives and move them down in frequency. Vowels are left alone."""
    english = load_language("en")
    categories = np.array(english.categories)[english.category_of[label_frames(samples, text, english)]]
    share = smooth(np.isin(categories, ["plosives", "fricatives"]).astype(np.float32), 1)[:, None]
    spectra = stft(samples)
    lowered = (
        np.abs(spectra) @ interpolation(BIN_FREQUENCIES * 0.45, BIN_FREQUENCIES) / (1 + (BIN_FREQUENCIES / 3000) ** 8)
    )
    muffled = np.where(BIN_FREQUENCIES < 400, np.abs(spectra), 0.5 * smooth(lowered, 2))
    magnitudes = (1 - share) * np.abs(spectra) + share * muffled
    return istft(magnitudes * np.exp(1j * np.angle(spectra)), len(samples))


def save(folder: str, text: str, samples: Floats) -> str:
    name = f"{folder}/{re.sub('[^a-z]+', '-', text.lower())}.flac"
    (FOLDER / folder).mkdir(exist_ok=True)
    # A trace of noise, as in any room; twelve bits keep the files small.
    rounded = np.round((samples + _noise.normal(0, 2e-4, len(samples))) * 2048) / 2048
    soundfile.write(FOLDER / name, (rounded * 32768).astype(np.int16), RATE, compression_level=1.0)
    return name


def write_list(name: str, rows: list[list[str]]) -> None:
    with (FOLDER / name).open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, lineterminator="\n").writerows(rows)


def main() -> None:
    for folder in ("speaker", "helper", "trials"):
        shutil.rmtree(FOLDER / folder, ignore_errors=True)
    speaker, helper = piper_voice("ljspeech", 1.25), piper_voice("john", 1.05)
    enrolment = [["text", "speaker", "helper", "phrase", "synthetic"]]
    for text in PHRASES + COVERAGE:
        takes = save("speaker", text, degrade(speaker(text), text)), save("helper", text, helper(text))
        enrolment.append([text, *takes, "yes" if text in PHRASES else "no", "yes"])
    write_list("enrol.csv", enrolment)
    write_list(
        "trials.csv",
        [["path", "text"], *([save("trials", text, degrade(speaker(text), text)), text] for text in TRIALS)],
    )


if __name__ == "__main__":
    main()
