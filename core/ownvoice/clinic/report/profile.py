"""The articulation profile."""

from collections.abc import Callable, Iterable, Sequence

from ownvoice.clinic.profile.articulation import Profile
from ownvoice.clinic.profile.consonants import FAR, Consonant
from ownvoice.clinic.profile.timing import SHORTEST_PAUSE, Timing
from ownvoice.clinic.report.blocks import NOTHING, Block, IntervalChart, Table, Text, figure, listed, percent
from ownvoice.clinic.report.names import PEOPLE, POSITIONS
from ownvoice.intervals import bounded_mean, proportion
from ownvoice.translation import tr
from ownvoice.voice.manifest import ROLES

_MOST_PATTERNS, _QUOTED = 15, 50  # Rows, and characters in each: what fits on a page.

MayQuote = Callable[[str], bool]


def machine_note() -> str:
    return tr("Computed from the recordings. No person listened, and none of it measures intelligibility.")


def advice(profile: Profile) -> list[str]:
    sentences = {
        "replace": tr("Worth replacing, being far from the helper's: {categories}."),
        "keep": tr("Steady and close to the helper's, so they can be kept: {categories}."),
        "unsure": tr("Not clear either way, so judge by listening: {categories}."),
    }
    return [
        sentence.format(categories=listed(names))
        for kind, sentence in sentences.items()
        if (names := [tr(consonant.name) for consonant in profile.categories if consonant.advice == kind])
    ]


def pattern_blocks(profile: Profile, may_quote: MayQuote = bool) -> list[Block]:
    heading, ipa, patterns = (
        Text(tr("Substitutions and omissions"), "heading"),
        profile.language.ipa,
        profile.patterns[:_MOST_PATTERNS],
    )
    if not profile.accuracies:
        return [heading, Text(tr("The voice has too few pairs for this."))]
    accuracies = Table(
        tr("Consonants taken for what was meant"),
        (tr("Consonants taken for what was meant"), *(tr(PEOPLE[role]) for role in ROLES)),
        tuple((tr(POSITIONS[one.position]), percent(one.speaker), percent(one.helper)) for one in profile.accuracies),
    )
    rows = tuple(
        (
            f"/{ipa[one.meant]}/ → " + (f"[{ipa[one.said]}]" if one.said else tr("left out")),
            tr(POSITIONS[one.position]),
            f"{one.count}/{one.chances}: {percent(proportion(one.count, one.chances))}",
            f"{one.helper_share:.0%}",
            tr("Likely") if one.likely else tr("Not sure"),
            _quoted(filter(may_quote, (take.text for take in one.takes))),
        )
        for one in patterns
    )
    header = (tr("Pattern"), tr("Position"), tr("How often"), tr("Helper"), tr("How sure"), tr("For example"))
    note = tr(
        "These are a classifier's judgements, not a transcription: listen to the takes. The helper's column is how "
        "often it says the same of clear speech. “Likely” means more often than that explains, allowing for the number "
        "of patterns tested. Brackets are 95% intervals."
    )
    table = Table(heading.text, header, rows, tuple(one.takes for one in patterns))
    return [
        heading,
        accuracies,
        table if rows else Text(tr("No pattern shows in more than one take.")),
        Text(note, "muted"),
    ]


