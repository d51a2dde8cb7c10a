"""What is most worth recording next."""

from collections.abc import Sequence
from dataclasses import dataclass

from ownvoice.clinic.profile.consonants import ENOUGH_EXAMPLES, FAR, Consonant
from ownvoice.text.coverage import phonemes_in
from ownvoice.text.identity import text_key
from ownvoice.text.wordlists import word_list
from ownvoice.voice.manifest import Manifest

_PLENTY = 30  # More examples than this add little, even of a hard consonant.
_MOST_CONSONANTS, _WORDS_EACH = 6, 3  # A few minutes of recording.


@dataclass(frozen=True)
class Wanted:
    consonant: Consonant
    is_scarce: bool  # Otherwise it is far from the helper's or unsteady, and so needs more examples than most.
    texts: tuple[str, ...]  # Short ones that hold it and that the speaker has not recorded.


def what_to_record(manifest: Manifest, consonants: Sequence[Consonant]) -> tuple[Wanted, ...]:
    """The consonants that lack examples, the fewest first."""
    # Check takes count as recorded: enrolling their words would spoil them for testing.
    recorded = {text_key(take.text) for take in manifest.takes if take.role == "speaker"}
    known = dict.fromkeys([*(entry.text for entry in manifest.entries), *word_list(manifest.language)])
    left = {text: phonemes_in(text, manifest.language) for text in known if text_key(text) not in recorded}
    wanted = []
    for consonant in sorted(consonants, key=lambda consonant: consonant.examples):
        is_hard = bool(consonant.distance and consonant.distance.value > FAR) or consonant.is_unsteady
        texts = sorted((text for text in left if consonant.name in left[text]), key=lambda text: len(left[text]))
        if texts and consonant.examples < (_PLENTY if is_hard else ENOUGH_EXAMPLES):
            wanted.append(Wanted(consonant, consonant.examples < ENOUGH_EXAMPLES, tuple(texts[:_WORDS_EACH])))
    return tuple(wanted[:_MOST_CONSONANTS])
