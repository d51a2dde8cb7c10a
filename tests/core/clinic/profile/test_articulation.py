from dataclasses import replace
from datetime import date
from itertools import compress

import numpy as np
import pytest

from ownvoice import Voice
from ownvoice.arrays import runs
from ownvoice.clinic.profile.articulation import articulation_profile
from ownvoice.clinic.profile.timing import time_takes
from ownvoice.clinic.recording.plan import Plan
from ownvoice.clinic.report.blocks import Table, Text
from ownvoice.clinic.report.visits import visit_blocks
from ownvoice.dsp.samples import HOP
from ownvoice.speaker.analysis import helper_analysis
from ownvoice.text.coverage import phonemes_in
from ownvoice.text.language import load_language
from tests.listening import ENROLLED_TEXTS, small_voice
from tests.signals import hiss, silence, snapshot, vowel

pytest_plugins = ["tests.speech_models"]


def test_the_demo_speakers_fricatives_stand_out(demo):
    before = snapshot(demo.path)
    profile = articulation_profile(demo)
    categories = {consonant.name: consonant for consonant in profile.categories}
    assert max(categories.values(), key=lambda consonant: consonant.distance.value).name == "fricatives"
    assert categories["fricatives"].advice == "replace"
    assert all(categories[name].advice != "replace" for name in ("nasals", "semivowels", "liquids"))
    assert profile.vowel_space.area == pytest.approx(1, abs=0.3)
    covered = {one.category: one.examples for one in Plan(demo.manifest).coverage}
    assert all(one.examples == covered[name] for name, one in categories.items())
    assert profile.to_record
    for wanted in profile.to_record:
        assert all(wanted.consonant.name in phonemes_in(text, "en") for text in wanted.texts)
        assert not any(map(demo.manifest.entry, wanted.texts))
    assert snapshot(demo.path) == before


def test_a_speaker_who_comes_to_speak_like_the_helper_is_seen_to_change(demo, tmp_path):
    voice = small_voice(demo, tmp_path / "voice")
    voice.change(lambda old: replace(old, takes=tuple(replace(t, recorded="2020-01-01T09:00") for t in old.takes)))
    for text in ENROLLED_TEXTS:
        voice.record(text, "speaker", voice.read_take(voice.manifest.helper_takes()[text]), 16000)
    blocks = visit_blocks(time_takes(voice), articulation_profile(voice), [])
    assert Text("Consonant distance, dB: lower on the last visit than on the first.", "finding") in blocks
    [table] = [block for block in blocks if isinstance(block, Table)]
    assert [row[:2] for row in table.rows[:2]] == [("2020-01-01", "6"), (date.today().isoformat(), "6")]


def test_an_omission_is_found_in_its_position_with_its_takes_and_nothing_else_is(demo, voice, speech_models):
    """The speaker says just what the helper says, but for every s before a word's first vowel."""
    language, lacking = load_language("en"), set()
    voice.remove_takes(voice.manifest.usable_takes("speaker"))
    for text, take in voice.manifest.helper_takes().items():
        samples, analysis = voice.read_take(take), helper_analysis(demo, take)
        spoken = [phoneme for word, *_ in language.pronounce(text) for phoneme in word]
        initial = [place == 0 for word, *_ in language.pronounce(text) for place, one in enumerate(word) if one == "S"]
        found = runs(analysis.phonemes == language.phonemes.index("S"))
        if "S" in spoken and len(found) == len(initial) and any(initial):
            for start, stop in reversed(list(compress(found, initial))):
                samples = np.delete(samples, slice(*(HOP * (analysis.first_frame + end) for end in (start, stop))))
            lacking.add(text)
        if text in lacking or len(text) < 20:
            voice.record(text, "speaker", samples, 16000)
    profile = articulation_profile(voice)
    likely = {(one.meant, one.position, one.said): one for one in profile.patterns if one.likely}
    assert {pattern[:2] for pattern in likely} == {("S", "initial")}  # The cut can pass for a plosive's burst.
    assert {take.text for take in likely["S", "initial", None].takes} <= lacking


def test_rate_and_pauses_are_those_that_a_take_was_made_with(tmp_path):
    voice = Voice.create(tmp_path / "voice")
    parts = [silence(0.5), vowel(0.6), silence(0.8), vowel(0.6), silence(0.1), vowel(0.4), silence(0.5)]
    samples = np.concatenate(parts)
    voice.record("I owe you", "speaker", samples + hiss(len(samples), 0.001), 16000)
    [timing] = time_takes(voice)
    assert timing.pauses == pytest.approx([0.8], abs=0.08)
    assert (timing.speaking_rate, timing.articulation_rate) == pytest.approx((3 / 2.5, 3 / 1.7), rel=0.08)


def test_one_pair_gives_no_advice(demo, tmp_path):
    profile = articulation_profile(small_voice(demo, tmp_path / "voice", ["See you soon"]))
    assert {one.advice for one in profile.categories} == {"unsure"}
    assert (profile.vowel_space.area, profile.patterns) == (None, ())
