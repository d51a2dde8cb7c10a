"""The words and sentences that ship with each language, to be recorded."""

from ownvoice.text.language import language_table

FIRST_WORDS = 50  # Enough for a first usable voice, in one short session.


def word_list(language_code: str) -> list[str]:
    return list(language_table(language_code, "words")["words"])


def check_words(language_code: str) -> list[str]:
    return list(language_table(language_code, "words")["check"])


def sentence_list(language_code: str) -> list[str]:
    """Short everyday sentences, in an order that keeps the phonemes balanced wherever recording stops."""
    return list(language_table(language_code, "sentences")["sentences"])


def check_sentences(language_code: str) -> list[str]:
    """For testing a voice: they are in no other list."""
    return list(language_table(language_code, "sentences")["check"])
