"""Ownvoice's formants against Praat's, at the middle of each vowel: python -m tests.benchmarks.formants LIST.csv"""

import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

from ownvoice import read_audio, write_wav
from ownvoice.arrays import runs
from ownvoice.clinic.acoustics import formant_ceiling
from ownvoice.clinic.inspection.recording import Recording
from ownvoice.speaker.labelling import label_frames
from ownvoice.text.language import load_language
from ownvoice.voice.lists import read_list
from ownvoice.voice.manifest import ROLES

SCRIPT = """
Read from file: "take.wav"
sound = selected()
To Intensity: 100, 0, "yes"
intensity = selected()
selectObject: sound
To Formant (burg): 0, 5, {ceiling}, 0.025, 50
formant = selected()
times# = {{{times}}}
for i to size(times#)
    selectObject: formant
    for n to 3
        hertz = Get value at time: n, times#[i], "hertz", "linear"
        appendInfo: hertz, " "
    endfor
    selectObject: intensity
    level = Get value at time: times#[i], "cubic"
    appendInfoLine: level
endfor
"""


def compare(path, text, folder):
    """(vowels, 4): the relative error of F1 to F3, and that of the intensity in dB."""
    language, recording = load_language("en"), Recording(read_audio(path))
    labels = label_frames(recording.samples, text, language, recording.endpoints.speech)
    middles = np.array([(start + stop) // 2 for start, stop in runs(language.is_vowel[language.category_of[labels]])])
    write_wav(folder / "take.wav", recording.samples)
    script = SCRIPT.format(ceiling=formant_ceiling(recording.f0), times=", ".join(map(str, middles / 100)))
    (folder / "script.praat").write_text(script)
    printed = subprocess.check_output(["praat", "--no-pref-files", "--run", folder / "script.praat"], text=True)
    praat = np.genfromtxt(printed.splitlines(), ndmin=2)
    return np.abs(np.c_[recording.formants[middles, :3] / praat[:, :3] - 1, recording.intensity[middles] - praat[:, 3]])


if __name__ == "__main__":
    rows = read_list(sys.argv[1], ["text", *ROLES])
    for role in ROLES:
        with tempfile.TemporaryDirectory() as folder:
            errors = np.concatenate([compare(row.path(role), row.cells["text"], Path(folder)) for row in rows])
        print(f"{role}: {len(errors)} vowels, {np.isnan(errors[:, 0]).mean():.1%} unvoiced and so unmeasured")
        for name, share in (("median", 0.5), ("90th percentile", 0.9)):
            print(
                "  {}: F1 {:.2%}, F2 {:.2%}, F3 {:.2%}, intensity {:.2f} dB".format(
                    name, *np.nanquantile(errors, share, axis=0)
                )
            )
