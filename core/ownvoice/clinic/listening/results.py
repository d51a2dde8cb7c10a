"""What a test's answers show."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ownvoice.clinic.listening.records import INTELLIGIBILITY, PAIRED, POINTS, SCALES, Answer, ListeningTest, Trial
from ownvoice.clinic.listening.words import share_right
from ownvoice.intervals import Estimate, clustered_difference, clustered_mean
from ownvoice.text.language import load_language

Verdict = Literal["too few", "unclear", "first", "second"]  # The last two name the condition that did better.


@dataclass(frozen=True)
class Scored:
    """One answer to one question."""

    listener: int  # Into the test's sittings.
    place: int  # In that listener's order.
    trial: Trial
    measure: str
    given: str
    score: float  # The share of words right, a rating, or 1 if the second condition was picked and 0 if the first.


@dataclass(frozen=True)
class Finding:
    measure: str  # "words", one of SCALES, "similarity" or "preference".
    bounds: tuple[float, float]
    sides: tuple[Estimate | None, Estimate | None]
    difference: Estimate | None  # The second condition minus the first.

    @property
    def verdict(self) -> Verdict:
        if not self.difference or not self.difference.interval:
            return "too few"
        low, high = self.difference.interval
        return "second" if low > 0 else "first" if high < 0 else "unclear"


@dataclass(frozen=True)
class Results:
    test: ListeningTest
    listeners: int  # With an answer.
    words: int
    answers: int
    findings: tuple[Finding, ...]  # None without answers.


def scored_answers(test: ListeningTest) -> Iterator[Scored]:
    for listener, participant in enumerate(test.participants):
        for place, (trial, answer) in enumerate(zip(participant.trials, participant.answers, strict=False)):
            if answer != Answer():
                yield from (Scored(listener, place, trial, *score) for score in _scores(test, trial, answer))


def analyse_test(test: ListeningTest) -> Results:
    answers = list(scored_answers(test))
    measures = dict.fromkeys(answer.measure for answer in answers)
    return Results(
        test,
        listeners=len({answer.listener for answer in answers}),
        words=len({answer.trial.item for answer in answers}),
        answers=len({(answer.listener, answer.place) for answer in answers}),
        findings=tuple(_finding(test, [one for one in answers if one.measure == measure]) for measure in measures),
    )


def _scores(test: ListeningTest, trial: Trial, answer: Answer) -> list[tuple[str, str, float]]:
    item = test.items[trial.item]
    if answer.typed is not None:
        return [("words", answer.typed, share_right(item.text, answer.typed, load_language(test.language)))]
    if test.kind == "chosen":
        option = trial.options[answer.picks[0]]
        return [("words", item.options[option], float(option == 0))]
    if test.kind == "opinion":
        return [(scale, str(pick + 1), pick + 1.0) for scale, pick in zip(SCALES, answer.picks, strict=True)]
    picked = trial.side ^ answer.picks[0]
    return [(test.kind, test.conditions[picked], float(picked))]


def _finding(test: ListeningTest, answers: list[Scored]) -> Finding:
    measure, paired = answers[0].measure, test.kind in PAIRED
    bounds = (0.0, 1.0) if paired or test.kind in INTELLIGIBILITY else (1.0, float(POINTS))
    scores = np.full((2, len(test.participants), len(test.items)), np.nan)
    for answer in answers:
        scores[1 if paired else answer.trial.side, answer.listener, answer.trial.item] = answer.score
    if paired:
        share = clustered_mean(scores[1], bounds)
        return Finding(measure, bounds, (_linear(share, -1, 1), share), _linear(share, 2, -1))
    first, second = (clustered_mean(side, bounds) if np.isfinite(side).any() else None for side in scores)
    difference = clustered_difference(scores[0], scores[1], bounds[1] - bounds[0]) if first and second else None
    return Finding(measure, bounds, (first, second), difference)


def _linear(estimate: Estimate, slope: float, offset: float) -> Estimate:
    ends = [slope * end + offset for end in estimate.interval or ()]
    return Estimate(slope * estimate.value + offset, (min(ends), max(ends)) if ends else None)
