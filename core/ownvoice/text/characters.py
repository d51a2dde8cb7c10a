"""One form for the characters that keyboards, word processors and web pages give in many."""

import re
import unicodedata

HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}  # For `str.translate`.
KATAKANA = {hiragana: katakana for katakana, hiragana in HIRAGANA.items()}
KANJI = "々〆㐀-䶿一-鿿豈-﫿𠀀-𲎯"  # For a character class.
JAPANESE_SCRIPT = re.compile(f"[ぁ-ゖァ-ヺ{KANJI}]")

# Replaced before NFKC, which would turn ´ into a space and an accent, and º into the letter o.
_LOOKALIKES = str.maketrans(
    dict.fromkeys("’‘‚‛´`ʼʻʹʽˊˋ′‵＇｀᾽᾿ꞌ❛❜‹›", "'")
    | dict.fromkeys("“”„‟«»″‶＂❝❞", '"')
    | dict.fromkeys("‐‑‒﹣", "-")
    | dict.fromkeys("º˚", "°")
    | {"～": "〜", "∕": "/"}
)
_INVISIBLE = re.compile("[\u034f\u115f\u1160\u180b-\u180f\u20e3\u3164\ufe00-\ufe0f\uffa0\ufffc\U000e0100-\U000e01ef]")
_MAYBE_EMOJI = re.compile("[©®\u203c-\u2bff\u3030\u303d\u3297\u3299\U0001f000-\U0001faff]")


def tidy(text: str) -> str:
    """Plain apostrophes, quotation marks, widths and spaces, and nothing invisible. Line ends stay."""
    if not (text.isascii() and text.isprintable()):
        text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)  # Or 1½ would become 11/2.
        text = re.sub(r"(?<=\d)[\u2009\u202f](?=\d{3}\b)", ",", text)
        text = re.sub(r"(?<=\d)[⁰¹²³⁴-⁹]+(?![⁄/])", r"^\g<0>", text)
        text = "\n".join(re.sub(r"\s", " ", line) for line in text.replace("™", "").splitlines())
        text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text.translate(_LOOKALIKES)))
        text = "".join(c for c in text if c == "\n" or unicodedata.category(c) not in ("Cf", "Cc", "Cs"))
        text = unicodedata.normalize("NFC", text)
    return re.sub(" +", " ", text.replace("`", "'")).strip()


def without_emoji(text: str, language_code: str, wants_noun: str, takes_noun: str = "(?!)") -> str:
    """An emoji is a tone of voice, and is left out, unless it is alone, after `wants_noun` or before `takes_noun`."""
    if not _MAYBE_EMOJI.search(text):
        return text
    import emoji

    text = text.replace("‼", "!").replace("⁉", "?")
    alone = not re.search(r"\w", emoji.replace_emoji(text))
    emoji.config.load_language(language_code)
    pieces, position = [], 0
    for found in emoji.emoji_list(text):
        before, picture, position = text[position : found["match_start"]], found["emoji"], found["match_end"]
        name = re.sub(r"_?[a-z-]+_skin_tone", "", str(emoji.EMOJI_DATA[picture].get(language_code, "")))
        english = emoji.EMOJI_DATA[picture]["en"]
        is_a_noun = re.search(wants_noun, before, re.IGNORECASE) or re.match(takes_noun, text[position:])
        if picture[0].isascii():  # A keycap.
            name = picture[0]
        elif "heart" in name and re.search(r"\b(?i:i|we)\s*$", before):
            name = "love"
        elif not alone and (re.search("face|heart", english) or not is_a_noun):
            name = ""
        pieces += [before, name.strip(":").replace("_", " ")]
    return " ".join([*pieces, text[position:]])
