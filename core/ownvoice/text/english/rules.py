"""A rule reads one kind of written thing, such as a time or a dose, where the words around it allow."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

_CONTEXT = 60  # Characters: enough for every cue, and a long text costs no more for each word than a short one.

Say = Callable[[re.Match[str]], str | None]


@dataclass(frozen=True)
class Rule:
    written: str  # A regular expression, as are the two cues.
    say: Say | str  # The words, in which a capital alone is a letter's name. None leaves it to the later rules.
    before: str = ""  # What must end just before it, in any case.
    after: str = ""  # What must start just after it.

    def apply(self, text: str, position: int) -> tuple[int, str] | None:
        """Where what it read ends, and the words."""
        match = self._pattern.match(text, position)
        if not match or (self.before and not follows(match, self.before)):
            return None
        words = self.say if isinstance(self.say, str) else self.say(match)
        return None if words is None else (match.end(), words)

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(f"(?:{self.written})(?={self.after})")


def follows(match: re.Match[str], cue: str) -> bool:
    start = match.start()
    return bool(re.search(rf"(?:{cue})\Z", match.string[max(0, start - _CONTEXT) : start], re.IGNORECASE))


def precedes(match: re.Match[str], cue: str) -> bool:
    return bool(re.match(cue, match.string[match.end() : match.end() + _CONTEXT]))


def letters(text: str) -> str:
    return " ".join(letter for letter in text.upper() if letter.isalpha())


# A word ends here; and an abbreviation's dot, unless it also ends the sentence.
END = r"(?![^\W_]|'[^\W_])"
DOT = r"(?:\.(?! [A-Z]|\n|\Z|\.))?"
