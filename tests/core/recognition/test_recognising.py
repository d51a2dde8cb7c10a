from dataclasses import replace

import numpy as np
import pytest

from ownvoice import Converter, Settings, Voice, read_audio
from ownvoice.dsp.samples import RATE, resample
from ownvoice.enrolment.demo import DEMO_FOLDER
from ownvoice.evaluation.recognition import forecast, recognition_accuracy
from ownvoice.frontend.stream import analyse_recording
from ownvoice.recognition.adapters import held_out_takes
from ownvoice.recognition.confidence import opposites
from ownvoice.recognition.errors import word_errors
from ownvoice.recognition.known import typed_key
from ownvoice.recognition.recogniser import Recogniser
from ownvoice.recognition.trials import held_out_errors
from ownvoice.synthesis.reference import ReferenceVoice
from ownvoice.text.identity import text_key
from ownvoice.voice.entries import always_ask, everyday_phrases, list_entries
from ownvoice.voice.manifest import Entry
from ownvoice_app.cli.evaluate import phrase_counts, recognition_tables
from tests.signals import babble, hiss, silence, snapshot, vowel

pytest_plugins = ["tests.speech_models"]

WATER, WINDOW = "I would like some water", "Please open the window"
TEA = "She took a cup of tea to the shop"


@pytest.fixture
def hands_free(phrase_converter):
    return phrase_converter.with_settings(Settings(hands_free=True))


@pytest.mark.parametrize("text", [WATER, WINDOW])
def test_a_phrase_is_offered_but_not_spoken(phrase_converter, trials, text):
    result = phrase_converter.convert(trials[text])
    scores = [hypothesis.score for hypothesis in result.recognition.hypotheses]
    assert (result.candidates[0], len(set(result.candidates)), result.sure, result.said) == (text, 3, True, None)
    assert scores == sorted(scores, reverse=True)
    assert 0.7 < scores[0] <= sum(scores) <= 1 + 1e-6


def test_hands_free_speaks_only_what_is_on_the_list(hands_free, trials):
    said = {text: hands_free.convert(samples).said for text, samples in trials.items()}
    assert said == {text: text if text in (WATER, WINDOW) else None for text in trials}


def test_a_text_on_no_list_is_offered_and_any_start_is_completed(phrase_converter, trials):
    heard = phrase_converter.convert(trials[TEA])
    assert word_errors(TEA, heard.candidates[0], "en")[0] <= 2
    assert phrase_converter.complete("SHE, took a cup of t", heard)[0].lower().endswith("tea to the shop")
    assert phrase_converter.complete("", heard) == heard.candidates
    recogniser = phrase_converter.understanding.recogniser()
    for start, wrong in (("", "She"), ("she took a ", "cup"), ("she took a c", "cup")):
        choices = [found.text.lower() for found in recogniser.complete(start, heard.recognition, [wrong])]
        assert len(choices) == 3
        assert wrong.lower() not in [choice.split()[start.count(" ")] for choice in choices]
    for start in ("xq", "she took ", "We don't", "7 ", "at 7:30 sh", "café", "zzz " * 40):
        choices = phrase_converter.complete(start, heard)
        assert len(set(choices)) == 3
        assert all(typed_key(f"{choice} ").startswith(typed_key(start)) for choice in choices)


