import shutil

import pytest

from ownvoice import OwnvoiceError, Voice, write_wav
from ownvoice.clinic.recording.importing import Imported, import_list, import_recordings
from ownvoice.clinic.recording.plan import Plan
from ownvoice.enrolment.demo import DEMO_FOLDER
from ownvoice.voice.consent import withdraw_consent
from ownvoice.voice.manifest import Entry, Prompt
from tests.signals import silence


def test_a_table_gives_phrases_with_their_marks_and_words_to_record(new_voice, tmp_path):
    (path := tmp_path / "list.csv").write_text("Text;Phrase;Favourite;Always ask\nTea, please;;yes;no\n\nwalrus;no\n")
    assert import_list(new_voice, path) == Imported(2, 0)
    assert new_voice.manifest.entries == (Entry("Tea, please", True, False, True), Entry("walrus", phrase=False))
    assert Plan(new_voice.manifest).pending("more words")[0] == Prompt("walrus", "helper")
    assert import_list(new_voice, path) == Imported(0, 0)


def test_a_text_file_has_a_phrase_on_each_line_and_a_bad_line_adds_nothing(tmp_path):
    voice, path = Voice.create(tmp_path / "voice", language="ja"), tmp_path / "list.txt"
    path.write_text("おはよう、みなさん\r\n\r\n한국어\r\n", encoding="utf-16")
    with pytest.raises(OwnvoiceError, match="line 3"):
        import_list(voice, path)
    assert not voice.manifest.entries
    path.write_text("おはよう、みなさん\n水（みず）をください\n", encoding="utf-8-sig")
    assert import_list(voice, path) == Imported(2, 0)


def test_a_list_of_recordings_needs_the_consent_of_those_in_it(new_voice, tmp_path):
    (path := tmp_path / "list.csv").write_text(f"text,speaker,helper\nYes,,{DEMO_FOLDER}/helper/yes.flac\n")
    withdraw_consent(new_voice, "speaker")
    assert import_list(new_voice, path) == Imported(1, 1)
    with pytest.raises(OwnvoiceError, match="speaker has not agreed"):
        import_list(new_voice, DEMO_FOLDER / "enrol.csv")


def test_recordings_are_named_for_their_texts_and_a_bad_one_stops_no_other(new_voice, tmp_path):
    (folder := tmp_path / "memos").mkdir()
    for name, source in (("thank_you", "thank-you"), ("Thank you (2)", "yes"), ("water", "no")):
        shutil.copy(DEMO_FOLDER / "speaker" / f"{source}.flac", folder / f"{name}.flac")
    (folder / "broken.m4a").write_text("no sound")
    write_wav(folder / "quiet.wav", silence(1))
    imported = import_recordings(new_voice, list(folder.iterdir()), "speaker")
    assert (imported.texts, imported.takes) == (2, 3)
    assert new_voice.manifest.entries == (Entry("Thank you"), Entry("water", phrase=False))
    assert "broken.m4a" in imported.problems[0]
    assert imported.problems[1] == "quiet.wav: it holds no speech"
