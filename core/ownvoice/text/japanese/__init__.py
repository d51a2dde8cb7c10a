"""Japanese, as Open JTalk reads it."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from typing import Any

from ownvoice.text.characters import HIRAGANA, KANJI, KATAKANA
from ownvoice.text.japanese import kana
from ownvoice.text.japanese.engine import open_jtalk
from ownvoice.text.japanese.normalise import prepare
from ownvoice.text.spoken import Reading, Respellings, Sentence, SpokenWord, Word

# In characters. Speech starts only when its first breath is made, so a long sentence is spoken in several.
_BREATH = re.compile(
    r"""[^。!?\n]{1,30} (?:[。!?\n]+[」』)]*|$)  # A short sentence,
      | [^。!?\n]{8,40}? [、 ]  # or up to a comma,
      | [^。!?\n]{1,80} (?:[。!?\n]+|$)  # or a long sentence,
      | .{1,80} [ぁ-ゖ](?![ぁ-ゖー]) | .{1,80}  # or up to where a word seems to end.""",
    re.VERBOSE,
)
_PAUSES = {"？": "?", "！": "!", "。": "."}

Morpheme = dict[str, Any]


def read(text: str, respellings: Respellings) -> Reading:
    sentences, unreadable = [], list[str]()
    for breath in _BREATH.findall(prepare(text, respellings)):
        morphemes = _analysed(breath)
        unreadable += filter(None, map(_unread, morphemes))
        if words := tuple(_words(breath, morphemes)):
            sentences.append(Sentence(breath.strip(), words, tuple(open_jtalk().make_label(morphemes))))
    return Reading(text, tuple(sentences), tuple(dict.fromkeys(unreadable)))


def spoken_form(text: str) -> str:
    """Hiragana, with one spelling for each sound. What cannot be read stays as it is written."""
    return kana.with_long_vowels_alike("".join(_kana(part) or _unread(part) for part in _morphemes(text)))


def accents(text: str) -> list[int]:
    """The mora after which the pitch falls, in each accent phrase."""
    return [part["acc"] for part in _morphemes(text) if part["chain_flag"] != 1 and _kana(part)]


def other_readings(word: str, count: int) -> list[str]:
    """In hiragana, the likeliest first: 東 may be ひがし or あずま."""
    paths = open_jtalk().run_mecab_nbest_features(prepare(word, {})[:80], 3 * count)
    readings = ("".join(map(_kana, open_jtalk().run_njd_from_mecab(path["features"]))) for path in paths)
    return list(dict.fromkeys(readings))[:count]


def pronounce_in_full(word: SpokenWord) -> Word:
    return [kana.phonemes(word.spoken, with_length=True)]


def _morphemes(text: str) -> list[Morpheme]:
    return [part for breath in _BREATH.findall(prepare(text, {})) for part in _analysed(breath)]


def _analysed(breath: str) -> list[Morpheme]:
    breath = re.sub(r"^[はへ](?=\W*$)", lambda alone: alone[0].translate(KATAKANA), breath)  # No particle, but a word.
    # Open JTalk prints a warning if it is given only punctuation, or a long vowel with no vowel.
    breath = re.sub(f"(?<![ぁ-ゖァ-ー{KANJI}])ー+", "", breath)
    return list(open_jtalk().run_frontend(breath, predict_nani=False)) if re.search(r"[^\s。、!?,.]", breath) else []


def _kana(morpheme: Morpheme) -> str:
    return re.sub("[^ぁ-ゖー]", "", morpheme["pron"].translate(HIRAGANA))


def _unread(morpheme: Morpheme) -> str:
    """Its letters, digits and signs, if it is passed over."""
    written = "" if _kana(morpheme) else unicodedata.normalize("NFKC", morpheme["string"])
    return "".join(c for c in written if c != "−" and re.match("L[^m]|N|M|S[cmo]|C", unicodedata.category(c)))


def _words(breath: str, morphemes: list[Morpheme]) -> Iterator[SpokenWord]:
    """Accent phrases; but kana alone are divided as their writer divided them."""
    in_kana = re.fullmatch(r"[ぁ-ゖァ-ヺー\W]+", breath)
    spaces, offset = set(accumulate(map(len, breath.split()))), 0
    groups: list[tuple[str, str, str]] = []
    for morpheme in morphemes:
        written, spoken = unicodedata.normalize("NFKC", morpheme["string"]), _kana(morpheme)
        joins = offset not in spaces if in_kana else morpheme["chain_flag"] == 1
        offset += len(written)
        if not spoken:
            if groups and groups[-1][2] in ("", ","):
                groups[-1] = (*groups[-1][:2], _PAUSES.get(morpheme["string"][0], ","))
        elif groups and (spoken[0] in "ーぁぃぅぇぉゃゅょ" or (joins and not groups[-1][2])):
            groups[-1] = (groups[-1][0] + written, groups[-1][1] + spoken, "")
        else:
            groups.append((written, spoken, ""))
    words = [SpokenWord(w, s, (kana.phonemes(s),), kana.phones(s), pause) for w, s, pause in groups if kana.phonemes(s)]
    if (
        words
        and words[-1].pause != "!"
        and re.search("(?:ですか|ますか|ませんか|でしたか|ましたか|しょうか)。?$", breath)
    ):
        words[-1] = replace(words[-1], pause="?")
    yield from words
