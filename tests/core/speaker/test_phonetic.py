from dataclasses import replace

import numpy as np
import pytest

from ownvoice import Converter, Settings
from ownvoice.frontend.encoder import phonetic_encoder
from ownvoice.models import encoders as models
from ownvoice.nmf.matcher import fit_phoneme_odds
from ownvoice.speaker.labelling import label_frames
from tests.signals import rms_db

pytest_plugins = ["tests.speech_models"]
SELECTIVE = Settings(method="selective")


def test_the_discriminant_learns_from_the_helper_whatever_their_offset():
    random = np.random.default_rng(0)
    centres = random.normal(size=(8, 60))
    known, unseen = np.arange(24) % 8, np.arange(800) % 8

    def frames(phonemes, spread):
        return (centres[phonemes] + random.normal(0, spread, (len(phonemes), 60))).astype(np.float32)

    speaker, tested = frames(known, 3), frames(unseen, 3)
    alone, taught = (
        (fit_phoneme_odds(speaker, helper, known, 8, helper_share=0.3)(tested).argmax(axis=1) == unseen).mean()
        for helper in (speaker, frames(known, 0.3) + 50)
    )
    assert taught > alone + 0.05


def test_the_models_recognise_more_categories_in_unseen_speech(converter, phrase_demo, trials):
    language = converter.dictionary.language
    truth = np.concatenate([language.category_of[label_frames(take, text, language)] for text, take in trials.items()])

    def accuracy(converter):
        found = np.concatenate([converter.convert(take).frames.category for take in trials.values()])
        return (found == truth)[truth > 0].mean()

    assert accuracy(Converter(phrase_demo, SELECTIVE)) > accuracy(converter) + 0.03


@pytest.mark.parametrize("content", [None, b"damaged"])
def test_a_voice_built_with_the_models_converts_without_them(phrase_voice, trials, tmp_path, monkeypatch, content):
    assert phonetic_encoder() is not None
    monkeypatch.setattr(models, "models_folder", lambda: tmp_path)
    if content:
        models.WHISPER.path.write_bytes(content)
    assert phonetic_encoder() is None
    converted = Converter(phrase_voice, replace(SELECTIVE, strength=1)).convert(next(iter(trials.values())))
    assert converted.frames.from_helper.any()
    assert rms_db(converted.samples) > -30
