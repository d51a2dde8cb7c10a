import errno
import os
from datetime import date

import numpy as np
import pytest

from ownvoice import Voice
from ownvoice.clinic.recording import session
from ownvoice.dsp.samples import RATE
from ownvoice.text.wordlists import word_list
from ownvoice.voice.agreement import Consent
from ownvoice.voice.consent import withdraw_consent
from tests.app.support.access import audit
from tests.app.support.enrolling import in_a_room, rest, see, type_into
from tests.app.support.user import button, click, message, press_switch, scan_to, screenshot, shown_text, wait_until
from tests.signals import vowel

WORDS = word_list("en")


@pytest.fixture
def prompter(open_window, agreed):
    def prompter(preferences=(), **habits):
        window = open_window(agreed, sound_checked=True, **dict(preferences))
        window.page.habits.change(pause_ms=500, **habits)
        see(window, "Next: First words")
        click(window, "Record: First words")
        wait_until(lambda: window.page.shown.recorder.recording and window.session.audio.microphone.is_open)
        return window

    return prompter


def test_a_speaker_with_one_switch_hears_the_cue_records_redoes_undoes_and_skips(prompter, agreed, sound_card):
    agreed.record(WORDS[0], "helper", in_a_room(vowel(0.3), after=0.1), RATE)
    loudspeaker = sound_card.record()
    window = prompter({"scanning": "two"}, who="speaker", cue=True)
    wait_until(lambda: len(loudspeaker.sound) > 4000 and window.session.audio.microphone.recent(1).size)
    scan_to(window, "Record")
    sound_card.say(in_a_room(np.clip(vowel(0.8, level=2), -0.9, 0.9)))
    see(window, f"Saved “{WORDS[0]}” (Speaker). It was too loud")
    [take] = agreed.manifest.usable_takes("speaker")
    window.page.habits.change(cue=False)

    for name in ("The last take", "Undo"):
        scan_to(window, name)
    see(window, "The last take was removed")
    assert not agreed.take_path(take).exists()
    click(window, "Put it back")
    see(window, WORDS[1])
    click(window, "Redo the take")
    see(window, f"say\n{WORDS[0]}")
    scan_to(window, "Skip")
    see(window, WORDS[1])
    assert [kept.id for kept in Voice.open(agreed.path).manifest.usable_takes("speaker")] == [take.id]
    window.session.preferences.change(scanning="off")
    audit(window, "prompter")


def test_a_take_outlasts_a_full_disk_and_the_closing_of_the_window(prompter, agreed, sound_card, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(session, "BREAK_MINUTES", 0)
    window = prompter(who="speaker", control="manual")
    recorder = window.page.shown.recorder

    def speak():
        press_switch(window)
        sound_card.say(in_a_room(vowel(0.4)))
        wait_until(lambda: recorder.state == "recording")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        speak()
        assert not button(window, "Skip").isEnabled()
        press_switch(window)
        see(window, "not saved yet")
        assert "No space left" in message(window)
    press_switch(window)
    see(window, f"Saved “{WORDS[0]}”")
    assert "Time for a rest" in message(window)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        speak()
        click(window, "Finish for now")
        wait_until(lambda: "No space left" in message(window))
    click(window, "Save again")
    rest()
    takes = Voice.open(agreed.path).manifest.takes
    assert [take.text for take in takes] == WORDS[:2]
    click(window, "Record: First words")
    recorder = window.page.shown.recorder
    wait_until(lambda: recorder.recording and window.session.audio.microphone.is_open)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        speak()
        assert not window.close()
        see(window, "No space left")
        rest()
    click(window, "Save and close")
    assert not window.isVisible()
    rest()
    *earlier, last = Voice.open(agreed.path).manifest.takes
    assert last not in takes
    # Whether the second was cut off, and so is asked for again, depends on how soon its page closed.
    assert tuple(earlier) == takes or (earlier, last.text) == ([takes[0]], takes[1].text)


def test_a_japanese_voice_is_enrolled_in_japanese(open_window, library):
    window = open_window(language="ja", sound_checked=True, theme="dark", text_percent=200)
    for name, shown in (
        ("新しい声を作る", "話す言語"),
        ("作成", "記録なし"),
        ("話し手が同意する", "録音に同意します"),
        ("同意を記録する", "口頭で"),
        ("協力者が同意する", "録音に同意します"),
        ("同意を記録する", "口頭で"),
        ("次へ", "次は：最初の単語"),
        ("録音を始める", f"協力者の方、どうぞ\n{word_list('ja')[0]}"),
    ):
        rest()
        click(window, name)
        see(window, shown)
        screenshot(window, f"japanese-{name}")
    assert not button(window, "ここで中断する").visibleRegion().isEmpty(), "a screen starts at its top"
    audit(window, looks=[("dark", 200)])
    assert [voice.manifest.language for voice in library.listing().voices] == ["ja"]


def test_only_those_who_have_agreed_can_be_recorded(open_window, agreed):
    withdraw_consent(agreed, "helper")
    window = open_window(agreed, sound_checked=True)
    see(window, "Next: consent")
    assert not button(window, "Record: First words").isEnabled()
    click(window, "Speaker")
    assert "Next: First words" in shown_text(window)
    assert button(window, "Record: First words").isEnabled()
    audit(window, "overview")
    click(window, "Consent")
    audit(window, "consent", looks=[("dark", 200)])


def test_consent_by_gesture_needs_a_witness_and_each_use_is_agreed_apart(open_window, library):
    voice = library.create("Example", "en")
    voice.record("Yes", "speaker", in_a_room(vowel(0.3), after=0.1), RATE)
    window = open_window(voice, "voices", sound_checked=True)
    see(window, "No consent is recorded for the speaker.")
    assert f"Takes: 1 · Made: {date.today()}" in shown_text(window)
    for name in ("Enrol", "Consent", "The speaker agrees", "By gesture or with an aid", "Record the consent"):
        click(window, name)
        rest()
    assert "needs the name of a witness" in message(window)
    form = window.page.shown
    for field, text in ((form.name, "<b>C7"), (form.witness, "W1"), (form.day, "2020-02-03")):
        type_into(field, text)
    audit(window, "consent-form", looks=[("dark", 200)])
    click(window, "Record the consent")
    see(window, "<b>C7 · 2020-02-03 · By gesture or with an aid · witness: W1")
    click(window, "The speaker agrees: Learning from conversation")
    type_into(window.page.shown.proxy, "P2")
    click(window, "Record the consent")
    see(window, "proxy: P2")
    assert [one.scope for one in Voice.open(voice.path).manifest.consents] == ["recording", "learning"]
    click(window, "The speaker withdraws: Learning from conversation")
    rest()
    assert Voice.open(voice.path).manifest.consents == (
        Consent("speaker", "recording", "2020-02-03", "<b>C7", "gesture", "W1"),
    )
