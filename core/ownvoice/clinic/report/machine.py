"""The report's machine figures, apart from the profile."""

from collections.abc import Sequence
from dataclasses import dataclass

from ownvoice.clinic.client import count_takes
from ownvoice.clinic.recognised import Case, Recognised
from ownvoice.clinic.report.blocks import NOTHING, Block, Table, Text, listed, percent
from ownvoice.clinic.report.names import CONDITIONS
from ownvoice.intervals import bounded_mean, proportion
from ownvoice.recognition.errors import is_sentence
from ownvoice.text.coverage import coverage
from ownvoice.text.language import load_language
from ownvoice.translation import tr
from ownvoice.voice.manifest import Manifest

_LEAST_GAIN = 0.01  # Less would be shown as no word in 100.


@dataclass(frozen=True)
class MethodScore:
    method: str
    takes: int
    sdir: float
    mcd: float
    category_accuracy: float | None
    time: float  # Seconds to convert a second of speech.


def coverage_blocks(manifest: Manifest) -> list[Block]:
    pairs, ipa = manifest.pairs(), load_language(manifest.language).ipa
    counts = tr("Takes: {takes}. Pairs: {pairs}. Phrases on the list: {phrases}. Check takes: {checks}.").format(
        takes=count_takes(manifest),
        pairs=len(pairs),
        phrases=sum(entry.phrase for entry in manifest.entries),
        checks=sum(take.purpose == "check" for take in manifest.takes),
    )
    rows = tuple(
        (
            tr(found.category),
            str(found.examples),
            tr("Too few") if found.thin else tr("Enough"),
            listed(ipa[phoneme] for phoneme in found.missing) or NOTHING,
        )
        for found in coverage((pair.speaker.text for pair in pairs), manifest.language)
    )
    header = (tr("Category"), tr("Examples"), tr("Coverage"), tr("Never recorded"))
    blocks: list[Block] = [Text(tr("Coverage"), "heading"), Text(counts), Table(tr("Coverage"), header, rows)]
    if any(pair.helper.synthetic for pair in pairs):
        blocks.append(Text(tr("Some or all of the helper's takes are synthetic."), "muted"))
    return blocks


def not_measured() -> str:
    return tr("Not measured: it needs takes by the speaker, and the speech models installed.")


def recognition_verdicts(found: Recognised) -> list[str]:
    """How well the speaker is recognised, and what more recording would bring."""
    if not found.cases:
        return [not_measured()]
    first, best = (sum(case.offered_share(choices) for case in found.cases) / len(found.cases) for choices in (1, 3))
    now = tr(
        "Takes tested: {takes}. Words right: {first:.0%} in the first choice, and {best:.0%} in the best of three."
    )
    gain, minutes = found.gain_with_double, f"{found.speech_seconds / 60:.1f}"
    if gain is None:
        more = tr("It is too early to tell what more recording would bring. Minutes of speech so far: {minutes}.")
    elif gain < _LEAST_GAIN:
        more = tr("More recording is not expected to help much. Minutes of speech so far: {minutes}.")
    else:
        more = tr(
            "Another {minutes} minutes of speech might get roughly {gain:.0f} more words in 100 right in new sentences."
        )
    adapted = (
        tr("The recogniser is adapted to this speaker.")
        if found.adapted
        else tr("The recogniser is not adapted to this speaker.")
    )
    return [
        now.format(takes=len(found.cases), first=first, best=best),
        adapted,
        more.format(minutes=minutes, gain=100 * (gain or 0)),
    ]


def recognition_blocks(found: Recognised) -> list[Block]:
    cases = found.cases
    heading = Text(tr("How well this speaker is recognised"), "heading")
    if not cases:
        return [heading, Text(not_measured())]
    groups: dict[str, list[Case]] = {}
    for case in cases:
        is_long = is_sentence(case.take.text, case.language)
        groups.setdefault(tr("Sentences") if is_long else tr("Short texts"), []).append(case)

    def column(group: list[Case]) -> list[str]:
        first, best = ([case.offered_share(choices) for case in group] for choices in (1, 3))
        unasked = [share == 1 for case, share in zip(group, first, strict=True) if case.spoken_unasked]
        shares = ([case.unaided_share for case in group], first, best, [case.unlisted_share for case in group])
        counts = (best.count(1), sum(unasked), unasked.count(False))
        return [
            str(len(group)),
            *(percent(bounded_mean(values, 1)) for values in shares),
            *(percent(proportion(count, len(group))) for count in counts),
        ]

    names = (
        tr("Takes"),
        tr("Words right, knowing nothing of the speaker"),
        tr("Words right in the first choice"),
        tr("Words right in the best of three"),
        tr("The same, had the text not been a phrase"),
        tr("Whole text among the three"),
        tr("Hands-free: right text spoken"),
        tr("Hands-free: wrong text spoken"),
    )
    rows = tuple(zip(names, *map(column, groups.values()), strict=True))
    note = tr("Each take was tried by a recogniser that had not learnt from it. Brackets are 95% intervals.")
    return [
        heading,
        *(Text(one, "finding") for one in recognition_verdicts(found)),
        Table(heading.text, (tr("Measure"), *groups), rows),
        Text(note, "muted"),
    ]


def comparison_blocks(scores: Sequence[MethodScore]) -> list[Block]:
    rows = tuple(
        (tr(CONDITIONS[score.method]), f"{score.sdir:.2f}", f"{score.mcd:.2f}")
        + (
            (NOTHING,) * 2
            if score.category_accuracy is None
            else (f"{score.category_accuracy:.0%}", f"{score.time:.2f}")
        )
        for score in scores
    )
    header = (tr("Method"), "SDIR, dB", "MCD, dB", tr("Right category"), tr("Time / speech"))
    note = tr(
        "Takes tested: {takes}, each converted to the helper's timbre by a dictionary with no take of its text, and "
        "compared with the helper's take. A higher SDIR (spectral distortion improvement) and a lower MCD "
        "(mel-cepstral distortion) mean closer to the helper. Closer need not mean easier to understand."
    )
    table = Table(tr("Comparison of methods"), header, rows)
    return [Text(table.name, "heading"), table, Text(note.format(takes=scores[0].takes), "muted")]
