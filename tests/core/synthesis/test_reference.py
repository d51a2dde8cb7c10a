from itertools import groupby

import numpy as np
import pytest

from ownvoice import Voice, build, read_audio
from ownvoice.dsp.samples import RATE, frame_count, resample
from ownvoice.enrolment.demo import DEMO_FOLDER
from ownvoice.speaker.labelling import label_frames
from ownvoice.synthesis.reference import ReferenceVoice
from ownvoice.text.language import load_language
from ownvoice.text.reading import ReadingError
from ownvoice.voice.manifest import Entry

pytest_plugins = ["tests.speech_models"]


@pytest.mark.parametrize(("code", "text"), [("en", "Six fish cost £40. Which shop?"), ("ja", "水を3杯。すしが好き")])
def test_the_labels_lie_on_the_sound(speech_models, code, text):
    language, read = load_language(code), ReferenceVoice(code).read(text)
    assert read.rate > RATE
    assert len(read.phonemes) == len(read.words) == frame_count(len(read.samples), read.rate)
    assert [word for word, _ in groupby(read.words) if word >= 0] == list(range(len(language.read(text).spoken_words)))
    aligned = label_frames(resample(read.samples, read.rate), text, language)[: len(read.phonemes)]
    assert (language.category_of[aligned] == language.category_of[read.phonemes]).mean() > 0.7


def test_a_text_always_sounds_the_same_and_a_question_does_not(speech_models):
    first, again, question = (ReferenceVoice().read(text).samples for text in ("Tea.", "tea", "Tea?"))
    assert np.array_equal(first, again) and not np.array_equal(first, question)
    assert len(ReferenceVoice().read("Tea.", tempo=0.5).samples) > 1.2 * len(first)


@pytest.mark.parametrize("word", ["air", "lender", "tooth"])
def test_no_babble_follows_a_lone_word(speech_models, word):
    read = ReferenceVoice().read(word)
    assert len(read.samples) / read.rate < 1.1
    assert label_frames(resample(read.samples, read.rate), word, load_language("en")).any()


def test_nothing_is_read_if_a_part_cannot_be(speech_models):
    with pytest.raises(ReadingError, match="Иван"):
        ReferenceVoice().read("Call Иван")


def test_only_a_text_that_the_speaker_recorded_alone_gets_a_stand_in(speech_models, tmp_path):
    voice = Voice.create(tmp_path / "voice")
    for name in ("thank-you", "good-morning"):
        voice.record(name.replace("-", " "), "speaker", read_audio(DEMO_FOLDER / "speaker" / f"{name}.flac"), RATE)
    voice.add([], [Entry("Only typed")])
    assert build(voice, adapt=False).pairs == 2
    assert [take.text for take in voice.manifest.takes if take.synthetic] == ["thank you", "good morning"]
