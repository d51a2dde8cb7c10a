"""The phones of spoken words, in the light of their neighbours."""

import re
import unicodedata
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path

from ownvoice.text.english.espeak import Phones, transcribe
from ownvoice.text.language import language_table
from ownvoice.text.spoken import Pronunciation

_TABLE = language_table("en", "pronouncing")
_PHONE = re.compile(f"[ˈˌ]?(?:{'|'.join(sorted(_TABLE['phonemes'], key=len, reverse=True))})ː?")
_OTHER_SYMBOLS = str.maketrans(
    {"'": "ˈ", "g": "ɡ", "r": "ɹ", "æ": "a", "ʤ": "dʒ", "ʧ": "tʃ", "ɝ": "ɜː", "ɚ": "ə", ":": "ː"}
)
_PLAIN_LETTERS = str.maketrans(dict(zip("đħıłŧœŋþðß", [*"dhilt", "oe", "ng", "th", "th", "ss"], strict=True)))


def clause_phones(words: list[str]) -> list[Phones]:
    """For each word of a clause. A capital alone is a letter's name, and what stands between slashes is IPA."""
    spellings = ["it" if word[0] == "/" else _without_rare_accents(word.lower()) for word in words]
    found = list(transcribe(re.sub(r"\bi\b", "I", " ".join(spellings))))
    if len(found) != len(words):
        found = _divided(found, [_alone(spelling) for spelling in spellings])
    for at, word in enumerate(words):
        if word[0] == "/":
            found[at] = parse_ipa(word)
        elif re.fullmatch("[A-Z]('s)?", word) and (word != "I" or _beside_a_letter(words, at)):
            found[at] = parse_ipa("ˈeɪ" + "z" * (len(word) > 1)) if word[0] == "A" else _alone(word.lower())
        else:
            before, after = " ".join(spellings[:at]), " ".join(spellings[at + 1 :])
            found[at] = _by_sense(spellings[at], before, after) or found[at]
    return found


def parse_ipa(ipa: str) -> Phones:
    """A stress mark moves to its vowel, where eSpeak writes it."""
    plain = ipa.translate(_OTHER_SYMBOLS).replace("oʊ", "əʊ")
    return tuple(_PHONE.findall(re.sub("([ˈˌ])([^aeiouɐɑɒɔəɛɜɪʊʌ]+)", r"\2\1", plain)))


def phonemes_of(phone: str) -> Pronunciation:
    return tuple(phoneme for part in _PHONE.findall(phone) for phoneme in _TABLE["phonemes"][part.strip("ˈˌː")].split())


def pronunciations(word: str, phones: Phones) -> tuple[Pronunciation, ...]:
    """For the aligner, whose model is American: the CMU dictionary's, where that has the word as it is read here."""
    own = tuple(phoneme for phone in phones for phoneme in phonemes_of(phone))
    lower = _without_accents(word.lower())
    spellings = [lower, *(f"{lower}({number})" for number in range(2, 5))]
    listed = [tuple(lexicon()[spelling].split()) for spelling in spellings if spelling in lexicon()]
    if word == "A" or lower in _TABLE["senses"] or _depends_on_grammar(lower):
        listed.sort(key=lambda other: -SequenceMatcher(None, own, other).ratio())
    return tuple(listed) or (own,)


def _without_rare_accents(word: str) -> str:
    """eSpeak reads the accents of western Europe, and spells out a word that has any other."""
    return _without_accents(word) if max(word) > "ÿ" else word.translate(_PLAIN_LETTERS)


def _without_accents(word: str) -> str:
    return "".join(unicodedata.normalize("NFD", letter)[0] for letter in word).translate(_PLAIN_LETTERS)


def _alone(spelling: str) -> Phones:
    return tuple(phone for word in transcribe(spelling) for phone in word)


def _beside_a_letter(words: list[str], at: int) -> bool:
    return any(re.fullmatch("[A-Z]('s)?", word) for word in words[max(0, at - 1) : at] + words[at + 1 : at + 2])


def _divided(together: list[Phones], alone: list[Phones]) -> list[Phones]:
    """Share a clause's phones among its words, by matching them with each word's phones when said alone."""
    said, expected = ([phone for word in words for phone in (*word, " ")] for words in (together, alone))
    owners = [at for at, word in enumerate(alone) for _ in range(len(word) + 1)]
    shares: list[list[str]] = [[] for _ in alone]
    bare = [[phone.strip("ˈˌː") for phone in phones] for phones in (said, expected)]
    for _, start, stop, first, last in SequenceMatcher(None, bare[0], bare[1], autojunk=False).get_opcodes():
        matched = [owners[at] for at in range(first, last) if expected[at] != " "] or [owners[max(0, first - 1)]]
        for offset, phone in enumerate(phone for phone in said[start:stop] if phone != " "):
            shares[matched[min(offset, len(matched) - 1)]].append(phone)
    return [tuple(share) or word for share, word in zip(shares, alone, strict=True)]


def _by_sense(word: str, before: str, after: str) -> Phones | None:
    """eSpeak knows both sounds of "close" and "record", but often takes a command or a question for the wrong one."""
    context = f"{before} _ {after}".strip()
    for cue, ipa in _TABLE["senses"].get(word, ()):
        if re.search(cue, context):
            return parse_ipa(ipa)
    if _depends_on_grammar(word):
        for cue, carrier in _TABLE["grammar"]:
            if re.search(cue, context):
                return transcribe(f"{carrier} {word}")[-1]
    return None


def _depends_on_grammar(word: str) -> bool:
    if len(word) < 3 or word in _TABLE["weak"]:
        return False
    as_verb, as_noun = (transcribe(f"{carrier} {word}") for carrier in ("they'll", "my"))
    return len(as_verb) == len(as_noun) == 2 and as_verb[1] != as_noun[1]


@cache
def lexicon() -> dict[str, str]:
    import pocketsphinx

    lines = Path(pocketsphinx.get_model_path("en-us/cmudict-en-us.dict")).read_text(encoding="utf-8").splitlines()
    return dict(line.split(" ", 1) for line in lines)
