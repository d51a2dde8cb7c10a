"""Which takes a test plays, and in what order and under which condition each listener hears them."""

import itertools
import math
import random
import uuid
from collections.abc import Sequence
from dataclasses import replace

from ownvoice.clinic.listening.records import (
    CONDITIONS,
    FORMAT,
    INTELLIGIBILITY,
    Basis,
    Item,
    Kind,
    ListeningError,
    ListeningTest,
    Sitting,
    Trial,
)
from ownvoice.clinic.listening.words import share_a_word, similar_words, word_sounds
from ownvoice.settings import Settings
from ownvoice.text.language import Language, load_language
from ownvoice.voice.manifest import ROLES, Manifest, Take, text_key, timestamp

_MOST_HELD_OUT = 0.25  # Of the enrolled texts at once, so that the tested dictionary is much like the real one.
_FEWEST_ITEMS = 2


def design_test(
    manifest: Manifest,
    kind: Kind,
    conditions: tuple[str, str],
    size: int,
    settings: Settings,
    *,
    identity: str | None = None,
) -> ListeningTest:
    """A test of up to `size` takes, check takes first. Every random choice follows from its `identity`."""
    if conditions[0] == conditions[1] or not set(conditions) <= set(CONDITIONS):
        raise ListeningError(f"expected two different conditions among {', '.join(CONDITIONS)}, got {conditions}")
    identity = identity or uuid.uuid4().hex
    enrolled = len({pair.speaker.text for pair in manifest.pairs()})
    candidates = _candidates(manifest, phrases_only="auto" in conditions) if enrolled > 1 else []
    language = load_language(manifest.language)
    takes = _pick_takes(candidates, kind, size, language, random.Random(identity))
    if len(takes) < _FEWEST_ITEMS:
        raise ListeningError("the voice has too few takes for a test: record more words first")
    held_out = [take for take in takes if take.purpose != "check"]
    folds = math.ceil(len(held_out) / max(1, int(enrolled * _MOST_HELD_OUT)))
    items = [Item(take.id, take.text, held_out.index(take) % folds if take in held_out else None) for take in takes]
    if kind == "chosen":
        listed, used = [entry.text for entry in manifest.entries], [take.text for take in takes]
        for number, item in enumerate(items):
            options = similar_words(item.text, language, listed=listed, avoid=used)
            items[number] = replace(item, options=options)
            used += options  # A word that was offered twice would be known to be wrong.
    known = tuple(take.id for role in ROLES for take in manifest.usable_takes(role))
    basis = Basis(known, manifest.corrections, settings)
    return ListeningTest(FORMAT, identity, timestamp(), kind, conditions, manifest.language, tuple(items), basis)


def plan_sitting(test: ListeningTest, listener: str, others: Sequence[ListeningTest] = ()) -> Sitting:
    """A new listener's trials. An intelligibility test leaves out the words that they met in the `others`."""
    listener = " ".join(listener.split())
    if not text_key(listener):
        raise ListeningError("the listener needs a name or a code")
    if any(text_key(sitting.listener) == text_key(listener) for sitting in test.sittings):
        raise ListeningError("this test already has a listener of that name")
    slot = next(slot for slot in itertools.count() if all(sitting.slot != slot for sitting in test.sittings))
    sides = [item % 2 for item in range(len(test.items))]
    random.Random(f"{test.id} sides {slot // 2}").shuffle(sides)
    chance = random.Random(f"{test.id} order {slot}")
    trials = [
        Trial(number, side ^ slot % 2, tuple(chance.sample(range(len(item.options)), len(item.options))))
        for number, (item, side) in enumerate(zip(test.items, sides, strict=True))
    ]
    chance.shuffle(trials)
    theirs = [
        (other, own) for other in others for own in other.sittings if text_key(own.listener) == text_key(listener)
    ]
    if test.kind in INTELLIGIBILITY:
        # A test that they have begun counts whole, since they may yet finish it.
        trials = _unmet(test, trials, [other.items[trial.item].text for other, own in theirs for trial in own.trials])
        if not trials:
            raise ListeningError("this listener has met all these words in other tests: ask someone else")
    else:
        to_come = [
            other.items[trial.item].text
            for other, own in theirs
            if other.kind in INTELLIGIBILITY
            for trial in own.trials[len(own.answers) :]
        ]
        if _unmet(test, trials, to_come) != trials:
            raise ListeningError("this listener must first finish their test of words, which this one would give away")
    return Sitting(uuid.uuid4().hex, listener, slot, tuple(trials))


def _unmet(test: ListeningTest, trials: list[Trial], texts: list[str]) -> list[Trial]:
    """The trials that have no word of these texts."""
    language = load_language(test.language)
    met = [sounds for text in texts for sounds in word_sounds(text, language)]
    return [one for one in trials if not share_a_word(word_sounds(test.items[one.item].text, language), met, language)]


def _candidates(manifest: Manifest, *, phrases_only: bool) -> list[Take]:
    """Not those learnt in conversation: they are private, and their text was only picked from a list."""
    recorded = manifest.helper_takes()
    phrases = {entry.text for entry in manifest.entries if entry.phrase and entry.text in recorded}
    return [
        take
        for take in manifest.takes
        if take.role == "speaker" and take.purpose != "learnt" and take.id not in manifest.corrections.excluded
        if take.text in phrases or not phrases_only
    ]


def _pick_takes(candidates: list[Take], kind: Kind, size: int, language: Language, chance: random.Random) -> list[Take]:
    takes = chance.sample(candidates, len(candidates))
    sounds = {take.text: word_sounds(take.text, language) for take in takes}
    # Lone words come first for intelligibility: sentences help guessing, and use up more words.
    takes.sort(key=lambda take: (take.purpose != "check", kind in INTELLIGIBILITY and len(sounds[take.text])))

    def repeats(one: Take, other: Take) -> bool:
        return one.text == other.text or (
            kind in INTELLIGIBILITY and share_a_word(sounds[one.text], sounds[other.text], language)
        )

    picked: list[Take] = []
    for take in takes:
        if len(picked) < size and not any(repeats(take, other) for other in picked):
            picked.append(take)
    return picked
