from dataclasses import replace

import numpy as np
import pytest

from ownvoice import Converter, Settings, Voice, read_audio
from ownvoice.dsp.samples import RATE, resample
from ownvoice.enrolment.demo import DEMO_FOLDER
from ownvoice.evaluation.recognition import phrase_accuracy
from ownvoice.synthesis.reference import ReferenceVoice
from ownvoice.voice.entries import always_ask, everyday_phrases
from ownvoice.voice.manifest import Entry
from tests.signals import babble, hiss, silence, snapshot, vowel

pytest_plugins = ["tests.speech_models"]

WATER, WINDOW = "I would like some water", "Please open the window"


@pytest.fixture
def hands_free(phrase_converter):
    return phrase_converter.with_settings(Settings(hands_free=True))


@pytest.mark.parametrize("text", [WATER, WINDOW])
def test_a_phrase_is_offered_but_not_spoken(phrase_converter, trials, text):
    result = phrase_converter.convert(trials[text])
    assert result.candidates[0] == text
    assert len(set(result.candidates)) == 3
    assert result.said is None


def test_hands_free_speaks_only_what_is_on_the_list(hands_free, trials):
    said = {text: hands_free.convert(samples).said for text, samples in trials.items()}
    assert said == {text: text if text in (WATER, WINDOW) else None for text in trials}


def test_phrases_in_a_row_are_each_found(phrase_converter, trials):
    result = phrase_converter.convert(np.concatenate([trials[WINDOW], trials[WATER]]))
    assert result.candidates[0] == f"{WINDOW}. {WATER}"


def test_blocks_at_another_rate_find_what_the_file_finds(hands_free, trials):
    utterance = hands_free.start(44100)
    for block in np.array_split(resample(trials[WATER], RATE, 44100), 60):
        utterance.feed(block)
    assert utterance.finish().said == WATER


def cough():
    burst = hiss(RATE // 4, 0.3) + vowel(0.25, f0=90, level=0.1)
    return burst * np.exp(-np.arange(len(burst)) / 1200)


NOT_SPEECH = {
    "nothing": lambda _: silence(0),
    "silence": lambda _: silence(1),
    "hiss": lambda _: hiss(RATE, 0.1),
    "coughs": lambda _: np.concatenate([silence(0.3), cough(), silence(0.6), cough(), silence(0.3)]),
    "a held note": lambda _: np.pad(vowel(0.6), RATE // 3),
    "a crowd": lambda trials: np.pad(babble(trials.values(), RATE, 0.1), RATE // 3),
    "a phrase played backwards": lambda trials: trials[WATER][::-1],
}


@pytest.mark.parametrize("kind", NOT_SPEECH)
def test_hands_free_says_nothing_for_what_is_not_speech(hands_free, trials, kind):
    assert hands_free.convert(NOT_SPEECH[kind](trials).astype(np.float32)).said is None


def test_hands_free_does_not_drop_an_unlisted_part_or_finish_half_a_phrase(hands_free, trials):
    assert hands_free.convert(np.concatenate([trials[WATER], trials["Pass the fish soup please"]])).said is None
    assert hands_free.convert(np.pad(trials[WATER][: len(trials[WATER]) // 2], (0, RATE // 4))).said is None


def test_a_word_recorded_for_its_phonemes_is_neither_offered_nor_spoken(hands_free):
    result = hands_free.convert_file(DEMO_FOLDER / "speaker" / "the-shop-closes-at-seven.flac")
    assert result.said is None
    assert set(result.candidates) <= set(hands_free.phrases)


def test_a_phrase_marked_always_ask_is_only_offered(phrase_voice, trials):
    def mark(manifest):
        return replace(manifest, entries=tuple(replace(e, always_ask=e.text == WATER) for e in manifest.entries))

    phrase_voice.change(mark)
    before = snapshot(phrase_voice.path)
    converter = Converter(phrase_voice, Settings(hands_free=True, respect_always_ask=True))
    marked = converter.convert(trials[WATER])
    assert (marked.said, marked.candidates[0], converter.convert(trials[WINDOW]).said) == (None, WATER, WINDOW)
    assert snapshot(phrase_voice.path) == before


@pytest.mark.parametrize(
    ("language", "text", "asked"),
    [
        ("en", "Yes!", True),
        ("en", "My tooth aches", True),
        ("en", "I don’t consent", True),
        ("en", "My nose itches", False),
        ("ja", "ハイ", True),
        ("ja", "あたまがいたいです", True),
        ("ja", "おはようございます", False),
    ],
)
def test_yes_no_pain_and_consent_are_always_asked_by_default(language, text, asked):
    assert always_ask(Entry(text), language) is asked


@pytest.mark.parametrize("language", ["en", "ja"])
def test_about_a_hundred_everyday_phrases_ship(language):
    assert 95 <= len({entry.text for entry in everyday_phrases(language)}) <= 110


def test_accuracy_is_measured_on_takes_left_out(phrase_demo):
    accuracy = phrase_accuracy(phrase_demo)
    assert (accuracy.phrases, accuracy.held_out.takes, accuracy.hands_free_ready) == (16, 16, True)
    assert accuracy.held_out.first >= 14
    assert accuracy.held_out.said_wrong == accuracy.held_out.said_unlisted == 0


def test_a_small_voice_finds_helper_only_phrases_warns_of_twins_and_stays_cautious(speech_models, trials, tmp_path):
    voice = Voice.create(tmp_path / "voice")
    for name in ("thank-you", "good-morning", "see-you-soon"):
        for role in ("speaker", "helper"):
            voice.record(name.replace("-", " "), role, read_audio(DEMO_FOLDER / role / f"{name}.flac"), RATE)
    twin = "Please open the windows"
    for text, name in (
        (WATER, "i-would-like-some-water"),
        (WINDOW, "please-open-the-window"),
        (twin, "please-open-the-window"),
    ):
        voice.record(text, "helper", read_audio(DEMO_FOLDER / "helper" / f"{name}.flac"), RATE)
    converter = Converter(voice, Settings(hands_free=True))
    result = converter.convert(trials[WATER])
    assert (result.candidates[0], result.said, converter.hands_free_ready) == (WATER, None, False)
    assert converter.confusable() == [(WINDOW, twin)]


@pytest.mark.parametrize("text", ["I am not in pain", "I don't want to go outside", "Switch on the light"])
def test_hands_free_does_not_say_the_opposite_of_what_was_said(hands_free, reference_voice, text):
    # The demo's speaker was made from the same synthetic voice.
    result = hands_free.convert(ReferenceVoice().read(text))
    assert result.candidates[0] in ("I am in pain", "I want to go outside", "Switch off the light")
    assert result.said is None
