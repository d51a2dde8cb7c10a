"""A voice's articulation profile, from its pairs, and what it suggests."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Floats, Mask
from ownvoice.clinic.profile.consonants import Sound, describe_sounds
from ownvoice.clinic.profile.suggestions import Wanted, what_to_record
from ownvoice.clinic.profile.tokens import by_take, collect_tokens, distances
from ownvoice.clinic.profile.vowels import VowelSpace, vowel_space
from ownvoice.dsp.samples import FRAMES_PER_SECOND
from ownvoice.intervals import Estimate, difference, mean
from ownvoice.progress import Progress, ignore_progress
from ownvoice.speaker.build import analyse_pairs
from ownvoice.speaker.dictionary import align_analysed
from ownvoice.speaker.exemplars import AlignedPair, collect_exemplars
from ownvoice.speaker.people import compare_people
from ownvoice.text.language import Language, load_language
from ownvoice.voice.folder import Voice


@dataclass(frozen=True)
class Day:
    """The pairs whose speaker's take was recorded or imported on one date."""

    date: str
    pairs: int
    distance: Estimate | None  # Of all consonants, in dB.
    rate: Estimate


@dataclass(frozen=True)
class Change:
    """The last day minus the first."""

    distance: Estimate | None
    rate: Estimate


@dataclass(frozen=True)
class Profile:
    pairs: int
    categories: tuple[Sound, ...]
    consonants: tuple[Sound, ...]
    vowel_space: VowelSpace
    speaker_rate: Estimate  # Syllables a second, pauses included.
    helper_rate: Estimate
    to_record: tuple[Wanted, ...]
    days: tuple[Day, ...]
    change: Change | None


def articulation_profile(voice: Voice, progress: Progress = ignore_progress) -> Profile:
    """It follows the takes and corrections as they are now, built or not, and never changes the voice."""
    manifest, language = voice.manifest, load_language(voice.manifest.language)
    pairs, _ = analyse_pairs(voice.for_converting(), progress)
    aligned = align_analysed(pairs, progress)
    people = compare_people(collect_exemplars(aligned, language), language)
    tokens = collect_tokens(aligned, pairs, people)
    far = distances(tokens)
    categories, consonants = describe_sounds(tokens, far, language)
    rates, helper_rates = _rates(aligned, language)

    dates = np.array([pair.takes.speaker.recorded[:10] for pair in pairs])
    is_consonant = language.is_consonant[language.category_of[tokens.phoneme]]
    by_date = {
        date: (by_take(far[rows], tokens.pair[rows]), rates[dates == date])
        for date in np.unique(dates).tolist()
        for rows in [is_consonant & (dates[tokens.pair] == date)]
    }
    return Profile(
        pairs=len(pairs),
        categories=categories,
        consonants=consonants,
        vowel_space=vowel_space(tokens, language, people.stretch),
        speaker_rate=mean(rates),
        helper_rate=mean(helper_rates),
        to_record=what_to_record(manifest, consonants),
        days=tuple(
            Day(date, len(rate), mean(takes) if len(takes) else None, mean(rate))
            for date, (takes, rate) in by_date.items()
        ),
        change=_change(list(by_date.values())),
    )


def _rates(pairs: Sequence[AlignedPair], language: Language) -> Floats:
    """For the speaker and the helper, each take's vowels over the time from its first speech to its last."""

    def seconds(speech: Mask) -> float:
        return float(np.ptp(np.flatnonzero(speech)) + 1) / FRAMES_PER_SECOND

    def syllables(pair: AlignedPair) -> int:
        phonemes = pair.helper.phonemes
        return int(language.is_vowel[language.category_of[phonemes[np.diff(phonemes, prepend=-1) != 0]]].sum())

    return np.transpose(
        [[syllables(pair) / seconds(side.speech) for side in (pair.speaker, pair.helper)] for pair in pairs]
    )


def _change(days: list[tuple[Floats, Floats]]) -> Change | None:
    if len(days) < 2:
        return None
    (first, first_rate), (last, last_rate) = days[0], days[-1]
    return Change(difference(first, last) if len(first) and len(last) else None, difference(first_rate, last_rate))
