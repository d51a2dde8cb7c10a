"""What the report says, and in what order. Human and machine figures never share a part."""

from dataclasses import dataclass, field, replace
from datetime import date

from ownvoice import Settings, Voice
from ownvoice.clinic.listening.results import Results, analyse_test
from ownvoice.clinic.listening.shelf import Shelf
from ownvoice.clinic.profile.articulation import Profile, articulation_profile
from ownvoice.progress import Progress
from ownvoice.text.wordlists import check_words, word_list
from ownvoice.translation import tr
from ownvoice.voice.manifest import Manifest, Take, text_key
from ownvoice_app.pages.evidence.content import profile as articulation
from ownvoice_app.pages.evidence.content.blocks import Block, Table, Text, figure
from ownvoice_app.pages.evidence.content.listening import number_forms, results_blocks, verdicts
from ownvoice_app.pages.evidence.content.names import MEASURES, title_of
from ownvoice_app.pages.evidence.report import machine
from ownvoice_app.plots import Style

_EXAMPLES = 2
_PAPER = Style(points=8.5)


@dataclass(frozen=True)
class Wishes:
    anonymous: bool = False
    compare_methods: bool = True
    settings: Settings = field(default_factory=Settings)  # For the examples.


@dataclass(frozen=True)
class Part:
    title: str
    blocks: list[Block]


@dataclass(frozen=True)
class Report:
    title: str
    subject: str  # Whose voice, and when.
    parts: tuple[Part, ...]


def gather_report(voice: Voice, wishes: Wishes, progress: Progress) -> Report:
    profile = articulation_profile(voice, progress)
    if wishes.anonymous:  # The speaker's own phrases may name people and places.
        shipped = set(word_list(voice.manifest.language))
        wanted = (replace(one, texts=tuple(text for text in one.texts if text in shipped)) for one in profile.to_record)
        profile = replace(profile, to_record=tuple(wanted))
    tests, unreadable = Shelf(voice).tests()
    answered = [results for results in map(analyse_test, tests) if results.findings]
    name = tr("Name left out") if wishes.anonymous else voice.manifest.name
    parts = (
        Part("", [*_summary(voice.manifest, profile, answered), *machine.coverage_blocks(voice)]),
        Part(tr("Human listeners"), _human(answered, len(unreadable))),
        Part(tr("Machine measurements"), _machine(voice, profile, wishes, progress)),
    )
    return Report(tr("Ownvoice report"), f"{name} · {date.today().isoformat()}", parts)


def _summary(manifest: Manifest, profile: Profile, answered: list[Results]) -> list[Block]:
    blocks: list[Block] = [
        Text(tr("Evidence to help judge whether conversion helps this speaker. It is not a diagnosis."), "muted")
    ]
    if any(take.synthetic for take in manifest.usable_takes("speaker")):
        blocks.append(Text(tr("This speaker's voice is synthetic: the figures describe no real person."), "finding"))
    elif any(take.synthetic for take in manifest.helper_takes().values()):
        blocks.append(Text(tr("Some or all of the helper's takes are synthetic."), "muted"))
    blocks.append(Text(tr("What human listeners found"), "heading"))
    for results in answered:
        blocks += [Text(_dated_title(results), "muted"), *map(Text, verdicts(results))]
    if not answered:
        blocks.append(Text(tr("No listener has taken a test yet, so nothing here shows how well people understand.")))
    return [*blocks, Text(tr("What the machine measured"), "heading"), *map(Text, articulation.advice(profile))]


def _human(answered: list[Results], unreadable: int) -> list[Block]:
    method = tr(
        "People's answers in blind tests: randomised, counterbalanced and matched in loudness, with takes that the "
        "tested dictionary did not learn from."
    )
    blocks: list[Block] = [Text(method, "muted") if answered else Text(tr("No answers yet."))]
    if unreadable:
        blocks.append(Text(tr("Tests left out because their files cannot be read: {count}.").format(count=unreadable)))
    for results in answered:
        blocks += [Text(_dated_title(results), "heading"), *results_blocks(results, _PAPER)]
    return blocks + _repeats(answered)


def _repeats(answered: list[Results]) -> list[Block]:
    """Tests of one design that were made on several dates, side by side."""
    blocks: list[Block] = []
    for title in dict.fromkeys(title_of(results.test) for results in answered):
        alike = [results for results in answered if title_of(results.test) == title]
        if len({results.test.made[:10] for results in alike}) > 1:
            scale, _, form = number_forms(alike[0].test)
            rows = tuple(
                (
                    tr(MEASURES[found.measure]),
                    results.test.made[:10],
                    str(results.listeners),
                    figure(found.difference, form, scale),
                )
                for findings in zip(*(results.findings for results in alike), strict=True)
                for results, found in zip(alike, findings, strict=True)
            )
            header = (tr("Measure"), tr("Date"), tr("Listeners"), tr("Difference, points"))
            blocks += [Text(title), Table(title, header, rows)]
    return [Text(tr("Change between dates"), "heading"), *blocks] if blocks else []


def _machine(voice: Voice, profile: Profile, wishes: Wishes, progress: Progress) -> list[Block]:
    texts = len({pair.speaker.text for pair in voice.manifest.pairs()})
    too_few: list[Block] = [Text(tr("The voice has too few pairs for this."))]
    comparison: list[Block] = [Text(tr("Left out of this report."))]
    if wishes.compare_methods:
        comparison = machine.comparison_blocks(voice, progress) if profile.pairs > _EXAMPLES < texts else too_few
    takes = _example_takes(voice.manifest, wishes.anonymous) if profile.pairs > 2 * _EXAMPLES < texts else []
    settings = replace(wishes.settings, method="selective") if wishes.settings.method == "auto" else wishes.settings
    return [
        Text(articulation.machine_note(), "muted"),
        *articulation.category_blocks(profile, _PAPER),
        *articulation.recording_blocks(profile),
        *articulation.vowel_blocks(profile, _PAPER),
        *articulation.change_blocks(profile, _PAPER),
        *articulation.consonant_blocks(profile),
        Text(tr("Comparison of methods"), "heading"),
        *comparison,
        Text(tr("Finding phrases"), "heading"),
        *machine.phrase_blocks(voice, progress),
        Text(tr("Example spectrograms"), "heading"),
        *(machine.example_blocks(voice, takes, settings, progress, titled=not wishes.anonymous) if takes else too_few),
    ]


def _example_takes(manifest: Manifest, anonymous: bool) -> list[Take]:
    """Words from the shipped lists come first, being nobody's secret. They are not picked for how well they convert."""
    shipped = {*word_list(manifest.language), *check_words(manifest.language)}
    name_parts = [part for part in text_key(manifest.name).split() if len(part) > 1] if anonymous else []
    takes = {
        pair.speaker.text: pair.speaker
        for pair in manifest.pairs()
        if pair.speaker.purpose == "enrolment" and not any(part in text_key(pair.speaker.text) for part in name_parts)
    }
    ranked = sorted(takes.values(), key=lambda take: (take.text not in shipped, abs(len(take.text) - 20), take.text))
    return ranked[:_EXAMPLES]


def _dated_title(results: Results) -> str:
    return f"{title_of(results.test)} · {results.test.made[:10]}"
