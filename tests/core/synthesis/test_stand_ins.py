import pytest
from hypothesis import given
from hypothesis import strategies as st

from ownvoice import Converter, Voice, build, read_audio
from ownvoice.dsp.samples import RATE
from ownvoice.enrolment.demo import DEMO_FOLDER
from ownvoice.synthesis.stand_ins import MOST_WORDS
from ownvoice.text.transcription import transcribe
from ownvoice.voice.manifest import Entry

pytest_plugins = ["tests.speech_models"]

SOUP = "Pass the fish soup please"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Hello", "həlˈəʊ."),
        ("I agree.", "aɪ əɡɹˈiː."),
        ("Where are you?", "wˈeə ɑː jˈuː?"),
        ("2 teas, please", "tˈuː tˈiːz, plˈiːz."),
        ("¿?", ""),
    ],
)
def test_text_is_transcribed_with_its_stress(text, expected):
    assert transcribe(text) == expected


@given(st.text(max_size=30) | st.text("abcdefghijklmnopqrstuvwxyz' ,.?19", max_size=30))
def test_any_text_is_transcribed_in_the_reference_voices_symbols(text):
    assert set(transcribe(text)) <= set("abdefhijklmnpstuvwzðŋɑɒɔəɛɜɡɪɹʃʊʌʒθˈː ,.;:!?")


def test_a_typed_phrase_works_until_the_helper_records_it(reference_voice, trials, tmp_path):
    voice = Voice.create(tmp_path / "voice")
    for name in ("thank-you", "good-morning", "please-open-the-window"):
        for role in ("speaker", "helper"):
            voice.record(name.replace("-", " "), role, read_audio(DEMO_FOLDER / role / f"{name}.flac"), RATE)
    unreadable = [Entry("水"), Entry("la " * (MOST_WORDS + 1)), Entry("coverage", phrase=False)]
    voice.add([], [Entry(SOUP), *unreadable])
    build(voice)
    assert [take.text for take in voice.manifest.takes if take.synthetic] == [SOUP]

    converter = Converter(voice)
    heard = converter.convert(trials[SOUP])
    assert heard.candidates[0] == SOUP
    assert converter.convert(converter.say(SOUP, heard).samples).candidates[0] == SOUP

    voice.record(SOUP, "speaker", trials[SOUP], RATE)
    assert len(voice.manifest.pairs()) == 3
    real = voice.record(SOUP, "helper", trials[SOUP], RATE)
    assert (voice.manifest.helper_takes()[SOUP], len(voice.manifest.pairs())) == (real, 4)
