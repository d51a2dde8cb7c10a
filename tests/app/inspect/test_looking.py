import re

import numpy as np
import pytest
from matplotlib.image import imread
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest

from ownvoice import Voice, write_wav
from ownvoice.clinic.inspection.tiers import spoken_labels
from ownvoice.clinic.recognised import Case, Recognised
from ownvoice.dsp.samples import RATE
from ownvoice.enrolment.demo import demo_trials
from ownvoice.translation import tr
from ownvoice_app.cli import main
from ownvoice_app.pages.inspect.panels import cases as cases_panel
from tests.app.inspect.clinician import Clinician
from tests.app.support.access import audit
from tests.app.support.user import button, click, message, screenshot, settle, shown_text, wait_until


def test_a_known_tone_is_seen_and_read_out_where_it_is(clinician, tmp_path):
    time = np.arange(2 * RATE) / RATE
    write_wav(tmp_path / "tone.wav", 0.3 * np.sin(2 * np.pi * 3000 * time) * ((time >= 1) & (time < 1.5)))
    clinician.open_file(tmp_path / "tone.wav")
    clinician.click("Show all")
    image = clinician.window.grab().toImage()

    def lightness(seconds, hertz):
        return image.pixelColor(clinician.point("spectrogram", "speaker", seconds, hertz / 8000)).lightness()

    assert min(lightness(1.03, 3000), lightness(1.47, 3000)) > 150
    assert max(lightness(0.97, 3000), lightness(1.53, 3000), lightness(1.25, 1500), lightness(1.25, 4500)) < 60

    clinician.pick("spectrogram", "speaker", 1.25, 3000 / 8000)
    seconds, hertz = map(float, re.search(r"([\d.]+) s  ·  (\d+) Hz", clinician.read_out).groups())
    assert (seconds, hertz) == (pytest.approx(1.25, abs=0.005), pytest.approx(3000, abs=100))
    clinician.press("Shift+Up", *["Shift+Down"] * (round(hertz / 100) - 29))
    assert re.search(r"3000 Hz  ·  −?\d dB", clinician.read_out)


def test_every_plot_zooms_and_pans_together_by_key_button_and_wheel(clinician):
    def view():
        [limits] = {row.axes.get_xlim() for row in clinician.canvas.picture.rows}
        return limits

    clinician.drag("spectrogram", "helper", 0.4, 0.6)
    clinician.press("Ctrl+N")
    assert view() == pytest.approx((0.4, 0.6), abs=0.005)
    clinician.press("PgDown")
    assert view() == pytest.approx((0.5, 0.7), abs=0.005)
    clinician.click("Scroll earlier", "Zoom in")
    assert view() == pytest.approx((0.45, 0.55), abs=0.005)
    over = QPointF(clinician.point("spectrogram", "speaker", view()[0]))
    QTest.wheelEvent(
        clinician.window.windowHandle(), over, QPoint(0, -120), QPoint(), Qt.KeyboardModifier.ControlModifier
    )
    assert view() == pytest.approx((0.45, 0.58), abs=0.005)
    clinician.press("Ctrl+A")
    assert view() == (0, clinician.track("speaker").audio.duration)


def test_layers_are_drawn_described_and_remembered(clinician, open_window, voice):
    clinician.click(
        "Layers", "Waveform", "F0", "Formants", "Intensity", "Categories", "Activity", "DTW path", "Noise", "Tall"
    )
    kinds = {"waveform", "spectrogram", "phonemes", "categories", "replaced", "activity", "path", "noise"}
    assert {kind for kind, _ in clinician.rows} == kinds
    described = clinician.canvas.accessibleDescription()
    for words in ("peak", "F0 is", "Phonemes: s i j u s u n", "was replaced", "Most active", "DTW path", "oise"):
        assert words in described
    assert clinician.canvas.box(clinician.canvas.picture.row("spectrogram", "helper")).height() > 200
    clinician.press("Down", "Down")
    assert not clinician.canvas.visibleRegion().intersected(clinician.canvas.active_box().toRect()).isEmpty()
    assert Clinician(open_window(voice, "inspect")).rows == clinician.rows


def test_a_picked_frame_names_its_words_and_leads_to_them(clinician, trials):
    result = clinician.session.words_converter.convert(trials["Pass the fish soup please"])
    clinician.session.set_result(result)
    clinician.wait()
    assert "Last utterance" in shown_text(clinician.window)
    moment = (result.frames.replaced * result.frames.confidence).argmax() / 100
    clinician.pick("spectrogram", "speaker", moment)
    clinician.click("Details")
    sources = clinician.panels.details.sources
    _, phoneme, text = re.fullmatch(r"(\d+)%  (\w+)  ·  (.+)", sources.item(0).text()).groups()
    assert re.match(
        rf"Replaced. \d+% sure of the phoneme. Built from “{text}”", clinician.page.viewer.origin.accessibleName()
    )

    clinician.click_row(sources, sources.item(0))
    assert clinician.model.shown.subject.take.text == text
    assert f"  ·  /{phoneme}/  ·  " in clinician.read_out
    clinician.click("Last utterance")
    assert clinician.track("speaker").audio.samples is result.original


