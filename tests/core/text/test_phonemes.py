from itertools import groupby

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ownvoice.clinic.inspection.tiers import tier_from_frames
from ownvoice.speaker.labelling import label_frames, labels_to_frames
from ownvoice.text.language import language_codes, load_language

ENGLISH, JAPANESE = load_language("en"), load_language("ja")


def usual(language, text):
    return " ".join(phoneme for word in language.pronounce(text) for phoneme in word[0])


@pytest.mark.parametrize(
    ("text", "phonemes"),
    [
        ("I’m OK!", "AY M OW K EY"),
        ("Café 2", "K AH F EY T UW"),
        ("21st", "T W EH N T IY F ER S T"),
        ("Zoshka", "Z AA SH K AH"),
    ],
)
def test_english_as_people_type_it(text, phonemes):
    assert usual(ENGLISH, text) == phonemes


@given(st.text("abcdefghijklmnopqrstuvwxyz", min_size=1, max_size=12))
def test_any_unknown_word_gets_a_pronunciation(word):
    assert set(usual(ENGLISH, word).split()) <= set(ENGLISH.phonemes)


@pytest.mark.parametrize(
    ("text", "phonemes"),
    [
        ("きょうかい", "ky o k a i"),
        ("ちょっこう", "ch o Q k o"),
        ("コーヒー", "k o h i"),
        ("ﾃｨｯｼｭ", "t i Q sh u"),
        ("びょういん、ぴゃ", "by o i N py a"),
        ("ヴァイオリン", "v a i o r i N"),
        ("水（みず）をのむ", "m i z u o n o m u"),
        ("水を飲む（みずをのむ）", "m i z u o n o m u"),
    ],
)
def test_kana(text, phonemes):
    assert usual(JAPANESE, text) == phonemes


@pytest.mark.parametrize("code", language_codes())
def test_every_language_has_ten_categories_and_phones_that_the_aligner_knows(code):
    language = load_language(code)
    assert (language.is_vowel.sum(), language.is_consonant.sum()) == (5, 5)
    assert len(set(language.phonemes)) == len(language.phonemes)
    assert {phone for phones in language.aligner_phones.values() for phone in phones} <= set(ENGLISH.phonemes)


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [(ENGLISH, "see you soon", "S IY Y UW S UW N"), (JAPANESE, "しーゆーすーん", "sh i y u s u N")],
)
def test_forced_alignment_puts_the_fricatives_where_the_hiss_is(demo, language, text, expected):
    from ownvoice.dsp.spectra import mel_bands, stft

    samples = demo.read_take(demo.manifest.helper_takes()["See you soon"])
    phonemes = label_frames(samples, text, language)
    assert " ".join(language.phonemes[number] for number, _ in groupby(phonemes) if number) == expected
    bands, categories = mel_bands(stft(samples)), language.category_of[phonemes]
    brightness = bands[:, 36:].sum(axis=1) / bands.sum(axis=1)
    fricative = categories == language.categories.index("fricatives")
    assert brightness[fricative].mean() > 3 * brightness[language.is_vowel[categories]].mean()
    labels = tier_from_frames(phonemes, language.phonemes)
    assert (labels_to_frames(labels, language, range(len(phonemes))) == phonemes).all()
