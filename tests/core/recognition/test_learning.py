import pytest

from ownvoice import Converter, OwnvoiceError, Voice
from ownvoice.recognition.build import build_recognition
from ownvoice.voice.consent import give_consent
from tests.signals import silence, snapshot

pytest_plugins = ["tests.speech_models"]

WATER, SOUP = "I would like some water", "Pass the fish soup please"
SAID = "Pass the fish soup, please."


def test_a_confirmed_text_counts_at_once_survives_a_restart_and_can_be_undone(phrase_voice, trials):
    give_consent(phrase_voice, "speaker", "learning")
    converter, takes = Converter(phrase_voice), phrase_voice.manifest.takes
    built = snapshot(phrase_voice.derived)
    heard = converter.convert(trials[SOUP])
    assert heard.candidates[0] != SAID

    take = converter.learn(SAID, heard)
    assert converter.convert(trials[SOUP]).candidates[0] == SAID
    assert Converter(Voice.open(phrase_voice.path)).convert(trials[SOUP]).candidates[0] == SAID

    converter.unlearn(take)
    assert converter.convert(trials[SOUP]).candidates == heard.candidates
    assert Voice.open(phrase_voice.path).manifest.takes == takes
    assert snapshot(phrase_voice.derived) == built
    assert not [*phrase_voice.path.rglob(f"{take.id}*"), *phrase_voice.cache.rglob(f"{take.id}*")]


def test_undoing_a_take_that_was_built_in_removes_what_was_built(phrase_voice, trials):
    give_consent(phrase_voice, "speaker", "learning")
    converter = Converter(phrase_voice)
    take = converter.learn(WATER, converter.convert(trials[WATER]))
    build_recognition(phrase_voice)
    converter.unlearn(take)
    assert not snapshot(phrase_voice.derived / "recognition")


def test_nothing_is_learnt_without_consent_and_speech(phrase_voice, trials):
    converter, takes = Converter(phrase_voice), phrase_voice.manifest.takes
    heard = converter.convert(trials[WATER])
    with pytest.raises(OwnvoiceError, match="has not agreed"):
        converter.learn(WATER, heard)
    give_consent(phrase_voice, "speaker", "learning")
    with pytest.raises(OwnvoiceError, match="speech"):
        converter.learn(WATER, converter.convert(silence(1)))
    with pytest.raises(OwnvoiceError, match="learnt from use"):
        converter.unlearn(takes[0])
    assert Voice.open(phrase_voice.path).manifest.takes == takes
