import json
from dataclasses import replace

import pytest

from ownvoice.text.everyday import help_phrase, is_weighty
from ownvoice.text.identity import same_phrase
from ownvoice.voice.entries import add_phrase, remove_entry
from ownvoice.voice.folder import NewTake, Voice
from ownvoice.voice.manifest import Entry


@pytest.mark.parametrize(
    "texts",
    [
        ("I can't see", "i can´t see!", "I CAN`T SEE", "I canʼt s\u00adee\u200b", "I can’t see 😢", "I cant see"),
        ("Wake me at 7:00", "wake me at seven o’clock"),
        ("OK", "okay", "O.K."),
        (help_phrase("ja"), "助けてください", "助けて下さい！", "タスケテ ください"),
        ("ありがとう", "ありがと〜", "有難う"),
        ("水（みず）を のむ", "水を飲む"),
    ],
)
def test_texts_that_are_read_the_same_are_one_phrase(texts):
    assert all(same_phrase(texts[0], text) for text in texts)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Channel +", "Channel -"),
        (".5 ml", "5 ml"),
        ("1.5 ml", "1-5 ml"),
        ("£40", "$40"),
        ("10%", "10"),
        ("-5", "5"),
        ("Call US", "Call us"),
        ("right", "write"),
        ("Call Иван", "Call Олег"),
        ("👍", "👎"),
        ("チャンネル+", "チャンネル-"),
        ("おばさん", "おばあさん"),
        ("橋", "箸"),
        ("来てください", "着てください"),
    ],
)
def test_texts_that_are_read_differently_are_two(first, second):
    assert not same_phrase(first, second)


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("en", "Don´t"),
        ("en", "I don`t want it"),
        ("en", "It hu\u00adrts"),
        ("en", "O.K."),
        ("ja", "頭痛がする"),
        ("ja", "ハイ"),
    ],
)
def test_always_ask_holds_however_a_phrase_is_typed(code, text):
    assert is_weighty(text, code)
    assert not is_weighty({"en": "I know", "ja": "はいざら"}[code], code)


def test_one_recording_can_be_a_take_of_texts_that_differ_only_in_a_sign(tmp_path):
    voice = Voice.create(tmp_path)
    takes = [NewTake(text, "helper", b"sound", ".wav") for text in ("Channel +", "Channel -")]
    assert [take.text for take in voice.add(takes)] == ["Channel +", "Channel -"]
    assert len(voice.add(takes)) == len(voice.manifest.takes) == 2


def test_format_1_keeps_texts_that_are_now_read_alike_with_their_takes_and_ids(tmp_path):
    voice = Voice.create(tmp_path)
    (take,) = voice.add([NewTake("2 teas", "speaker", b"sound", ".wav")])
    assert take.id == "965fcf128112972a28cc"  # As the first release named it.
    twin = replace(take, id="0" * 20, text="Two teas")
    voice.change(lambda old: replace(old, entries=(*old.entries, Entry("Two teas")), takes=(take, twin)))
    path = tmp_path / "voice.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"format": 1}))

    voice = Voice.open(tmp_path)
    assert add_phrase(voice, "two teas!").text == "Two teas"
    voice.add([NewTake("2 teas", "speaker", b"sound", ".wav")])
    assert voice.manifest.takes == (take, twin)
    remove_entry(voice, "Two teas")
    assert (voice.manifest.entries, voice.manifest.takes) == ((Entry("2 teas"),), (take,))


def test_adding_a_helpers_take_again_puts_it_back_in_use(tmp_path):
    voice = Voice.create(tmp_path)
    right, *_ = voice.add(NewTake("Yes", "helper", data, ".wav") for data in (b"right", b"wrong", b"right"))
    assert voice.manifest.helper_takes() == {"Yes": right}
