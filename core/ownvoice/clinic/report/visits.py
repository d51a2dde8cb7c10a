"""The same measures on each date of recording, side by side."""

from collections.abc import Sequence

from ownvoice.clinic.profile.articulation import Profile
from ownvoice.clinic.profile.timing import Timing
from ownvoice.clinic.recognised import Case
from ownvoice.clinic.report.blocks import Block, IntervalChart, Table, Text, figure
from ownvoice.intervals import Estimate, bounded_mean, difference
from ownvoice.translation import tr

_MOST_VISITS = 12  # What fits on a page: the first, and the latest.


def visit_blocks(timings: Sequence[Timing], profile: Profile | None, cases: Sequence[Case]) -> list[Block]:
    ours = [one for one in timings if one.take.role == "speaker"]
    measures = {
        tr("Understood unaided, % (machine)"): {case.take: 100 * case.unaided_share for case in cases},
        tr("Syllables a second"): {one.take: one.speaking_rate for one in ours},
        tr("Consonant distance, dB"): profile.distances if profile else {},
    }
    measures = {name: values for name, values in measures.items() if values}
    takes = {take for values in measures.values() for take in values}
    dates, heading = sorted({take.recorded[:10] for take in takes}), Text(tr("Visits compared"), "heading")
    if len(dates) < 2:
        alone = tr("All the takes date from {date}, so there is nothing to compare yet.")
        return [heading, Text(alone.format(date=dates[0]))] if dates else []
    dates = [dates[0], *dates[1:][1 - _MOST_VISITS :]]
    series = {
        name: [[value for take, value in values.items() if take.recorded.startswith(date)] for date in dates]
        for name, values in measures.items()
    }
    means = {name: [bounded_mean(day) if day else None for day in days] for name, days in series.items()}
    changes = {name: difference(days[0], days[-1]) if days[0] and days[-1] else None for name, days in series.items()}
    rows = [
        (date, str(sum(take.recorded.startswith(date) for take in takes)), *(figure(one, "{:.1f}") for one in found))
        for date, *found in zip(dates, *means.values(), strict=True)
    ]
    rows.append((tr("Last minus first"), "", *(figure(change, "{:+.1f}") for change in changes.values())))
    name = next(iter(means))
    dots = tuple((date, found, True) for date, found in zip(dates, means[name], strict=True) if found)
    highest = max([1, *(max(found.interval or [found.value]) for _, found, _ in dots)])
    note = tr(
        "A date is when the speaker's take was recorded or imported. Other words, another microphone or another "
        "room also move these figures."
    )
    return [
        heading,
        *(Text(_verdict(change).format(measure=name), "finding") for name, change in changes.items()),
        IntervalChart(name, dots, (0, 1.1 * highest)),
        Table(heading.text, (tr("Date"), tr("Takes"), *measures), tuple(rows)),
        Text(note, "muted"),
    ]


def _verdict(change: Estimate | None) -> str:
    if not change or not change.interval:
        return tr("{measure}: too few takes on the first or the last visit to tell.")
    low, high = change.interval
    if low <= 0 <= high:
        return tr("{measure}: no clear change from the first visit to the last.")
    return (
        tr("{measure}: higher on the last visit than on the first.")
        if low > 0
        else tr("{measure}: lower on the last visit than on the first.")
    )
