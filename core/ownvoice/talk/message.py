"""The message that the speaker is putting together: what was heard, what is settled, and the choices for the rest."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from ownvoice.talk.result import Result

# Japanese has no spaces, so it is cut before each stem and its polite prefix. A long run of kana is cut every four.
_STEM = r"[おご]?[^\sぁ-ゟ、。]+"
_KANA = rf"(?:(?!{_STEM})[ぁ-ゟ])"
_WORD = re.compile(rf"(?:(?:{_STEM})?{_KANA}{{1,8}}(?!{_KANA})|{_STEM}|{_KANA}{{1,4}}|\S)[ゃゅょっ、。]*\s*")
_UNSPACED_END = re.compile(r"[ぁ-ヿ㐀-鿿々、。？！]$")


@dataclass(frozen=True)
class Message:
    heard: Result | None = None  # None if it is typed.
    choices: tuple[str, ...] = ()  # Whole texts, best first.
    sure: bool = False  # Whether the first choice is probably right.
    editing: bool = False  # Whether it is being typed or repaired.
    start: str = ""  # The words that were kept and the letters that were typed.
    next_words: tuple[tuple[str, str], ...] = ()  # Each with the start that picking it gives.
    wrong: tuple[str, ...] = ()  # Beginnings whose last word the speaker has pointed out as wrong.
    searching: bool = False  # Whether the choices are the board's phrases that contain `start`.

    @property
    def settled(self) -> str:
        """The start, without a word that is only begun."""
        return self.start if self.start == ended(self.start) else "".join(split_words(self.start)[:-1])

    @property
    def readable_start(self) -> str:
        """A word that is only begun would be read as its letters."""
        begun = self.start[len(self.settled) :]
        return self.settled if begun.isascii() and begun.isalpha() else self.start

    @property
    def wrong_words(self) -> list[str]:
        """What the next word is known not to be."""
        split = [split_words(beginning) for beginning in self.wrong]
        return [parts[-1].strip() for parts in split if _key("".join(parts[:-1])) == _key(self.settled)]

    def with_start(self, start: str) -> "Message":
        """Typing out a word that was called wrong takes that back."""
        wrong = tuple(beginning for beginning in self.wrong if not _begins(start, beginning))
        return replace(self, start=start, sure=False, editing=True, wrong=wrong)

    def kept_before(self, choice: str, place: int) -> "Message":
        """The words of a choice are right up to the one at `place`, which may be just past its end."""
        parts = split_words(choice)
        wrong = (*self.wrong, "".join(parts[: place + 1])) if place < len(parts) else self.wrong
        return replace(self, wrong=wrong, searching=False).with_start(ended("".join(parts[:place])))

    def without(self, choice: str) -> "Message":
        return replace(self, choices=tuple(other for other in self.choices if other != choice), sure=False)

    def allows(self, text: str) -> bool:
        return not any(_begins(text, beginning) for beginning in self.wrong)

    def words_that_follow(self, texts: Iterable[str]) -> list[tuple[str, str]]:
        """The word with which each text goes on from the start."""
        found = []
        for parts in map(split_words, texts):
            beginnings = (("".join(parts[: place + 1]), word) for place, word in enumerate(parts))
            longer = ((word.strip(), ended(text)) for text, word in beginnings if not _begins(self.start, text, True))
            found += [pair] if (pair := next(longer, None)) else []
        return found


def split_words(text: str) -> list[str]:
    """Each with the space after it, so that they join up to the text."""
    return _WORD.findall(text)


def ended(start: str) -> str:
    """With its last word marked as complete."""
    start = start.rstrip()
    return start if not start or _UNSPACED_END.search(start) else f"{start} "


def _begins(text: str, beginning: str, typed: bool = False) -> bool:
    """By whole words. The last word of a `typed` text is not whole until a space follows it."""
    return (_key(text) if typed else ended(_key(text))).startswith(ended(_key(beginning)))


def _key(text: str) -> str:
    return re.sub(r"[^\w ]", "", text.casefold())
