import numpy as np
import pytest

from ownvoice.dsp.samples import resample
from ownvoice.dsp.spectra import band_power, mel_bands, stft
from ownvoice.errors import AlignmentError
from ownvoice.speaker.analysis import excerpt
from ownvoice.speaker.edges import with_edges
from ownvoice.speaker.labelling import label_frames
from ownvoice.text.language import SILENCE, load_language

ENGLISH = load_language("en")
PHONEMES = {".": "sil", "s": "S", "t": "T", "a": "AA"}
POWERS = {".": 0, "w": 1e-3, "L": 1}


@pytest.mark.parametrize(
    ("aligned", "sound", "expected"),
    [
        pytest.param("......saaa..", "..wwwwwLLL..", "..sssssaaa..", id="a long fricative"),
        pytest.param("..aaat......", "..LLL....ww.", "..aaatttttt.", id="a burst after its closure"),
        pytest.param("..taa.......", "..wLLLLLww..", "..taaaaa....", id="a vowel, but not its echo"),
        pytest.param("..aaas......", "..LLLw...ww.", "..aaas......", id="not a breath after a pause"),
        pytest.param("aas......saa", "LLwww..wwwLL", "aasss..sssaa", id="both sides of a pause"),
    ],
)
def test_a_phoneme_takes_the_sound_that_runs_on_from_it(aligned, sound, expected):
    before, after = ([ENGLISH.phonemes.index(PHONEMES[mark]) for mark in marks] for marks in (aligned, expected))
    assert with_edges(np.array(before), np.array([POWERS[mark] for mark in sound]), ENGLISH).tolist() == after


def test_a_deep_slow_word_is_labelled_to_its_end(demo):
    heard = excerpt(resample(demo.read_take(demo.manifest.helper_takes()["No"]), 11000))
    power = band_power(mel_bands(stft(heard.samples)))
    unlabelled = label_frames(heard.samples, "No", ENGLISH, heard.speech) == SILENCE
    assert power[unlabelled].sum() < 0.05 * power.sum()


@pytest.mark.parametrize("gain", [1, 0.1])
@pytest.mark.parametrize("order", [1, -1])
def test_words_that_are_not_in_the_text_are_reported_and_not_muted(demo, gain, order):
    said, extra = (demo.read_take(demo.manifest.helper_takes()[text]) for text in ("Thank you", "Call my sister"))
    take = excerpt(np.concatenate([said, gain * extra][::order]))
    with pytest.raises(AlignmentError, match="more speech than the text"):
        label_frames(take.samples, "Thank you", ENGLISH, take.speech)


def test_signs_are_aligned_as_the_words_that_they_are_read_as(demo):
    take = excerpt(demo.read_take(demo.manifest.helper_takes()["The shop closes at seven"]))
    signs, words = (
        label_frames(take.samples, f"The shop closes {end}", ENGLISH, take.speech) for end in ("@ 7", "at seven")
    )
    assert (signs == words).all()
