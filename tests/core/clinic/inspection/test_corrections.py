from dataclasses import replace

import numpy as np
import pytest

from ownvoice import Converter, Settings, Voice
from ownvoice.clinic.inspection import tiers
from ownvoice.clinic.inspection.corrections import Corrector, InspectionError
from ownvoice.clinic.inspection.ranking import worst_first
from ownvoice.nmf.build import build_dictionary, is_built
from ownvoice.voice.manifest import Corrections, Label
from tests.core.clinic.inspection.conftest import inspect_pair, take_of

SELECTIVE = Settings(method="selective")


def rebuilt(voice):
    """As after a restart."""
    reopened = Voice.open(voice.path)
    build_dictionary(reopened)
    return Converter(reopened, SELECTIVE)


def phonemes_built_from(dictionary, text):
    exemplars = dictionary.exemplars
    rows = np.flatnonzero(dictionary.pairs.text[exemplars.pair] == text)
    return {int(exemplars.speaker_frame[row]): dictionary.language.phonemes[exemplars.phoneme[row]] for row in rows}


def test_every_kind_of_correction_survives_a_rebuild_and_shapes_it(voice, converter, pair, trials):
    corrector, found = Corrector(voice), pair.speaker.phonemes
    edited = tiers.relabel(tiers.move_boundary(found, 2, found[2].start + 0.03), 1, "TH")
    corrector.set_labels(pair.speaker.take, edited)
    helper = inspect_pair(converter, "No").tracks[1]
    corrector.set_labels(helper.take, tiers.relabel(helper.phonemes, 1, "M"))
    corrector.set_excluded(take_of(voice, "Yes"), True)
    corrector.set_replaced("fricatives", False)
    assert not is_built(voice)

    after = rebuilt(voice)
    built = phonemes_built_from(after.dictionary, "See you soon")
    boundary = tiers.frame_at(edited[2].start - edited[0].start)
    assert (built[boundary - 1], built[boundary]) == ("TH", "IY")
    assert inspect_pair(after, "See you soon").speaker.phonemes == edited
    assert set(phonemes_built_from(after.dictionary, "No").values()) == {"sil", "M", "OW"}
    assert "Yes" not in after.dictionary.pairs.text
    assert inspect_pair(after, "Yes").speaker.editable

    def replaced_fricatives(converter):
        frames = converter.convert(trials["Pass the fish soup please"]).frames
        return frames.from_helper[
            frames.category == converter.dictionary.language.categories.index("fricatives")
        ].mean()

    assert replaced_fricatives(converter) > 0.5
    assert replaced_fricatives(after) < 0.05
    last = worst_first(after.voice.manifest, after.dictionary)[-1]
    assert (last.take.text, last.excluded, last.mismatch) == ("Yes", True, None)


def test_undo_and_redo_walk_through_every_state(voice, pair):
    corrector, take, states = Corrector(voice), pair.speaker.take, [voice.manifest.corrections]
    for correct in (
        lambda: corrector.set_labels(take, tiers.relabel(pair.speaker.phonemes, 1, "Z")),
        lambda: corrector.set_excluded(take, True),
        lambda: corrector.set_labels(take, None),
        lambda: corrector.set_replaced("nasals", False),
    ):
        correct()
        states.append(voice.manifest.corrections)
    corrector.set_replaced("nasals", False)  # No change, so no step.
    for move, expected in ((corrector.undo, states[-2::-1]), (corrector.redo, states[1:])):
        for state in expected:
            assert move()
            assert Voice.open(voice.path).manifest.corrections == state
        assert move() is None


def test_undo_keeps_changes_from_elsewhere_and_never_revives_a_deleted_take(voice, pair):
    corrector = Corrector(voice)
    corrector.set_excluded(take_of(voice, "Yes"), True)
    corrector.set_labels(pair.speaker.take, pair.speaker.phonemes)
    corrector.set_labels(pair.speaker.take, None)
    elsewhere = Voice.open(voice.path)
    Corrector(elsewhere).set_excluded(take_of(voice, "No"), True)
    elsewhere.remove_takes([pair.speaker.take])
    corrector.undo()
    assert voice.manifest.corrections == Corrections(excluded=(take_of(voice, "No").id,))


def test_corrections_that_would_break_the_voice_are_refused(voice):
    last, *others = (pair.speaker for pair in voice.manifest.pairs())
    before = Corrections(excluded=tuple(take.id for take in others))
    voice.change(lambda manifest: replace(manifest, corrections=before))
    corrector = Corrector(voice)
    for correct, reason in (
        (lambda: corrector.set_excluded(last, True), "only pair"),
        (lambda: corrector.set_labels(last, (Label(0, 1, "sil"),)), "at least one phoneme"),
        (lambda: corrector.set_labels(last, (Label(0, 1, "{x}"),)), "not one of this voice's phonemes"),
        (lambda: corrector.set_replaced("low vowels", False), "not a category of consonants"),
    ):
        with pytest.raises(InspectionError, match=reason):
            correct()
    assert Voice.open(voice.path).manifest.corrections == before
    assert not corrector.can_undo


def test_a_take_of_the_wrong_words_is_listed_first_after_one_that_was_left_out(voice, trials):
    wrong = voice.record("Put the dishes back on the shelf", "speaker", trials["I would like some water"], 16000)
    silent = voice.record("Yes", "speaker", np.zeros(8000, np.float32), 16000)
    after = rebuilt(voice)
    listed = worst_first(after.voice.manifest, after.dictionary)
    assert [pair.take for pair in listed[:2]] == [silent, wrong]
    mismatches = [pair.mismatch for pair in listed[1:]]
    assert mismatches == sorted(mismatches, reverse=True)
