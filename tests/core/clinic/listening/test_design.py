from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ownvoice.clinic.listening.design import plan_participant
from ownvoice.clinic.listening.records import KINDS, ListeningError
from ownvoice.clinic.listening.words import share_right, similar_words
from ownvoice.text.coverage import phonemes_in
from ownvoice.text.language import load_language
from ownvoice.voice.manifest import Corrections
from tests.listening import answered, designed, manifest_of, with_listeners

WORDS = ["cat", "dog", "ship", "sheep", "pen", "tin", "fish", "chair", "moon", "leaf", "road", "bus"]


@given(st.sampled_from(KINDS), st.integers(2, 12), st.integers(1, 3), st.uuids())
def test_listeners_are_counterbalanced_and_hear_each_take_once(kind, size, couples, identity):
    test = with_listeners(designed(manifest_of(WORDS), kind, size, identity=identity.hex), 2 * couples)
    for participant in test.participants:
        assert sorted(trial.item for trial in participant.trials) == [*range(size)]
        assert abs(2 * sum(trial.side for trial in participant.trials) - size) <= 1
    heard = Counter((trial.item, trial.side) for participant in test.participants for trial in participant.trials)
    assert heard == {(item, side): couples for item in range(size) for side in (0, 1)}


def test_each_listener_has_their_own_order_and_the_right_word_has_no_usual_place():
    test = with_listeners(designed(manifest_of(WORDS), "chosen", 12), 20)
    assert len({tuple(trial.item for trial in participant.trials) for participant in test.participants}) == 20
    places = Counter(trial.options.index(0) for participant in test.participants for trial in participant.trials)
    assert len(places) == 4
    assert min(places.values()) > 40
    assert len({option for item in test.items for option in item.options}) == 4 * 12


@pytest.mark.parametrize(
    ("language", "texts", "alike"),
    [("en", ["No", "I know", "cat", "dog"], 2), ("ja", ["ありがとう", "どうもありがとう", "ねこ", "いぬ"], 2)],
)
def test_no_word_comes_twice_however_it_is_spelt(language, texts, alike):
    test = designed(manifest_of(texts, language=language), "typed")
    assert len(test.items) == 3
    assert sum(item.text in texts[:alike] for item in test.items) == 1


def test_check_takes_come_first_and_private_or_excluded_takes_never():
    manifest = manifest_of(WORDS[:8], WORDS[8:])
    learnt, excluded = manifest.takes[0], manifest.takes[-1]
    takes = (replace(learnt, purpose="learnt"), *manifest.takes[1:])
    test = designed(replace(manifest, takes=takes, corrections=Corrections(excluded=(excluded.id,))), "opinion", 50)
    assert {item.text for item in test.items[:3] if item.fold is None} == set(WORDS[8:11])
    assert {item.text for item in test.items[3:]} == set(WORDS[1:8])
    assert max(Counter(item.fold for item in test.items[3:]).values()) == 2  # A quarter of the pairs.


def test_a_quarter_of_a_test_is_free_sentences_and_unlisted_ones_come_first():
    listed, unlisted = ["Please open every window", "Nobody wanted any dinner"], ["Seven yellow buses waited"]
    test = designed(manifest_of([*WORDS, *listed], unlisted), "typed", conditions=("original", "auto"))
    free = [item.text for item in test.items if item.free]
    assert (len(test.items), len(free), free[0]) == (8, 2, unlisted[0])
    assert free[1] in listed


def test_a_listener_never_makes_out_a_word_that_another_test_has_given_away():
    first = with_listeners(designed(manifest_of(WORDS[:8]), "typed"), 1)
    second, rated = (designed(manifest_of(WORDS), kind, 12) for kind in ("chosen", "opinion"))
    assert {second.items[trial.item].text for trial in plan_participant(second, " l1", [first]).trials} == set(
        WORDS[8:]
    )
    with pytest.raises(ListeningError, match="met all these words"):
        plan_participant(second, "L1", [with_listeners(rated, 1)])
    with pytest.raises(ListeningError, match="first finish"):
        plan_participant(rated, "L1", [first])
    assert len(plan_participant(rated, "L1", [answered(replace(first, participants=()), 1)]).trials) == 12


def test_what_cannot_be_tested_is_refused():
    with pytest.raises(ListeningError, match="too few takes"):
        designed(manifest_of(["cat"], ["dog", "pen"]), "typed")
    with pytest.raises(ListeningError, match="two different conditions"):
        designed(manifest_of(WORDS), "typed", conditions=("gmm", "gmm"))
    test = with_listeners(designed(manifest_of(WORDS), "typed"), 1)
    for name, problem in ((" ?", "needs a name"), ("l1 ", "already has")):
        with pytest.raises(ListeningError, match=problem):
            plan_participant(test, name)


@pytest.mark.parametrize(
    ("language", "text", "typed", "share"),
    [
        ("en", "No", " KNOW. ", 1),
        ("en", "two", "2", 1),
        ("en", "ship", "sheep", 0),
        ("en", "ship", "", 0),
        ("en", "ship", "🙂 <b>", 0),
        ("en", "ship", "sip chip ship hip", 0.25),
        ("en", "What time is it", "what is it", 0.75),
        ("ja", "ねこ", "ネコ", 1),
        ("ja", "猫（ねこ）", "猫", 1),
        ("ja", "猫（ねこ）", "ねこ", 1),
        ("ja", "ねこ", "ねぎ", 0),
        ("ja", "おばあさん", "おばさん", 0),
        ("ja", "おばあさん", "おばーさん", 1),
    ],
)
def test_typed_answers_are_scored_by_sound(language, text, typed, share):
    assert share_right(text, typed, load_language(language)) == share


@pytest.mark.parametrize(("language", "word"), [("en", "cat"), ("ja", "かさ")])
def test_rivals_sound_like_the_word_but_not_the_same(language, word):
    options = similar_words(word, load_language(language), listed=[], avoid=[])
    assert options[0] == word
    assert len(set(options)) == 4
    sounds = [phonemes_in(option, language) for option in options]
    assert {len(sound) for sound in sounds} == {len(sounds[0])}
    assert {sound[1] for sound in sounds} == {sounds[0][1]}  # The vowel.
    assert all(
        set(rival) & set(word) and not share_right(word, rival, load_language(language)) for rival in options[1:]
    )
