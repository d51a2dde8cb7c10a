from dataclasses import replace

import numpy as np
import pytest

from ownvoice import Converter, Settings
from ownvoice.arrays import widen
from ownvoice.dsp.samples import HOP, RATE, resample
from ownvoice.dsp.spectra import BIN_FREQUENCIES, stft
from ownvoice.dsp.vocoder import PitchRange, track_pitch
from ownvoice.errors import AudioError, SettingsError
from tests.signals import babble, hiss, rms_db, silence

TEXT = "Pass the fish soup please"


@pytest.fixture(scope="module")
def speech(trials):
    return trials[TEXT]


@pytest.fixture(scope="module")
def result(converter, speech):
    return converter.convert(speech)


def tuned(converter, **changes):
    return converter.with_settings(Settings(method="selective", **changes))


def likeness(first, second):
    first, second = np.abs(stft(first)), np.abs(stft(second))
    count = min(len(first), len(second))
    return np.corrcoef(first[:count].ravel(), second[:count].ravel())[0, 1]


def test_fricatives_get_their_high_frequencies_back(converter, result):
    frames = result.frames
    restored = frames.from_helper & (frames.category == converter.dictionary.language.categories.index("fricatives"))
    assert restored.sum() > 15
    before, after = (np.abs(stft(sound))[restored] ** 2 for sound in (result.original, result.samples))
    assert before[:, BIN_FREQUENCIES > 4000].sum() / before.sum() < 0.05
    assert after[:, BIN_FREQUENCIES > 4000].sum() / after.sum() > 0.3


def test_the_speakers_own_waveform_is_kept_wherever_nothing_is_replaced(result):
    untouched = np.repeat(result.frames.speech & ~widen(result.frames.replaced > 0, 2), HOP)[: len(result.samples)]
    assert untouched.sum() > RATE / 3
    assert np.corrcoef(result.original[untouched], result.samples[untouched])[0, 1] > 0.999


def test_the_result_describes_every_frame(converter, result):
    frames, language = result.frames, converter.dictionary.language
    assert len(result.samples) == len(result.original)
    assert len(frames.category) == len(frames.activity.atoms) == len(result.samples) // HOP + 1
    np.testing.assert_allclose(frames.activity.weights.sum(axis=1), 1, atol=1e-4)
    assert language.is_consonant[frames.category[frames.replaced > 0.9]].all()


@pytest.mark.parametrize(("rate", "block"), [(RATE, 333), (44100, 1024)])
def test_blocks_at_any_rate_give_what_the_whole_file_does(converter, speech, result, rate, block):
    utterance, samples = converter.start(rate), resample(speech, RATE, rate)
    for start in range(0, len(samples), block):
        utterance.feed(samples[start : start + block])
    streamed = utterance.finish()
    samples = resample(streamed.samples, streamed.rate)
    assert abs(len(samples) - len(result.samples)) <= 1
    assert likeness(samples, result.samples) > 0.98


def test_a_very_quiet_recording_gives_the_same_result(converter, speech, result):
    assert likeness(converter.convert(speech / 1000).samples, result.samples) > 0.999


def test_babble_that_may_hide_speech_is_passed_on_unchanged(converter, trials):
    crowd = babble(trials.values(), 3 * RATE, 0.2)
    result = converter.convert(crowd)
    assert not result.has_speech
    assert np.corrcoef(result.samples, crowd)[0, 1] > 0.99


def test_silence_or_hiss_in_gives_quiet_out(converter):
    for sound in (silence(0), silence(0.004), silence(2), hiss(2 * RATE, 0.3)):
        quiet = converter.convert(sound)
        assert len(quiet.samples) == len(sound)
        assert not quiet.has_speech
        assert not quiet.samples.any()


