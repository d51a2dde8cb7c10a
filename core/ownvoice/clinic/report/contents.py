"""What the report says, and in what order. Human and machine figures are always told apart."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace

from ownvoice.clinic.client import Client, private_texts
from ownvoice.clinic.listening.records import ORIGINAL
from ownvoice.clinic.listening.results import Results, analyse_test
from ownvoice.clinic.listening.store import ListeningStore
from ownvoice.clinic.profile.articulation import articulation_profile
from ownvoice.clinic.profile.timing import time_takes
from ownvoice.clinic.recognised import Recognised
from ownvoice.clinic.report import machine, summary
from ownvoice.clinic.report import profile as articulation
from ownvoice.clinic.report.blocks import Block, Text
from ownvoice.clinic.report.listening import dated_title, repeat_blocks, results_blocks
from ownvoice.clinic.report.trial import try_voice
from ownvoice.clinic.report.visits import visit_blocks
from ownvoice.progress import Progress
from ownvoice.settings import Settings
from ownvoice.text.wordlists import check_words, word_list
from ownvoice.translation import tr
from ownvoice.voice.consent import MAX_NAME_LENGTH
from ownvoice.voice.folder import Voice


@dataclass(frozen=True)
class ReportOptions:
    client: Client = field(default_factory=Client)
    anonymous: bool = False  # No name but those in `client`, and none of the speaker's own phrases.
    compare_methods: bool = False
    settings: Settings = field(default_factory=Settings)  # For converting the speaker's takes.


@dataclass(frozen=True)
class Part:
    title: str
    blocks: list[Block]


@dataclass(frozen=True)
class Report:
    client: str
    first_page: list[Block]  # The notes are last, since they may run on.
    parts: tuple[Part, ...]


def gather_report(
    voice: Voice,
    options: ReportOptions,
    recognised: Recognised,
    scores: Sequence[machine.MethodScore],
    progress: Progress,
) -> Report:
    manifest, cases = voice.manifest, recognised.cases
    shipped = {*word_list(manifest.language), *check_words(manifest.language)}
    private = private_texts(manifest)

    def may_quote(text: str) -> bool:
        """The speaker's own phrases may name people and places."""
        return text in shipped if options.anonymous else text not in private

    name = options.client.name.strip() or (
        tr("Name left out") if options.anonymous else manifest.name[:MAX_NAME_LENGTH]
    )
    client = replace(options.client, name=name)
    tests, unreadable = ListeningStore(voice).tests()
    answered = [results for results in map(analyse_test, tests) if results.findings]
    timings = time_takes(voice, progress)
    with ThreadPoolExecutor(1) as pool:  # Neither needs the other.
        profiling = pool.submit(articulation_profile, voice) if manifest.pairs() else None
        trial = try_voice(voice, options.settings, cases, may_quote, progress)
    profile = profiling.result() if profiling else None
    shares = {ORIGINAL: [case.unaided_share for case in cases], "auto": [case.offered_share(3) for case in cases]}
    shares["selective"] = list(trial.converted)
    beside = {"selective": trial.unaided, "auto": [case.unlisted_share for case in cases]}
    first_page = [
        *summary.detail_blocks(manifest, client),
        *summary.result_blocks(manifest, answered, shares, beside),
        *summary.consent_blocks(manifest, named=not options.anonymous),
        Text(tr("Clinician's notes"), "heading"),
        Text(client.notes),
    ]
    measured = [
        Text(articulation.machine_note(), "muted"),
        *machine.recognition_blocks(recognised),
        *visit_blocks(timings, profile, cases),
        *articulation.timing_blocks(timings),
    ]
    if profile:
        measured += [
            *articulation.pattern_blocks(profile, may_quote),
            *articulation.category_blocks(profile),
            *articulation.vowel_blocks(profile),
            *articulation.consonant_blocks(profile),
            *articulation.recording_blocks(profile, may_quote),
        ]
    measured += machine.coverage_blocks(manifest)
    measured += machine.comparison_blocks(scores) if scores else []
    measured += [Text(tr("Example spectrograms"), "heading"), *trial.examples]
    parts = Part(tr("Human listeners"), _human(answered, len(unreadable))), Part(tr("Machine measurements"), measured)
    return Report(name, first_page, parts)


def _human(answered: list[Results], unreadable: int) -> list[Block]:
    method = tr(
        "People's answers in blind tests: randomised, counterbalanced and matched in loudness, with takes that the "
        "tested dictionary did not learn from."
    )
    blocks: list[Block] = [Text(method, "muted") if answered else Text(tr("No answers yet."))]
    if unreadable:
        blocks.append(Text(tr("Tests left out because their files cannot be read: {count}.").format(count=unreadable)))
    for results in answered:
        blocks += [Text(dated_title(results), "heading"), *results_blocks(results)]
    return blocks + repeat_blocks(answered)
