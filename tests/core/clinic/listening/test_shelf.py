import json
from dataclasses import replace

import pyloudnorm
import pytest

from ownvoice import Converter, Voice, read_audio, write_wav
from ownvoice.clinic.listening import stimuli
from ownvoice.clinic.listening.records import Answer, ListeningError
from ownvoice.clinic.listening.remote import import_answers
from ownvoice.clinic.listening.screens import screen_for
from ownvoice.clinic.listening.shelf import Shelf
from ownvoice.clinic.listening.stimuli import LOUDNESS, has_stimuli, level_sound, prepare_stimuli, stimulus_path
from ownvoice.voice.consent import withdraw_consent
from tests.listening import ENROLLED_TEXTS, designed, scripted, small_voice
from tests.speech_models import installed_models


@pytest.fixture
def shelf(demo, tmp_path):
    return Shelf(small_voice(demo, tmp_path / "voice"))


@pytest.fixture
def stored(shelf, monkeypatch):
    """A test with no sounds, which take time to make."""
    monkeypatch.setattr(stimuli, "_sounds", lambda *_: [])
    return shelf.add(designed(shelf.voice.manifest, "chosen"))


@pytest.fixture
def conversions(monkeypatch):
    """Each converter that was used, with what it was given."""
    calls, convert = [], Converter.convert

    def spy(converter, samples):
        calls.append((converter, samples))
        return convert(converter, samples)

    monkeypatch.setattr(Converter, "convert", spy)
    return calls


def sound_files(voice):
    return [*voice.path.rglob("*.wav"), *voice.cache.rglob("*.wav"), *voice.cache.glob("held-out-*")]


def test_sounds_are_equally_loud_and_made_without_their_own_takes(shelf, conversions):
    voice = shelf.voice
    test = shelf.add(designed(voice.manifest, "similarity", 9))
    assert [item.fold for item in test.items] == [None] * 8 + [0]
    for item, (converter, _) in zip(test.items, conversions, strict=True):
        assert set(converter.dictionary.pairs.text) == set(ENROLLED_TEXTS) - {item.text}
    for path in sound_files(voice):
        assert pyloudnorm.Meter(16000).integrated_loudness(read_audio(path)) == pytest.approx(LOUDNESS, abs=0.3)
        assert abs(read_audio(path)).max() < 1
    original, converted = (read_audio(stimulus_path(voice, test, 8, side)) for side in (0, 1))
    assert original.tobytes() != converted.tobytes()
    reference, *pair = screen_for(voice, test, shelf.add_listener(test, "L1")[1].trials[0]).sounds
    assert reference.read_bytes() not in [path.read_bytes() for path in pair]


def test_the_phrase_matcher_has_not_met_the_take_either(shelf, conversions):
    test = designed(shelf.voice.manifest, "typed", 2, ("original", "auto"))
    with pytest.raises(ListeningError, match="needs the speech models"):
        shelf.add(test)
    assert shelf.tests() == ([], [])
    test = replace(test, items=tuple(replace(item, fold=0) for item in test.items))
    with installed_models():
        shelf.add(test)
    for item, (converter, _) in zip(test.items, conversions, strict=True):
        templates = converter.repertoire().recogniser.finder.templates.takes
        assert item.text in converter.phrases
        assert templates.own.sum() == len(ENROLLED_TEXTS) - 2
        assert item.take not in templates.id


def test_deleting_any_take_deletes_the_sounds_but_not_the_answers(shelf, trials):
    voice = shelf.voice
    test, sitting = shelf.add_listener(shelf.add(designed(voice.manifest, "typed", 2)), "L1")
    test = shelf.answer(test, sitting, Answer("yes"))
    sounds = {path: path.read_bytes() for path in sound_files(voice)}
    voice.remove_takes([voice.record("Later", "speaker", next(iter(trials.values())), 16000)])
    assert not sound_files(voice)
    prepare_stimuli(voice, test)
    assert {path: path.read_bytes() for path in sound_files(voice)} == sounds

    Voice.open(voice.path).remove_takes(voice.manifest.usable_takes("helper")[:1])  # In another window.
    with pytest.raises(ListeningError, match="have been deleted"):
        prepare_stimuli(voice, test)
    assert not sound_files(voice)
    assert shelf.tests() == ([test], [])


@pytest.mark.parametrize("role", ["speaker", "helper"])
def test_withdrawing_consent_deletes_the_tests_and_their_sounds(shelf, stored, role):
    voice = shelf.voice
    voice.change(lambda old: replace(old, takes=tuple(replace(take, synthetic=False) for take in old.takes)))
    write_wav(stimulus_path(voice, stored, 0, 1), level_sound())
    withdraw_consent(voice, role)
    assert not sound_files(voice)
    assert shelf.tests() == ([], [])


def test_a_test_that_is_cancelled_leaves_nothing(shelf):
    test = designed(shelf.voice.manifest, "typed")

    def cancel_at_the_second(stage, done, total):
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        shelf.add(test, cancel_at_the_second)
    assert not has_stimuli(shelf.voice, test)
    assert not sound_files(shelf.voice)
    assert shelf.tests() == ([], [])


def test_two_windows_keep_each_others_listeners_and_never_answer_twice(shelf, stored):
    _, first = shelf.add_listener(stored, "L1")
    _, second = shelf.add_listener(stored, "L2")
    for pick in (0, 1):
        test = shelf.answer(stored, first, Answer(picks=(pick,)))
    assert [sitting.answers for sitting in test.sittings] == [(Answer(picks=(0,)),), ()]
    shelf.remove_listener(stored, first)
    assert shelf.add_listener(stored, "L3")[1].slot == first.slot != second.slot


@pytest.mark.parametrize(
    ("old", "new"), [('"format":1', '"format":2'), ('"item":3', '"item":30'), ('"selective"', '"x"'), ("}]}", "")]
)
def test_a_damaged_test_is_named_and_left_alone(shelf, stored, old, new):
    shelf.add_listener(stored, "L1")
    path = next(shelf.voice.path.glob("listening/*.json"))
    path.write_text(damaged := path.read_text().replace(old, new))
    tests, problems = shelf.tests()
    assert not tests
    assert path.name in problems[0]
    assert path.read_text() == damaged


def test_answers_are_imported_once_and_only_if_they_fit(shelf, stored, tmp_path):
    test, sitting = shelf.add_listener(stored, "L1", elsewhere=True)
    answers = [{"picks": scripted(test, trial).picks} for trial in sitting.trials]
    path = tmp_path / "answers.json"

    def bring(**changes):
        path.write_text(json.dumps({"format": 1, "test": test.id, "sitting": sitting.id, "answers": answers} | changes))
        return len(import_answers(shelf, path)[1].answers)

    for changes, problem in (
        ({"format": 2}, "newer"),
        ({"test": "0" * 8}, "does not have"),
        ({"sitting": "0" * 8}, "no longer"),
        ({"answers": answers * 2}, "do not fit"),
        ({"answers": [{"picks": [4]}]}, "do not fit"),
        ({"answers": [{"typed": "yes"}]}, "do not fit"),
        ({"answers": [{"picks": [-1]}]}, "not the file"),
        ({"answers": answers * 20_000}, "not the file"),
    ):
        with pytest.raises(ListeningError, match=problem):
            bring(**changes)
    assert shelf.read(test.id) == test
    assert [bring(answers=answers[:3]), bring(), bring(), bring(answers=answers[:5])] == [3, 8, 8, 8]
    with pytest.raises(ListeningError, match="differ"):
        bring(answers=[{}])
