"""What is left to record. It all follows from the manifest, so enrolment resumes wherever it stopped."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from typing import Literal, get_args

from ownvoice.clinic.client import private_texts
from ownvoice.text.coverage import Covered, coverage, phonemes_in
from ownvoice.text.identity import text_key
from ownvoice.text.language import load_language
from ownvoice.text.wordlists import FIRST_WORDS, check_sentences, check_words, sentence_list, word_list
from ownvoice.voice.entries import everyday_phrases
from ownvoice.voice.manifest import ROLES, Manifest, Prompt, Purpose, Role, Take

Part = Literal["first words", "sentences", "phrases", "second takes", "more words", "check set"]
PARTS: tuple[Part, ...] = get_args(Part)
_CHECKED_PHRASES = 10  # With the check words and sentences, that is one short visit.
_TURNS: tuple[Role, ...] = ("helper", "speaker")  # The helper's take is the speaker's cue.


@dataclass(frozen=True)
class Tally:
    recorded: int
    skipped: int
    total: int


class Plan:
    """The prompts of one manifest. Make another when the manifest changes."""

    def __init__(self, manifest: Manifest) -> None:
        self.manifest = manifest
        self._skipped = set(manifest.skipped)
        unwanted = {*manifest.to_redo, *manifest.corrections.excluded}
        self._takes = [take for take in manifest.takes if take.id not in unwanted and not _stands_in(take)]
        self._counts = Counter((text_key(take.text), take.role, take.purpose) for take in self._takes)
        self.coverage: list[Covered] = coverage((pair.speaker.text for pair in manifest.pairs()), manifest.language)
        self._prompts = self._all_prompts()

    def prompts(self, part: Part, roles: Collection[Role] = ROLES) -> list[Prompt]:
        return [prompt for prompt in self._prompts[part] if prompt.role in roles]

    def pending(self, part: Part, roles: Collection[Role] = ROLES) -> list[Prompt]:
        return [prompt for prompt in self._unrecorded(part, roles) if prompt not in self._skipped]

    def skipped(self, part: Part, roles: Collection[Role] = ROLES) -> list[Prompt]:
        return [prompt for prompt in self._unrecorded(part, roles) if prompt in self._skipped]

    def tally(self, part: Part, roles: Collection[Role] = ROLES) -> Tally:
        total = len(self.prompts(part, roles))
        return Tally(total - len(self._unrecorded(part, roles)), len(self.skipped(part, roles)), total)

    def next_part(self, roles: Collection[Role], today: date) -> Part | None:
        """What is most worth these people's effort now."""
        first, sentences, phrases, second, more, check = PARTS
        order = [first, sentences, phrases, second, more]
        if any(covered.thin for covered in self.coverage):
            order = [first, more, sentences, phrases, second]
        if self.manifest.usable_takes("speaker") and (
            self.tally(check).recorded or not self.speaker_recorded_on(today)
        ):
            order.insert(1, check)
        return next((part for part in order if self.pending(part, roles)), None)

    def speaker_recorded_on(self, day: date) -> bool:
        """A check set from the day of the enrolment would flatter the voice."""
        return any(take.recorded.startswith(day.isoformat()) for take in self.manifest.usable_takes("speaker"))

    def recorded(self, text: str, role: Role, purpose: Purpose = "enrolment") -> int:
        return self._counts[text_key(text), role, purpose]

    def _unrecorded(self, part: Part, roles: Collection[Role]) -> list[Prompt]:
        prompts = self.prompts(part, roles)
        return [prompt for prompt in prompts if self.recorded(prompt.text, prompt.role, prompt.purpose) < prompt.number]

    def _all_prompts(self) -> dict[Part, list[Prompt]]:
        manifest, language = self.manifest, self.manifest.language
        words, sentences = word_list(language), sentence_list(language)
        checks = check_words(language) + check_sentences(language)
        shipped = set(map(text_key, words + sentences + checks))
        private = private_texts(manifest)
        own_words = [
            entry.text
            for entry in manifest.entries
            if not entry.phrase and text_key(entry.text) not in shipped and not self._only_checked(entry.text)
            if entry.text not in private
        ]
        phrases = phrases_by_priority(manifest)
        practised = [text for text in phrases if self.recorded(text, "speaker")]
        unrecorded = [text for text in checks if not self.recorded(text, "speaker")]
        return {
            "first words": self._in_turns(words[:FIRST_WORDS]),
            "sentences": [Prompt(text, "speaker") for text in sentences],
            "phrases": self._in_turns(phrases),
            "second takes": [Prompt(text, "speaker", number=2) for text in practised],
            "more words": self._in_turns(self._gaps_first(own_words + words[FIRST_WORDS:])),
            "check set": [Prompt(text, "speaker", "check") for text in unrecorded + self._checked_phrases(practised)],
        }

    def _only_checked(self, text: str) -> bool:
        """Whether the text is listed just for a check take, which training on it would spoil."""
        enrolled = any(self.recorded(text, role) for role in ROLES)
        return not enrolled and any(self.recorded(text, role, "check") for role in ROLES)

    def _checked_phrases(self, practised: list[str]) -> list[str]:
        return sorted(practised, key=lambda text: not self.recorded(text, "speaker", "check"))[:_CHECKED_PHRASES]

    def _in_turns(self, texts: list[str]) -> list[Prompt]:
        """Half-made pairs come first, since one more take completes each."""
        texts = sorted(texts, key=lambda text: not any(self.recorded(text, role) for role in ROLES))
        return [Prompt(text, role) for text in texts for role in _TURNS]

    def _gaps_first(self, texts: list[str]) -> list[str]:
        language = load_language(self.manifest.language)
        thin = {covered.category for covered in self.coverage if covered.thin}
        wanted = {phoneme for covered in self.coverage for phoneme in covered.missing} | {
            phoneme
            for phoneme, category in zip(language.phonemes, language.category_of, strict=True)
            if language.categories[category] in thin
        }
        return sorted(texts, key=lambda text: wanted.isdisjoint(phonemes_in(text, language.code)))


def phrases_by_priority(manifest: Manifest) -> list[str]:
    """Favourites, then the speaker's own phrases, then the everyday ones."""
    everyday = {text_key(entry.text) for entry in everyday_phrases(manifest.language)}
    phrases = (entry for entry in manifest.entries if entry.phrase)
    return [entry.text for entry in sorted(phrases, key=lambda e: (not e.favourite, text_key(e.text) in everyday))]


def _stands_in(take: Take) -> bool:
    """A real helper is still asked for a phrase that a synthetic voice has read."""
    return take.synthetic and take.role == "helper"
