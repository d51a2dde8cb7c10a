import json
from dataclasses import replace
from functools import partial

import pyloudnorm
import pytest

from ownvoice import Converter, Voice, read_audio, write_wav
from ownvoice.clinic.listening import stimuli
from ownvoice.clinic.listening.presentation import present
from ownvoice.clinic.listening.records import Answer, ListeningError
from ownvoice.clinic.listening.remote import export_test, import_answers
from ownvoice.clinic.listening.script import script_for
from ownvoice.clinic.listening.stimuli import LOUDNESS, has_stimuli, level_tone, prepare_stimuli, stimulus_path
from ownvoice.clinic.listening.store import ListeningStore
from ownvoice.voice.consent import give_consent, withdraw_consent
from tests.listening import ENROLLED_TEXTS, designed, scripted, small_voice
from tests.speech_models import installed_models


@pytest.fixture
def store(demo, tmp_path):
    return ListeningStore(small_voice(demo, tmp_path / "voice"))


@pytest.fixture
def stored(store, monkeypatch):
    """A test with no sounds, which take time to make."""
    monkeypatch.setattr(stimuli, "_stimuli", lambda *_: [])
    return store.add(designed(store.voice.manifest, "chosen"))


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


def test_sounds_are_equally_loud_and_made_without_their_own_takes(store, conversions):
    voice = store.voice
    test = store.add(designed(voice.manifest, "similarity", 9))
    assert [item.fold for item in test.items] == [None] * 8 + [0]
    for item, (converter, _) in zip(test.items, conversions, strict=True):
        assert set(converter.dictionary.pairs.text) == set(ENROLLED_TEXTS) - {item.text}
    for path in sound_files(voice):
        assert pyloudnorm.Meter(16000).integrated_loudness(read_audio(path)) == pytest.approx(LOUDNESS, abs=0.3)
        assert abs(read_audio(path)).max() < 1
    original, converted = (read_audio(stimulus_path(voice, test, 8, side)) for side in (0, 1))
    assert original.tobytes() != converted.tobytes()
    reference, *pair = present(voice, test, store.add_listener(test, "L1")[1].trials[0]).sounds
    assert reference.read_bytes() not in [path.read_bytes() for path in pair]


def test_the_recogniser_has_not_met_the_take_either(store, conversions):
    test = designed(store.voice.manifest, "typed", 2, ("original", "auto"))
    with pytest.raises(ListeningError, match="needs the speech models"):
        store.add(test)
    assert store.tests() == ([], [])
    test = replace(test, items=tuple(replace(item, fold=0) for item in test.items))
    with installed_models():
        store.add(test)
    for item, (converter, _) in zip(test.items, conversions, strict=True):
        assert item.take not in {take.id for take in converter.voice.manifest.takes}
        assert converter.has_models


def test_deleting_any_take_deletes_the_sounds_but_not_the_answers(store, trials):
    voice = store.voice
    test, participant = store.add_listener(store.add(designed(voice.manifest, "typed", 2)), "L1")
    test = store.answer(test, participant, Answer("yes"))
    sounds = {path: path.read_bytes() for path in sound_files(voice)}
    voice.remove_takes([voice.record("Later", "speaker", next(iter(trials.values())), 16000)])
    assert not sound_files(voice)
    prepare_stimuli(voice, test)
    assert {path: path.read_bytes() for path in sound_files(voice)} == sounds

    Voice.open(voice.path).remove_takes(voice.manifest.usable_takes("helper")[:1])  # In another window.
    with pytest.raises(ListeningError, match="have been deleted"):
        prepare_stimuli(voice, test)
    assert not sound_files(voice)
    assert store.tests() == ([test], [])


@pytest.mark.parametrize("role", ["speaker", "helper"])
def test_withdrawing_consent_deletes_the_tests_and_their_sounds(store, stored, role):
    voice = store.voice
    voice.change(lambda old: replace(old, takes=tuple(replace(take, synthetic=False) for take in old.takes)))
    write_wav(stimulus_path(voice, stored, 0, 1), level_tone())
    withdraw_consent(voice, role)
    assert not sound_files(voice)
    assert store.tests() == ([], [])


def test_a_test_that_is_cancelled_leaves_nothing(store):
    test = designed(store.voice.manifest, "typed")

    def cancel_at_the_second(stage, done, total):
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        store.add(test, cancel_at_the_second)
    assert not has_stimuli(store.voice, test)
    assert not sound_files(store.voice)
    assert store.tests() == ([], [])


def test_two_windows_keep_each_others_listeners_and_never_answer_twice(store, stored):
    _, first = store.add_listener(stored, "L1")
    _, second = store.add_listener(stored, "L2")
    for pick in (0, 1):
        test = store.answer(stored, first, Answer(picks=(pick,)))
    assert [participant.answers for participant in test.participants] == [(Answer(picks=(0,)),), ()]
    store.remove_listener(stored, first)
    assert store.add_listener(stored, "L3")[1].slot == first.slot != second.slot


@pytest.mark.parametrize(
    ("old", "new"), [('"format":2', '"format":3'), ('"item":3', '"item":30'), ('"selective"', '"x"'), ("}]}", "")]
)
def test_a_damaged_test_is_named_and_left_alone(store, stored, old, new):
    store.add_listener(stored, "L1")
    path = next(store.voice.path.glob("listening/*.json"))
    path.write_text(damaged := path.read_text().replace(old, new))
    tests, problems = store.tests()
    assert not tests
    assert path.name in problems[0]
    assert path.read_text() == damaged


def test_a_test_of_format_1_opens_with_its_listeners(store, stored):
    test, participant = store.add_listener(stored, "L1")
    test = store.answer(test, participant, Answer(picks=(1,)))
    path = next(store.voice.path.glob("listening/*.json"))
    path.write_text(path.read_text().replace('"format":2', '"format":1').replace('"participants"', '"sittings"'))
    assert store.tests() == ([test], [])


def test_an_export_needs_consent_and_adds_its_listener_only_once_it_is_written(store, tmp_path):
    voice, path = store.voice, tmp_path / "test.html"
    voice.change(lambda old: replace(old, takes=tuple(replace(t, synthetic=t.role == "helper") for t in old.takes)))
    test = store.add(designed(voice.manifest, "typed", 2))
    export = partial(export_test, store, test, store.plan_listener(test, "L1"), script_for(test, "en"), path)

    def cancel(*_):
        raise KeyboardInterrupt

    give_consent(voice, "speaker")
    with pytest.raises(ListeningError, match="consent"):
        export()
    give_consent(voice, "speaker", "sharing")
    with pytest.raises(KeyboardInterrupt):
        export(cancel)
    assert (store.read(test.id).participants, path.exists()) == ((), False)
    export()
    export()
    assert [(one.listener, one.elsewhere) for one in store.read(test.id).participants] == [("L1", True)]


def test_answers_are_imported_once_and_only_if_they_fit(store, stored, tmp_path):
    test, participant = store.add_listener(stored, "L1")
    answers = [{"picks": scripted(test, trial).picks} for trial in participant.trials]
    path = tmp_path / "answers.json"

    def bring(**changes):
        path.write_text(
            json.dumps({"format": 1, "test": test.id, "sitting": participant.id, "answers": answers} | changes)
        )
        return len(import_answers(store, path)[1].answers)

    for changes, problem in (
        ({"format": 3}, "newer"),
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
    assert store.read(test.id) == test
    assert [bring(answers=answers[:3]), bring(), bring(), bring(answers=answers[:5])] == [3, 8, 8, 8]
    with pytest.raises(ListeningError, match="differ"):
        bring(answers=[{}])
