"""The report's machine figures, apart from the profile."""

from matplotlib.figure import Figure

from ownvoice import Converter, Settings, Voice
from ownvoice.evaluation.comparison import compare_methods
from ownvoice.evaluation.recognition import Tally, phrase_accuracy
from ownvoice.intervals import proportion
from ownvoice.progress import Progress, tracked
from ownvoice.text.coverage import coverage
from ownvoice.translation import tr
from ownvoice.voice.heldout import holding_out
from ownvoice.voice.manifest import Take
from ownvoice_app.pages.evidence.content.blocks import NOTHING, Block, Table, Text, figure, listed
from ownvoice_app.pages.evidence.content.charts import WIDTH, japanese_font, to_chart
from ownvoice_app.pages.evidence.content.names import CONDITIONS
from ownvoice_app.plots import Style, draw_comparison


def coverage_blocks(voice: Voice) -> list[Block]:
    manifest = voice.manifest
    pairs = manifest.pairs()
    counts = tr(
        "Pairs: {pairs}. Different texts: {texts}. Phrases on the list: {phrases}. Check takes: {checks}."
    ).format(
        pairs=len(pairs),
        texts=len({pair.speaker.text for pair in pairs}),
        phrases=sum(entry.phrase for entry in manifest.entries),
        checks=sum(take.purpose == "check" for take in manifest.takes),
    )
    rows = tuple(
        (
            tr(found.category),
            str(found.examples),
            tr("Too few") if found.thin else tr("Enough"),
            listed(found.missing) or NOTHING,
        )
        for found in coverage((pair.speaker.text for pair in pairs), manifest.language)
    )
    header = (tr("Category"), tr("Examples"), tr("Coverage"), tr("Never recorded"))
    return [Text(tr("Coverage"), "heading"), Text(counts), Table(tr("Coverage"), header, rows)]


def comparison_blocks(voice: Voice, progress: Progress) -> list[Block]:
    comparison = compare_methods(voice, progress=progress)
    rows = tuple(
        (tr(CONDITIONS[score.method]), f"{score.sdir:.2f}", f"{score.mcd:.2f}")
        + (
            (NOTHING,) * 2
            if score.category_accuracy is None
            else (f"{score.category_accuracy:.0%}", f"{score.time:.2f}")
        )
        for score in comparison.scores
    )
    header = (tr("Method"), "SDIR, dB", "MCD, dB", tr("Right category"), tr("Time / speech"))
    note = tr(
        "Takes tested: {takes}, each converted to the helper's timbre by a dictionary with no take of its text, and "
        "compared with the helper's take. A higher SDIR (spectral distortion improvement) and a lower MCD "
        "(mel-cepstral distortion) mean closer to the helper. Closer need not mean easier to understand."
    )
    return [Table(tr("Method"), header, rows), Text(note.format(takes=comparison.takes), "muted")]


def phrase_blocks(voice: Voice, progress: Progress) -> list[Block]:
    accuracy = phrase_accuracy(voice.for_converting(), progress)
    if not accuracy:
        return [Text(tr("Not measured: it needs phrases on the list, and the speech models installed."))]
    kinds = {tr("Held-out enrolment takes"): accuracy.held_out, tr("Check takes"): accuracy.checks}
    tallies = {name: tally for name, tally in kinds.items() if tally and tally.takes}
    if not tallies:
        return [Text(tr("Not measured: the speaker has not recorded any of the phrases."))]
    names = (
        tr("Takes"),
        tr("Right phrase offered first"),
        tr("Right phrase among the three"),
        tr("Hands-free: right phrase spoken"),
        tr("Hands-free: wrong phrase spoken"),
        tr("Hands-free: spoke though not listed"),
    )
    rows = tuple(zip(names, *map(_shares, tallies.values()), strict=True))
    note = tr("Phrases to choose from: {phrases}. Brackets are 95% intervals.").format(phrases=accuracy.phrases)
    if not accuracy.hands_free_ready:
        note += " " + tr("Hands-free is not available for this voice yet.")
    return [Table(tr("Finding phrases"), (tr("Measure"), *tallies), rows), Text(note, "muted")]


def example_blocks(
    voice: Voice, takes: list[Take], settings: Settings, progress: Progress, *, titled: bool
) -> list[Block]:
    blocks: list[Block] = [Text(tr("Each was converted by a dictionary with no take of its text."), "muted")]
    japanese_font()
    with holding_out(voice, voice.manifest, {take.text for take in takes}) as tested:
        converter = Converter(tested, settings, progress=progress)
        for take in tracked(takes, "Drawing examples", progress):
            result, drawing = converter.convert(voice.read_take(take)), Figure((WIDTH, 3.9))
            draw_comparison(drawing, result, converter.dictionary.language, converter, Style(points=7.5, translate=tr))
            blocks.append(to_chart(take.text if titled else "", drawing, captioned=True))
    return blocks


def _shares(tally: Tally) -> list[str]:
    counts = (tally.first, tally.among_three, tally.said_right, tally.said_wrong, tally.said_unlisted)
    return [str(tally.takes), *(figure(proportion(count, tally.takes), "{:.0f}%", 100) for count in counts)]
