"""The conversation with no window: its tasks run when the test says, and its sounds go into lists."""

from collections import deque
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ownvoice import Converter, OwnvoiceError, Settings, Voice, read_audio
from ownvoice.dsp.samples import RATE
from ownvoice.enrolment.demo import DEMO_FOLDER
from ownvoice.talk import conversation as module
from ownvoice.talk.conversation import Conversation, Queues, Remark, State
from ownvoice.talk.keyboard import keyboard_layout
from ownvoice.talk.message import Message, split_words
from ownvoice.talk.playback import Clip
from ownvoice.talk.trigger import Trigger, TriggerOptions
from ownvoice.voice.consent import give_consent
from tests.scripted import CHOICES, Scripted

WATER, OUTSIDE, PAIN = CHOICES
TONE = Clip(np.full(160, 0.1, np.float32))
UTTERANCE = np.pad(read_audio(DEMO_FOLDER / "speaker" / "no.flac"), RATE // 4)


class Queue(deque):
    def do(self, work, done=None):
        self.append((work, done or bool))

    def drop(self):
        self.clear()


class Room:
    """The conversation's host, and its microphone."""

    rate = RATE

    def __init__(self, converter, *candidates, **answers):
        self.queues = Queue(), Queue(), Queue()
        self.aloud, self.private, self.problems = [], [], []
        self.play, self.preview = self.aloud.append, self.private.append
        self.hush = self.conversation_changed = self.line_added = self.line_retracted = self.takes_changed = bool
        self.conversation = Conversation(self, Queues(*self.queues))
        self.conversation.converter = self.script = Scripted(converter, *candidates, **answers)
        self.trigger = Trigger(self.conversation, self)

    def recent(self, seconds):
        return np.zeros(0, np.float32)

    def settle(self):
        while queue := next(filter(None, self.queues), None):
            work, done = queue.popleft()
            try:
                outcome = work()
            except OwnvoiceError as error:
                self.problems.append(str(error))
                self.conversation.stop()
            else:
                done(outcome)
        return self.conversation.state

    def hear_out(self):
        while self.settle() is State.SPEAKING:
            self.conversation.played()
        return self.conversation.state

    def speak(self, samples=UTTERANCE, **how):
        self.conversation.listen(samples, RATE, **how)
        self.conversation.finish()
        return self.settle()

    def tap(self):
        self.trigger.switch_pressed()
        self.trigger.switch_released()
        return self.settle()

    @property
    def said(self):
        return [line.text for line in self.conversation.lines]


@pytest.fixture
def room(converter):
    return Room(converter)


def test_nothing_sounds_until_a_choice_is_picked_and_then_at_once(room):
    assert room.speak() is State.CHOOSING
    room.conversation.preview(OUTSIDE)
    assert (len(room.private), room.aloud) == (1, [])
    room.conversation.pick(OUTSIDE)
    assert room.conversation.state is State.SPEAKING  # It was rendered while the choices were read.
    assert room.hear_out() is State.READY
    assert room.aloud == room.private
    assert (room.conversation.caption, room.said, room.conversation.message) == (OUTSIDE, [OUTSIDE], None)


@pytest.mark.parametrize(("sure", "said"), [(True, [WATER]), (False, [])])
def test_a_tap_of_the_switch_speaks_no_guess(converter, sure, said):
    room = Room(converter, sure=sure)
    room.speak()
    room.tap()
    assert room.said == said


@pytest.mark.parametrize("mode", ["hold", "toggle", "voice"])
def test_holding_the_switch_to_try_again_never_picks(room, mode):
    room.trigger.options = TriggerOptions(mode)
    room.speak()
    room.trigger.switch_pressed()
    room.trigger.switch_held()
    assert room.conversation.state is State.LISTENING
    room.trigger.switch_released()
    room.conversation.finish()
    assert (room.settle(), room.aloud, room.conversation.message.choices) == (State.CHOOSING, [], CHOICES)


def test_repair_by_keeping_words_picking_one_typing_and_saying_one_again(room):
    conversation = room.conversation
    room.speak()
    conversation.keep_before(WATER, 1)
    room.settle()
    message = conversation.message
    assert (message.start, message.choices, message.sure) == ("I ", (OUTSIDE, PAIN), False)
    assert message.next_words[:2] == (("want", "I want "), ("am", "I am "))
    assert message.wrong_words == ["would"]
    assert "would" not in dict(message.next_words)

    conversation.type("I n")
    room.settle()
    assert conversation.message.choices == ("I need help",)

    room.script.candidates = ("want", "am")
    assert room.speak() is State.CHOOSING
    assert conversation.message.choices == (OUTSIDE, PAIN)
    assert conversation.message.heard is message.heard
    conversation.pick_as_spoken()
    assert np.array_equal(room.aloud[0].samples, Clip.of(message.heard).samples)


def test_there_are_choices_though_all_had_the_same_wrong_word(room):
    room.speak()
    room.conversation.keep_before(WATER, 2)
    room.settle()
    choices = room.conversation.message.choices
    assert choices
    assert all(choice.startswith("I would ") and "would like" not in choice for choice in choices)


def test_an_interjection_a_cancel_and_an_unreadable_text_lose_no_message(room):
    conversation = room.conversation
    conversation.type("I wa")
    conversation.say("Please wait")
    assert room.hear_out() is State.CHOOSING
    conversation.cancel()
    conversation.restore()
    assert conversation.message.start == "I wa"
    for _ in range(2):
        conversation.pick("I want Привет")
        assert room.settle() is State.CHOOSING
    assert ["Привет" in problem for problem in room.problems] == [True, True]
    assert room.said == ["Please wait"]


def test_repeat_survives_stopping_and_another_utterance_that_is_dropped(room):
    room.conversation.say("Yes")
    room.settle()
    room.conversation.stop()
    room.speak()
    room.conversation.cancel()
    room.conversation.repeat()
    assert (room.aloud[1], room.conversation.caption) == (room.aloud[0], "Yes")


def test_taking_back_what_went_straight_through_finds_its_choices(room):
    room.conversation.straight_through, room.conversation.words_converter = True, room.script.converter
    assert room.speak() is State.SPEAKING
    room.conversation.retract(TONE)
    assert (room.hear_out(), room.conversation.message.choices, room.said) == (State.CHOOSING, CHOICES, [])


def test_a_long_text_sounds_a_sentence_at_a_time(room):
    room.conversation.say("Good morning. Thank you.")
    room.hear_out()
    assert len(room.aloud) == 2


def test_a_confirmed_sentence_is_learnt_with_consent_and_unlearnt_when_taken_back(voice):
    def learnt():
        return [take.text for take in Voice.open(voice.path).manifest.takes if take.purpose == "learnt"]

    room = Room(Converter(voice, Settings(method="selective")))
    for expected in ([], [WATER]):
        room.speak()
        room.tap()
        room.hear_out()
        assert learnt() == expected
        give_consent(voice, "speaker", "learning")
    room.conversation.retract(TONE)
    room.settle()
    assert room.aloud[-1] is TONE
    assert room.hear_out() is State.CHOOSING
    message = room.conversation.message
    assert (learnt(), room.said, message.choices, message.sure) == ([], [WATER], (OUTSIDE, PAIN), False)


@pytest.mark.parametrize(
    ("straight_through", "hands_free", "is_speaker", "unasked", "state"),
    [
        (True, False, True, True, State.SPEAKING),
        (True, False, False, True, State.READY),
        (False, True, True, True, State.SPEAKING),
        (False, True, False, True, State.READY),
        (False, True, False, False, State.CHOOSING),
        (False, False, True, True, State.CHOOSING),
    ],
)
def test_only_the_speaker_is_spoken_for(converter, straight_through, hands_free, is_speaker, unasked, state):
    room = Room(converter.with_settings(replace(converter.settings, hands_free=hands_free)), is_speaker=is_speaker)
    room.conversation.straight_through = straight_through
    assert room.speak(unasked=unasked) is state


def test_a_cough_that_starts_listening_asks_for_nothing(converter):
    assert Room(converter, (), sure=False).speak(unasked=True) is State.READY


@pytest.mark.parametrize("remark", [Remark.TOO_LONG, Remark.GAP, Remark.CUT_OFF])
def test_a_spoilt_utterance_is_offered_unmarked_and_not_spoken(room, monkeypatch, remark):
    monkeypatch.setattr(module, "LONGEST_SECONDS", 2)
    conversation = room.conversation
    conversation.straight_through = True
    conversation.listen(UTTERANCE, RATE)
    spoil = {
        Remark.TOO_LONG: partial(conversation.hear, np.zeros(2 * RATE, np.float32)),
        Remark.GAP: conversation.note_gap,
    }
    spoil.get(remark, partial(conversation.finish, remark))()
    conversation.finish()
    assert (room.settle(), conversation.remark, conversation.message.sure) == (State.CHOOSING, remark, False)


def test_the_voice_starts_and_ends_an_utterance_unless_paused(room):
    room.trigger.options, room.trigger.armed = TriggerOptions("voice", pause=0.4), True
    samples = np.pad(UTTERANCE, RATE) + np.random.default_rng(0).normal(0, 5e-4, len(UTTERANCE) + 2 * RATE)
    for state in (State.READY, State.CHOOSING):
        room.trigger.start_or_finish()
        for block in np.array_split(samples.astype(np.float32), 100):
            room.trigger.hear(block)
        assert room.settle() is state


@given(st.text("ab '.?水をくださいきゃー、", max_size=30).map(str.lstrip))
def test_words_join_up_to_their_text(text):
    assert "".join(split_words(text)) == text


def test_japanese_is_repaired_and_typed_without_spaces():
    assert split_words("熱いお茶が飲みたいです。") == ["熱い", "お茶が", "飲みたいです。"]
    assert Message().kept_before("お茶が飲みたいです", 1).start == "お茶が"
    text, layout = "", keyboard_layout("ja")
    for key in "は゛゛つ小ち゛゛":
        text = layout.press(text, key)
    assert text == "ぱっち"
