import numpy as np
import pytest
from scipy.signal import correlate

from ownvoice.dsp.samples import RATE
from tests.app.support.user import wait_until


def place_in(sound, heard):
    """Where the loudest 40 ms that were heard come from, in seconds, and how like it they are."""
    size = RATE // 25
    start = np.convolve(heard**2, np.ones(size), "valid").argmax()
    piece = heard[start : start + size]
    energy = np.convolve(sound.levelled**2, np.ones(size), "valid")
    likeness = correlate(sound.levelled, piece, "valid") / np.sqrt(energy * (piece @ piece) + 1e-9)
    return likeness.argmax() / RATE, likeness.max()


def hear(clinician, sound_card, act):
    loudspeaker = sound_card.record()
    act()
    wait_until(lambda: len(loudspeaker.sound) > RATE // 10 and not clinician.session.audio.output.playing)
    return loudspeaker.sound


def test_a_selection_plays_under_a_moving_cursor_and_ab_plays_the_same_part_of_another_track(clinician, sound_card):
    playback, positions = clinician.page.playback, []
    playback.moved.connect(lambda: positions.append(playback.position))
    clinician.press("Down", "Up")
    clinician.drag("spectrogram", "speaker", 0.4, 0.8)
    for key, whose in (("Space", "speaker"), ("A", "helper")):
        positions.clear()
        heard = hear(clinician, sound_card, lambda key=key: clinician.press(key))
        track = clinician.track(whose)
        seconds, likeness = place_in(track.audio, heard)
        assert likeness > 0.8
        assert 0.4 <= track.clock.to_speaker(seconds) <= 0.8
        assert positions.pop() is None
        assert positions[0] == pytest.approx(0.4, abs=0.005)
        assert positions[0] < positions[-1] < 0.805


def test_ab_during_playback_carries_on_from_the_same_moment(clinician):
    playback, starts = clinician.page.playback, []

    def swap_once():
        if playback.position is not None and (starts or playback.position > 0.3):
            starts.append(playback.position)
            if len(starts) == 1:
                clinician.page.playback.compare()

    playback.moved.connect(swap_once)
    clinician.press("Space")
    wait_until(lambda: len(starts) > 1)
    assert clinician.model.track.key == "selective"
    assert starts[1] == pytest.approx(starts[0], abs=0.001)


def test_methods_stand_side_by_side_and_settings_are_heard_before_they_are_kept(clinician, sound_card):
    clinician.click("Compare", "exemplar")
    assert [key for kind, key in clinician.rows if kind == "spectrogram"][2:] == ["selective", "exemplar"]
    clinician.click("exemplar", "selective")
    assert [track.key for track in clinician.model.shown.inspection.converted] == ["selective"]

    before, settings = clinician.track("selective"), clinician.session.settings
    heard = hear(clinician, sound_card, lambda: clinician.click("Tempo: more"))
    faster = clinician.track("selective")
    assert faster.audio.duration < before.audio.duration
    assert place_in(faster.audio, heard)[1] > 0.8
    hear(clinician, sound_card, lambda: clinician.click("Strength: less"))
    assert clinician.track("selective").conversion.frames.replaced.sum() < faster.conversion.frames.replaced.sum()

    assert clinician.session.settings == settings
    clinician.click("Use these for talking")
    talking = clinician.session.words_converter.settings
    assert (talking.tempo, talking.strength) == pytest.approx((settings.tempo + 0.1, settings.strength - 0.1))
