import subprocess

import pytest

from ownvoice import Voice, read_audio
from ownvoice.clinic.inspection.tiers import label_at, spoken_labels
from ownvoice.dsp.samples import RATE
from ownvoice.nmf.build import is_built
from tests.app.inspect.clinician import Clinician
from tests.app.support.user import button, message, wait_until


def saved(voice):
    return Voice.open(voice.path).manifest.corrections


def test_labels_are_corrected_by_key_and_mouse_undone_and_kept_through_a_rebuild(open_window, small_voice):
    voice, clinician = small_voice, Clinician(open_window(small_voice, "inspect"))
    clinician.open_pair("See you soon")

    def labels():
        clinician.wait()
        return spoken_labels(clinician.track("speaker").phonemes)

    first = labels()
    clinician.pick("phonemes", "speaker", (first[0].start + first[0].end) / 2)
    clinician.press("Alt+Right", ".", ".", ",")
    assert labels()[1].start == labels()[0].end == pytest.approx(first[1].start + 0.01)
    clinician.click("Correct", "Start time: less", "Start time: less")
    assert labels()[1].start == pytest.approx(first[1].start - 0.01)
    clinician.choose(clinician.panels.correct.phoneme, "z")
    assert labels()[1].phoneme == "Z"
    clinician.drag("phonemes", "speaker", first[5].start, first[5].start - 0.04)
    assert labels()[5].start == pytest.approx(first[5].start - 0.04)
    clinician.press("Return")
    assert len(labels()) == len(first) + 1
    clinician.press("Alt+Backspace")
    corrected = labels()
    assert len(corrected) == len(first)
    assert not button(clinician.window, "Redo").isEnabled()

    clinician.click("Rebuild with the corrections")
    assert is_built(Voice.open(voice.path))
    assert labels() == corrected == spoken_labels(saved(voice).labels[clinician.track("speaker").take.id])
    clinician.press(*["Ctrl+Z"] * 9)
    assert (labels(), saved(voice).labels) == (first, {})
    clinician.press(*["Ctrl+Y"] * 9)
    assert labels() == corrected


def test_the_worst_pair_is_excluded_and_leaving_the_page_rebuilds(open_window, small_voice):
    voice, clinician = small_voice, Clinician(open_window(small_voice, "inspect"))
    pairs = clinician.panels.pairs.list
    mismatches = [float(pairs.item(row).text().split()[-1]) for row in range(pairs.count())]
    assert mismatches == sorted(mismatches, reverse=True)
    clinician.click_row(pairs, pairs.item(0))
    worst = clinician.track("speaker").take
    clinician.click("Exclude this pair")
    assert saved(voice).excluded == (worst.id,)
    clinician.session.go("sound")
    wait_until(lambda: not clinician.page.editor.needs_build)
    clinician.wait()
    assert worst.id not in clinician.session.words_converter.dictionary.pairs.speaker_take

    clinician.session.go("inspect")
    assert pairs.item(pairs.count() - 1).text() == f"{worst.text}\nexcluded"
    clinician.click_row(pairs, pairs.item(0))
    clinician.click("Undo")
    assert (saved(voice).excluded, clinician.track("speaker").take) == ((), worst)


def test_a_category_that_is_kept_is_no_longer_replaced_here_or_in_talk(clinician, voice):
    def replaced_fricatives():
        talk = clinician.session.words_converter
        fricatives = talk.dictionary.language.categories.index("fricatives")
        both = clinician.track("selective").conversion, talk.convert(clinician.track("speaker").audio.samples)
        return [each.frames.from_helper[each.frames.category == fricatives].mean() > 0.2 for each in both]

    assert replaced_fricatives() == [True, True]
    clinician.click("Compare", "fricatives")
    assert (replaced_fricatives(), saved(voice).kept_categories) == ([False, False], ("fricatives",))
    clinician.click("Undo")
    assert replaced_fricatives() == [True, True]


def test_files_go_out_and_praats_edit_comes_back(clinician, voice, tmp_path):
    def give(button, name, answer):
        clinician.give_file(button, tmp_path / name)
        wait_until(lambda: answer in message(clinician.window))
        clinician.wait()

    speaker = clinician.track("speaker")
    clinician.click("Files")
    clinician.drag("spectrogram", "speaker", 0.4, 0.8)
    give("Save the selection (WAV)…", "part.wav", "Saved part.wav")
    assert len(read_audio(tmp_path / "part.wav")) / RATE == pytest.approx(0.4, abs=0.005)
    give("Save the sound (WAV)…", "take.wav", "Saved take.wav")
    assert read_audio(tmp_path / "take.wav") == pytest.approx(speaker.audio.samples, abs=1e-4)
    give("Save the sound (WAV)…", "voice/take.wav", "inside the voice's own folder")
    assert not (voice.path / "take.wav").exists()

    give("Save a TextGrid…", "take.TextGrid", "Saved take.TextGrid")
    moment = spoken_labels(speaker.phonemes)[0].start + 0.005
    (tmp_path / "edit.praat").write_text(
        f'Read from file: "take.TextGrid"\nfound = Get interval at time: 2, {moment}\n'
        'Set interval text: 2, found, "ʃ"\nSave as text file: "good.TextGrid"\n'
        'Set interval text: 2, found, "ʘ"\nSave as text file: "bad.TextGrid"\n',
        encoding="utf-8",
    )
    subprocess.run(["praat", "--no-pref-files", "--run", tmp_path / "edit.praat"], check=True)
    give("Import a TextGrid…", "bad.TextGrid", "not one of this voice's phonemes")
    assert not saved(voice).labels
    give("Import a TextGrid…", "good.TextGrid", "now come from good.TextGrid")
    assert label_at(saved(voice).labels[speaker.take.id], moment) == "SH"
