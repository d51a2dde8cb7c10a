from dataclasses import replace

import numpy as np
import pytest

from ownvoice import Converter, OwnvoiceError, Settings, Voice, build, read_audio
from ownvoice.dsp.dtw import distances, warp
from ownvoice.dsp.samples import RATE, resample
from ownvoice.dsp.spectra import BAND_FREQUENCIES, BIN_FREQUENCIES, mel_bands, stft
from ownvoice.dsp.vocoder import ANY_VOICE, PitchRange, VocoderFrames, analyse, synthesise, track_pitch
from ownvoice.enrolment.demo import DEMO_FOLDER
from ownvoice.frontend.encoder import phonetic_encoder
from ownvoice.frontend.stream import analyse_recording
from ownvoice.recognition.decoding import Decoding
from ownvoice.speaker.analysis import excerpt
from ownvoice.synthesis.clarity import DEFAULT_CLARITY, store_clarity, stored_clarity
from ownvoice.synthesis.reference_dictionary import build_reference_dictionary, open_reference_dictionary
from ownvoice.synthesis.speech import Origin
from ownvoice.synthesis.synthesiser import Synthesiser
from ownvoice.voice.folder import NewTake
from tests.signals import hiss, rms_db, silence

pytest_plugins = ["tests.speech_models"]

WATER, WINDOW, SOUP = "I would like some water", "Please open the window", "Pass the fish soup please"


@pytest.fixture
def modelled(phrase_converter):
    """With the models, but without the cost of recognising."""
    return phrase_converter.with_settings(Settings(method="selective"))


@pytest.fixture(params=["with the models", "without"])
def any_converter(request):
    return request.getfixturevalue("converter" if request.param == "without" else "modelled")


def narrow(result):
    return resample(result.samples, result.rate)


def pitches(samples):
    f0 = track_pitch(samples, ANY_VOICE)
    return f0[f0 > 0]


def friction_db(samples):
    """The share of the energy that is above 4.5 kHz."""
    power = np.abs(stft(samples)) ** 2
    return 10 * np.log10(power[:, BIN_FREQUENCIES > 4500].sum() / power.sum())


def revoiced(samples, f0):
    frames = analyse(samples, PitchRange())
    return synthesise(replace(frames, f0=(frames.f0 > 0) * np.float32(f0)))


def share(result, origin):
    origins = result.speech.provenance.origin
    return np.mean(origins[origins != Origin.SILENCE] == origin)


def test_a_phrase_from_the_board_has_the_speakers_pitch_and_clear_consonants(converter):
    speaker = read_audio(DEMO_FOLDER / "speaker" / "see-you-soon.flac")
    said = converter.say("see you soon!")
    assert said.said == "See you soon"
    assert np.median(pitches(narrow(said))) == pytest.approx(np.median(pitches(speaker)), rel=0.2)
    assert friction_db(narrow(said)) > friction_db(speaker) + 3
    assert share(said, Origin.TAKES) > 0.3 and share(said, Origin.HELPER) > 0.2
    assert said.samples.dtype == np.float32


def test_the_helpers_timbre_keeps_the_helpers_pitch(converter):
    said = converter.with_settings(Settings(method="selective", timbre="helper")).say("See you soon")
    helper = read_audio(DEMO_FOLDER / "helper" / "see-you-soon.flac")
    assert np.median(pitches(narrow(said))) == pytest.approx(np.median(pitches(helper)), rel=0.1)


def test_a_machine_listener_understands_the_said_text_better_than_the_recording(modelled, trials):
    def odds(samples):
        return Decoding.stock(analyse_recording(samples), "en").score([SOUP])[0]

    assert odds(narrow(modelled.convert(trials[SOUP], text=SOUP))) > odds(trials[SOUP]) + 5


def test_the_any_speech_conversion_comes_nearer_to_a_clear_reading(modelled, trials):
    def upper_bands(samples):
        cleaned = excerpt(samples)
        return np.log(mel_bands(stft(cleaned.samples))[cleaned.speech] + 0.03)[:, BAND_FREQUENCIES > 2000]

    clear = upper_bands(narrow(modelled.with_settings(Settings(method="selective", timbre="helper")).say(SOUP)))
    costs = [distances(upper_bands(each), clear) for each in (trials[SOUP], narrow(modelled.convert(trials[SOUP])))]
    before, after = (cost[*warp(cost).T].mean() for cost in costs)
    assert after < 0.9 * before


