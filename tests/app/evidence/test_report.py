from dataclasses import replace

import pypdfium2
import pytest

from ownvoice import Voice
from ownvoice.clinic.client import Client
from ownvoice.clinic.listening import stimuli
from ownvoice.clinic.listening.store import ListeningStore
from ownvoice.clinic.report.names import CONDITIONS
from ownvoice.voice.agreement import Consent
from ownvoice.voice.consent import record_consents
from ownvoice.voice.documents import read_document
from ownvoice_app.cli import main
from ownvoice_app.shell.translation import install_language
from tests.app.evidence.actions import audit_large, give_file, press
from tests.app.support.user import button, click, message, shown_text
from tests.listening import ENROLLED_TEXTS, answered, designed, small_voice
from tests.signals import snapshot

NAME = "試験の声 <b>&"
HISSING = (
    "See you soon", "She keeps fresh fish in the kitchen", "The shop closes at seven", "This soup tastes of pepper",
    "Six ducks sat beside the pond", "Put the dishes back on the shelf", "Switch off the light",
)  # fmt: skip


def read(path):
    """The text on one line, and the number of pictures."""
    pages = list(pypdfium2.PdfDocument(path))
    text = " ".join(page.get_textpage().get_text_range() for page in pages)
    pictures = sum(len(list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))) for page in pages)
    return " ".join(text.split()), pictures


@pytest.fixture
def named_voice(demo, tmp_path):
    return small_voice(demo, tmp_path / "voice", ENROLLED_TEXTS[:3], NAME)


def test_the_first_page_can_be_filed_and_every_page_names_the_client(named_voice, tmp_path, monkeypatch):
    monkeypatch.setattr(stimuli, "_stimuli", lambda *_: [])
    for identity, made in (("aa" * 8, "2020-01-01"), ("bb" * 8, "2020-06-01")):
        test = designed(named_voice.manifest, "typed", identity=identity)
        ListeningStore(named_voice).add(replace(answered(test), made=made))
    record_consents(named_voice, [Consent("speaker", "recording", "2019-12-24", "C. 7", "gesture", "W. 1", "P. 2")])
    before, out = snapshot(named_voice.path), tmp_path / "report.pdf"
    notes = '<img src="x"/> &amp; {a}\nsecond line 한 ' + "and on " * 900 + "the end"
    options = ["--client", NAME, "--clinician", "<i>SLT", "--notes", notes, "--comparison"]
    assert main(["report", str(named_voice.path), "--out", str(out), *options]) == 0
    pages = [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(out)]
    for words in (
        "<i>SLT",
        '<img src="x"/> &amp; {a} second line [U+D55C]',
        "synthetic",
        "Unaided: listeners understood about 1 in 10 words.",
        f"{CONDITIONS['selective']}: listeners understood about 9 in 10 words.",
        "C. 7 · 2019-12-24 · By gesture",
        "Clinician's signature",
    ):
        assert words in pages[0]
    assert all(NAME in page and f"Page {number} of {len(pages)}" in page for number, page in enumerate(pages, 1))
    summary, rest = " ".join(pages).split("Human listeners")
    human, machine = rest.split("Machine measurements")
    assert "the end" in summary
    assert all(words in human for words in ("12% (", "88% (", "+75 (", "Change between dates", "2020-06-01"))
    assert all(words in machine for words in ("fricatives", "SDIR", "GMM method", "Pairs: 3.", "Check takes: 8."))
    assert "dB" not in human
    assert "L1" not in summary + rest
    assert snapshot(named_voice.path) == before


def test_a_speaker_with_no_helper_and_no_consent_has_a_report_that_says_so(trials, tmp_path):
    voice, out = Voice.create(tmp_path / "voice"), tmp_path / "report.pdf"
    text, samples = next(iter(trials.items()))
    voice.record(text, "speaker", samples, 16000)
    assert main(["report", str(voice.path), "--out", str(out), "--no-comparison"]) == 0
    assert all(words in read(out)[0] for words in ("No consent is recorded for the speaker.", "syllables a second"))


def test_a_voice_of_one_pair_has_a_report_in_japanese(qapp, demo, tmp_path):
    voice, out = small_voice(demo, tmp_path / "voice", ["See you soon"]), tmp_path / "report.pdf"
    try:
        assert main(["report", str(voice.path), "--out", str(out), "--language", "ja"]) == 0
    finally:
        install_language(qapp, "en")
    assert all(words in read(out)[0] for words in ("機械による測定", "摩擦音"))
    assert b"IPAexGothic" in out.read_bytes()


def test_the_command_writes_nothing_but_a_pdf(named_voice, capsys):
    before = snapshot(named_voice.path)
    assert main(["report", str(named_voice.path), "--out", str(named_voice.path / "voice.json")]) == 1
    assert "ends in .pdf" in capsys.readouterr().err
    assert snapshot(named_voice.path) == before


def test_the_window_shows_the_profile_follows_its_advice_and_saves_a_nameless_report(open_window, demo, tmp_path):
    voice = small_voice(demo, tmp_path / "voice", HISSING, NAME)
    voice.change(lambda old: replace(old, corrections=replace(old.corrections, kept_categories=("fricatives",))))
    window = open_window(voice, "evidence")
    press(window, "Articulation profile")
    assert "Worth replacing, being far from the helper's: fricatives." in shown_text(window)
    audit_large(window, "evidence-profile")
    press(window, "Follow this advice")
    assert "fricatives" not in voice.manifest.corrections.kept_categories
    assert not button(window, "Follow this advice").isEnabled()
    press(window, "Undo")
    assert voice.manifest.corrections.kept_categories == ("fricatives",)

    click(window, "Report")
    window.page.shown.client.setText("試験 12")
    window.page.shown.notes.setPlainText("試験 notes")
    click(window, "Leave out names and notes")
    give_file(window, "Save the report…", tmp_path / "report.pdf")
    assert message(window) == "Saved report.pdf."
    text, pictures = read(tmp_path / "report.pdf")
    assert all(words in text for words in ("Name left out", "No listener has taken a test", "Example spectrograms"))
    assert not any(phrase in text for phrase in HISSING)
    assert pictures >= 3
    assert read_document(voice, Client) == Client("試験 12", "", "試験 notes")
    assert "試験" not in text + str(pypdfium2.PdfDocument(tmp_path / "report.pdf").get_metadata_dict())
