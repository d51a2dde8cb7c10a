"""What a listening test's file holds: its design and every answer, but no sound."""

from dataclasses import dataclass
from typing import Annotated, Literal

import msgspec

from ownvoice.errors import OwnvoiceError
from ownvoice.settings import METHODS, Settings
from ownvoice.voice.manifest import Corrections, Identifier

FORMAT = 2

Kind = Literal["typed", "chosen", "opinion", "similarity", "preference"]
KINDS: tuple[Kind, ...] = ("typed", "chosen", "opinion", "similarity", "preference")
INTELLIGIBILITY: tuple[Kind, ...] = ("typed", "chosen")
PAIRED: tuple[Kind, ...] = ("similarity", "preference")
WITH_REFERENCE: tuple[Kind, ...] = ("opinion", "similarity")
SCALES = ("intelligibility", "clarity", "naturalness", "likeness")
POINTS = 5  # The usual scale of opinion scores.
ORIGINAL = "original"
CONDITIONS = (ORIGINAL, *METHODS)
LONGEST_ANSWER = 500  # Characters: more than any take can say.

Index = Annotated[int, msgspec.Meta(ge=0)]
Side = Annotated[int, msgspec.Meta(ge=0, le=1)]  # Into a test's two conditions.


class ListeningError(OwnvoiceError):
    """A listening test cannot be made, taken or read."""


@dataclass(frozen=True)
class Item:
    """One take of the speaker's, which the test plays under both conditions."""

    take: Identifier
    text: str
    fold: Index | None = None  # Enrolment takes of one fold are held out together. None for a check take.
    options: tuple[str, ...] = ()  # To choose among: a word of the text, then words like it.
    free: bool = False  # Tested as if its text were not among the phrases.


@dataclass(frozen=True)
class Trial:
    item: Index
    side: Side  # The condition that is played; in a paired test, the one that is played as A.
    options: tuple[Index, ...] = ()  # The item's options, in the order shown.


@dataclass(frozen=True)
class Answer:
    """With neither `typed` nor `picks`, the trial was skipped and is not scored."""

    typed: Annotated[str, msgspec.Meta(max_length=LONGEST_ANSWER)] | None = None
    picks: tuple[Index, ...] = ()  # For each question, the place of the option picked.


@dataclass(frozen=True)
class Participant:
    """One listener's way through a test."""

    id: Identifier
    listener: str
    slot: Index  # Slots 2n and 2n + 1 hear every item under opposite conditions.
    trials: tuple[Trial, ...]
    answers: tuple[Answer, ...] = ()  # To the first trials.
    played: Index = 0  # How many trials have begun to sound.
    elsewhere: bool = False  # Exported, and answered in a browser.

    @property
    def finished(self) -> bool:
        return len(self.answers) == len(self.trials)


@dataclass(frozen=True)
class Basis:
    """The voice as it was tested, so that the same sounds can be made again."""

    takes: tuple[Identifier, ...]
    corrections: Corrections
    settings: Settings


@dataclass(frozen=True)
class ListeningTest:
    format: int
    id: Identifier
    made: Annotated[str, msgspec.Meta(pattern=r"\A\d{4}-\d\d-\d\d")]  # ISO 8601.
    kind: Kind
    conditions: tuple[str, str]
    language: str
    items: tuple[Item, ...]
    basis: Basis
    participants: tuple[Participant, ...] = ()

    def participant(self, identity: str) -> Participant:
        for participant in self.participants:
            if participant.id == identity:
                return participant
        raise ListeningError("that listener is no longer in this test")

    def option_counts(self, trial: Trial) -> tuple[int, ...]:
        """How many options each of a trial's questions has."""
        return {"typed": (), "chosen": (len(trial.options),), "opinion": (POINTS,) * len(SCALES)}.get(self.kind, (2,))

    def fits(self, trial: Trial, answer: Answer) -> bool:
        counts = self.option_counts(trial)
        return answer == Answer() or (
            (answer.typed is not None) == (self.kind == "typed")
            and len(answer.picks) == len(counts)
            and all(0 <= pick < count for pick, count in zip(answer.picks, counts, strict=True))
        )

    def is_consistent(self) -> bool:
        """Whether every number in it points at something."""
        return set(self.conditions) <= set(CONDITIONS) and all(
            len(participant.answers) <= len(participant.trials)
            and all(map(self.fits, participant.trials, participant.answers))
            and all(
                trial.item < len(self.items) and sorted(trial.options) == [*range(len(self.items[trial.item].options))]
                for trial in participant.trials
            )
            for participant in self.participants
        )
