"""A listening test's results."""

from ownvoice.clinic.listening.records import PAIRED, ListeningTest
from ownvoice.clinic.listening.results import Finding, Results
from ownvoice.clinic.listening.words import OPTIONS
from ownvoice.clinic.report.blocks import Block, IntervalChart, Table, Text, figure
from ownvoice.clinic.report.names import CONDITIONS, MEASURES, condition_names, title_of
from ownvoice.intervals import FEWEST_LISTENERS, FEWEST_WORDS
from ownvoice.translation import tr


def results_blocks(results: Results) -> list[Block]:
    test, findings = results.test, results.findings
    if not findings:
        return [Text(tr("No answers yet."), "muted")]
    names, rated = condition_names(test), test.kind == "opinion"
    scale, form, signed = number_forms(test)
    table = Table(
        tr("Results"),
        (tr("Measure"), *names, tr("Difference, points")),
        tuple(
            (
                tr(MEASURES[finding.measure]),
                *(figure(side, form, scale) for side in finding.sides),
                figure(finding.difference, signed, scale),
            )
            for finding in findings
        ),
    )
    chart = IntervalChart(
        tr("Mean opinion score") if rated else f"{tr(MEASURES[findings[0].measure])} (%)",
        tuple(
            (f"{tr(MEASURES[finding.measure])}: {name}" if rated else name, side, bool(number))
            for finding in findings
            for number, (name, side) in enumerate(zip(names, finding.sides, strict=True))
            if side
        ),
        (findings[0].bounds[0] * scale, findings[0].bounds[1] * scale),
        scale=scale,
        line=50 if test.kind in PAIRED else 100 / OPTIONS if test.kind == "chosen" else None,
    )
    return [*(Text(verdict, "finding") for verdict in verdicts(results)), chart, table, Text(_notes(results), "muted")]


def number_forms(test: ListeningTest) -> tuple[int, str, str]:
    """What its scores are multiplied by, and how a mean and a difference are written."""
    return (1, "{:.1f}", "{:+.1f}") if test.kind == "opinion" else (100, "{:.0f}%", "{:+.0f}")


def verdicts(results: Results) -> list[str]:
    """In plain words, once each."""
    return list(dict.fromkeys(_verdict(finding, results.test) for finding in results.findings))


def _verdict(finding: Finding, test: ListeningTest) -> str:
    measure = tr(MEASURES[finding.measure])
    if finding.verdict == "too few":
        text = tr("Too few answers to tell. It takes at least {listeners} listeners and {words} takes heard both ways.")
        return text.format(listeners=FEWEST_LISTENERS, words=FEWEST_WORDS)
    if finding.verdict == "unclear":
        return tr("{measure}: no clear difference. More listeners or takes might show one.").format(measure=measure)
    scale, form, _ = number_forms(test)
    means = (form.format(side.value * scale) for side in finding.sides if side)
    names = [f"{name} ({mean})" for name, mean in zip(condition_names(test), means, strict=True)]
    worse, better = names if finding.verdict == "second" else names[::-1]
    return tr("{measure}: {better} did better than {worse}.").format(measure=measure, better=better, worse=worse)


def _notes(results: Results) -> str:
    test = results.test
    checks = sum(item.fold is None for item in test.items)
    notes = [
        tr(
            "Listeners: {listeners}. Answers: {answers}. Check takes: {checks}. Held-out enrolment takes: {held}."
        ).format(listeners=results.listeners, answers=results.answers, checks=checks, held=len(test.items) - checks)
    ]
    if free := sum(item.free for item in test.items):
        notes.append(tr("Free sentences: {count}.").format(count=free))
    if any(side and side.interval for finding in results.findings for side in finding.sides):
        notes.append(tr("Bars and brackets are 95% intervals that allow for differences among listeners and words."))
    if test.kind in (*PAIRED, "chosen"):
        notes.append(tr("The dashed line is what guessing would give."))
    if "auto" in test.conditions:
        picks = tr("{way} assumes that the speaker picks the right text whenever it is offered, and repairs nothing.")
        notes.append(picks.format(way=tr(CONDITIONS["auto"])))
    if test.basis.settings.timbre == "helper":
        notes.append(tr("The converted sounds had the helper's timbre."))
    return " ".join(notes)


def dated_title(results: Results) -> str:
    return f"{title_of(results.test)} · {results.test.made[:10]}"


def repeat_blocks(answered: list[Results]) -> list[Block]:
    """Tests of one design that were made on several dates, side by side."""
    blocks: list[Block] = []
    for title in dict.fromkeys(title_of(results.test) for results in answered):
        alike = [results for results in answered if title_of(results.test) == title]
        if len({results.test.made[:10] for results in alike}) > 1:
            scale, form, signed = number_forms(alike[0].test)
            rows = tuple(
                (
                    tr(MEASURES[found.measure]),
                    results.test.made[:10],
                    *(figure(side, form, scale) for side in found.sides),
                    figure(found.difference, signed, scale),
                )
                for findings in zip(*(results.findings for results in alike), strict=True)
                for results, found in zip(alike, findings, strict=True)
            )
            header = (tr("Measure"), tr("Date"), *condition_names(alike[0].test), tr("Difference, points"))
            blocks += [Text(title), Table(title, header, rows)]
    return [Text(tr("Change between dates"), "heading"), *blocks] if blocks else []