@pytest.mark.parametrize("lead", [0, RATE])
def test_noise_is_taken_out_with_or_without_a_lead_in(converter, speech, result, lead):
    clean = np.pad(speech[result.spoken], lead)
    noisy = clean + hiss(len(clean), speech[result.spoken].std() / 2)
    cleaned = tuned(converter, strength=0).convert(noisy).samples
    assert np.corrcoef(cleaned, clean)[0, 1] > max(0.93, np.corrcoef(noisy, clean)[0, 1] + 0.03)
    if lead:
        assert (
            rms_db(cleaned[: lead // 2]) - rms_db(cleaned[lead:-lead])
            < rms_db(noisy[: lead // 2]) - rms_db(noisy[lead:-lead]) - 6
        )


@pytest.mark.parametrize("seed", range(4))
def test_any_cut_and_gain_gives_one_loudness_with_no_clipping_or_clicks(converter, trials, seed):
    rng = np.random.default_rng(seed)
    take = list(trials.values())[seed]
    piece = np.clip(take[rng.integers(RATE // 2) : -rng.integers(1, RATE // 2)] * 10 ** rng.uniform(-2, 1), -1, 1)
    samples = tuned(converter, strength=rng.uniform()).convert(piece).samples
    assert np.abs(samples).max() <= 0.951
    assert samples[0] == samples[-1] == 0
    assert -27 < rms_db(samples) < -17


def test_strength_runs_from_nothing_to_every_consonant(converter, speech):
    shares = [tuned(converter, strength=strength).convert(speech).frames.replaced.sum() for strength in (0, 0.5, 1)]
    assert 0 == shares[0] < shares[1] < shares[2]


def test_categories_that_the_clinician_keeps_are_not_replaced(voice, speech):
    voice.change(lambda old: replace(old, corrections=replace(old.corrections, kept_categories=("fricatives",))))
    converter = Converter(voice, Settings(method="selective", strength=1))
    frames = converter.convert(speech).frames
    assert frames.from_helper.any()
    assert (
        frames.from_helper[frames.category == converter.dictionary.language.categories.index("fricatives")].mean() < 0.1
    )


def test_pauses_shorten_and_tempo_keeps_the_pitch(converter, speech, result):
    words = speech[result.spoken]
    paused = np.concatenate([words, silence(2), words])
    shortened = tuned(converter, longest_pause=0.3).convert(paused)
    assert (len(paused) - len(shortened.samples)) / RATE == pytest.approx(1.8, abs=0.15)
    faster = tuned(converter, tempo=1.5).convert(speech)
    assert len(faster.samples) == pytest.approx(len(speech) / 1.5, abs=2)
    pitches = [np.median((f0 := track_pitch(each.samples, PitchRange()))[f0 > 0]) for each in (faster, result)]
    assert pitches[0] == pytest.approx(pitches[1], rel=0.06)


def test_bad_settings_and_endless_input_are_refused(converter):
    with pytest.raises(SettingsError, match="strength from 0 to 1, got nan"):
        Settings(strength=float("nan"))
    with pytest.raises(AudioError, match="limit"):
        converter.convert(np.zeros(601 * 4000, dtype=np.float32), 4000)


def test_in_loud_noise_nothing_is_replaced_by_default(converter, trials):
    take = np.pad(next(iter(trials.values())), RATE)
    assert converter.convert(take).frames.from_helper.any()
    noisy = converter.convert(take + hiss(len(take), 0.04))
    assert noisy.has_speech
    assert not noisy.frames.from_helper.any()


def anticipated(converter, before, after, rate=RATE):
    """`after` arrives once the end seems near."""
    utterance, block = converter.start(rate), rate // 50
    utterance.feed(resample(before, RATE, rate))
    after = resample(after, RATE, rate)
    for start in range(0, len(after), block):
        utterance.feed(after[start : start + block])
        utterance.anticipate()
    return utterance


@pytest.mark.parametrize("rate", [RATE, 48000])
def test_an_anticipated_end_leaves_nothing_to_do_and_sounds_the_same(converter, speech, result, rate, monkeypatch):
    utterance = anticipated(converter, speech, silence(0.4), rate)
    monkeypatch.setattr(converter.method, "estimate", None)
    early = utterance.finish()
    assert early.spoken.stop / early.rate == pytest.approx(result.spoken.stop / result.rate, abs=0.031)
    assert likeness(resample(early.samples, early.rate), result.samples) > 0.95


@pytest.mark.parametrize("pause", [0, 0.1, 0.5])
def test_speech_after_an_anticipated_end_is_not_lost(converter, speech, pause):
    more = np.concatenate([silence(pause), speech[: len(speech) // 2]])
    early, whole = anticipated(converter, speech, more).finish(), converter.convert(np.concatenate([speech, more]))
    assert early.spoken == whole.spoken
    assert likeness(early.samples, whole.samples) > 0.95
