from dataclasses import replace

import numpy as np
import pytest

from ownvoice import Converter, Voice, build, enroll, read_audio
from ownvoice.dsp.samples import RATE
from ownvoice.enrolment.demo import DEMO_FOLDER
from ownvoice.errors import ListError, VoiceError
from ownvoice.nmf.build import is_built, open_dictionary
from tests.signals import hiss, snapshot, vowel


def write_list(folder, *rows):
    lines = [
        f"{text},{speaker and DEMO_FOLDER / speaker},{helper and DEMO_FOLDER / helper}"
        for text, speaker, helper in rows
    ]
    (folder / "list.csv").write_text("\n".join(["text,speaker,helper", *lines]), encoding="utf-8")
    return folder / "list.csv"


YES = ("Yes", "speaker/yes.flac", "helper/yes.flac")


@pytest.fixture
def voice(tmp_path):
    """Three pairs, built."""
    names = {"Yes": "yes", "Thank you": "thank-you", "Please open the window": "please-open-the-window"}
    rows = [(text, f"speaker/{name}.flac", f"helper/{name}.flac") for text, name in names.items()]
    enroll(tmp_path / "voice", write_list(tmp_path, *rows))
    return Voice.open(tmp_path / "voice")


def test_the_demo_is_small_and_marked_synthetic(demo):
    assert sum(map(len, snapshot(DEMO_FOLDER).values())) < 3_000_000
    assert all(take.synthetic for take in demo.manifest.takes)


def test_the_dictionary_has_every_category_and_knows_the_two_people(converter):
    dictionary, language = converter.dictionary, converter.dictionary.language
    categories = language.category_of[dictionary.exemplars.phoneme]
    assert (np.diff(categories) >= 0).all()
    assert set(categories) == set(dictionary.matcher.categorizing.category) == set(range(11))
    people = dictionary.people
    assert 170 < np.exp(people.speaker_pitch.mean) < 260
    assert 80 < np.exp(people.helper_pitch.mean) < 130
    assert people.stretch > 1.05
    assert language.categories[people.gaps.argmax()] == "fricatives"


def test_bad_takes_are_named_with_their_reason_and_the_rest_build(tmp_path):
    voice = Voice.create(tmp_path / "voice")
    sentence = "helper/the-children-chose-a-big-picture-book.flac"
    voice.record("Yes", "speaker", hiss(RATE, 0.01), RATE)
    voice.record("Alone", "speaker", np.pad(vowel(0.5), RATE), RATE)
    rows = [
        YES,
        ("Thank Yoozh", "speaker/thank-you.flac", "helper/thank-you.flac"),
        ("The children chose a big picture book", "speaker/no.flac", sentence),
        ("Far too many words to fit in so short a take", "", "helper/no.flac"),
    ]
    report = enroll(voice.path, write_list(tmp_path, *rows))
    assert report.pairs == 2
    reasons = {problem.take.text.split()[0]: str(problem) for problem in report.problems}
    assert "no speech" in reasons["Yes"]
    assert "Alone" not in reasons
    assert "times as long" in reasons["The"]
    assert "does not sound like the text" in reasons["Far"]


def test_one_pair_is_enough_to_talk_and_enrolling_again_adds_nothing(tmp_path, trials):
    for _ in range(2):
        assert enroll(tmp_path / "voice", write_list(tmp_path, YES)).pairs == 1
    voice = Voice.open(tmp_path / "voice")
    assert len(voice.manifest.takes) == 2
    result = Converter(voice).convert(trials["Pass the fish soup please"])
    assert result.samples.std() > 0.02
    assert not result.frames.from_helper.any()  # Nothing could be held out, so nothing is trusted.


def test_a_list_that_names_a_missing_file_changes_nothing(tmp_path):
    with pytest.raises(ListError, match=r"line 3.*nowhere\.flac"):
        enroll(tmp_path / "voice", write_list(tmp_path, YES, ("No", "nowhere.flac", "")))
    assert not (tmp_path / "voice").exists()


def test_a_voice_with_no_pair_says_what_it_needs(tmp_path):
    with pytest.raises(VoiceError, match="both the speaker and the helper"):
        build(Voice.create(tmp_path / "voice"))


def test_adding_a_take_analyses_only_that_take_and_a_damaged_one_is_skipped(voice, trials):
    def analyses():
        return {path: path.stat().st_mtime_ns for path in (voice.derived / "takes").iterdir()}

    before = analyses()
    new = voice.record("Please open the window", "speaker", trials["Please open the window"], RATE)
    damaged = voice.record("Yes", "speaker", trials["Please open the window"], RATE)
    voice.take_path(damaged).write_bytes(b"scrambled")
    assert not is_built(voice)
    assert [problem.take for problem in build(voice).problems] == [damaged]
    assert is_built(voice)
    assert before.items() < analyses().items()
    assert all(path.name.startswith(new.id) for path in analyses().keys() - before.keys())


def test_a_damaged_dictionary_is_rebuilt_the_same_without_changing_the_voice(voice):
    built = open_dictionary(voice)
    [stored] = voice.derived.glob("dictionary*")
    stored.write_bytes(stored.read_bytes()[:5000])
    before = snapshot(voice.path)
    rebuilt = open_dictionary(voice.for_converting())
    np.testing.assert_array_equal(rebuilt.exemplars.phoneme, built.exemplars.phoneme)
    assert snapshot(voice.path) == before


def test_a_cancelled_build_leaves_the_old_dictionary(voice):
    def cancel(stage, done, total):
        if stage == "Aligning pairs":
            raise InterruptedError

    before = snapshot(voice.derived)
    voice.change(lambda old: replace(old, corrections=replace(old.corrections, excluded=(old.takes[0].id,))))
    with pytest.raises(InterruptedError):
        build(voice, progress=cancel)
    assert snapshot(voice.derived) == before


def test_spoilt_retakes_do_not_hide_the_helpers_good_take(tmp_path):
    voice = Voice.create(tmp_path / "voice")
    voice.record("Yes", "speaker", read_audio(DEMO_FOLDER / YES[1]), RATE)
    good = voice.record("Yes", "helper", read_audio(DEMO_FOLDER / YES[2]), RATE)
    silent, damaged = (voice.record("Yes", "helper", hiss(RATE, 0.01, seed), RATE) for seed in (1, 2))
    voice.take_path(damaged).write_bytes(b"no sound")
    report = build(voice)
    assert (report.pairs, [problem.take for problem in report.problems]) == (1, [damaged, silent])
    assert voice.manifest.helper_takes() == {"Yes": good}
    assert len(voice.manifest.takes) == 4
