import re

import pytest

from ownvoice.text.coverage import coverage, phonemes_in
from ownvoice.text.everyday import everyday_texts
from ownvoice.text.identity import text_key
from ownvoice.text.language import language_codes
from ownvoice.text.wordlists import FIRST_WORDS, check_sentences, check_words, sentence_list, word_list


@pytest.mark.parametrize("language", language_codes())
def test_the_lists_have_216_words_and_share_none(language):
    texts = [*word_list(language), *check_words(language), *everyday_texts(language)]
    texts += [*sentence_list(language), *check_sentences(language)]
    assert len(word_list(language)) == 216
    assert len(set(map(text_key, texts))) == len(texts)
    assert all(phonemes_in(text, language) for text in texts)


@pytest.mark.parametrize("language", language_codes())
def test_the_first_words_hold_every_phoneme_and_enough_of_every_category(language):
    words = word_list(language)
    assert not [covered for covered in coverage(words[:FIRST_WORDS], language) if covered.thin or covered.missing]
    assert min(covered.examples for covered in coverage(words[: FIRST_WORDS // 2], language)) >= 5
    assert all(covered.examples for covered in coverage(check_words(language), language))


@pytest.mark.parametrize("language", language_codes())
def test_the_first_sentences_hold_every_phoneme(language):
    assert not [covered for covered in coverage(sentence_list(language)[:12], language) if covered.missing]


def test_the_japanese_words_are_in_kana():
    assert all(re.fullmatch("[ぁ-ヶー]+", word) for word in word_list("ja") + check_words("ja"))


def test_coverage_counts_examples_and_names_what_is_missing():
    nasals = next(covered for covered in coverage(["moon", "man", "?"], "en") if covered.category == "nasals")
    assert (nasals.examples, nasals.missing, nasals.thin) == (4, ("NG",), True)