def timing_blocks(timings: Sequence[Timing]) -> list[Block]:
    measures: dict[str, Callable[[Timing], Sequence[float]]] = {
        tr("syllables a second"): lambda one: [one.speaking_rate],
        tr("syllables a second, without pauses"): lambda one: [one.articulation_rate],
        tr("pauses in a take"): lambda one: [len(one.pauses)],
        tr("seconds in a pause"): lambda one: [sum(one.pauses) / len(one.pauses)] if one.pauses else [],
    }
    rows, behind = [], []
    for kind, is_long in ((tr("Sentences"), True), (tr("Short texts"), False)):
        group = [one for one in timings if one.is_sentence == is_long]
        for name, measure in measures.items():
            ours, theirs = (
                {one.take: value for one in group if one.take.role == role for value in measure(one)} for role in ROLES
            )
            if ours:
                cells = (figure(bounded_mean([*side.values()]) if side else None, "{:.1f}") for side in (ours, theirs))
                rows.append((f"{kind}: {name}", *cells, str(len(ours))))
                behind.append(tuple(sorted(ours, key=ours.__getitem__)))
    header = (tr("Measure"), *(tr(PEOPLE[role]) for role in ROLES), tr("Takes"))
    note = tr("Means over takes, with 95% intervals. A pause is {seconds} s or more of silence inside a take.")
    note = note.format(seconds=SHORTEST_PAUSE)
    table = Table(tr("Speaking rate and pauses"), header, tuple(rows), tuple(behind))
    return [Text(table.name, "heading"), table, Text(note, "muted")] if rows else []


def category_blocks(profile: Profile) -> list[Block]:
    rows = tuple((tr(one.name), one.distance, one.advice == "replace") for one in profile.categories if one.distance)
    furthest = max([2 * FAR, *(max(found.interval or [found.value]) for _, found, _ in rows)])
    chart = IntervalChart(tr("Distance from the helper (dB)"), rows, (0, furthest * 1.05), line=FAR)
    explanation = tr(
        "Distance is the habitual difference from the helper's spectrum, after allowing for voice and microphone, "
        "with its 95% interval. Two clear speakers tend to stay below the dashed line. Variation is how much the "
        "speaker's sayings differ among themselves, as a multiple of the helper's: lower is more consistent."
    )
    return [
        Text(tr("Consonant categories"), "heading"),
        *(Text(sentence, "finding") for sentence in advice(profile)),
        *([chart] if rows else []),
        _consonant_table(tr("Category"), profile.categories, tr),
        Text(explanation, "muted"),
    ]


def recording_blocks(profile: Profile, may_quote: MayQuote = bool) -> list[Block]:
    rows = tuple(
        (
            profile.language.ipa[wanted.consonant.name],
            str(wanted.consonant.examples),
            tr("Few examples") if wanted.is_scarce else tr("Far or unsteady"),
            listed(filter(may_quote, wanted.texts)) or NOTHING,
        )
        for wanted in profile.to_record
    )
    table = Table(tr("What to record next"), (tr("Consonant"), tr("Examples"), tr("Why"), tr("Try")), rows)
    return [Text(table.name, "heading"), table if rows else Text(tr("No consonant needs more of the listed words."))]


def consonant_blocks(profile: Profile) -> list[Block]:
    recorded = [consonant for consonant in profile.consonants if consonant.examples]
    return [
        Text(tr("Each consonant"), "heading"),
        _consonant_table(tr("Consonant"), recorded, profile.language.ipa.__getitem__),
    ]


def vowel_blocks(profile: Profile) -> list[Block]:
    space = profile.vowel_space
    vowels: list[Block] = [Text(tr("There are too few vowels to draw their space."))]
    if space.area:
        area = tr(
            "The speaker's vowels span {share}% of the helper's area, on log axes. This is rough for high voices."
        )
        vowels = [Text(area.format(share=round(100 * space.area))), space]
    return [Text(tr("Vowels"), "heading"), *vowels]


def _consonant_table(title: str, consonants: Sequence[Consonant], name: Callable[[str], str]) -> Table:
    rows = tuple(
        (
            name(one.name),
            str(one.examples),
            figure(one.distance, "{:.1f}"),
            NOTHING if one.variation is None else f"{one.variation:.1f}×",
        )
        for one in consonants
    )
    return Table(title, (title, tr("Examples"), tr("Distance, dB"), tr("Variation")), rows)


def _quoted(texts: Iterable[str]) -> str:
    """The shortest first, since a lone word shows a pattern best."""
    whole = listed(sorted(dict.fromkeys(texts), key=len))
    return whole[:_QUOTED] + "…" * (len(whole) > _QUOTED) or NOTHING