def test_what_was_said_well_is_kept_and_the_slurred_consonants_are_not(modelled, trials):
    said = modelled.convert(trials[SOUP], text=SOUP)
    provenance, language = said.speech.provenance, modelled.dictionary.language
    assert len(provenance.origin) == 100 * len(said.samples) // said.rate
    sibilant = np.isin(provenance.phoneme, [language.phonemes.index(name) for name in ("S", "SH")])
    assert np.mean(provenance.origin[sibilant] == Origin.UTTERANCE) < 0.1
    kept = (provenance.origin == Origin.UTTERANCE)[1:] & (np.diff(provenance.utterance_frame) == 1)
    assert kept.sum() > 20
    ours, theirs = stft(narrow(said))[1:][: len(kept)][kept], stft(trials[SOUP])[provenance.utterance_frame[1:][kept]]
    assert np.median(np.abs((ours * theirs.conj()).sum(1)) / np.prod(np.linalg.norm([ours, theirs], axis=2), 0)) > 0.9


def test_the_control_runs_from_the_speaker_to_the_reader(modelled, trials):
    heard = modelled.convert(trials[SOUP])
    said = [modelled.with_settings(Settings(method="selective", clarity=c)).say(SOUP, heard) for c in (0, 0.5, 1)]
    own = [share(each, Origin.UTTERANCE) + share(each, Origin.TAKES) for each in said]
    assert own[0] >= own[1] > 0.3 and own[2] == 0


def test_the_stored_clarity_counts_at_once_and_a_damaged_one_is_the_default(voice):
    converter = Converter(voice, Settings(method="selective"))
    store_clarity(voice, 1)
    assert share(converter.say(WATER), Origin.HELPER) == 1
    assert share(converter.with_settings(Settings(method="selective", clarity=0)).say(WATER), Origin.HELPER) < 0.6
    next(voice.documents.glob("speaking-style*")).write_text("{")
    assert stored_clarity(voice) == DEFAULT_CLARITY
    store_clarity(voice, 0.25)
    assert stored_clarity(voice) == 0.25


def test_the_intonation_and_emphasis_are_this_utterances(any_converter, trials):
    frames = analyse(trials[WATER], PitchRange())
    ramp = np.linspace(-1, 1, len(frames.f0))

    def change(direction):
        """How pitch and level go from the first third of the result to the last."""
        f0, envelope = (frames.f0 > 0) * 220 * 1.4 ** (direction * ramp), frames.envelope + direction * ramp[:, None]
        said = any_converter.convert(synthesise(VocoderFrames(f0, envelope, frames.aperiodicity)), text=WATER)
        first, _, last = np.array_split(narrow(said), 3)
        return np.median(pitches(last)) / np.median(pitches(first)), rms_db(last) - rms_db(first)

    (rise, louder), (fall, softer) = change(1), change(-1)
    assert rise > 1.15 > 0.87 > fall
    assert louder > softer + 6


@pytest.mark.parametrize("text", ["Is the dinner ready", WATER])
def test_a_typed_question_rises(modelled, text):
    asked, stated = (np.median(pitches(narrow(modelled.say(text + mark)))[-8:]) for mark in "?.")
    assert asked > 1.2 * stated


def test_the_speakers_pauses_are_left_out(any_converter, trials):
    samples, middle = trials[WATER], len(trials[WATER]) // 2
    halting = np.concatenate([samples[:middle], hiss(2 * RATE, 2e-4), samples[middle:]])
    fluent, restored = (narrow(any_converter.convert(take, text=WATER)) for take in (samples, halting))
    assert len(restored) == pytest.approx(len(fluent), abs=0.3 * RATE)


