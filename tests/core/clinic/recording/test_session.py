from datetime import date, timedelta
from itertools import count

import numpy as np
import pytest

from ownvoice import OwnvoiceError, Voice
from ownvoice.clinic.inspection.corrections import Corrector
from ownvoice.clinic.recording.plan import PARTS, Plan, Tally
from ownvoice.clinic.recording.session import RecordingSession, offer_again
from ownvoice.dsp.samples import RATE
from ownvoice.text.wordlists import check_sentences, check_words, sentence_list, word_list
from ownvoice.voice.consent import withdraw_consent
from ownvoice.voice.entries import add_phrase, edit_entry
from ownvoice.voice.folder import NewTake
from ownvoice.voice.manifest import ROLES, Entry, Label, Prompt
from tests.signals import hiss, silence, vowel

WORDS, TODAY, SEEDS = word_list("en"), date.today(), count()
SOUND = np.concatenate([silence(0.3), vowel(0.3), silence(0.3)])


def say(session, sound=SOUND):
    return session.save(sound + hiss(len(sound), 0.001, next(SEEDS)), RATE)


def pretend(voice, prompts):
    """The plan reads the manifest alone, so these takes need no sound."""
    voice.add(NewTake(p.text, p.role, str(next(SEEDS)).encode(), ".wav", p.purpose) for p in prompts)
    return Plan(voice.manifest)


def test_the_two_take_turns_and_a_new_session_resumes_where_the_last_stopped(new_voice):
    session = RecordingSession(new_voice, "first words", ROLES)
    helper = say(session).take
    assert (session.prompt, session.cue) == (Prompt(WORDS[0], "speaker"), helper)
    session.skip()
    say(session)
    resumed = RecordingSession(Voice.open(new_voice.path), "first words", ROLES)
    assert resumed.prompt == Prompt(WORDS[1], "speaker")
    assert resumed.plan.tally("first words") == Tally(recorded=2, skipped=1, total=100)
    assert not new_voice.manifest.entry(WORDS[0]).phrase
    offer_again(new_voice, resumed.plan.skipped("first words"))
    assert RecordingSession(new_voice, "first words", ROLES).prompt == Prompt(WORDS[0], "speaker")


def test_someone_who_comes_on_another_day_gets_the_other_persons_words_first(new_voice):
    plan = pretend(new_voice, [Prompt(WORDS[30], "speaker")])
    assert plan.pending("first words", ["helper"])[:2] == [Prompt(WORDS[30], "helper"), Prompt(WORDS[0], "helper")]


def test_a_redone_take_stays_until_a_take_with_speech_replaces_it_and_undo_brings_it_back(new_voice):
    session = RecordingSession(new_voice, "first words", ["speaker"])
    first = say(session).take
    session.redo()
    assert RecordingSession(Voice.open(new_voice.path), "first words", ["speaker"]).prompt.text == WORDS[0]
    assert say(session, silence(1)).advice == ("silent",)
    assert session.prompt.text == WORDS[0]
    assert new_voice.take_path(first).exists()
    second = say(session).take
    assert (new_voice.manifest.takes, new_voice.manifest.to_redo, session.prompt.text) == ((second,), (), WORDS[1])
    session.undo()
    assert new_voice.take_path(first).exists()
    assert not new_voice.take_path(second).exists()
    session.put_back()
    assert [take.id for take in new_voice.manifest.takes] == [second.id]


def test_a_silent_take_never_displaces_a_good_one_and_several_in_a_row_are_noticed(new_voice):
    session = RecordingSession(new_voice, "first words", ["helper"])
    good = say(session).take
    session.redo()
    assert [say(session, silence(1)) and session.astray for _ in range(3)] == [False, False, True]
    assert new_voice.manifest.helper_takes() == {WORDS[0]: good}
    assert (say(session).take,) == new_voice.manifest.takes
    assert not new_voice.manifest.corrections.excluded


