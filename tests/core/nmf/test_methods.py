from dataclasses import replace

import numpy as np
import pytest

from ownvoice import Converter, Settings, Voice
from ownvoice.dsp.vocoder import PitchRange, track_pitch
from ownvoice.nmf.registry import ANY_SPEECH_METHODS
from ownvoice.voice.folder import NewTake
from tests.signals import snapshot

TEXTS = ("Yes", "See you soon", "I need help")


@pytest.fixture(scope="module")
def small(demo, tmp_path_factory):
    """Small enough for the papers' own settings."""
    voice = Voice.create(tmp_path_factory.mktemp("small") / "voice")
    voice.add(
        NewTake(take.text, take.role, demo.take_path(take).read_bytes(), ".flac")
        for take in demo.manifest.takes
        if take.text in TEXTS
    )
    return Converter(voice, Settings(method="selective"))


def median_pitch(samples):
    f0 = track_pitch(samples, PitchRange())
    return np.median(f0[f0 > 0])


@pytest.mark.parametrize("literal", [False, True])
@pytest.mark.parametrize("method", ANY_SPEECH_METHODS)
def test_every_method_recognises_an_enrolled_word_and_gives_it_either_timbre(small, method, literal):
    voice, language = small.voice, small.dictionary.language
    take = voice.read_take(voice.manifest.usable_takes("speaker")[0])
    before = snapshot(voice.path)
    for timbre, pitch in (("own", median_pitch(take)), ("helper", np.exp(small.dictionary.people.helper_pitch.mean))):
        result = small.with_settings(Settings(method, timbre, literal=literal)).convert(take)
        assert median_pitch(result.samples) == pytest.approx(pitch, rel=0.25)
        heard = [language.categories[category] for category in result.frames.category[result.frames.speech]]
        assert heard[-10] == "fricatives"  # The end of "yes".
        assert "mid front vowels" in heard[: len(heard) // 2]
    assert snapshot(voice.path) == before


def test_training_runs_on_first_use_only_and_again_after_a_correction(small):
    def trains(voice):
        stages = []
        Converter(voice, Settings(method="gmm"), progress=lambda stage, *_: stages.append(stage))
        return "Fitting the mixture" in stages

    trains(small.voice)
    assert not trains(small.voice)
    manifest = small.voice.manifest
    corrected = replace(manifest, corrections=replace(manifest.corrections, kept_categories=("nasals",)))
    assert trains(Voice(small.voice.path, corrected))
