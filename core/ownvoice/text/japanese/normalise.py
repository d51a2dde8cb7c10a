"""What Open JTalk would drop or misread, rewritten so that it reads it."""

import re

from ownvoice.text.characters import KANJI, KATAKANA, tidy, without_emoji
from ownvoice.text.language import language_table
from ownvoice.text.spoken import Respellings

_KANA = "ぁ-ゖァ-ヺー"
_TABLE = language_table("ja", "reading")


def prepare(text: str, respellings: Respellings) -> str:
    plain = _with_furigana(tidy(without_emoji(text, "ja", _TABLE["wants_noun"], _TABLE["takes_noun"])))
    if respellings:
        corrected = "|".join(map(re.escape, sorted(respellings, key=len, reverse=True)))
        # In katakana, は and へ are never taken for particles.
        plain = re.sub(corrected, lambda match: tidy(respellings[match[0]]).translate(KATAKANA), plain)
    if not re.fullmatch(f"[{_KANA}{KANJI}、。 ]*", plain):
        for written, spoken in _TABLE["rewrites"]:
            plain = re.sub(written, spoken, plain)
    return plain


def _with_furigana(text: str) -> str:
    """A reading in brackets replaces the word before it, as in 水（みず）, or the whole text."""

    def reading(match: re.Match[str]) -> str:
        is_a_remark = not re.search("[ぁ-ゖ]", match[2]) and len(match[2]) > 3 * len(match[1])  # As in 薬（カプセル）.
        return match[0] if is_a_remark else match[2].translate(KATAKANA)

    whole = re.fullmatch(rf"([^(]*[{KANJI}][^(]*[^({KANJI}])\(([{_KANA} 、]+)\)(\W*)", text)
    if whole and whole[2].endswith(whole[1][-1]):
        return whole[2] + whole[3]
    return re.sub(rf"([{KANJI}0-9A-Za-z]+)\(([{_KANA}]+)\)", reading, text)