def test_a_new_phrase_or_name_counts_with_no_take_and_no_build(phrase_voice, trials):
    converter, name = Converter(phrase_voice), "Pass the fish soup, please!"
    list_entries(phrase_voice, [Entry(name), Entry("Pass the fish soups please"), Entry("Ask Siobhan")])
    converter.refresh()
    heard = converter.convert(trials["Pass the fish soup please"])
    assert name in heard.candidates
    assert any("Siobhan" in choice for choice in converter.complete("pass the fish to siob", heard))
    assert (name, "Pass the fish soups please") in converter.confusable()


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
    "a hum": lambda _: np.pad(sum(np.sin(np.arange(RATE) * 0.05 * k) / k**2 for k in range(1, 9)) / 10, RATE // 3),
    "a crowd": lambda trials: np.pad(babble(trials.values(), RATE, 0.1), RATE // 3),
    "a phrase played backwards": lambda trials: trials[WATER][::-1],
}


@pytest.mark.parametrize("kind", NOT_SPEECH)
def test_what_is_not_speech_gives_no_text(hands_free, trials, kind):
    result = hands_free.convert(NOT_SPEECH[kind](trials).astype(np.float32))
    assert result.said is None
    assert not result.candidates or (kind in ("a crowd", "a phrase played backwards") and not result.sure)


def test_hands_free_does_not_drop_an_unlisted_part_or_finish_half_a_phrase(hands_free, trials):
    assert hands_free.convert(np.concatenate([trials[WATER], trials["Pass the fish soup please"]])).said is None
    assert hands_free.convert(np.pad(trials[WATER][: len(trials[WATER]) // 2], (0, RATE // 4))).said is None


def test_a_text_recorded_only_for_its_phonemes_is_not_spoken_unasked(hands_free):
    assert hands_free.convert_file(DEMO_FOLDER / "speaker" / "the-shop-closes-at-seven.flac").said is None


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


def test_accuracy_is_measured_on_takes_left_out_and_kept_outside_the_voice(phrase_voice):
    before, accuracy = snapshot(phrase_voice.path), recognition_accuracy(phrase_voice)
    assert [case.take for case in accuracy.cases] == [take.id for take in held_out_takes(phrase_voice.manifest)]
    assert (len(accuracy.cases), accuracy.adapted, accuracy.error_with_double) == (8, False, None)
    assert accuracy.error <= accuracy.stock_error < 0.5
    assert not any(case.unlisted.certain for case in accuracy.cases)
    assert held_out_errors(phrase_voice).stock == pytest.approx(accuracy.stock_error)
    assert recognition_accuracy(phrase_voice, progress=pytest.fail) == accuracy
    assert snapshot(phrase_voice.path) == before
    words, phrases, advice = recognition_tables(accuracy, phrase_voice)
    assert ("sentences" in words, "held out" in phrases, "no adapter is in use" in advice) == (True, True, True)
    counts = phrase_counts(accuracy, phrase_voice)["held_out"]
    assert counts["first"] == counts["takes"] > counts["said_wrong"] == 0


def test_the_forecast_promises_less_for_each_doubling_and_nothing_without_a_gain():
    assert 0.4 - forecast(0.8, 0.4, 120) > 0.4 - forecast(0.8, 0.4, 1200) > 0
    assert forecast(0.3, 0.3, 120) is None


def test_a_small_voice_finds_its_phrases_and_stays_cautious(speech_models, trials, tmp_path):
    voice = Voice.create(tmp_path / "voice")
    for name in ("thank-you", "good-morning", "see-you-soon"):
        for role in ("speaker", "helper"):
            voice.record(name.replace("-", " "), role, read_audio(DEMO_FOLDER / role / f"{name}.flac"), RATE)
    list_entries(voice, [Entry(WATER)])
    converter = Converter(voice, Settings(hands_free=True))
    result = converter.convert(trials[WATER])
    assert (result.candidates[0], result.said, converter.hands_free_ready) == (WATER, None, False)


@pytest.mark.parametrize("text", ["I am not in pain", "I don't want to go outside", "Switch on the light"])
def test_a_listed_phrase_does_not_overrule_its_opposite(phrase_converter, text):
    rendition = ReferenceVoice("en").read(text)
    result = phrase_converter.convert(np.pad(rendition.samples, rendition.rate // 4), rendition.rate)
    assert not result.recognition.certain
    assert result.candidates[0] == text


@pytest.mark.parametrize(
    ("language", "text", "opposite"),
    [
        ("en", "turn the fan on", "turn the fan off"),
        ("en", "i can breathe", "i can't breathe"),
        ("en", "i can't breathe", "i can breathe"),
        ("en", "i'm ready", "i'm not ready"),
        ("en", "i want more", "i don't want more"),
        ("en", "call my sister", "don't call my sister"),
        ("en", "i am not comfortable", "i am comfortable"),
        ("en", "i am comfortable", "i am uncomfortable"),
        ("ja", "いたいです", "いたくないです"),
        ("ja", "わかります", "わかりません"),
    ],
)
def test_the_opposites_of_a_text_are_tried_too(language, text, opposite):
    assert opposite in opposites(text, language)
    assert text not in opposites(text, language)


def test_japanese_is_offered_as_it_was_listed_and_repaired_in_any_script(speech_models, tmp_path):
    voice, listed = Voice.create(tmp_path / "voice", language="ja"), "みずをください。"
    list_entries(voice, [Entry(listed), Entry("おちゃをください")])
    recogniser, rendition = Recogniser(voice), ReferenceVoice("ja").read("水をください")
    found = recogniser.recognise(analyse_recording(rendition.samples, rendition.rate))
    assert found.hypotheses[0].text == listed
    assert len({text_key(hypothesis.text) for hypothesis in found.hypotheses}) == 3
    for start in ("水", "みずを、く", "お"):
        texts = [hypothesis.text for hypothesis in recogniser.complete(start, found)]
        assert len(texts) == 3
        assert all(typed_key(text).startswith(typed_key(start)) for text in texts)
