"""The phonemes of kana that are written as they are pronounced."""

from ownvoice.text.language import language_table, load_language
from ownvoice.text.spoken import Pronunciation

VOWELS = ("a", "i", "u", "e", "o")
_GLIDES = {"ゃ": "a", "ゅ": "u", "ょ": "o"}
_SMALL_VOWELS = dict(zip("ぁぃぅぇぉゎ", (*VOWELS, "a"), strict=True))
_PALATAL = {consonant: consonant + "y" for consonant in "kgnhbpmrd"} | {"t": "ch", "f": "hy", "v": "by"}
_LONG_VOWELS = {("o", "う"), ("e", "い")}
_FULL_SIZE = dict(zip("ぁぃぅぇぉゎゃゅょ", "あいうえおわやゆよ", strict=True))


def phonemes(hiragana: str, *, with_length: bool = False) -> Pronunciation:
    """The aligner cannot tell a long vowel from a short one. `with_length` gives it twice."""
    found: list[str] = []
    for kana in hiragana:
        last = found[-1] if found else None
        has_consonant = len(found) > 1 and found[-2] not in (*VOWELS, "N", "Q")
        if kana == "ー" or (last, kana) in _LONG_VOWELS or (last and _SMALL_VOWELS.get(kana) == last):
            found += found[-1:] * with_length
        elif kana in _GLIDES and last in VOWELS and has_consonant:
            found[-2:] = [_PALATAL.get(found[-2], found[-2]), _GLIDES[kana]]
        elif kana in _SMALL_VOWELS and last in VOWELS and (has_consonant or last in "iu"):
            found[-1:] = [*([] if has_consonant else ["w" if last == "u" else "y"]), _SMALL_VOWELS[kana]]
        elif (sounds := language_table("ja", "kana").get(_FULL_SIZE.get(kana, kana), "")) != last or with_length:
            found += sounds.split()
    return tuple(found)


def phones(hiragana: str) -> tuple[str, ...]:
    """In IPA."""
    ipa, found = load_language("ja").ipa, list[str]()
    for phoneme in phonemes(hiragana, with_length=True):
        if found and phoneme in VOWELS and found[-1] == ipa[phoneme]:
            found[-1] += "ː"
        else:
            found.append(ipa[phoneme])
    return tuple(found)


def with_long_vowels_alike(hiragana: str) -> str:
    """とう, とお and とー are one sound, as are を and お, づ and ず, and ぢ and じ."""
    table, plain, vowel = language_table("ja", "kana"), "", ""
    for kana in hiragana.translate(str.maketrans("をづぢゐゑ", "おずじいえ")):
        sounds = table.get(_FULL_SIZE.get(kana, kana), "")
        is_long = kana == "ー" or (vowel, kana) in _LONG_VOWELS or (vowel != "N" and sounds == vowel != "")
        plain, vowel = (plain + "ー", vowel) if is_long else (plain + kana, sounds[-1:])
    return plain
