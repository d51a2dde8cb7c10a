from pathlib import Path

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from ownvoice.errors import ListError
from ownvoice.voice.lists import read_list, read_phrases, read_texts, texts_from_names

CLEAN = "text,speaker,helper\nCafé au lait,s/1.wav,h/1.wav\nI’m cold,,h/2.wav\n"


def rows(tmp_path, data):
    (tmp_path / "list.csv").write_bytes(data)
    return [
        (row.cells["text"], row.path("speaker"), row.path("helper"))
        for row in read_list(tmp_path / "list.csv", ("text", "speaker", "helper"))
    ]


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("cp1252"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace(",", ";").replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("text,speaker,helper", "Text, Speaker ,HELPER").encode(),
        CLEAN.replace("\n", "\n,,\n\n").encode(),
        CLEAN.replace("/", "\\").encode(),
        f"Words for Monday\n\n{CLEAN}".encode(),
    ],
)
def test_a_list_as_spreadsheets_save_it(tmp_path, data):
    assert rows(tmp_path, data) == [
        ("Café au lait", tmp_path / "s/1.wav", tmp_path / "h/1.wav"),
        ("I’m cold", None, tmp_path / "h/2.wav"),
    ]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(text=st.text("aMDFnéëäçüâあ水", min_size=1))
@example(text="Mië Dälä-Façnüfâ")
def test_utf_8_is_never_taken_for_another_encoding(tmp_path, text):
    assert rows(tmp_path, CLEAN.replace("Café au lait", text).replace("’", "'").encode())[0][0] == text


def test_japanese_excel_encoding(tmp_path):
    assert rows(tmp_path, "text,speaker,helper\nおはよう,,あ.wav\n".encode("cp932")) == [
        ("おはよう", None, tmp_path / "あ.wav")
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "header row"),
        ("text,speaker\na,b\n", "text, speaker, helper"),
        ("text,speaker,helper\nYes, please,a.wav,b.wav\n", "line 2.*comma"),
        ('text,speaker,helper\n"Yes,a.wav,b.wav\nNo,c.wav,d.wav\n', "line 2.*never closed"),
        ('text,speaker,helper\nOne,,\n"Yes,a.wav,b.wav\nNo,c.wav,d.wav\n"Tea, please",,\n', "line 3.*never closed"),
        ('text,speaker,helper\n"Yes,a.wav,b.wav\nIt is 5",c.wav,d.wav\n', "line 2.*never closed"),
        ('text,speaker,helper\nOne,,\n"Yes,a.wav,b.wav', "line 3.*never closed"),
        ('speaker,helper,text\na.wav,b.wav,"Yes\nc.wav,d.wav,No\n', "never closed"),
        ("PK\x03\x04", "workbook: save it as CSV"),
        ("text,speaker,helper,Text\n", "twice"),
    ],
)
def test_an_ambiguous_list_gets_its_cause(tmp_path, text, cause):
    with pytest.raises(ListError, match=cause):
        rows(tmp_path, text.encode())


def test_one_recording_cannot_have_two_texts(tmp_path):
    (tmp_path / "texts.csv").write_text("path,text\na.wav,yes\n./a.wav,no\n")
    with pytest.raises(ListError, match="line 3"):
        read_texts(tmp_path / "texts.csv")


def phrases(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    return [row.cells["text"] for row in read_phrases(tmp_path / name)]


@pytest.mark.parametrize(
    "text", ["I’m cold", "Café", "don’t", "£5", "“Hi” there", "Søren", "21°C", "½ cup", "Ação", "é"]
)
def test_one_line_of_windows_1252(tmp_path, text):
    assert phrases(tmp_path, "list.txt", text.encode("cp1252")) == [text]


@pytest.mark.parametrize("text", ["水", "はい", "CT検査", "3杯", "ｺｰﾋｰ"])
def test_one_line_of_shift_jis(tmp_path, text):
    assert phrases(tmp_path, "list.txt", text.encode("cp932")) == [text]


def test_a_line_that_reads_text_is_a_phrase(tmp_path):
    assert phrases(tmp_path, "list.txt", b"Text\nCall\ntext\n") == ["Text", "Call", "text"]
    assert phrases(tmp_path, "list.txt", "Text\tPhrase\nCall\tyes\n".encode("utf-16")) == ["Call"]


def test_a_cell_may_have_two_lines_but_two_rows_never_merge(tmp_path):
    assert phrases(tmp_path, "list.csv", b'text,phrase\n"Good\nnight",yes\n') == ["Good\nnight"]
    with pytest.raises(ListError, match="line 2"):
        phrases(tmp_path, "list.csv", b'text\n"Yes\nNo\n"Maybe\n')


def test_a_number_in_a_name_is_a_take_number_only_beside_its_text():
    names = ["room_101", "room_102", "room", "bed_1", "bed_2", "tea", "tea_2", "tea (3)", "water_01", "channel_4"]
    texts = texts_from_names([Path(f"{name}.wav") for name in names], {"water", "channel", "channel 4"}.__contains__)
    expected = ["room 101", "room 102", "room", "bed 1", "bed 2", "tea", "tea", "tea", "water", "channel 4"]
    assert list(texts.values()) == expected