@pytest.mark.parametrize("samples", [silence(0), silence(1), np.pad(hiss(RATE // 2, 0.1), RATE // 2)])
def test_a_picked_phrase_is_said_even_if_nothing_was_voiced(any_converter, samples):
    assert np.array_equal(any_converter.convert(samples, text=WATER).samples, any_converter.say(WATER).samples)


def test_a_pick_that_differs_from_what_was_heard_is_still_whole(any_converter, trials):
    heard = any_converter.convert(trials[WINDOW])
    for text in ("No", WATER):
        said, usual = any_converter.say(text, heard), any_converter.say(text)
        assert said.any_speech is heard
        assert 0.65 < len(said.samples) / len(usual.samples) < 1.7
        assert rms_db(said.samples) == pytest.approx(rms_db(usual.samples), abs=7)


@pytest.mark.parametrize("seed", range(2))
def test_any_scrap_of_speech_at_any_setting_gives_the_whole_text(converter, trials, seed):
    rng = np.random.default_rng(seed)
    scrap = list(trials.values())[seed][rng.integers(RATE) :][: rng.integers(RATE // 2, 2 * RATE)]
    settings = Settings(method="selective", clarity=rng.uniform(), tempo=rng.uniform(0.6, 1.4))
    said = converter.with_settings(settings).convert(scrap * 10 ** rng.uniform(-2, 0), text=WINDOW)
    assert 0.05 < np.abs(said.samples).max() <= 0.951
    assert len(said.speech.provenance.phoneme) * said.rate == 100 * len(said.samples)
    assert set(said.speech.provenance.phoneme) == set(converter.say(WINDOW).speech.provenance.phoneme)


def test_a_helper_is_the_reader_only_with_a_take_from_a_quiet_room(modelled, phrase_voice):
    def all_real(manifest):
        return replace(manifest, takes=tuple(replace(take, synthetic=False) for take in manifest.takes))

    phrase_voice.change(all_real)
    take = phrase_voice.read_take(phrase_voice.manifest.helper_takes()[WINDOW])
    take = np.pad(take, RATE // 2)
    synthesiser, readers = Synthesiser(phrase_voice, modelled.dictionary), []
    for noise in (1e-3, 0.05):
        phrase_voice.record(WINDOW, "helper", take + hiss(len(take), noise * take.std()), RATE)
        readers.append(synthesiser.say(WINDOW, None, Settings()).provenance.origin.max())
    phrase_voice.take_path(phrase_voice.manifest.helper_takes()[WATER]).unlink()
    readers.append(synthesiser.say(WATER, None, Settings()).provenance.origin.max())
    assert readers == [Origin.HELPER, Origin.REFERENCE, Origin.REFERENCE]


def test_a_stand_in_that_may_have_misread_its_text_is_never_said(converter, voice):
    misread = voice.take_path(voice.manifest.helper_takes()["Yes"]).read_bytes()
    voice.add([NewTake(".5 ml", "helper", misread, ".flac", synthetic=True)])
    assert not Synthesiser(voice, converter.dictionary).can_say(".5 ml")


def test_takes_with_no_helper_are_aligned_with_the_reference_voice(phrase_voice, trials):
    take = phrase_voice.record(SOUP, "speaker", trials[SOUP], RATE)
    build_reference_dictionary(phrase_voice)
    assert take.id in open_reference_dictionary(phrase_voice, phonetic_encoder()).pairs.speaker_take


def test_a_paragraph_comes_a_sentence_at_a_time(modelled):
    text = "The bus was late. Shall we walk?"
    parts = list(modelled.synthesiser.stream(text, None, modelled.settings))
    assert len(parts) == 2
    assert np.array_equal(np.concatenate([part.samples for part in parts]), modelled.say(text).samples)


def test_without_the_models_only_the_helpers_texts_can_be_said(converter):
    assert converter.synthesiser.can_say(WATER) and not converter.synthesiser.can_say("Something else")
    with pytest.raises(OwnvoiceError, match="reference voice is not installed"):
        converter.say("Something else")


def test_the_band_above_8_khz_is_kept(modelled, trials):
    def top_db(samples, rate):
        power, hertz = np.abs(np.fft.rfft(samples)) ** 2, np.fft.rfftfreq(len(samples), 1 / rate)
        return 10 * np.log10(power[(hertz > 9000) & (hertz < 11000)].sum() / power.sum())

    wide = resample(trials[WATER], RATE, 48000)
    wide = wide * (1 + 0.2 * np.cos(2 * np.pi * 10000 * np.arange(len(wide)) / 48000)).astype(np.float32)
    free, typed = modelled.convert(wide, 48000), modelled.say("Six sisters")
    assert top_db(free.samples, free.rate) == pytest.approx(top_db(wide, 48000), abs=4)
    assert top_db(typed.samples, typed.rate) > -45


@pytest.mark.parametrize(("f0", "fitting"), [(0, (170, 260)), (60, (52, 70))], ids=["whispered", "deep"])
def test_an_unusual_utterance_does_not_squeak(converter, trials, f0, fitting):
    said = converter.convert(revoiced(trials[WATER], f0), text=WATER)
    assert fitting[0] < np.median(pitches(narrow(said))) < fitting[1]


@pytest.mark.parametrize(
    ("f0", "fitting"), [(0, (95, 260)), (58, (52, 66)), (420, (380, 460))], ids=["whispered", "deep", "child"]
)
def test_an_unusual_voice_gets_a_fitting_pitch(demo, tmp_path, f0, fitting):
    voice = Voice.create(tmp_path / "voice")
    for pair in demo.manifest.pairs()[-3:]:
        voice.record(pair.speaker.text, "speaker", revoiced(demo.read_take(pair.speaker), f0), RATE)
        voice.record(pair.speaker.text, "helper", demo.read_take(pair.helper), RATE)
    build(voice, adapt=False)
    said = pitches(narrow(Converter(voice, Settings(method="selective")).say(pair.speaker.text)))
    assert len(said) > 15
    assert fitting[0] < np.median(said) < fitting[1]


def test_without_the_models_speech_is_converted_and_nothing_is_guessed(demo, trials):
    converter = Converter(demo, Settings(hands_free=True))
    result = converter.convert(trials[WATER])
    assert (result.said, result.candidates, converter.hands_free_ready) == (None, (), False)
    assert "not installed" in converter.phrase_problem
    assert rms_db(result.samples) > -30
