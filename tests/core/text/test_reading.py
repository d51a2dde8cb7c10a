import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ownvoice import Voice
from ownvoice.errors import VoiceError
from ownvoice.text.language import MAX_CHARACTERS, load_language
from ownvoice.text.reading import ReadingError, read_text
from ownvoice.voice.entries import add_phrase
from ownvoice.voice.pronunciations import forget_respelling, read_for, respell


def cases(table):
    return [tuple(cell.strip() for cell in line.split("|")) for line in table.strip().splitlines()]


ENGLISH = """
.25 mg | point two five milligrams
2.5-5 mL | two point five to five millilitres
1,5 ml | one point five millilitres
12.5 µg/hr | twelve point five micrograms per hour
5mg/5ml | five milligrams per five millilitres
1 mg | one milligram
a 500 mg tablet | a five hundred milligram tablet
2 x 20 IU | two times twenty international units
500-1000 mg | five hundred to one thousand milligrams
2½ hours | two and a half hours
1-1/2 cups | one and a half cups
1/2 tsp | half a teaspoon
¾ cup | three quarters of a cup
1/10 of it | a tenth of it
pain is 7/10 | pain is seven out of ten
BP 120/80 | B P one hundred and twenty over eighty
-3°C | minus three degrees Celsius
98.6F | ninety eight point six degrees Fahrenheit
5'10" | five foot ten
11 st 4 lb | eleven stone four pounds
30 km/h | thirty kilometres per hour
5G | five G
£1 | one pound
£0.50 | fifty pence
€3.20 | three euros twenty
$1.05 | one dollar and five cents
$1.5m | one point five million dollars
£5-10 | five to ten pounds
99p | ninety nine pence
at 8:00 | at eight o'clock
14:05 | fourteen oh five
9-5pm | nine to five P M
at 7.30 | at seven thirty
on 3 May | on the third of May
Jan. 5th, 2024 | January fifth twenty twenty four
25/12/2025 | the twenty fifth of December twenty twenty five
3/4/2025 | three four twenty twenty five
2 may be enough | two may be enough
the 1980s | the nineteen eighties
in 1905 | in nineteen oh five
2010 steps | two thousand and ten steps
the 22nd | the twenty second
Mon-Fri | Monday to Friday
Dial 112 | Dial one one two
It costs 999 | It costs nine hundred and ninety nine
(555) 010-4567 | five five five zero one zero four five six seven
My PIN is 1234 | My pin is one two three four
Room 101 | Room one oh one
Seat 21C | Seat twenty one C
SW1A 1AA | S W one A one A A
jo@example.org | jo at example dot org
1,2,3 | one two three
Oak Dr. is near Dr. Hill | Oak Drive is near Doctor Hill
St. John St. tomorrow | Saint John Street tomorrow
Ms. Hill has MS | Miz Hill has M S
bus No. 5 | bus number five
No. 5 is enough | No five is enough
e.g. tea, etc. | for example tea et cetera
Henry VIII | Henry the eighth
type II, an IV | type two an I V
my SLT at NASA | my S L T at nasa
the US | the U S
HELP US NOW | help us now
A&E | A and E
5-3=2 | five minus three equals two
Vol- | volume minus
Wait - | Wait
blood type O- | blood type O negative
COVID-19 | covid nineteen
Ｔｅａ ２ | Tea two
“Don‘t” | Don't
itʼs me\u00addi\u200bcine | it's medicine
Thanks 👍🏽 :) | Thanks
I ❤️ you | I love you
I want 🍕 | I want pizza
👍 | thumbs up
"""

JAPANESE = """
母は駅へ行く | ははわえきえいく
薬を2錠 | くすりをにじょー
.5ml | れーてんごみりりっとる
50µg | ごじゅーまいくろぐらむ
1/2カップ | にぶんのいちかっぷ
1〜2個 | いちからにこ
7:00に | しちじに
9:05 | くじごふん
3/4に行く | さんがつよっかにいく
¥500 | ごひゃくえん
-5℃ | まいなすごど
110に電話 | ひゃくとーばんにでんわ
090-1234 | ぜろきゅーぜろいちにーさんよん
チャンネル+ | ちゃんねるぷらす
すご〜い(^_^) | すごーい
ねぇ😊 | ねー
🍕が好き | ぴざがすき
東（あずま）さん | あずまさん
薬（カプセル） | くすりかぷせる
は | は
何曜日の何ですか | なんよーびのなんですか
何を | なにを
"""

SOUNDS = """
Close the window | kləʊz
Stay close | kləʊs
I read it yesterday | ɹɛd
Can you read it | ɹid
Excuse me | skjuz
No excuse | skjus
Use the straw | juz
Record it | ɹɪkɔd
my record | ɹɛkɔd
Wind it up | waɪnd
a tear in my eye | tiə
live music | laɪv
vitamin A is good | mɪneɪɪz
a UTI | jutiaɪ
Nguyễn | nujɛn
"""


