"""A voice's articulation profile, from its pairs, and what it suggests."""

from dataclasses import dataclass

from ownvoice.clinic.profile.consonants import Consonant, describe_consonants
from ownvoice.clinic.profile.substitutions import Accuracy, Pattern, find_patterns
from ownvoice.clinic.profile.suggestions import Wanted, what_to_record
from ownvoice.clinic.profile.tokens import by_take, collect_tokens, distances
from ownvoice.clinic.profile.vowels import VowelSpace, vowel_space
from ownvoice.progress import Progress, ignore_progress
from ownvoice.speaker.build import analyse_pairs
from ownvoice.speaker.dictionary import align_analysed
from ownvoice.speaker.exemplars import collect_exemplars
from ownvoice.speaker.people import compare_people
from ownvoice.text.language import Language, load_language
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import Take


@dataclass(frozen=True)
class Profile:
    language: Language
    categories: tuple[Consonant, ...]
    consonants: tuple[Consonant, ...]
    patterns: tuple[Pattern, ...]
    accuracies: tuple[Accuracy, ...]
    vowel_space: VowelSpace
    to_record: tuple[Wanted, ...]
    distances: dict[Take, float]  # Of all the consonants of each take of the speaker's, in dB.


def articulation_profile(voice: Voice, progress: Progress = ignore_progress) -> Profile:
    """It goes by the takes and corrections as they are now, built or not, and never changes the voice."""
    manifest, language = voice.manifest, load_language(voice.manifest.language)
    pairs, _ = analyse_pairs(voice.for_converting(), progress)
    aligned = align_analysed(pairs, progress)
    tokens = collect_tokens(aligned, compare_people(collect_exemplars(aligned, language), language))
    far, rows = distances(tokens), language.is_consonant[language.category_of[tokens.phoneme]]
    categories, consonants = describe_consonants(
        tokens, far, [pair.speaker.text for pair in manifest.pairs()], language
    )
    return Profile(
        language,
        categories,
        consonants,
        *find_patterns(aligned, pairs, language),
        vowel_space(voice, pairs, tokens, language),
        what_to_record(manifest, consonants),
        {pairs[number].takes.speaker: value for number, value in by_take(far[rows], tokens.pair[rows]).items()},
    )
