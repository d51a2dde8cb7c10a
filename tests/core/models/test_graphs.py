"""Each graph against the published model.

`published.npz` holds a part of what transformers 5.27 gives in float32 for the first 1.8 s of the clip below: Whisper's
input bands; the sums of each encoder's middle layers, unpadded; and whisper-base's log probabilities of its eight
likeliest tokens at each place in " Please open the window", with the clip padded to 30 s.
"""

from pathlib import Path

import numpy as np
import pytest
from scipy.special import log_softmax

from ownvoice import read_audio
from ownvoice.arrays import unit_length
from ownvoice.dsp.spectra import whisper_bands
from ownvoice.enrolment.demo import DEMO_FOLDER
from ownvoice.frontend.encoder import open_encoder
from ownvoice.models.builder import read_weights
from ownvoice.models.encoders import WAV2VEC2, WHISPER
from ownvoice.models.whisper import BASE
from ownvoice.recognition.decoder import TokenTree, open_whisper
from ownvoice.recognition.windows import Speech

pytest_plugins = ["tests.speech_models"]

PUBLISHED = np.load(Path(__file__).with_name("published.npz"))
CLIP = read_audio(DEMO_FOLDER / "helper" / "please-open-the-window.flac")[:28800]
TOKENS = (2555, 1269, 264, 4910)


def test_the_bands_are_whispers():
    assert whisper_bands(CLIP)[:176:8, ::8] == pytest.approx(PUBLISHED["bands"], abs=0.01)


@pytest.mark.parametrize(("model", "every"), [(WHISPER, 8), (WAV2VEC2, 12)])
def test_an_encoder_gives_the_published_features(speech_models, model, every):
    given = whisper_bands(CLIP).T if model is WHISPER else ((CLIP - CLIP.mean()) / CLIP.std())[None]
    ours = open_encoder(model).session.run(None, {"input": given[None]})[0][::9, ::every]
    theirs = PUBLISHED[model.name].astype(np.float32)
    assert (unit_length(ours) * unit_length(theirs)).sum(axis=1).min() > 0.98
    assert np.linalg.norm(ours) == pytest.approx(np.linalg.norm(theirs), rel=0.02)


@pytest.mark.parametrize("at_once", [True, False])
def test_the_recogniser_gives_the_published_probabilities_without_30_s_of_padding(speech_models, at_once):
    whisper, bands = open_whisper("en"), whisper_bands(CLIP)
    tree = TokenTree(whisper, whisper.stock, Speech(bands, np.arange(len(bands)), np.zeros(len(bands), dtype=bool)))
    assert whisper.vocabulary.decode(TOKENS) == "Please open the window"
    tree.grow([(2555, 1998, 264), TOKENS] if at_once else [])  # Another branch must not be seen.
    for place, (tokens, theirs) in enumerate(zip(PUBLISHED["likely"][:-1], PUBLISHED["logits"], strict=False)):
        tree.grow([TOKENS[:place]])
        ours = tree[TOKENS[:place]].next.astype(np.float32).take(tokens, mode="clip")
        words = np.isfinite(ours) & (tokens < 50257)
        ours, theirs = log_softmax(ours[words]), log_softmax(theirs[words].astype(np.float32))
        assert len(ours) > 1
        assert ours == pytest.approx(theirs, abs=1)  # The short padding and 8 bits together move them by up to 0.7.


def test_the_weights_that_training_reads_back_are_whole_matrices(speech_models):
    matrix = read_weights(BASE.path("encoder.onnx"))("layers.0.fc1.weight")
    assert (matrix.shape, matrix.dtype) == ((2048, 512), np.float32)
    assert abs(matrix.mean()) < 0.1 * matrix.std() < 0.01