def test_a_retake_that_is_interrupted_is_kept_and_never_costs_the_good_take(new_voice):
    session = RecordingSession(new_voice, "first words", ["helper"])
    good = say(session).take
    session.redo()
    half = session.save(SOUND[: len(SOUND) // 2] + hiss(len(SOUND) // 2, 0.001), RATE, interrupted=True)
    assert half.advice == ("cut off",)
    assert new_voice.manifest.takes == (good, half.take)
    assert (new_voice.manifest.helper_takes(), session.prompt.text) == ({WORDS[0]: good}, WORDS[0])


def test_undo_brings_takes_back_with_their_corrections(new_voice):
    session = RecordingSession(new_voice, "first words", ["helper"])
    good = say(session).take
    Corrector(new_voice).set_labels(good, (Label(0.3, 0.6, "AA"),))
    session.redo()
    say(session, silence(1))
    before = new_voice.manifest.corrections
    say(session)
    session.undo()
    assert new_voice.manifest.corrections == before
    assert new_voice.manifest.helper_takes()[WORDS[0]].id == good.id


def test_undo_goes_back_through_takes_and_skips(new_voice):
    session = RecordingSession(new_voice, "first words", ROLES)
    say(session)
    session.skip()
    say(session)
    for _ in range(4):
        session.undo()
    assert session.prompt == Prompt(WORDS[0], "helper")
    assert new_voice.manifest.takes == new_voice.manifest.skipped == ()
    assert not list(new_voice.path.glob("takes/*"))


def test_nothing_is_recorded_without_consent(new_voice):
    withdraw_consent(new_voice, "helper")
    with pytest.raises(OwnvoiceError, match="helper has not agreed"):
        say(RecordingSession(new_voice, "first words", ROLES))
    assert not new_voice.manifest.takes


def test_a_break_is_due_after_ten_minutes_unless_there_was_a_rest(new_voice):
    now, due = [0], []
    session = RecordingSession(new_voice, "first words", ["speaker"], clock=lambda: now[0] * 60)
    for now[0] in (2, 4, 6, 8, 10, 12, 18, 20, 22):
        say(session)
        due += [now[0]] * session.break_due()
    assert due == [10]


def test_the_plan_leads_from_words_to_phrases_to_second_takes_and_keeps_the_check_for_another_day(new_voice):
    for text in ("Yes", "Feed the cat", "Thank you"):
        add_phrase(new_voice, text)
    edit_entry(new_voice, "thank you", favourite=True)
    plan, order = Plan(new_voice.manifest), []
    assert [prompt.text for prompt in plan.pending("phrases", ["speaker"])] == ["Thank you", "Feed the cat", "Yes"]
    new_voice.add([], [Entry(text, phrase=False) for text in WORDS + sentence_list("en")])
    while (part := plan.next_part(ROLES, TODAY)) != "more words":
        order.append(part)
        plan = pretend(new_voice, plan.pending(part))
    assert order == ["first words", "sentences", "phrases", "second takes"]
    assert plan.next_part(ROLES, TODAY + timedelta(days=2)) == "check set"
    assert plan.next_part(["helper"], TODAY + timedelta(days=2)) == "more words"

    pairs = new_voice.manifest.pairs()
    assert [prompt.text for prompt in plan.pending("check set")][:-3] == check_words("en") + check_sentences("en")
    plan = pretend(new_voice, plan.pending("check set"))
    assert new_voice.manifest.pairs() == pairs
    assert plan.tally("more words").total == 2 * 166
    assert not plan.pending("check set")


def test_words_that_fill_a_gap_come_first(new_voice):
    def has_nasal(word):
        return bool({"m", "n"} & set(word))

    plan = pretend(new_voice, [Prompt(word, role) for word in WORDS[:150] if not has_nasal(word) for role in ROLES])
    assert [covered.category for covered in plan.coverage if covered.thin] == ["nasals"]
    offered = [prompt.text for prompt in plan.pending("more words", ["speaker"])]
    assert sum(map(has_nasal, offered[:60])) >= 58


def test_a_take_is_not_stored_once_its_consent_is_withdrawn(new_voice):
    session = RecordingSession(new_voice, "first words", ["speaker"])
    withdraw_consent(Voice.open(new_voice.path), "speaker")
    with pytest.raises(OwnvoiceError, match="has not agreed"):
        say(session)
    assert not Voice.open(new_voice.path).manifest.takes


def test_nobody_is_asked_to_read_what_was_said_in_conversation(new_voice):
    new_voice.add([NewTake("My secret", "speaker", b"1", ".wav", "learnt")], [Entry("My secret", phrase=False)])
    plan = Plan(new_voice.manifest)
    assert "My secret" not in {prompt.text for part in PARTS for prompt in plan.prompts(part)}