def test_saying_what_a_file_says_shows_the_helpers_take_and_a_bad_file_changes_nothing(clinician, trials, tmp_path):
    write_wav(tmp_path / "<b>録音.wav", trials["Please open the window"])
    clinician.open_file(tmp_path / "<b>録音.wav")
    assert clinician.track("likeness")
    clinician.click("Details")
    clinician.choose(clinician.panels.details.said, "Please")
    assert clinician.track("helper").take.text == "Please open the window"
    assert spoken_labels(clinician.track("speaker").phonemes)[0].phoneme == "P"

    (tmp_path / "notes.wav").write_text("not a sound")
    clinician.give_file("Open a file…", tmp_path / "notes.wav")
    wait_until(lambda: "not a sound file" in message(clinician.window))
    assert "<b>録音.wav" in shown_text(clinician.window)


def test_the_command_line_plots_the_picture_that_the_page_saves(clinician, voice, tmp_path):
    recording = next(iter(demo_trials()))
    assert main(["convert", str(voice.path), str(recording), "--out", str(tmp_path), "--plot"]) == 0
    clinician.open_file(recording)
    clinician.click("Files")
    clinician.give_file("Save the picture (PNG)…", tmp_path / "page")
    wait_until(lambda: "Saved page.png" in message(clinician.window))
    assert imread(tmp_path / "page.png")[..., :3].std() > 0.2
    assert (tmp_path / "page.png").read_bytes() == (tmp_path / f"{recording.stem}.png").read_bytes()


def test_nothing_of_a_deleted_take_or_a_closed_voice_stays_on_the_page(clinician, tmp_path):
    session, take = clinician.session, clinician.track("helper").take
    session.voice.remove_takes([take])
    session.voice_edited.emit()
    clinician.wait()
    assert clinician.model.shown.inspection.text != take.text
    assert not clinician.panels.pairs.list.findItems(take.text, Qt.MatchFlag.MatchStartsWith)

    session.open_voice(Voice.create(tmp_path / "empty"))
    settle()
    assert shown_text(clinician.window).startswith("There is nothing to inspect yet")
    assert not clinician.canvas.accessibleDescription()


@pytest.mark.parametrize(("language", "look"), [("en", ("dark", 200)), ("ja", ("light", 100))])
def test_every_panel_keeps_the_access_rules(open_window, demo, language, look):
    clinician = Clinician(open_window(demo, "inspect", language=language, theme=look[0], text_percent=look[1]))
    clinician.press("Alt+Right", "Alt+Right")
    for tab in ("Pairs", "Details", "Layers", "Compare", "Correct", "Files"):
        click(clinician.window, tr(tab, "edit" if tab == "Correct" else None))
        audit(clinician.window, f"inspect-{tab}", [look])


def test_the_cursor_reads_ipa_and_formants_and_play_stays_in_view_in_large_text(clinician):
    window, speaker = clinician.window, clinician.track("speaker")
    vowel = next(label for label in speaker.phonemes if label.phoneme == "IY")
    clinician.pick("spectrogram", "speaker", (vowel.start + vowel.end) / 2)
    assert "/i/" in clinician.read_out
    first, second = map(int, re.findall(r"F[12] (\d+) Hz", clinician.page.viewer.measures.accessibleName()))
    assert first < 500 < 1900 < second
    window.session.preferences.change(text_percent=200)
    window.resize(1280, 720)
    for name in ("Layers", "Tall", "Files"):
        clinician.click(name)
        play = button(window, "Play")
        assert play.visibleRegion().boundingRect() == play.rect()


def test_a_misrecognised_take_is_listed_first_and_opens_with_its_text_said(clinician, voice, monkeypatch):
    right, wrong = voice.manifest.usable_takes("speaker")[:2]
    cases = Case(right, "en", "", (right.text,)), Case(wrong, "en", "", ("<b>Zebra", wrong.text))
    monkeypatch.setattr(cases_panel, "measure_recognition", lambda *_: Recognised(cases))
    clinician.click("Cases")
    rows = clinician.panels.cases.list
    wait_until(rows.count)
    assert rows.item(0).text() == f"{wrong.text}\ntaken for “<b>Zebra” · among the three"
    clinician.click_row(rows, rows.item(0))
    assert clinician.model.shown.subject.take == wrong
    assert ("origins", "phrase") in clinician.rows
    screenshot(clinician.window, "inspect-case")
