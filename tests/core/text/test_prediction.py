import pytest
from hypothesis import given
from hypothesis import strategies as st

from ownvoice.text.identity import spelling_key
from ownvoice.text.prediction import Predictor
from tests.benchmarks.prediction import count_presses, unseen_sentences


@pytest.fixture(scope="module")
def english():
    return Predictor("en", ["Call Siobhan tonight", "Feed the cat", "Feed the fish", "Feed the fish", "Feed the dog"])


@pytest.fixture(scope="module")
def japanese():
    return Predictor("ja", ["田中さんに電話して"])


@pytest.mark.parametrize(
    ("start", "offer"),
    [
        ("I w", "I want "),
        ("thank ", "thank you "),
        ("can ", "can I "),
        ("Where is Si", "Where is Siobhan "),
        ("I dont", "I don't "),
        ("Hello. h", "Hello. How "),
        ("my cathe", "my catheter "),
    ],
)
def test_a_word_is_finished_or_followed(english, start, offer):
    assert offer in [suggestion.text for suggestion in english.words(start)]


def test_the_persons_own_sentences_come_first_by_use_and_then_by_age(english):
    assert english.sentences("FEED, the") == ["Feed the fish", "Feed the dog", "Feed the cat"]


def test_a_final_space_ends_the_word(english):
    assert english.sentences("Call Sio")[0] == "Call Siobhan tonight"
    assert all(f"{text} ".startswith("Call Sio ") for text in english.sentences("Call Sio "))


@given(st.text(max_size=12) | st.text("abcehinst '.,", max_size=12))
def test_whatever_is_typed_the_sentences_begin_with_it(english, start):
    def letters(text):
        return spelling_key(text).replace("'", "").replace(" ", "")

    assert len(english.words(start, 4)) <= 4
    assert all(letters(text).startswith(letters(start)) for text in english.sentences(start))


def test_likely_texts_score_higher(english, japanese):
    assert english.log_probability("I want some water") > english.log_probability("I want sum waiter")
    assert japanese.log_probability("水をください") > japanese.log_probability("をください水")


def test_kana_find_what_is_written_in_kanji(japanese):
    assert "あたまが痛いです" in [suggestion.text for suggestion in japanese.words("あたまがい")]
    assert any(suggestion.label.startswith("電話") for suggestion in japanese.words("田中さんにて"))
    assert japanese.sentences("たな")[0] == "田中さんに電話して"


def test_half_of_the_presses_are_saved_on_unseen_sentences(english):
    counts = [count_presses(english, "en", sentence, sentences=0) for sentence in unseen_sentences("en")[:8]]
    assert sum(used for used, _ in counts) < 0.55 * sum(typed for _, typed in counts)
