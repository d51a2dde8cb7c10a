"""How far a recognised text is from the one that was meant."""

from collections.abc import Hashable, Sequence

from ownvoice.recognition.pronunciation import pronounce


def is_sentence(text: str, language: str) -> bool:
    """Three words or more, or the six kana that those would take."""
    return len(pronounce(text, language)) >= (3 if language == "en" else 6)


def word_errors(meant: str, written: str, language: str) -> tuple[int, int]:
    """The words substituted, dropped or added, up to the number that were meant, and that number.

    Words that sound alike are the same, since the listener hears no difference.
    """
    wanted = pronounce(meant, language)
    return min(edit_distance(wanted, pronounce(written, language)), len(wanted)), len(wanted)


def word_error_rate(meant: str, written: str, language: str) -> float:
    errors, words = word_errors(meant, written, language)
    return errors / max(words, 1)


def phoneme_error(meant: str, written: str, language: str) -> float:
    """From 0 to 1. It is finer than `word_errors`, which finds all wrong words equally wrong."""
    wanted, got = ([phoneme for word in pronounce(text, language) for phoneme in word] for text in (meant, written))
    return min(edit_distance(wanted, got) / max(len(wanted), 1), 1)


def edit_distance(first: Sequence[Hashable], second: Sequence[Hashable]) -> int:
    row = list(range(len(second) + 1))
    for count, one in enumerate(first, 1):
        above, row = row, [count]
        for place, other in enumerate(second):
            row.append(min(above[place + 1] + 1, row[-1] + 1, above[place] + (one != other)))
    return row[-1]
