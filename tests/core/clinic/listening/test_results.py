import csv
from dataclasses import replace

import pytest

from ownvoice.clinic.listening.records import KINDS, Answer
from ownvoice.clinic.listening.results import analyse_test
from ownvoice.clinic.listening.spreadsheet import save_answers, save_results
from tests.listening import CHECK_TEXTS, KNOWN, answered, designed, manifest_of, summary

MANIFEST = manifest_of(CHECK_TEXTS)


def read(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("kind", KINDS)
def test_scripted_answers_give_their_known_statistics(kind):
    results = analyse_test(answered(designed(MANIFEST, kind)))
    assert summary(results) == KNOWN[kind]
    assert (results.listeners, results.words, results.answers) == (4, 8, 32)
    for found in results.findings:
        assert all(found.bounds[0] <= s.interval[0] <= s.value <= s.interval[1] <= found.bounds[1] for s in found.sides)
    assert {found.verdict for found in analyse_test(answered(designed(MANIFEST, kind), 2)).findings} == {"too few"}


@pytest.mark.parametrize("kind", KINDS)
def test_skipped_and_unreached_trials_are_not_scored(kind):
    test = answered(designed(MANIFEST, kind), 1)
    participant = replace(test.participants[0], answers=(Answer(), test.participants[0].answers[1]))
    results = analyse_test(replace(test, participants=(participant,)))
    assert results.answers == 1
    assert {found.verdict for found in results.findings} == {"too few"}


def test_spreadsheets_hold_the_figures_and_no_formula(tmp_path):
    test = answered(designed(MANIFEST, "typed"))
    save_results(tmp_path / "results.csv", analyse_test(test))
    assert [float(row["mean"]) for row in read(tmp_path / "results.csv")] == [0.125, 0.875, 0.75]

    typed = ("=1+1", " +1+1", "-1+1", "@SUM(A1)", "\t=1", "a;=1", 'a",=1\n=1', "ねこ")
    participant = replace(test.participants[0], listener="=A1", answers=tuple(map(Answer, typed)))
    save_answers(tmp_path / "answers.csv", replace(test, participants=(participant,)))
    rows = read(tmp_path / "answers.csv")
    assert [row["trial"] for row in rows] == list("12345678")
    assert rows[-1]["answer"] == "ねこ"
    assert not any(cell.lstrip().startswith(tuple("=+-@")) for row in rows for cell in row.values())
    for separator in ";\t":  # As spreadsheets in other countries split it.
        with (tmp_path / "answers.csv").open(encoding="utf-8-sig", newline="") as file:
            assert all(len(row) == 1 for row in csv.reader(file, delimiter=separator))
