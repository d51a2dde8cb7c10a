"""What Open JTalk would drop or misread, rewritten so that it reads it."""

import re
from itertools import accumulate

from ownvoice.text.characters import KANJI, KATAKANA, tidy, without_emoji
from ownvoice.text.japanese.engine import open_jtalk
from ownvoice.text.language import language_table
from ownvoice.text.spoken import Respellings

_KANA = "ぁ-ゖァ-ヺー"
_CONTEXT = 12  # Characters on each side: longer than any morpheme that a word could be a part of.
_TABLE = language_table("ja", "reading")


def prepare(text: str, respellings: Respellings) -> str:
    plain = _with_furigana(tidy(without_emoji(text, "ja", _TABLE["wants_noun"], _TABLE["takes_noun"])))
    plain = _corrected(plain, respellings) if respellings else plain
    if "何" in plain or not re.fullmatch(f"[{_KANA}{KANJI}、。 ]*", plain):
        for written, spoken in _TABLE["rewrites"]:
            plain = re.sub(written, spoken, plain)
    return plain


def _corrected(text: str, respellings: Respellings) -> str:
    """Only whole morphemes: a correction of the name 東 leaves 東京 alone."""

    def reading(match: re.Match[str]) -> str:
        around = (text[max(0, match.start() - _CONTEXT) : match.start()], match[0], text[match.end() :][:_CONTEXT])
        before, word, after = (re.sub(r"\W", "、", part) for part in around)
        lengths = (len(feature.split(",")[0]) for feature in open_jtalk().run_mecab(before + word + after))
        is_whole = {len(before), len(before + word)} <= {0, len(before + word + after), *accumulate(lengths)}
        # In katakana, は and へ are never taken for particles.
        return tidy(respellings[match[0]]).translate(KATAKANA) if is_whole or not match[0].isalpha() else match[0]

    return re.sub("|".join(map(re.escape, sorted(respellings, key=len, reverse=True))), reading, text)


def _with_furigana(text: str) -> str:
    """A reading in brackets replaces the word before it, as in 水（みず）, or the whole text."""

    def reading(match: re.Match[str]) -> str:
        is_a_remark = not re.search("[ぁ-ゖ]", match[2]) and len(match[2]) > 3 * len(match[1])  # As in 薬（カプセル）.
        return match[0] if is_a_remark else match[2].translate(KATAKANA)

    whole = re.fullmatch(rf"([^(]*[{KANJI}][^(]*[^({KANJI}])\(([{_KANA} 、]+)\)(\W*)", text)
    if whole and whole[2].endswith(whole[1][-1]):
        return whole[2] + whole[3]
    return re.sub(rf"([{KANJI}0-9A-Za-z]+)\(([{_KANA}]+)\)", reading, text)
