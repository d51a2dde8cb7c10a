import ast
import csv
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import Qt

from ownvoice import read_audio
from ownvoice.clinic import listening
from ownvoice.clinic.listening.records import KINDS, PAIRED, WITH_REFERENCE, Answer, ListeningError
from ownvoice.clinic.listening.results import analyse_test
from ownvoice.clinic.listening.stimuli import stimulus_path
from ownvoice.clinic.listening.store import ListeningStore
from ownvoice.clinic.report import names
from ownvoice_app.shell.jobs import explain
from ownvoice_app.shell.translation import install_language
from tests.app.evidence.actions import audit_large, begin_listening, give_answer, give_file, press
from tests.app.support.enrolling import rest
from tests.app.support.user import button, click, message, shown_text, tap, wait_until
from tests.listening import KNOWN, designed, scripted, summary

ENTER = Qt.Key.Key_Return
LISTENERS = ("L1", "L2", "L3", "L4")
VERDICTS = {
    "typed": "Words understood: My words (88%) did better than Unaided (12%).",
    "chosen": "Words understood: My words (88%) did better than Unaided (12%).",
    "opinion": "Likeness to the speaker: Unaided (5.0) did better than My words (1.0).",
    "similarity": "Picked as more like the speaker: no clear difference.",
    "preference": "Picked as more natural: My words (100%) did better than GMM method (0%).",
}


def quick_ears(window, monkeypatch):
    """Sounds end as they begin, or a test would last minutes. Returns the list of those played."""
    player, heard = window.session.audio.output, []
    monkeypatch.setattr(player, "play", lambda samples: (heard.append(samples), player.finished.emit(True)))
    return heard


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_is_made_taken_and_scored_in_the_window(open_window, checked_voice, monkeypatch, tmp_path, kind):
    window = open_window(checked_voice, "evidence")
    heard, store = quick_ears(window, monkeypatch), ListeningStore(checked_voice)
    for name in ("New test", names.KINDS[kind], "Make the test"):
        press(window, name)
    test = window.page.shown.test
    begin_listening(window, LISTENERS[0])
    assert not window.navigation.isVisible()
    for trial in window.page.shown.participant.trials[: None if kind == "typed" else 2]:
        shown = shown_text(window)
        assert not any(condition in shown for condition in names.CONDITIONS.values())
        assert (test.items[trial.item].text in shown.splitlines()) == (kind == "opinion")
        assert not button(window, "Next").isEnabled()
        heard.clear()
        for _ in window.page.shown.trial.plays:
            tap(window, ENTER)  # The focus leads from each sound to the next.
        sides = [trial.side, 1 - trial.side][: 1 + (kind in PAIRED)]
        for samples, side in zip(heard[kind in WITH_REFERENCE :], sides, strict=True):
            assert np.array_equal(samples, read_audio(stimulus_path(checked_voice, test, trial.item, side)))
        give_answer(window, scripted(test, trial))
    if kind == "opinion":  # The fullest screen.
        audit_large(window, "evidence-trial")
    press(window, "Back to the test" if kind == "typed" else "Take a break")
    assert window.navigation.isVisible()
    assert "Too few answers to tell" in shown_text(window)

    for listener in LISTENERS[1:]:
        store.add_listener(test, listener)
    for participant in store.read(test.id).participants:
        rest_of = tuple(scripted(test, trial) for trial in participant.trials[len(participant.answers) :])
        store.change(test, participant, lambda now, more=rest_of: replace(now, answers=now.answers + more))
    window.page.show_test(test)
    rest()
    assert VERDICTS[kind] in shown_text(window)
    assert summary(analyse_test(window.page.shown.test)) == KNOWN[kind]
    give_file(window, "Save results as CSV…", tmp_path / "results.csv")
    with (tmp_path / "results.csv").open(encoding="utf-8-sig") as file:
        means = [float(row["mean"]) for row in csv.DictReader(file) if "minus" not in row["condition"]]
    assert means == [mean for first, second, _ in KNOWN[kind].values() for mean in (first, second)]
    if kind == "opinion":
        audit_large(window, "evidence-results")


def test_a_word_sounds_once_and_an_interrupted_test_resumes(open_window, checked_voice, sound_card):
    store = ListeningStore(checked_voice)
    test = store.add(designed(checked_voice.manifest, "typed"))
    window = open_window(checked_voice, "evidence")
    press(window, "Open Words, typed: Unaided against My words")
    begin_listening(window, "<b>L1")
    loudspeaker = sound_card.record()
    tap(window, ENTER)
    wait_until(lambda: not button(window, "Play").isEnabled())
    assert len(loudspeaker.sound) > 2000
    give_answer(window, Answer("something"))
    tap(window, ENTER)
    wait_until(lambda: store.read(test.id).participants[0].played == 2)
    window.close()

    window = open_window(checked_voice, "evidence")
    for name in ("Open Words, typed: Unaided against My words", "Carry on <b>L1", "Carry on"):
        press(window, name)
    assert "2 of 8" in shown_text(window)
    assert not button(window, "Play").isEnabled()
    press(window, "Skip")
    assert store.read(test.id).participants[0].answers == (Answer("something"), Answer())

    window.session.audio.output.use("no such loudspeaker")
    click(window, "Play")
    wait_until(lambda: "was not found" in message(window))
    assert button(window, "Play").isEnabled()
    assert store.read(test.id).participants[0].played == 2


def test_mistakes_are_explained_and_deleting_asks_first(open_window, checked_voice, tmp_path):
    store = ListeningStore(checked_voice)
    test, _ = store.add_listener(store.add(designed(checked_voice.manifest, "chosen", 2)), "L1")
    window = open_window(checked_voice, "evidence")
    audit_large(window, "evidence-tests")
    (tmp_path / "other.json").write_text("[]")
    give_file(window, "Import answers…", tmp_path / "other.json")
    assert message(window) == "That is not the file of answers that a listening test saves."
    press(window, "New test")
    window.page.shown.first.setFocus()
    tap(window, Qt.Key.Key_Down)
    assert not button(window, "Make the test").isEnabled()
    audit_large(window, "evidence-new")

    window.page.show_test(test)
    press(window, "Listen here")
    assert message(window) == "The listener needs a name or a code."
    window.page.shown.name.setText("L2")
    for name in ("Export for a listener elsewhere…", "Cancel", "Remove L1", "Cancel"):
        press(window, name)
    assert store.read(test.id) == test
    for name in ("Remove L1", "Remove"):
        press(window, name)
    assert not store.read(test.id).participants
    for name in ("Delete this test", "Delete"):
        press(window, name)
    assert store.tests() == ([], [])
    assert not list(checked_voice.path.rglob("*.wav"))
    window.session.open_voice(None)
    assert "Open a voice first" in shown_text(window)


def test_every_refusal_of_the_library_is_explained_in_japanese(qapp):
    raised = [
        node.args[0].value
        for path in Path(listening.__file__).parent.glob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "ListeningError"
        if isinstance(node.args[0], ast.Constant) and not node.args[0].value.startswith("it ")  # Part of a sentence.
    ]
    install_language(qapp, "ja")
    try:
        assert len(raised) > 10
        assert not [text for text in raised if explain(ListeningError(text)).isascii()]
    finally:
        install_language(qapp, "en")
