"""Answers and results as CSV, in which no cell can run as a formula."""

import io
from collections.abc import Iterable, Sequence
from pathlib import Path

from defusedcsv import csv

from ownvoice.clinic.listening.records import ListeningTest
from ownvoice.clinic.listening.results import Results, scored_answers
from ownvoice.files import atomic_write


def save_answers(path: Path, test: ListeningTest) -> None:
    """One row for each answer to each question."""
    header = ("listener", "trial", "text", "target", "held_out", "condition", "measure", "answer", "score")
    rows = [
        (
            test.participants[answer.listener].listener,
            answer.place + 1,
            item.text,
            item.options[0] if item.options else "",
            "check" if item.fold is None else "enrolment",
            test.conditions[answer.trial.side],
            answer.measure,
            answer.given,
            round(answer.score, 4),
        )
        for answer in scored_answers(test)
        for item in [test.items[answer.trial.item]]
    ]
    _save(path, [header, *rows])


def save_results(path: Path, results: Results) -> None:
    """One row for each condition of each measure, and one for their difference."""
    first, second = results.test.conditions
    rows = [
        (finding.measure, name, round(found.value, 4), *ends, results.listeners, results.words)
        for finding in results.findings
        for name, found in zip(
            (first, second, f"{second} minus {first}"), (*finding.sides, finding.difference), strict=True
        )
        if found
        for ends in [[round(end, 4) for end in found.interval] if found.interval else ["", ""]]
    ]
    _save(path, [("measure", "condition", "mean", "low_95", "high_95", "listeners", "words"), *rows])


def _save(path: Path, rows: Iterable[Sequence[object]]) -> None:
    text = io.StringIO()
    csv.writer(text).writerows([_one_cell(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    with atomic_write(path) as file:
        file.write(text.getvalue().encode("utf-8-sig"))  # Without the mark, Excel garbles Japanese.


def _one_cell(text: str) -> str:
    """Spreadsheets skip leading spaces, and many split cells at tabs and semicolons: either could uncover a formula."""
    return " ".join(text.replace(";", ",").split())
