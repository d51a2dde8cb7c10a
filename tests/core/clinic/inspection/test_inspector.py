from dataclasses import replace

import numpy as np
import pytest

from ownvoice import Converter, Settings
from ownvoice.clinic.inspection.activity import ROWS_PER_CATEGORY
from ownvoice.clinic.inspection.inspector import Inspector, Subject
from ownvoice.clinic.inspection.tiers import label_at, spoken_labels
from ownvoice.clinic.inspection.timeline import Timeline
from ownvoice.dsp.samples import RATE
from ownvoice.dsp.timing import change_tempo
from ownvoice.voice.manifest import Corrections, Label
from tests.core.clinic.inspection.conftest import inspect_pair

WINDOW = "Please open the window"


def names(track):
    return [label.phoneme for label in spoken_labels(track.phonemes)]


def middle(label):
    return (label.start + label.end) / 2


def test_a_pair_has_three_tracks_whose_phonemes_line_up(pair):
    speaker, helper, _ = pair.tracks
    assert [track.key for track in pair.tracks] == ["speaker", "helper", "selective"]
    assert names(speaker) == names(helper) == ["S", "IY", "Y", "UW", "S", "UW", "N"]
    for label in spoken_labels(speaker.phonemes):
        assert label_at(helper.phonemes, float(helper.clock.to_own(middle(label)))) == label.phoneme


def test_an_enrolled_take_is_built_mostly_from_the_same_moments_of_itself(pair):
    conversion = pair.converted[0].conversion
    times = np.flatnonzero(conversion.frames.speech) / 100
    firsts = {time: conversion.sources(time)[0] for time in times}
    own = {time: source for time, source in firsts.items() if source.text == "See you soon"}
    assert len(own) > len(times) / 2
    assert np.median([abs(pair.speaker.phonemes[0].start + own[time].offset - time) for time in own]) < 0.02
    assert firsts[round(middle(spoken_labels(pair.speaker.phonemes)[0]), 2)].phoneme == "s"
    assert all(0.8 < sum(source.share for source in conversion.sources(time)) < 1.001 for time in times)
    assert conversion.sources(0) == conversion.sources(99) == []


def test_the_activity_matrix_has_each_frames_weight_in_its_categorys_rows(pair):
    conversion = pair.converted[0].conversion
    speech = conversion.frames.speech
    by_category = conversion.matrix.reshape(len(speech), -1, ROWS_PER_CATEGORY).sum(axis=2)
    assert by_category.sum(axis=1) == pytest.approx(speech * 1.0, abs=1e-4)
    assert (by_category.argmax(axis=1) == conversion.frames.category).mean() > 0.95


def test_a_recording_meets_the_helpers_take_only_when_its_text_is_known(converter, trials):
    unknown = Inspector(converter, Subject(samples=trials[WINDOW])).inspect([])
    known = Inspector(converter, Subject(samples=trials[WINDOW], text=WINDOW)).inspect([])
    assert (unknown.tracks[1].kind, unknown.path) == ("likeness", None)
    assert known.tracks[1].take.text == WINDOW
    assert names(known.speaker)[:4] == ["P", "L", "IY", "Z"]
    assert not known.speaker.editable


def test_a_faster_conversion_lines_up_with_its_input(converter, trials):
    variants = [Settings(method="selective"), Settings(method="exemplar", tempo=2)]
    inspection = Inspector(converter, Subject(samples=trials[WINDOW], text=WINDOW)).inspect(variants)
    plain, fast = inspection.converted
    assert fast.audio.duration == pytest.approx(plain.audio.duration / 2, abs=0.02)
    assert Timeline(inspection).own_span(fast, (0.4, 1.0)) == pytest.approx((0.2, 0.5), abs=0.01)
    assert Timeline(inspection, lined_up=False).own_span(fast, (0.4, 0.5)) == (0.4, 0.5)
    assert fast.categories[-1].end == pytest.approx(fast.audio.duration, abs=0.02)


def test_an_utterance_names_words_only_while_its_dictionary_is_the_one_in_use(converter, trials):
    result = converter.convert(trials[WINDOW])
    activity = result.frames.activity
    stale = replace(result, frames=replace(result.frames, activity=replace(activity, atoms=activity.atoms + 10**6)))
    fresh, old = (Inspector(converter, Subject.of_result(each)).inspect([]).tracks[-1] for each in (result, stale))
    time = np.flatnonzero(result.frames.speech)[20] / 100
    assert fresh.conversion.sources(time)
    assert not old.conversion.sources(time)
    assert old.audio.full_band is result.samples


@pytest.mark.parametrize("case", ["utterance", "enrolled take"])
def test_a_said_text_shows_its_sources_and_every_phoneme_lines_up(converter, trials, case):
    if case == "utterance":
        slow = np.pad(change_tempo(trials[WINDOW], 0.6), (RATE, 0))
        subject = Subject.of_result(converter.say(WINDOW, converter.convert(slow)))
    else:
        subject = Subject(
            next(pair.speaker for pair in converter.voice.manifest.pairs() if pair.speaker.text == WINDOW),
            restored=True,
        )
    speaker, helper, said = Inspector(converter, subject).inspect([]).tracks
    assert (said.kind, said.conversion) == ("phrase", None)
    assert "helper" in {label.phoneme for label in said.origins}
    for track in (helper, said):
        labels = spoken_labels(track.phonemes)
        middles = track.clock.to_speaker(np.array([(label.start + label.end) / 2 for label in labels]))
        agreed = [
            label_at(speaker.phonemes, time) == label.phoneme for time, label in zip(middles, labels, strict=True)
        ]
        assert np.mean(agreed) > 0.9


def test_a_take_with_damaged_labels_can_still_be_heard(voice):
    labels = {take.id: (Label(0, 1, "?"),) for take in voice.manifest.takes if take.text == "Yes"}
    voice.change(lambda manifest: replace(manifest, corrections=Corrections(labels=labels)))
    inspection = inspect_pair(Converter(voice, Settings(method="selective")), "Yes")
    assert [bool(track.audio.duration) for track in inspection.tracks] == [True] * 3
    assert not inspection.speaker.editable