@pytest.mark.parametrize(("text", "words"), cases(ENGLISH))
def test_english(text, words):
    assert read_text(text, "en").require_readable().words == words


@pytest.mark.parametrize(("text", "kana"), cases(JAPANESE))
def test_japanese(text, kana):
    assert read_text(text, "ja").require_readable().words.replace(" ", "") == kana


@pytest.mark.parametrize(("text", "sounds"), cases(SOUNDS))
def test_a_word_sounds_as_its_sentence_needs(text, sounds):
    assert sounds in re.sub("[ ˈˌː]", "", read_text(text, "en").ipa)


def test_the_aligner_is_first_offered_the_sound_that_is_read():
    assert [read_text(text, "en").spoken_words[1].phonemes[-1] for text in ("too close", "please close")] == ["S", "Z"]


@pytest.mark.parametrize(
    ("code", "text", "parts"),
    [("en", "Call Иван Петров for 水", ("Иван Петров", "水")), ("en", "₿5", ("₿",)), ("ja", "한국さん", ("한국",))],
)
def test_what_cannot_be_read_is_named(code, text, parts):
    assert read_text(text, code).unreadable == parts
    with pytest.raises(ReadingError, match=parts[0]):
        load_language(code).pronounce(text)


@pytest.mark.parametrize(("text", "cause"), [("?!", "no words"), ("a" * (MAX_CHARACTERS + 1), "at most")], ids=[0, 1])
def test_nothing_and_too_much_are_refused(text, cause):
    with pytest.raises(ReadingError, match=cause):
        read_text(text, "en").require_readable()


@pytest.mark.parametrize("code", ["en", "ja"])
@given(st.text(max_size=12) | st.lists(st.sampled_from([*"0159 .,:/-£%'½°xAあー水〜", "mg", "May", "pm"])).map("".join))
def test_no_letter_or_digit_is_dropped_in_silence(code, text):
    reading = read_text(text, code)
    assert {phoneme for word in reading.spoken_words for phoneme in word.phonemes} <= set(load_language(code).phonemes)
    assert not re.search(r"\d", reading.words)
    assert reading.sentences or reading.unreadable or not re.search("[0-9A-Zあ水]", text)


@pytest.mark.parametrize(
    ("code", "text", "differs"),
    [
        ("en", "Well-made, isn’t it?", False),
        ("en", "2 teas", True),
        ("en", "Hi 😊", True),
        ("ja", "コーヒー、ください", False),
        ("ja", "水", True),
    ],
)
def test_a_reading_differs_only_if_there_is_something_to_check(code, text, differs):
    assert read_text(text, code).differs is differs


def test_a_paragraph_is_cut_into_breaths_but_not_after_a_title_or_inside_a_number():
    sentences = read_text("Is Dr. Hill in? It is 4.5 km.\nThanks", "en").sentences
    assert [(s.text, s.is_question) for s in sentences] == [
        ("Is Dr. Hill in?", True),
        ("It is 4.5 km.", False),
        ("Thanks", False),
    ]
    endless = read_text("we walked and we talked " * 20, "en")
    assert len(endless.spoken_words) == 100 and max(len(sentence.words) for sentence in endless.sentences) <= 24
    assert [s.is_question for s in read_text("寒いです。窓は開いていますか", "ja").sentences] == [False, True]


def test_a_voice_remembers_a_correction(tmp_path):
    voice = Voice.create(tmp_path)
    for word, respelling in [("Niamh", "neev"), ("Иван", "ee-VAHN"), ("US", "you ess"), ("Tadhg", "/ˈtaɪg/")]:
        respell(voice, word, respelling)
    reading = read_for(Voice.open(tmp_path), "niamh's with us, Иван and Tadhg")
    assert reading.words.startswith("neev's with us ee vahn and") and reading.ipa.endswith("tˈaɪɡ")
    assert reading.spoken_words[-1].phonemes == ("T", "AY", "G")
    assert add_phrase(voice, "Call Иван").text == "Call Иван"
    forget_respelling(voice, "NiamH")
    assert read_for(voice, "Niamh").words == "Niamh"
    for bad in ("", "Иван", "//", "?", "a" * 81):
        with pytest.raises((ReadingError, VoiceError)):
            respell(voice, "Niamh", bad)


def test_a_japanese_name_is_corrected_in_kana(tmp_path):
    voice = Voice.create(tmp_path, language="ja")
    respell(voice, "東", "あずま")
    respell(voice, "Иван", "いわん")
    assert read_for(voice, "東さんとИванは 東京です").words.replace(" ", "") == "あずまさんといわんわとーきょーです"


def test_damaged_corrections_do_not_silence_the_voice(tmp_path):
    voice = Voice.create(tmp_path)
    respell(voice, "Niamh", "neev")
    (voice.documents / "pronunciations.json").write_text("{")
    assert read_for(voice, "2 teas").words == "two teas"
    with pytest.raises(VoiceError, match="damaged"):
        respell(voice, "Niamh", "neev")
