from dataclasses import replace

import numpy as np
import pytest
from scipy import signal

from ownvoice.clinic.profile.articulation import articulation_profile
from ownvoice.clinic.profile.vowels import formants
from ownvoice.dsp.vocoder import PitchRange, analyse
from ownvoice.text.coverage import phonemes_in
from tests.listening import ENROLLED_TEXTS, small_voice
from tests.signals import snapshot
from tests.speech_models import installed_models


def test_the_demo_speakers_fricatives_stand_out(demo):
    before = snapshot(demo.path)
    profile = articulation_profile(demo)
    categories = {sound.name: sound for sound in profile.categories}
    assert max(categories.values(), key=lambda sound: sound.distance.value).name == "fricatives"
    assert categories["fricatives"].advice == "replace"
    assert categories["fricatives"].mistaken_for
    assert all(categories[name].advice != "replace" for name in ("nasals", "semivowels", "liquids"))
    assert profile.speaker_rate.value < profile.helper_rate.value
    assert profile.vowel_space.area == pytest.approx(1, abs=0.3)
    assert profile.to_record
    for wanted in profile.to_record:
        assert all(wanted.sound.name in phonemes_in(text, "en") for text in wanted.texts)
        assert not any(map(demo.manifest.entry, wanted.texts))
    assert snapshot(demo.path) == before


def test_a_speaker_who_comes_to_speak_like_the_helper_is_seen_to_change(demo, tmp_path):
    voice = small_voice(demo, tmp_path / "voice")
    voice.change(lambda old: replace(old, takes=tuple(replace(t, recorded="2020-01-01T09:00") for t in old.takes)))
    for text in ENROLLED_TEXTS:
        voice.record(text, "speaker", voice.read_take(voice.manifest.helper_takes()[text]), 16000)
    profile = articulation_profile(voice)
    first, last = profile.days
    assert (first.date, first.pairs, last.pairs) == ("2020-01-01", 6, 6)
    assert profile.change.distance.interval[1] < 0
    assert last.rate.value == pytest.approx(profile.helper_rate.value, rel=0.1)


def test_with_the_models_a_speaker_like_the_helper_is_not_mistaken(demo, tmp_path):
    voice = small_voice(demo, tmp_path / "voice")
    voice.remove_takes(voice.manifest.usable_takes("speaker"))
    for text, take in voice.manifest.helper_takes().items():
        voice.record(text, "speaker", voice.read_take(take), 16000)
    with installed_models():
        profile = articulation_profile(voice)
    assert not any(sound.mistaken_for or sound.advice == "replace" for sound in profile.categories)


def test_one_pair_gives_no_advice(demo, tmp_path):
    profile = articulation_profile(small_voice(demo, tmp_path / "voice", ["See you soon"]))
    assert {sound.advice for sound in profile.categories} == {"unsure"}
    assert profile.vowel_space.area is profile.change is profile.speaker_rate.interval is None


@pytest.mark.parametrize("wanted", [(300, 2300), (750, 1200), (450, 900)])
def test_formants_are_those_that_a_vowel_was_made_with(wanted):
    poles = np.exp((2j * np.array([*wanted, 2900, 3700, 4600]) - 90) * np.pi / 16000)
    pulses = signal.lfilter([1], [1, -0.97], np.arange(8000) % 128 == 0)
    vowel = signal.lfilter([1, -1], np.poly([*poles, *poles.conj(), 0.97]).real, pulses)
    envelopes = analyse((0.1 * vowel / vowel.std()).astype(np.float32), PitchRange()).envelope[10:-10]
    assert np.median(formants(envelopes, 5250), axis=0) == pytest.approx(wanted, rel=0.1)
