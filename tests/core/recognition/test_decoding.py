import numpy as np
import pytest

from ownvoice import read_audio
from ownvoice.enrolment.demo import DEMO_FOLDER
from ownvoice.frontend.stream import analyse_recording
from ownvoice.recognition import windows
from ownvoice.recognition.decoding import Decoding
from ownvoice.synthesis.reference import ReferenceVoice
from ownvoice.text.identity import text_key
from tests.signals import silence

pytest_plugins = ["tests.speech_models"]
pytestmark = pytest.mark.usefixtures("speech_models")

WINDOW, WATER = "please open the window", "i would like some water"


def said(*texts):
    takes = [read_audio(DEMO_FOLDER / "helper" / f"{text.replace(' ', '-')}.flac") for text in texts]
    return np.concatenate([part for take in takes for part in (silence(1), take)], dtype=np.float32)


def test_a_given_text_is_scored_as_the_search_scores_it_and_its_words_are_timed():
    utterance = analyse_recording(said(WINDOW))
    decoding = Decoding.stock(utterance, "en")
    (best, log), *_ = decoding.texts().items()
    right, wrong, empty = decoding.score([WINDOW.upper(), WATER, "?"])
    assert (best.lower(), log) == (WINDOW, pytest.approx(right, abs=0.2))
    assert max(wrong, empty) < right - 3
    words = decoding.words("please close the window")
    times = [time for word in words for time in (word.start, word.end)]
    assert times == sorted(times)
    assert (times[0], times[-1]) == pytest.approx(np.flatnonzero(utterance.speech)[[0, -1]] / 100, abs=0.05)
    assert min(words, key=lambda word: word.probability).text == "close"


def test_speech_longer_than_a_window_is_heard_and_repaired_to_its_end(monkeypatch):
    monkeypatch.setattr(windows, "LONGEST", 250)
    decoding = Decoding.stock(analyse_recording(said(WINDOW, WATER)), "en")
    assert next(iter(decoding.texts())).lower() == f"{WINDOW} {WATER}"
    assert next(iter(decoding.complete(["now", "please"], "op"))).lower() == f"now {WINDOW} {WATER}"
    assert next(iter(decoding.complete(f"{WINDOW} we would".split(), "l"))).lower().endswith("we would like some water")
    assert decoding.words(f"{WINDOW} {WATER}")[4].start > 3


def test_a_minute_of_speech_is_divided_at_its_pauses_and_none_is_lost():
    utterance = analyse_recording(said(*[WINDOW, WATER] * 18))
    parts = windows.cut_speech(utterance)
    assert len(parts) > 2
    assert sum(part.spoken.sum() for part in parts) == utterance.speech.sum()
    assert not any(part.spoken[[0]].any() or len(part.frame) > windows.LONGEST for part in parts)


def test_japanese_is_written_and_completed_inside_a_word():
    rendition = ReferenceVoice("ja").read("おはようございます")
    decoding = Decoding.stock(analyse_recording(rendition.samples, rendition.rate), "ja")
    assert text_key(next(iter(decoding.texts()))) == text_key("おはようございます")
    assert all(text.startswith("おはな") for text in decoding.complete(list("おは"), "な"))
