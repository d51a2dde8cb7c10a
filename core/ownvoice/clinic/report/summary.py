"""The report's first page: whose it is, the result in plain words, consent, and the clinician's notes."""

from collections.abc import Mapping, Sequence
from datetime import date
from statistics import fmean

from ownvoice.clinic.client import Client
from ownvoice.clinic.listening.records import INTELLIGIBILITY, ORIGINAL
from ownvoice.clinic.listening.results import Results
from ownvoice.clinic.report import names
from ownvoice.clinic.report.blocks import NOTHING, Block, Table, Text, percent
from ownvoice.intervals import bounded_mean
from ownvoice.translation import tr
from ownvoice.voice.agreement import SCOPES, Scope
from ownvoice.voice.manifest import Manifest, Role

WAYS = (ORIGINAL, "selective", "auto")  # Unaided, and the Talk page's ways of talking.


def detail_blocks(manifest: Manifest, client: Client) -> list[Block]:
    days = sorted({take.recorded[:10] for take in manifest.takes if take.role == "speaker"}) or [NOTHING]
    span = days[0] if len(days) == 1 else tr("{first} to {last}").format(first=days[0], last=days[-1])
    rows = (
        (tr("Client"), client.name, tr("Date of report"), date.today().isoformat()),
        (tr("Clinician"), client.clinician or NOTHING, tr("Recorded"), span),
    )
    return [Table(tr("Client"), (), rows)]


def result_blocks(
    manifest: Manifest,
    answered: Sequence[Results],
    machine: Mapping[str, Sequence[float]],
    beside: Mapping[str, Sequence[float]],
) -> list[Block]:
    """`machine` has, for each way that was measured, the share of words right in each take.

    `beside` has what puts a way's figure in its place: the same takes unaided, or off the phrase list.
    """
    # The latest test of each way counts, and a typed one before one by choice, which guessing helps.
    tests = sorted(
        (one for one in answered if one.test.kind in INTELLIGIBILITY), key=lambda one: one.test.kind == "typed"
    )
    people = {
        way: (side, results)
        for results in tests
        for way, side in zip(results.test.conditions, results.findings[0].sides, strict=True)
        if side
    }
    machines = {way: bounded_mean(shares, 1) for way, shares in machine.items() if shares}

    def by_people(way: str) -> str:
        if way not in people:
            return tr("Not tested")
        side, results = people[way]
        facts = tr("{kind}, {date}. Listeners: {listeners}.")
        kind = tr(names.KINDS[results.test.kind])
        return f"{percent(side)}\n" + facts.format(kind=kind, date=results.test.made[:10], listeners=results.listeners)

    def by_machine(way: str) -> str:
        if way not in machines:
            return tr("Not measured")
        return f"{percent(machines[way])}\n" + tr("Takes: {takes}.").format(takes=len(machine[way]))

    def in_words(way: str) -> str:
        if way in people:
            sentence, found = tr("{way}: listeners understood about {tenths} in 10 words."), people[way][0]
        elif way in machines:
            sentences = {
                ORIGINAL: tr("{way}: a machine listener understood about {tenths} in 10 words."),
                "selective": tr(
                    "{way}: a machine listener understood about {tenths} in 10 words, "
                    "and {before} in the same takes unaided."
                ),
                "auto": tr(
                    "{way}: the best of the choices offered had about {tenths} in 10 words right, "
                    "and {before} for a text that is not on the list."
                ),
            }
            sentence, found = sentences[way], machines[way]
        else:
            return ""
        before = round(10 * fmean(beside.get(way) or [0]))
        return sentence.format(way=tr(names.CONDITIONS[way]), tenths=round(10 * found.value), before=before)

    blocks: list[Block] = [Text(tr("Result"), "heading")]
    if any(take.synthetic for take in manifest.usable_takes("speaker")):
        blocks.append(Text(tr("This speaker's voice is synthetic: the figures describe no real person."), "finding"))
    blocks += [Text(sentence, "finding") for sentence in map(in_words, WAYS) if sentence]
    if not people:
        blocks.append(
            Text(tr("No listener has taken a test of words yet, so nothing here shows how well people understand."))
        )
    header = (tr("Words understood"), tr("By human listeners"), tr("By a machine listener"))
    note = tr(
        "Brackets are 95% intervals. The machine listener is a speech recogniser, which is only a rough guide to "
        "people; for {way}, its figure is the words right in the best of the three choices, before any repair. "
        "This report is not a diagnosis."
    ).format(way=tr(names.CONDITIONS["auto"]))
    rows = tuple((tr(names.CONDITIONS[way]), by_people(way), by_machine(way)) for way in WAYS)
    return [*blocks, Table(header[0], header, rows), Text(note, "muted")]


def consent_blocks(manifest: Manifest, *, named: bool) -> list[Block]:
    given = {(one.role, one.scope): names.describe_consent(one, named=named) for one in manifest.consents}
    synthetic = {take.role for take in manifest.takes} - {take.role for take in manifest.takes if not take.synthetic}

    def cell(role: Role, scope: Scope) -> str:
        if scope not in SCOPES[role]:
            return NOTHING
        return given.get((role, scope)) or (tr("Not needed: synthetic") if role in synthetic else tr("None recorded"))

    rows = tuple((tr(names.SCOPES[scope]), *(cell(role, scope) for role in SCOPES)) for scope in SCOPES["speaker"])
    table = Table(tr("Consent"), (tr("Consent to"), *(tr(names.PEOPLE[role]) for role in SCOPES)), rows)
    warning = names.consent_warning(manifest)
    return [Text(table.name, "heading"), *([Text(warning, "finding")] if warning else []), table]
