"""The articulation profile."""

from collections.abc import Sequence

from ownvoice.clinic.profile.articulation import Profile
from ownvoice.clinic.profile.consonants import FAR, Sound
from ownvoice.translation import tr
from ownvoice_app.pages.evidence.content.blocks import NOTHING, Block, Table, Text, figure, listed
from ownvoice_app.pages.evidence.content.charts import interval_chart, vowel_chart
from ownvoice_app.plots.look import Style

_MOST_DAYS = 12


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
        if (names := [tr(sound.name) for sound in profile.categories if sound.advice == kind])
    ]


def category_blocks(profile: Profile, style: Style) -> list[Block]:
    rows = [
        (tr(sound.name), sound.distance, sound.advice == "replace") for sound in profile.categories if sound.distance
    ]
    furthest = max([2 * FAR, *(max(found.interval or [found.value]) for _, found, _ in rows)])
    chart = interval_chart(tr("Distance from the helper (dB)"), rows, (0, furthest * 1.05), style, line=FAR)
    explanation = tr(
        "Distance is the habitual difference from the helper's spectrum, after allowing for voice and microphone, "
        "with its 95% interval. Two clear speakers tend to stay below the dashed line. Variation is how much the "
        "speaker's sayings differ among themselves, as a multiple of the helper's: lower is more consistent. "
        "Mistakes are those of a classifier trained on the helper, not of a person. Without the speech models it "
        "also makes many with a clear speaker."
    )
    return [
        Text(tr("Consonant categories"), "heading"),
        *(Text(sentence, "finding") for sentence in advice(profile)),
        *([chart] if rows else []),
        _sound_table(tr("Category"), profile.categories),
        Text(explanation, "muted"),
    ]


def recording_blocks(profile: Profile) -> list[Block]:
    rows = tuple(
        (
            wanted.sound.name,
            str(wanted.sound.examples),
            tr("Few examples") if wanted.is_scarce else tr("Far or unsteady"),
            listed(wanted.texts) or NOTHING,
        )
        for wanted in profile.to_record
    )
    table = Table(tr("What to record next"), (tr("Consonant"), tr("Examples"), tr("Why"), tr("Try")), rows)
    return [Text(table.name, "heading"), table if rows else Text(tr("No consonant needs more of the listed words."))]


def consonant_blocks(profile: Profile) -> list[Block]:
    recorded = [sound for sound in profile.consonants if sound.examples]
    return [Text(tr("Each consonant"), "heading"), _sound_table(tr("Consonant"), recorded)]


def vowel_blocks(profile: Profile, style: Style) -> list[Block]:
    space = profile.vowel_space
    rate = tr("Syllables a second, pauses included: the speaker {speaker}, the helper {helper}.").format(
        speaker=figure(profile.speaker_rate, "{:.1f}"), helper=figure(profile.helper_rate, "{:.1f}")
    )
    vowels: list[Block] = [Text(tr("There are too few vowels to draw their space."))]
    if space.area:
        area = tr(
            "The speaker's vowels span {share}% of the helper's area, on log axes. This is rough for high voices."
        )
        vowels = [Text(area.format(share=round(100 * space.area))), vowel_chart(space, style)]
    return [Text(tr("Vowels and speaking rate"), "heading"), Text(rate), *vowels]


def change_blocks(profile: Profile, style: Style) -> list[Block]:
    heading = Text(tr("Change between dates"), "heading")
    if not profile.change:
        return [
            heading,
            Text(
                tr("All the pairs date from {date}, so there is nothing to compare yet.").format(
                    date=profile.days[0].date
                )
            ),
        ]
    days = (profile.days[0], *profile.days[1:][-(_MOST_DAYS - 1) :])
    rows = [(day.date, str(day.pairs), figure(day.distance, "{:.1f}"), figure(day.rate, "{:.1f}")) for day in days]
    change = profile.change
    rows.append((tr("Last minus first"), "", figure(change.distance, "{:+.1f}"), figure(change.rate, "{:+.1f}")))
    header = (tr("Date"), tr("Pairs"), tr("Consonant distance, dB"), tr("Syllables a second"))
    dots = [(day.date, day.distance, True) for day in days if day.distance]
    ends = [end for _, found, _ in dots for end in found.interval or [found.value]]
    chart = interval_chart(tr("Distance from the helper (dB)"), dots, (min([0, *ends]), 1.1 * max([FAR, *ends])), style)
    note = tr(
        "A date is when the speaker's take was recorded or imported. Other words, another microphone or another "
        "room also move these figures."
    )
    return [
        heading,
        Text(_change_verdict(profile), "finding"),
        chart,
        Table(heading.text, header, tuple(rows)),
        Text(note, "muted"),
    ]


def _change_verdict(profile: Profile) -> str:
    if not (profile.change and profile.change.distance and profile.change.distance.interval):
        return tr("Too few pairs on the first or the last date to tell whether the consonants changed.")
    low, high = profile.change.distance.interval
    if low <= 0 <= high:
        return tr("No clear change in the consonants from the first date to the last.")
    if high < 0:
        return tr("The consonants were closer to the helper's on the last date than on the first.")
    return tr("The consonants were further from the helper's on the last date than on the first.")


def _sound_table(name: str, sounds: Sequence[Sound]) -> Table:
    rows = tuple(
        (
            tr(sound.name),
            str(sound.examples),
            figure(sound.distance, "{:.1f}"),
            NOTHING if sound.variation is None else f"{sound.variation:.1f}×",
            f"{tr(sound.mistaken_for[0])} ({sound.mistaken_for[1]:.0%})" if sound.mistaken_for else NOTHING,
        )
        for sound in sounds
    )
    return Table(name, (name, tr("Examples"), tr("Distance, dB"), tr("Variation"), tr("Mistaken for")), rows)
